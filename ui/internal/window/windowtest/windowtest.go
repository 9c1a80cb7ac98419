// Package windowtest lets a test work the real window as a director would: by keys, menus and buttons.
package windowtest

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/store"
	"wallchart/pairing/planning"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/kit/kittest"
	"wallchart/ui/internal/window/host"
)

// User is a director at the window. Each action runs until all the work that it starts has ended.
type User struct {
	host.Host
	TB     testing.TB
	Thread *kittest.Thread
}

// New opens a window made by newWindow, which is window.New, and closes it when the test ends.
func New(tb testing.TB, newWindow func(fyne.App) host.Host) *User {
	tb.Setenv("WALLCHART_HOME", tb.TempDir())
	tb.Setenv("TMPDIR", tb.TempDir())
	app, thread := test.NewTempApp(tb), kittest.NewThread(tb)
	u := &User{newWindow(app), tb, thread}
	tb.Cleanup(func() {
		if u.Path() != "" {
			u.Types("⎋⎋⎋")
			u.Chooses("Close")
		}
		u.Window().Close()
	})
	return u
}

// Open is New with a tournament open.
func Open(tb testing.TB, newWindow func(fyne.App) host.Host, t *model.Tournament) *User {
	path := filepath.Join(tb.TempDir(), "test"+store.Extension)
	u := New(tb, newWindow)
	file, err := store.Create(path, t)
	modeltest.Must(tb, err)
	modeltest.Must(tb, file.Close())
	u.Chooses("Open…")
	u.Types(path + "⏎")
	return u
}

// Names are those of the first players of an EventOf.
var Names = []string{"Ann Agram", "Ben Bingo", "Cat Cross", "Dan Dump", "Eve Etaerio", "Fay Fish", "Gus Grid"}

// EventOf returns a one-division event seeded in the order of its players.
func EventOf(tb testing.TB, players int, planText string) *model.Tournament {
	t := model.New("Test Open")
	t.Seed = 7
	field := make([]model.Player, players)
	for i := range field {
		field[i] = model.Player{Name: fmt.Sprintf("Player %04d", i+1), Rating: 2400 - i}
		if i < len(Names) {
			field[i].Name = Names[i]
		}
	}
	d := modeltest.AddDivision(tb, t, "A", field)
	stages, err := planning.Parse(planText)
	modeltest.Must(tb, err)
	modeltest.Must(tb, planning.Set(d, stages))
	return t
}

// Expect fails the test unless got is want.
func Expect[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// Does runs one of the window's actions.
func (u *User) Does(action func()) {
	action()
	u.Thread.Settle()
}

// Types presses every key at once, ahead of whatever work they start.
func (u *User) Types(keys string) { u.Does(func() { kittest.Type(u.Window().Canvas(), keys) }) }

// Chooses takes a menu item.
func (u *User) Chooses(label string) {
	u.TB.Helper()
	for _, m := range u.Window().MainMenu().Items {
		for _, item := range m.Items {
			if text, _, _ := strings.Cut(item.Label, "\t"); text == label {
				u.Does(item.Action)
				return
			}
		}
	}
	u.TB.Fatalf("no menu item %q", label)
}

func (u *User) front() fyne.CanvasObject {
	if top := kit.TopDialog(); top != nil {
		return top
	}
	return u.Window().Content()
}

// Find returns the controls of one type in the top dialog, or else on the screen.
func Find[T fyne.CanvasObject](u *User) (found []T) {
	for _, o := range kittest.Visible(u.front()) {
		if control, ok := o.(T); ok {
			found = append(found, control)
		}
	}
	return found
}

// Clicks presses a button.
func (u *User) Clicks(label string) {
	u.TB.Helper()
	for _, b := range Find[*kit.Button](u) {
		if b.Text == label {
			u.Does(b.OnTapped)
			return
		}
	}
	u.TB.Fatalf("no button %q in:\n%s", label, u.Reading())
}

// Reading returns the text of the top dialog, or else of the screen.
func (u *User) Reading() string { return kittest.Reading(u.front()) }

// Sees fails the test unless each text is in the Reading.
func (u *User) Sees(texts ...string) {
	u.TB.Helper()
	for _, text := range texts {
		if !strings.Contains(u.Reading(), text) {
			u.TB.Fatalf("%q is not on screen:\n%s", text, u.Reading())
		}
	}
}

// SeesNoDialog fails the test if a dialog is open.
func (u *User) SeesNoDialog() {
	u.TB.Helper()
	if kit.TopDialog() != nil || u.Window().Canvas().Overlays().Top() != nil {
		u.TB.Fatalf("a dialog is open:\n%s", u.Reading())
	}
}

// PairAndAccept pairs the next round.
func (u *User) PairAndAccept() {
	u.TB.Helper()
	u.Chooses("Take the next step")
	u.Sees("Check the pairings")
	u.Types("⏎")
	u.SeesNoDialog()
}

// EntersRound types a win for the first seat at each open table of the current round.
func (u *User) EntersRound() {
	n := u.Division().CurrentRound()
	if goOn := fmt.Sprintf("Go on to round %d ", n); strings.Contains(u.Reading(), goOn) {
		u.Types("]")
	}
	for _, g := range u.Division().Round(n).Games {
		if g.Outcome == model.Pending {
			u.Types(fmt.Sprintf("%d⏎%d⏎%d⏎", g.Table, 380+g.Table+20*n, 351-n))
		}
	}
}

// Saved reads the division on screen from the disk, not from the window.
func (u *User) Saved() *model.Division {
	t, err := store.Read(u.Path())
	modeltest.Must(u.TB, err)
	return t.Division(u.Division().ID)
}

// SavedGame describes a player's game in the Saved division.
func (u *User) SavedGame(round int, name string) string {
	d := u.Saved()
	return d.Round(round).GameOf(d.PlayerNamed(name).ID).Describe(d.NameOf)
}
