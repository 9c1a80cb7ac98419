package kit_test

import (
	"fmt"
	"strconv"
	"testing"

	"fyne.io/fyne/v2"

	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/kit/kittest"
)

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
