package round_test

import (
	"testing"

	"wallchart/model"
	"wallchart/ui/internal/window/windowtest"
)

func TestScoresFollowTheSlipAfterATableAndThePlayerAfterAName(t *testing.T) {
	d := inRoundOne(t, 6, "koth 2")
	first := d.Division().Player(d.Division().Round(1).Games[0].Seats[0].Player)
	d.Types("1⏎412⏎389")
	d.Sees("Round 1", first.Name+" by 23")
	d.Types("⏎dum⏎455⏎300⏎*6⏎301⏎302⏎")
	saved := d.Saved()
	for name, want := range map[string]int{first.Name: 412, "Dan Dump": 455, "Cat Cross": 300, "Fay Fish": 301, "Eve Etaerio": 302} {
		id := saved.PlayerNamed(name).ID
		g := saved.Round(1).GameOf(id)
		windowtest.Expect(t, name, g.Seats[g.SeatOf(id)].Score, want)
	}
	d.Sees("Pair round 2", "R1, table 1: ")
}

func TestOneKeyActions(t *testing.T) {
	d := inRoundOne(t, 6, "koth 2")
	game := func(table int) model.Game { return d.Saved().Round(1).Games[table-1] }
	d.Types("1⏎swquixotic⇥131⏎412⏎389⏎")
	windowtest.Expect(t, "starter", game(1).Starts, model.SecondSeat)
	windowtest.Expect(t, "first seat", game(1).Seats[0], model.Seat{Player: game(1).Seats[0].Player, Score: 412, Word: "QUIXOTIC", WordScore: 131})
	d.Types("1⏎x2⏎f2")
	windowtest.Expect(t, "swapped score", game(1).Seats[0].Score, 389)
	windowtest.Expect(t, "forfeit", game(2).Seats[1], model.Seat{Player: game(2).Seats[1].Player, Score: -100, Award: model.Loss})
	d.Types("3⏎400⏎400⏎")
	windowtest.Expect(t, "after the dialog", game(3).Outcome, model.Played)
}

func TestASlipTypedTwiceInARoundRobinIsQueried(t *testing.T) {
	d := inRoundOne(t, 4, "round-robin 3")
	d.Types("1⏎400⏎300⏎1⏎400⏎300⏎")
	d.Sees("is it the same slip?")
	windowtest.Expect(t, "round 2 results", d.Saved().Round(2).Count(model.Played), 0)
}
