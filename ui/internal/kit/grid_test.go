package kit_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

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

func TestAColumnThatYieldsIsShortenedBeforeAName(t *testing.T) {
	const name = "Wilhelmina Anagram-Bingo (+24)"
	grid := kit.NewGrid()
	b := newBench(t, kit.Grow(grid))
	for _, yields := range []bool{false, true} {
		grid.Set([]kit.Column{{Grow: true}, {Grow: true, Yields: yields}},
			[]kit.Row{{Cells: []kit.Cell{{Text: name}, {Text: strings.Repeat("QUIXOTIC 131, ", 40)}}}})
		whole := slices.ContainsFunc(kittest.Visible(grid), func(o fyne.CanvasObject) bool {
			text, ok := o.(*canvas.Text)
			return ok && text.Text == name
		})
		b.expect("the name is whole", fmt.Sprint(whole), fmt.Sprint(yields))
	}
}
