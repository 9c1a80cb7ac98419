package projector

import (
	"cmp"
	"slices"
	"strconv"
	"testing"

	"wallchart/ui/internal/kit"
)

func TestPagesAreBalancedAndKeepEachRowOnce(t *testing.T) {
	for _, group := range []int{0, 4, 7} {
		for n := 1; n <= 130; n++ {
			var whole slide
			var want, got []string
			for i := range n {
				if group > 0 && i%group == 0 {
					whole.rows = append(whole.rows, kit.Row{Heading: "Group"})
				}
				want = append(want, strconv.Itoa(i))
				whole.rows = append(whole.rows, kit.Row{Cells: []kit.Cell{{Text: want[i]}}})
			}
			var sizes []int
			for _, page := range whole.pages() {
				left := cmp.Or(page.right, len(page.rows))
				if max(left, len(page.rows)-left) > rowsPerSide+2 || page.rows[left-1].Heading != "" || page.rows[len(page.rows)-1].Heading != "" ||
					group > 0 && page.rows[0].Heading == "" {
					t.Fatalf("%d players in groups of %d: %+v", n, group, page)
				}
				sizes = append(sizes, len(page.rows))
				for _, row := range page.rows {
					got = append(got, kit.Titles(row.Cells, func(c kit.Cell) string { return c.Text })...)
				}
			}
			if !slices.Equal(got, want) || slices.Max(sizes)-slices.Min(sizes) > 1+min(group, 2) {
				t.Fatalf("%d players in groups of %d: pages of %v show %v", n, group, sizes, got)
			}
		}
	}
}
