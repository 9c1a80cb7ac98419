package reports

import (
	"slices"
	"testing"

	"wallchart/reports/internal/testevent"
)

func TestSlipsCarryRecordsSoFar(t *testing.T) {
	_, d := testevent.Small(t)
	testevent.PairDownTheStandings(d)
	d.Round(2).GameOf(d.PlayerNamed("Ben").ID).Reopen()
	var got []string
	for _, s := range Slips(d, 3) {
		for _, side := range s.Sides {
			got = append(got, side.Name+" "+side.WonLost+", "+side.TieBreak+when(side.Incomplete, "*"))
		}
	}
	slices.Sort(got)
	wantLines(t, got, "Ann 2–0, +60", "Ben 0–1, –10*", "Cat 1–1, +150", "Dan 0–1, –200*")
}
