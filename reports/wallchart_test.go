package reports

import (
	"slices"
	"strings"
	"testing"

	"wallchart/reports/internal/testevent"
)

func TestWallChartByRankPointsToEachOpponentsRow(t *testing.T) {
	_, d := testevent.Small(t)
	table := WallChart(d, 2, true)
	wantLines(t, lines(table, "No.", "Round 1", "Round 2"),
		"1|#2 400–390 / 1–0, +10|#3 450–400 / 2–0, +60",
		"3|#4 500–300 / 1–0, +200|#1 400–450 / 1–1, +150",
		"2|#1 390–400 / 0–1, –10|#4 400–350 / 1–1, +40",
		"4|#3 300–500 / 0–1, –200|#2 350–400 / 0–2, –250")
	for _, row := range table.Rows {
		for n, cell := range row.Cells[2:] {
			at := slices.IndexFunc(table.Rows, func(r Row) bool { return strings.HasPrefix(cell.Text, "#"+r.Cells[0].Text+" ") })
			if table.Rows[at].Player != d.Round(n+1).GameOf(row.Player).Opponent(row.Player) {
				t.Errorf("%s in round %d points to %s", row.Cells[1].Text, n+1, table.Rows[at].Cells[1].Text)
			}
		}
	}
}

func BenchmarkTables200Players45Rounds(b *testing.B) {
	_, d := testevent.Midway(b, testevent.Names(200), 44)
	b.Run("standings", func(b *testing.B) {
		for b.Loop() {
			Standings(d, 44)
		}
	})
	b.Run("wallchart", func(b *testing.B) {
		for b.Loop() {
			WallChart(d, 44, true)
		}
	})
}
