package pairing_test

import (
	"fmt"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/pairing"
)

// opponentsOf pairs the opening with no results, and returns whom each player meets. A bye is 0.
func opponentsOf(t *testing.T, d *model.Division) map[model.PlayerID]map[model.PlayerID]bool {
	met := map[model.PlayerID]map[model.PlayerID]bool{}
	for n := 1; n <= 3; n++ {
		modeltest.Equal(t, pairing.Ready(d), true)
		pairNext(t, d)
		for id, g := range d.Round(n).GamesByPlayer() {
			if met[id] == nil {
				met[id] = map[model.PlayerID]bool{}
			}
			met[id][g.Opponent(id)] = true
		}
	}
	return met
}

func TestAnOpeningInGroups(t *testing.T) {
	for _, plan := range []string{"koth 5 opening=groups", "swiss 1 opening=groups, contenders 4", "swiss 1, australian 4 lag=1 opening=groups"} {
		for size := 4; size <= 41; size++ {
			t.Run(fmt.Sprint(plan, "/", size), func(t *testing.T) {
				d := newDivision(t, size, plan)
				met, groups := opponentsOf(t, d), (size+3)/4
				quarter := func(id model.PlayerID) int { return int(id-1) / groups }
				for id, opponents := range met {
					modeltest.Equal(t, len(opponents), 3)
					quarters := map[int]bool{quarter(id): true}
					for other := range opponents {
						quarters[quarter(other)] = true
						if size >= 7 && other != 0 && quarter(id)+quarter(other) == 0 {
							t.Errorf("seeds %d and %d meet", id, other)
						}
						for third := range opponents {
							if size%4 == 0 && third != other && !met[other][third] {
								t.Errorf("%d, %d and %d are not in one group", id, other, third)
							}
						}
					}
					if size%4 == 0 && len(quarters) != 4 {
						t.Errorf("seed %d meets %v", id, opponents)
					}
				}
				modeltest.Equal(t, pairing.Ready(d), false)
			})
		}
	}
}

func TestAnOpeningKeepsTeamsApartAndSurvivesALeaver(t *testing.T) {
	for seed := range 30 {
		d := newDivision(t, 24, "swiss 3 apart opening=groups")
		d.Event().Seed = int64(seed)
		for i := range d.Players {
			d.Players[i].Team = fmt.Sprint("Team ", i%8)
		}
		left := clone(d)
		for id, opponents := range opponentsOf(t, d) {
			for other := range opponents {
				modeltest.Equal(t, d.Player(id).Team == d.Player(other).Team, false)
			}
		}
		pairNext(t, left)
		modeltest.Must(t, left.Withdraw(model.PlayerID(1+seed%24)))
		moved := 0
		for _, g := range pairNext(t, left).Rounds[0].Games {
			if g.Paired() && d.Round(2).GameOf(g.Seats[0].Player).SeatOf(g.Seats[1].Player) < 0 {
				moved++
			}
		}
		modeltest.Equal(t, moved, 0)
	}
}
