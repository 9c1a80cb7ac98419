package kit_test

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"wallchart/ui/internal/kit"
)

// click does what Fyne's driver does: the press, the focus taken away, and the tap.
func (b bench) click(o fyne.CanvasObject) {
	o.(desktop.Mouseable).MouseDown(&desktop.MouseEvent{})
	b.win.Canvas().Unfocus()
	o.(fyne.Tappable).Tapped(&fyne.PointEvent{})
}

func TestTypingCarriesOnAfterAClick(t *testing.T) {
	field, clicks := kit.NewEntry("", ""), 0
	count := func() { clicks++ }
	button, disabled := kit.NewButton("On", nil, count), kit.NewButton("Off", nil, count)
	panel := kit.NewTappable(0, kit.Grow(), count)
	disabled.Disable()
	b := newBench(t, field, button, disabled, panel)
	for _, o := range []fyne.CanvasObject{button, disabled, panel} {
		b.click(o)
		b.types("a")
	}
	b.expect("the field and the clicks", fmt.Sprint(field.Text, clicks), "aaa2")
}

func TestAButtonMayMoveTheFocus(t *testing.T) {
	first, second := kit.NewEntry("", ""), kit.NewEntry("", "")
	var b bench
	button := kit.NewButton("Next", nil, func() { b.win.Canvas().Focus(second) })
	b = newBench(t, first, second, button)
	b.click(button)
	b.types("a")
	b.expect("the second field", second.Text, "a")
}

func TestEnterPressesTheFocusedButtonAgainAndAgain(t *testing.T) {
	b, presses := newBench(t), 0
	next := kit.NewButton("Next", nil, func() { presses++ })
	dialog := kit.Show(b.win, kit.Spec{Content: next, Focus: next})
	b.types("⏎⏎⏎")
	b.expect("the presses, and whether the dialog closed", fmt.Sprint(presses, dialog.Closed()), "3 false")
}
