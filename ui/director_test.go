package ui

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"wallchart/model"
	"wallchart/model/store"
	"wallchart/pairing"
	"wallchart/ui/internal/kit"
)

// director works the window as a person would: by keys, menus and buttons.
type director struct {
	*shell
	tb testing.TB
	// home is the folder for files, and printed the files sent to the viewer.
	home    string
	printed []string
	time    time.Time
}

func newDirector(tb testing.TB) *director {
	tb.Helper()
	tb.Setenv("WALLCHART_HOME", tb.TempDir())
	tb.Setenv("TMPDIR", tb.TempDir())
	d := &director{shell: newShell(test.NewTempApp(tb)), tb: tb, home: tb.TempDir(), time: time.Date(2027, 3, 14, 9, 0, 0, 0, time.UTC)}
	d.app.Preferences().SetString(prefFolder, d.home)
	d.now = func() time.Time { return d.time }
	d.openDocument = func(path string) error {
		d.printed = append(d.printed, path)
		return nil
	}
	tb.Cleanup(func() {
		d.closeFile()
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
	stages, err := pairing.ParsePlan(plan)
	must(tb, err)
	must(tb, pairing.SetPlan(d, stages))
	return t
}

func directorOf(tb testing.TB, t *model.Tournament) *director {
	tb.Helper()
	d := newDirector(tb)
	must(tb, d.create(filepath.Join(d.home, "test"+store.Extension), t))
	return d
}

// inRoundOne returns a director whose first round is paired and open.
func inRoundOne(tb testing.TB, players int, plan string) *director {
	tb.Helper()
	d := directorOf(tb, eventOf(tb, players, plan))
	d.pairAndAccept()
	return d
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

var namedKeys = map[rune]fyne.KeyName{'⏎': fyne.KeyReturn, '⎋': fyne.KeyEscape, '⌫': fyne.KeyBackspace, '↓': fyne.KeyDown, '↑': fyne.KeyUp}

func (d *director) types(keys string) {
	canvas := d.win.Canvas()
	for _, r := range keys {
		name, named := namedKeys[r]
		switch focused := canvas.Focused(); {
		case r == '⇥':
			canvas.FocusNext()
		case focused == nil && named:
			canvas.OnTypedKey()(&fyne.KeyEvent{Name: name})
		case focused == nil:
			canvas.OnTypedRune()(r)
		case named:
			focused.TypedKey(&fyne.KeyEvent{Name: name})
		default:
			focused.TypedRune(r)
		}
	}
}

func (d *director) chooses(label string) {
	d.tb.Helper()
	for _, m := range d.win.MainMenu().Items {
		for _, item := range m.Items {
			if item.Label == label {
				item.Action()
				return
			}
		}
	}
	d.tb.Fatalf("no menu item %q", label)
}

// visible returns what is on show in the top dialog, or else in the window.
func (d *director) visible() []fyne.CanvasObject {
	var objects []fyne.CanvasObject
	var walk func(fyne.CanvasObject)
	walk = func(o fyne.CanvasObject) {
		if !o.Visible() {
			return
		}
		objects = append(objects, o)
		var children []fyne.CanvasObject
		switch o := o.(type) {
		case *fyne.Container:
			children = o.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(o).Objects()
		}
		for _, child := range children {
			walk(child)
		}
	}
	if top := kit.TopDialog(); top != nil {
		walk(top)
	} else {
		walk(d.win.Content())
	}
	return objects
}

func (d *director) clicks(label string) {
	d.tb.Helper()
	for _, o := range d.visible() {
		if b, ok := o.(*kit.Button); ok && b.Text == label {
			b.Tapped(nil)
			return
		}
	}
	d.tb.Fatalf("no button %q in:\n%s", label, d.reading())
}

func (d *director) reading() string {
	var lines []string
	for _, o := range d.visible() {
		switch o := o.(type) {
		case *kit.Text:
			lines = append(lines, o.Text)
		case *kit.Button:
			lines = append(lines, o.Text)
		case *kit.Grid:
			for _, row := range o.Rows() {
				lines = append(lines, row.Heading+strings.Join(kit.Titles(row.Cells, func(c kit.Cell) string { return c.Text }), "|"))
			}
		}
	}
	return strings.Join(lines, "\n")
}

func (d *director) sees(texts ...string) {
	d.tb.Helper()
	reading := d.reading()
	for _, text := range texts {
		if !strings.Contains(reading, text) {
			d.tb.Fatalf("%q is not on screen:\n%s", text, reading)
		}
	}
}

func (d *director) seesNoDialog() {
	d.tb.Helper()
	if kit.TopDialog() != nil || d.win.Canvas().Overlays().Top() != nil {
		d.tb.Fatalf("a dialog is open:\n%s", d.reading())
	}
}

func (d *director) pairAndAccept() {
	d.tb.Helper()
	d.chooses("Take the next step")
	d.sees("Check the pairings")
	d.types("⏎")
	d.seesNoDialog()
}

// entersRound types a win for the first seat at each open table of the current round.
func (d *director) entersRound() {
	division := d.division()
	for _, g := range division.Round(division.CurrentRound()).Games {
		if g.Outcome == model.Pending {
			d.types(fmt.Sprintf("%d⏎%d⏎350⏎", g.Table, 400+g.Table))
		}
	}
}

// saved reads the division on screen from the disk, not from the window.
func (d *director) saved() *model.Division {
	d.tb.Helper()
	t, err := store.Read(d.file.Path())
	must(d.tb, err)
	return t.Division(d.shown)
}

func (d *director) savedGame(round int, name string) string {
	d.tb.Helper()
	division := d.saved()
	return division.Round(round).GameOf(division.PlayerNamed(name).ID).Describe(namesIn(division))
}

func expect[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Fatalf("%s: got %v, want %v", what, got, want)
	}
}
