package reports

import (
	"testing"

	"wallchart/model/standing"
	"wallchart/reports/internal/testevent"
)

func TestBracketListsEachLevel(t *testing.T) {
	_, d := testevent.Planned(t, 4, "knockout 2", 2)
	table := Bracket(d, 2)
	wantText(t, table.Subtitle, "4 players · won by "+standing.Placings(d, 2)[0].Player.Name)
	if rows := lines(table); len(rows) != 5 || rows[0] != "Semi-finals" || rows[3] != "Final" {
		t.Errorf("%q", rows)
	}
}
