package reports

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"wallchart/model/words"
)

// lines gives the titled columns of a table, or all of them, a line a row.
func lines(table Table, titles ...string) []string {
	var out []string
	for _, row := range table.Rows {
		var cells []string
		for i, cell := range row.Cells {
			if len(titles) == 0 || slices.Contains(titles, table.Columns[i].Title) {
				cells = append(cells, words.Join(" / ", words.When(cell.Mark == Void, "×"), cell.Text, cell.Detail))
			}
		}
		out = append(out, row.Heading+strings.Join(cells, "|"))
	}
	return out
}

func wantLines(t *testing.T, got []string, want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func wantText(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in %.600q", want, text)
		}
	}
}
