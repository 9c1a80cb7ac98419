package kit_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"wallchart/ui/internal/kit"
)

func TestShortcutsLineUpInTheLabelsAndStillFire(t *testing.T) {
	if runtime.GOOS == "darwin" {
		t.Skip("a Mac draws its own menus")
	}
	b, undo := newBench(t), &fyne.ShortcutUndo{}
	items := kit.NewMenu("Edit", []*fyne.MenuItem{
		{Label: "Undo", Shortcut: undo}, {Label: "A much longer label", Shortcut: undo}, {Label: "No shortcut"},
	}).Items
	var starts []float32
	for _, item := range items[:2] {
		label, found := strings.CutSuffix(item.Label, "Ctrl+Z")
		if _, drawn := item.Shortcut.(fyne.KeyboardShortcut); drawn || !found {
			t.Errorf("the label is %q, and Fyne draws the shortcut: %v", item.Label, drawn)
		}
		b.expect("the shortcut", item.Shortcut.ShortcutName(), undo.ShortcutName())
		starts = append(starts, fyne.MeasureText(label, kit.BodySize, fyne.TextStyle{}).Width)
	}
	b.expect("where the second shortcut starts", fmt.Sprint(starts[1]), fmt.Sprint(starts[0]))
	b.expect("the last label", items[2].Label, "No shortcut")
}
