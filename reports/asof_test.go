package reports

import (
	"strings"
	"testing"

	"wallchart/model/modeltest"
	"wallchart/reports/internal/testevent"
)

func TestEarlierRoundsShowPlayersAsTheyWere(t *testing.T) {
	_, d := testevent.Small(t)
	d.Players[3].Team = "Red"
	modeltest.Must(t, d.Withdraw(d.PlayerNamed("Dan").ID))
	testevent.Record(t, d, 3, "Ann", 400, 300, "Ben")
	testevent.Record(t, d, 4, "Ann", 400, 300, "Cat")
	for round, want := range []bool{false, false, true, true, true} {
		for _, table := range []Table{Standings(d, round), WallChart(d, round, false), Teams(d, round), Ratings(d, round)} {
			if got := strings.Contains(strings.Join(lines(table), "\n"), "Dan (withdrawn)"); got != want {
				t.Errorf("%s calls Dan withdrawn: %v", table.Title, got)
			}
		}
	}
}
