package entrylist_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/modeltest"
	"wallchart/model/store"
	"wallchart/ui/internal/director/entries"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window"
	"wallchart/ui/internal/window/windowtest"
)

const form = `Timestamp,Name,Email,Rating,Division,Fee due,Fee paid,Status
2026-12-09,Ann Agram,ann@example.org,1800,A,£90,90,Confirmed
2026-12-10,Ben Bingo,ben@example.org,1700,A,90,40,Confirmed
2026-12-21,Eve Etaerio,eve@example.org,1750,A,90,0,Waiting list
2026-12-11,Cat Cross,cat@example.org,1200,B,45,45,Confirmed
2026-12-12,Cat Dump,,1100,B,75,0,Confirmed
2026-12-20,Fay Fish,fay@example.org,1000,B,45,0,Waiting list
`

func imports(u *windowtest.User, content string) {
	path := filepath.Join(u.TB.TempDir(), "form.csv")
	modeltest.Must(u.TB, os.WriteFile(path, []byte(content), 0o600))
	u.Chooses("Import a roster…")
	u.Types(path + "⏎")
}

func withForm(t *testing.T) *windowtest.User {
	u := windowtest.Open(t, window.New, windowtest.EventOf(t, 2, "koth 1"))
	imports(u, form)
	u.Sees("(2 waiting)")
	u.Clicks("Import")
	u.Sees("4 entered · 2 waiting")
	return u
}

func startsCheckIn(u *windowtest.User) {
	u.Does(func() { windowtest.Find[*kit.Check](u)[0].SetChecked(true) })
}

// wantSaved compares each entry in the file, written as "Ann entered 90 here".
func wantSaved(u *windowtest.User, want string) {
	u.TB.Helper()
	var got []string
	for _, b := range booking.Sorted(u.Saved().Event()) {
		got = append(got, fmt.Sprint(b.Player.Name[:3], " ", b.Status, " ", b.Paid(), map[bool]string{true: " here"}[b.Player.CheckedIn]))
	}
	modeltest.Equal(u.TB, strings.Join(got, ", "), want)
}

func TestFromAFormThroughACancellationAndCheckInToTheAccounts(t *testing.T) {
	u := withForm(t)
	u.Types("ann")
	u.Clicks("Cancel the entry…")
	u.Types("80⏎")
	u.Sees("Fay Fish (Division B) has come off the waiting list")
	u.Clicks("Copy the address to tell them")
	modeltest.Equal(t, fyne.CurrentApp().Clipboard().Content(), "fay@example.org")

	u.Types("⎋")
	startsCheckIn(u)
	u.Types("cat⏎")
	u.Sees("Type more of the name")
	u.Types(" c⏎⏎ben⏎↓⏎cat⏎0⏎fay⏎50⏎")
	u.Sees("owes only £45")
	u.Types("25,50⏎")
	wantSaved(u, "Ben entered 90 here, Cat entered 45 here, Cat entered 0 here, Fay entered 25.50 here, Eve waiting 0, Ann cancelled 10")
	u.Clicks("Treasurer's sheet…")
	u.Sees("Card", "£265.00", "£94.50", "£170.50")
}

func TestTheNextNameTypedIntoTheAmountTakesNothing(t *testing.T) {
	u := withForm(t)
	u.Chooses("Check-in on or off")
	u.Types("⏎ben⏎ann⏎")
	u.Sees("Ben Bingo owes £50 of £90", "not an amount")
	u.Types("⏎")
	u.Sees("or 0 for nothing now")
	u.Types("⎋ann⏎⏎bne⏎⏎⎋fay⏎⏎")
	u.SeesNoDialog()
	wantSaved(u, "Ann entered 90 here, Ben entered 40, Cat entered 45, Cat entered 0, Fay waiting 0, Eve waiting 0")
}

func TestOneUndoTakesBackACancellationWithItsPromotion(t *testing.T) {
	u := withForm(t)
	u.Types("cat d")
	u.Clicks("Cancel the entry…")
	u.Types("⏎⎋")
	u.Chooses("Undo")
	wantSaved(u, "Ann entered 90, Ben entered 40, Cat entered 45, Cat entered 0, Fay waiting 0, Eve waiting 0")
	windowtest.Expect(t, "still told", strings.Contains(u.Reading(), "come off"), false)
}

func TestNamesakesAreAskedAboutOnlyOnce(t *testing.T) {
	u := withForm(t)
	twice := form + "2026-12-22,Ann Agram,other@example.org,900,A,90,0,\n2026-12-23,Ben Bingo,work@example.org,1700,A,90,0,\n"
	imports(u, twice)
	u.Clicks("Import")
	u.Clicks("Someone else")
	u.Clicks("Same person: skip the line")
	imports(u, twice)
	u.Sees("0 to add, 0 to update")
	u.Clicks("Import")
	u.SeesNoDialog()
	u.Sees("4 entered · 3 waiting", "Ann Agram 2")
}

func TestAClubNightSeesNothingUntilItAsks(t *testing.T) {
	event := windowtest.EventOf(t, 2, "koth 1")
	event.Settings.Kind = model.ClubNight
	u := windowtest.Open(t, window.New, event)
	imports(u, "Name,Email,Paid\nCat Cross,cat@example.org,£5\n")
	u.Clicks("Import")
	u.Sees("3 players, 1 paid")
	windowtest.Expect(t, "the tab is shown", strings.Contains(u.Reading(), "Entries"), false)
	u.Chooses("Entries, fees and waiting list")
	u.Clicks("Erase contacts…")
	u.Types("⏎")
	windowtest.Expect(t, "contacts outlast an Enter", u.Saved().Event().Books.HasContacts(), true)
	u.Clicks("Erase contacts…")
	u.Clicks("Erase them for good")
	windowtest.Expect(t, "contacts are left", u.Saved().Event().Books.HasContacts(), false)
}

func TestKeysTypedAheadNeitherRenameNorTakeMoney(t *testing.T) {
	u := withForm(t)
	u.Types("ann⏎eve⏎ben⏎")
	u.Clicks("Cancel the entry…")
	u.Clicks("Cancel, and refund later")
	u.Types("⏎cat c")
	u.Clicks("Payments…")
	u.Types("20⏎⏎cat d⏎")
	u.Sees("Cat Dump owes £75")
	other, err := store.Open(u.Path())
	modeltest.Must(t, err)
	modeltest.Must(t, entries.Cancel(booking.Sorted(other.Tournament())[2]).Save(t.Context(), other, store.Desk))
	u.Types("⏎⏎")
	wantSaved(u, "Ann entered 90, Cat entered 45, Eve entered 0, Fay entered 0, Ben cancelled 40, Cat cancelled 0")
}

func TestALatecomerPaysBeforeTheyAreOfferedAGame(t *testing.T) {
	event := windowtest.EventOf(t, 3, "koth 2")
	event.Books.Fee = 2000
	u := windowtest.Open(t, window.New, event)
	u.PairAndAccept()
	u.Chooses("Entries")
	startsCheckIn(u)
	u.Types("cat⏎0⏎dan dump+⏎")
	u.Sees("Dan Dump owes")
	windowtest.Expect(t, "a game is offered", strings.Contains(u.Reading(), "Enter pairs them"), false)
	u.Types("⏎")
	u.Sees("Enter pairs them")
	u.Types("⏎")
	windowtest.Expect(t, "their game", strings.Contains(u.SavedGame(1, "Dan Dump"), "Cat Cross"), true)
}
