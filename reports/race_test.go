package reports_test

import (
	"fmt"
	"slices"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
	"wallchart/reports"
	"wallchart/reports/internal/testevent"
)

func TestTheRaceHasThePlacesOfEachRoundsStandings(t *testing.T) {
	for plan, played := range map[string]int{
		"swiss 6": 6, "australian 5 lag=1": 3, "round-robin 12": 4, "progressive 6": 6, "koth 2, knockout 2 top=4": 4, "koth 2, final 3": 4,
	} {
		_, d := testevent.Planned(t, 12, plan, played)
		d.Adjustments = []model.Adjustment{{Player: d.Players[0].ID, Round: 2, Spread: -500}}
		modeltest.Must(t, d.Rule(model.Ruling{Kind: model.Disqualified, Player: d.Players[7].ID, Round: played}))
		race, err := reports.RaceOf(d, model.MaxRounds)
		modeltest.Must(t, err)
		for n := 1; n <= played; n++ {
			for _, p := range standing.Placings(d, n) {
				if plot, _ := race.Plot(p.Player.ID); len(plot.Steps) != played || plot.Series[0].Values[n-1] != p.Place {
					t.Errorf("%s: %s was %d after round %d, but the line is %v", plan, p.Player.Name, p.Place, n, plot.Series[0].Values)
				}
			}
		}
	}
}

func TestARoundInPlayIsLeftOffTheRace(t *testing.T) {
	_, d := testevent.Midway(t, testevent.Names(8), 1)
	modeltest.Must(t, d.Round(2).Games[0].SetScores(400, 300))
	_, err := reports.RaceOf(d, 2)
	modeltest.Refused(t, err, "once two rounds are all in")
	testevent.PlayRound(t, d, 2)
	modeltest.Equal(t, reports.RaceRounds(d, 9), 2)
}

func TestNoLineOrNameHidesAnotherInAnyField(t *testing.T) {
	for _, size := range []int{2, 16, 200} {
		_, d := testevent.Midway(t, testevent.Names(size), 5)
		plot, err := reports.RacePlot(d, 5, 0)
		modeltest.Must(t, err)
		plot.Series[1].Values = slices.Clone(plot.Series[0].Values) // level all the way
		axis := plot.Axis()
		const gap, margin = 0.08, 0.05
		depths, names := plot.Depths(axis), plot.NameDepths(axis, gap)
		for i := range plot.Series {
			if slices.Min(depths[i]) < -margin || slices.Max(depths[i]) > 1+margin || names[i] < 0 || names[i] > 1 || i > 0 && names[i]-names[i-1] < gap-1e-9 {
				t.Errorf("%d players: line %d is at %v, and the names at %v", size, i, depths[i], names)
			}
			for step := range plot.Steps {
				if slices.ContainsFunc(depths[:i], func(other []float64) bool { return other[step] == depths[i][step] }) {
					t.Errorf("%d players: line %d is hidden at step %d", size, i, step)
				}
			}
		}
	}
}

func TestTheRaceRulesNoPlaceThatNobodyCanHave(t *testing.T) {
	for players, want := range map[int][]int{2: {1, 2}, 3: {1, 2, 3}, 4: {1, 2, 3, 4}} {
		_, d := testevent.Planned(t, players, "koth 3", 3)
		plot, err := reports.RacePlot(d, 3, 0)
		modeltest.Must(t, err)
		modeltest.Equal(t, fmt.Sprint(plot.Axis().Lines), fmt.Sprint(want))
	}
}
