package kit_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"wallchart/ui/internal/kit"
)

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
