package store

import (
	"errors"
	"os"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"wallchart/model"
	"wallchart/model/hall"
)

func fillHall(t *model.Tournament, h *hall.State) error {
	h.Settings = hall.Settings{
		Results: hall.Agree, Notice: "Lunch'; DROP TABLE hall; --", Host: "192.168.1.5", Address: "http://192.168.1.5:8015",
		Publishing: hall.Publishing{To: "sftp://club@example.org/open", Trusted: "SHA256:x", KeyFile: "key", Address: "https://example.org/open/", Club: true},
		WordList:   hall.WordList{Path: "words/Sample.txt", Digest: "0123"}, StreamedTable: 3,
	}
	h.MakeCodes(t)
	at, first := time.Unix(1900000000, 0), t.Divisions[0]
	game := model.Fixture{Division: first.ID, Round: 1, Players: [2]model.Identity{first.Player(4).Identity(), first.Player(3).Identity()}}
	h.InHand = map[model.DivisionID]int{first.ID: 2}
	h.Moves.Note(game, 2, 1, true)
	h.Slips = []hall.Slip{
		{ID: "A", Game: game, Entry: hall.Entry{Outcome: model.Played, Scores: [2]int{400, -3}}, Claim: true, At: at, Fate: hall.Refused},
		{
			ID: "B", Keys: "122'; --", Author: "Side door", Sure: true, At: at, Fate: hall.Taken,
			Replaces: hall.Result{Outcome: model.Played, Scores: [2]int{300, 400}},
			Entry: hall.Entry{
				Outcome: model.Forfeit, Forfeits: [2]bool{false, true}, Starts: model.SecondSeat,
				Words: [2]model.Plays{{Word: "QI", WordScore: 62}}, Unread: "4o",
			},
		},
		{ID: "C", Keys: "9", At: at},
	}
	h.Log(hall.Challenge{At: at, Station: "Stage'; --", Words: "QI ZA", Acceptable: true, List: "Sample"})
	h.Log(hall.Challenge{At: at, Station: "Stage", Words: "QQ", List: "Sample"})
	_, err := h.AddHelper("Side door")
	_, stationErr := h.AddStation("Stage")
	return errors.Join(err, stationErr)
}

func TestTheHallIsSavedOutsideTheHistory(t *testing.T) {
	f := newFile(t, 4)
	other, steps := reopen(t, f), len(history(t, f))
	check(t, f.UpdateHall(fillHall))
	want := f.Hall()
	refused := errors.New("refused")
	if err := f.UpdateHall(func(_ *model.Tournament, h *hall.State) error { h.Codes = nil; return refused }); !errors.Is(err, refused) {
		t.Fatal(err)
	}
	_, err := other.Refresh()
	check(t, err)
	reopened := reopen(t, f)
	check(t, os.Remove(f.Path()))
	check(t, f.ContinueIn(sibling(f, "From memory"+Extension)))
	for _, got := range []*File{f, other, reopened, reopen(t, f)} {
		if d := cmp.Diff(want, got.Hall()); d != "" {
			t.Error(d)
		}
	}
	if len(want.Codes) != 6 || len(history(t, f)) != steps {
		t.Errorf("there are %d codes, or the history grew", len(want.Codes))
	}
}

func TestACodeStaysWithItsPersonWhateverIsUndoneOrRestored(t *testing.T) {
	f := newFile(t, 4)
	check(t, f.UpdateHall(fillHall))
	const last = model.PlayerID(4)
	code := func() hall.Secret { return reopen(t, f).Hall().Secrets(f.Tournament())[last] }
	edit := func(change func(*model.Division) error) StepID {
		check(t, f.Update("Edit", func(t *model.Tournament) error { return change(t.Divisions[0]) }))
		return history(t, f)[0].ID
	}
	leavers := code()
	renamed := edit(func(d *model.Division) error {
		p := *d.Player(last)
		p.Name = "Spelt Better"
		return d.EditPlayer(p)
	})
	backup := Backup{Path: sibling(f, "Backup"+Extension)}
	check(t, f.SaveCopy(backup.Path))
	replaced := edit(func(d *model.Division) error {
		err := d.RemovePlayer(last)
		_, failed := d.AddPlayers(model.Player{Name: "New Comer"})
		return errors.Join(err, failed)
	})
	newcomers := code()
	if newcomers == leavers || newcomers == "" {
		t.Fatalf("the newcomer with the leaver's ID has the code %q", newcomers)
	}
	for _, move := range []struct {
		do   func() error
		want hall.Secret
	}{
		{func() error { return f.ReturnTo(renamed) }, leavers}, {func() error { return f.ReturnTo(replaced) }, newcomers},
		{func() error { return f.Restore(backup) }, leavers}, {func() error { return f.ReturnTo(replaced) }, newcomers},
		{func() error { return f.ReturnTo(1) }, leavers},
	} {
		check(t, move.do())
		if got := code(); got != move.want {
			t.Fatalf("%s has the code %s, not %s", f.Tournament().Divisions[0].NameOf(last), got, move.want)
		}
	}
}

func TestASlipThatIsAlteredKeepsItsPlaceInTheInbox(t *testing.T) {
	f := newFile(t, 4)
	check(t, f.UpdateHall(fillHall))
	check(t, f.UpdateHall(func(_ *model.Tournament, h *hall.State) error {
		h.Slip("A").Fate = hall.Waiting
		h.Drop(func(s *hall.Slip) bool { return s.ID == "B" })
		return nil
	}))
	if d := cmp.Diff(f.Hall(), reopen(t, f).Hall()); d != "" {
		t.Error(d)
	}
}
