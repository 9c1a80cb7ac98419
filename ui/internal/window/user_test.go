package window

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"wallchart/model"
	"wallchart/model/store"
	"wallchart/pairing/planning"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/kit/kittest"
)

// user works the window as a person would: by keys, menus and buttons.
type user struct {
	*shell
	tb     testing.TB
	thread *kittest.Thread
	// home is the folder for files, and printed the files sent to the viewer.
	home    string
	printed []string
	time    time.Time
}

func newUser(tb testing.TB) *user {
	tb.Helper()
	tb.Setenv("WALLCHART_HOME", tb.TempDir())
	tb.Setenv("TMPDIR", tb.TempDir())
	app, thread := test.NewTempApp(tb), kittest.NewThread(tb)
	d := &user{shell: newShell(app), tb: tb, thread: thread, home: tb.TempDir(), time: time.Date(2027, 3, 14, 9, 0, 0, 0, time.UTC)}
	d.app.Preferences().SetString(prefFolder, d.home)
	d.now = func() time.Time { return d.time }
	d.openDocument = func(path string) error {
		d.printed = append(d.printed, path)
		return nil
	}
	tb.Cleanup(func() {
		d.waitFor(d.closeFile())
		d.win.Close()
	})
	return d
}

var fictional = []string{"Ann Agram", "Ben Bingo", "Cat Cross", "Dan Dump", "Eve Etaerio", "Fay Fish", "Gus Grid"}

// eventOf returns a one-division event seeded in the order of its players.
func eventOf(tb testing.TB, players int, plan string) *model.Tournament {
	tb.Helper()
	t := model.New("Test Open")
	t.Seed = 7
	d, err := t.AddDivision("A")
	must(tb, err)
	roster := make([]model.Player, players)
	for i := range roster {
		roster[i] = model.Player{Name: fmt.Sprintf("Player %04d", i+1), Rating: 2400 - i}
		if i < len(fictional) {
			roster[i].Name = fictional[i]
		}
	}
	_, err = d.AddPlayers(roster...)
	must(tb, err)
	stages, err := planning.Parse(plan)
	must(tb, err)
	must(tb, planning.Set(d, stages))
	return t
}

func userOf(tb testing.TB, t *model.Tournament) *user {
	tb.Helper()
	d := newUser(tb)
	d.waitFor(d.create(filepath.Join(d.home, "test"+store.Extension), t))
	return d
}

// inRoundOne returns a director whose first round is paired and open.
func inRoundOne(tb testing.TB, players int, plan string) *user {
	tb.Helper()
	d := userOf(tb, eventOf(tb, players, plan))
	d.pairAndAccept()
	return d
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// waitFor lets work end, and fails the test if it fails.
func (d *user) waitFor(work *kit.Work) {
	d.tb.Helper()
	var failure error
	work.Finally(func(err error) { failure = err })
	d.thread.Settle()
	must(d.tb, failure)
}

// does runs one of the window's actions to its end.
func (d *user) does(action func()) {
	action()
	d.thread.Settle()
}

// types presses every key at once, ahead of whatever work they start.
func (d *user) types(keys string) { d.does(func() { kittest.Type(d.win.Canvas(), keys) }) }

func (d *user) opens(path string) { d.does(func() { d.openPath(path) }) }

func (d *user) chooses(label string) {
	d.tb.Helper()
	for _, m := range d.win.MainMenu().Items {
		for _, item := range m.Items {
			if text, _, _ := strings.Cut(item.Label, "\t"); text == label {
				d.does(item.Action)
				return
			}
		}
	}
	d.tb.Fatalf("no menu item %q", label)
}

// front is the top dialog, or else the window's content.
func (d *user) front() fyne.CanvasObject {
	if top := kit.TopDialog(); top != nil {
		return top
	}
	return d.win.Content()
}

func (d *user) visible() []fyne.CanvasObject { return kittest.Visible(d.front()) }

func (d *user) clicks(label string) {
	d.tb.Helper()
	for _, o := range d.visible() {
		if b, ok := o.(*kit.Button); ok && b.Text == label {
			d.does(b.OnTapped)
			return
		}
	}
	d.tb.Fatalf("no button %q in:\n%s", label, d.reading())
}

func (d *user) reading() string { return kittest.Reading(d.front()) }

func (d *user) sees(texts ...string) {
	d.tb.Helper()
	reading := d.reading()
	for _, text := range texts {
		if !strings.Contains(reading, text) {
			d.tb.Fatalf("%q is not on screen:\n%s", text, reading)
		}
	}
}

func (d *user) seesNoDialog() {
	d.tb.Helper()
	if kit.TopDialog() != nil || d.win.Canvas().Overlays().Top() != nil {
		d.tb.Fatalf("a dialog is open:\n%s", d.reading())
	}
}

func (d *user) pairAndAccept() {
	d.tb.Helper()
	d.chooses("Take the next step")
	d.sees("Check the pairings")
	d.types("⏎")
	d.seesNoDialog()
}

// entersRound types a win for the first seat at each open table of the current round.
func (d *user) entersRound() {
	division := d.Division()
	for _, g := range division.Round(division.CurrentRound()).Games {
		if g.Outcome == model.Pending {
			d.types(fmt.Sprintf("%d⏎%d⏎%d⏎", g.Table, 380+g.Table+20*division.CurrentRound(), 351-division.CurrentRound()))
		}
	}
}

// saved reads the division on screen from the disk, not from the window.
func (d *user) saved() *model.Division {
	d.tb.Helper()
	t, err := store.Read(d.file.Path())
	must(d.tb, err)
	return t.Division(d.shown)
}

func (d *user) savedGame(round int, name string) string {
	d.tb.Helper()
	division := d.saved()
	return division.Round(round).GameOf(division.PlayerNamed(name).ID).Describe(director.NamesIn(division))
}

func expect[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// comesToSee waits for a change that others make.
func (d *user) comesToSee(text string) {
	d.tb.Helper()
	d.thread.Until(text, func() bool { return strings.Contains(d.reading(), text) })
}

func (d *user) projected() string { return kittest.Reading(d.projector.Window().Content()) }

// grid returns the first grid on show.
func (d *user) grid() *kit.Grid {
	d.tb.Helper()
	for _, o := range d.visible() {
		if grid, ok := o.(*kit.Grid); ok {
			return grid
		}
	}
	d.tb.Fatal("no grid is on show")
	return nil
}

// edits saves an edit of the division on screen that no named change makes.
func (d *user) edits(edit func(*model.Division) error) *kit.Work {
	id := d.shown
	return d.write("Saving…", func(_ context.Context, file *store.File) error {
		return file.Update("Edit", func(t *model.Tournament) error { return edit(t.Division(id)) })
	})
}
