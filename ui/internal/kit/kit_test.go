package kit_test

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/kit/kittest"
)

type bench struct {
	*kittest.Thread
	t   *testing.T
	win fyne.Window
}

func newBench(t *testing.T, content ...fyne.CanvasObject) bench {
	test.NewTempApp(t).Settings().SetTheme(kit.NewTheme(kit.LightShade))
	win := test.NewTempWindow(t, kit.Down(content...))
	win.Resize(fyne.NewSize(800, 600))
	win.Canvas().FocusNext()
	return bench{kittest.NewThread(t), t, win}
}

func (b bench) types(keys string) { kittest.Type(b.win.Canvas(), keys) }

func (b bench) expect(what, got, want string) {
	b.t.Helper()
	if got != want {
		b.t.Fatalf("%s: got %q, want %q", what, got, want)
	}
}

func (b bench) overlay() string {
	if top := b.win.Canvas().Overlays().Top(); top != nil {
		return kittest.Reading(top)
	}
	return ""
}

func TestKeysTypedDuringWorkArePlayedInOrderToWhatThenHasTheFocus(t *testing.T) {
	first, second := kit.NewEntry("", ""), kit.NewEntry("", "")
	b := newBench(t, first, second)
	var saved []string
	first.OnSubmitted = func(text string) {
		kit.Wait(b.win, "Saving…", func(context.Context) error { return nil }).Then(func() {
			saved = append(saved, text)
			first.SetText("")
		})
	}
	b.types("one⏎two⏎thx⌫ree⏎")
	kit.InTurn(func() { saved = append(saved, "menu") })
	b.types("⇥last")
	b.expect("saved before the work ended", strings.Join(saved, " "), "")
	b.Settle()
	b.expect("saved", strings.Join(saved, " "), "one two three menu")
	b.expect("second field", second.Text, "last")
}

func TestKeysTypedAheadReachADialogThatTheWorkOpens(t *testing.T) {
	b := newBench(t, kit.NewEntry("", ""))
	var chosen string
	kit.Think(b.win, "Pairing…", func() (string, error) { return "draw", nil }, func(title string) {
		kit.Choose(b.win, title, "", kit.Then("A", func() { chosen = "A" }), kit.Then("B", func() { chosen = "B" }))
	})
	b.types("2")
	b.Settle()
	b.expect("choice", chosen, "B")
	b.expect("overlay", b.overlay(), "")
}

func TestSlowWorkShowsItselfAndCanBeCancelled(t *testing.T) {
	field := kit.NewEntry("", "")
	b := newBench(t, field)
	never := make(chan struct{})
	defer close(never)
	var ended error
	kit.Think(b.win, "Pairing…", func() (int, error) { <-never; return 1, nil }, func(int) { t.Error("a cancelled answer was used") }).
		Finally(func(err error) { ended = err })
	b.Until("the progress", func() bool { return strings.Contains(b.overlay(), "Pairing…") })
	b.types("⎋x")
	b.Settle()
	if !errors.Is(ended, kit.ErrCancelled) {
		t.Fatalf("ended with %v", ended)
	}
	b.expect("field", field.Text, "x")
}

func TestADialogStaysOpenWithItsTextWhenItsWorkFails(t *testing.T) {
	b, name := newBench(t), kit.NewEntry("", "")
	failure := errors.New("the disk is full")
	dialog := kit.Show(b.win, kit.Spec{Content: name, Actions: []kit.Action{{Label: "Save", Start: func() *kit.Work {
		err := failure
		return kit.Wait(b.win, "Saving…", func(context.Context) error { return err })
	}}}})
	b.types("An⏎n")
	b.Settle()
	if !strings.Contains(b.overlay(), "The disk is full.") || name.Text != "Ann" {
		t.Fatalf("the dialog holds %q and shows:\n%s", name.Text, b.overlay())
	}
	failure = nil
	b.types("⏎")
	b.Settle()
	if !dialog.Closed() || b.win.Canvas().Overlays().Top() != nil {
		t.Fatal("the dialog is still there")
	}
}

func TestAClickOutsideADialogChangesNothing(t *testing.T) {
	for keys, want := range map[string]string{"2": "B", "⏎": "A"} {
		b := newBench(t)
		var chosen string
		kit.Choose(b.win, "Which?", "", kit.Then("A", func() { chosen = "A" }), kit.Then("B", func() { chosen = "B" }))
		dialog := kit.TopDialog()
		// The driver's order: the press, the focus taken away, and the tap.
		dialog.MouseDown(&desktop.MouseEvent{})
		b.win.Canvas().Unfocus()
		dialog.Tapped(&fyne.PointEvent{})
		b.types(keys)
		b.expect("choice", chosen, want)
	}
}

func TestSegmentsFollowLettersAndArrows(t *testing.T) {
	var heard []int
	segments := kit.NewSegments([]string{"Club", "Schools", "Open"}, func(i int) { heard = append(heard, i) })
	b := newBench(t, segments)
	b.types("oz")
	for _, key := range []fyne.KeyName{fyne.KeyRight, fyne.KeyLeft} {
		segments.TypedKey(&fyne.KeyEvent{Name: key})
	}
	b.expect("choices", fmt.Sprint(heard), "[2 1]")
}

func TestAGridKeepsItsSelectionInRangeAndDrawsOnlyWhatIsInView(t *testing.T) {
	grid, rows := kit.NewGrid(), make([]kit.Row, 5000)
	for i := range rows {
		rows[i].Cells = []kit.Cell{{Text: strconv.Itoa(i)}}
	}
	b := newBench(t, kit.Grow(grid))
	grid.Set([]kit.Column{{Title: "N"}}, rows)
	var opened []int
	grid.OnOpen = func(row int) { opened = append(opened, row) }
	b.types("⏎↑⏎↓↓⏎")
	grid.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	b.types("↓⏎")
	b.expect("rows opened", fmt.Sprint(opened), "[0 2 4999]")
	if drawn := len(kittest.Visible(grid)); drawn > 200 {
		t.Fatalf("%d objects are drawn", drawn)
	}
	grid.Set([]kit.Column{{Title: "N"}}, rows[:3])
	b.expect("selection", strconv.Itoa(grid.Selected()), "-1")
}

func TestNumberFieldsNameWhatIsWrong(t *testing.T) {
	b := newBench(t)
	numbers, err := kit.NewEntry(" 200,250  300", "").Numbers("the caps")
	b.expect("numbers", fmt.Sprint(numbers, err), "[200 250 300] <nil>")
	_, err = kit.NewEntry("12a", "").Number("the rating")
	b.expect("error", fmt.Sprint(err), "the rating must be a whole number, not “12a”")
}
