package store

import (
	"testing"

	"wallchart/model"
)

func setEmail(player int, email string) func(*model.Tournament) error {
	return func(t *model.Tournament) error {
		t.Books.SetContact(&t.Divisions[0].Players[player].Contact, model.Contact{Email: email})
		return nil
	}
}

func wantEmail(t *testing.T, f *File, want string) {
	t.Helper()
	event := f.Tournament()
	if got := event.Books.ContactOf(event.Divisions[0].Players[0].Contact).Email; got != want {
		t.Errorf("the address is %q, not %q", got, want)
	}
	wantSaved(t, event, f.Path())
}

func TestAContactFollowsUndoAndRestoreUntilItIsErased(t *testing.T) {
	f := newFile(t, 4)
	check(t, f.Update("First", setEmail(0, "first@example.org")))
	check(t, f.Update("Pair", pairNeighbours))
	check(t, f.Update("Second", setEmail(0, "second@example.org")))
	check(t, f.Restore(backups(t, f.Path())[0]))
	wantEmail(t, f, "first@example.org")
	_, err := f.Undo(Desk)
	check(t, err)
	wantEmail(t, f, "second@example.org")

	other := reopen(t, f)
	check(t, f.SaveCopy(sibling(f, "copy"+Extension)))
	check(t, f.EraseContacts())
	wantRefresh(t, other, true)
	wantEmail(t, other, "")
	check(t, f.Update("Another", setEmail(1, "other@example.org")))
	for _, step := range history(t, f) {
		check(t, f.ReturnTo(step.ID))
		wantEmail(t, f, "")
	}
	check(t, f.Restore(Backup{Path: sibling(f, "copy"+Extension)}))
	wantEmail(t, f, "")
}

func TestABackupOfAnotherCopyGivesNobodyAnotherAddress(t *testing.T) {
	f := newFile(t, 4)
	check(t, f.SaveCopy(sibling(f, "copy"+Extension)))
	copied, err := Open(sibling(f, "copy"+Extension))
	check(t, err)
	check(t, copied.Update("Theirs", setEmail(0, "own@example.org")))
	check(t, f.Update("Ours", setEmail(1, "other@example.org")))
	check(t, f.Restore(Backup{Path: copied.Path()}))
	wantEmail(t, f, "own@example.org")
}
