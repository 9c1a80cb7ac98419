package model_test

import (
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
)

func starter(f modeltest.Field, n int, name string) string {
	g := f.Round(n).GameOf(f.Who(name))
	if g.Starts == model.Unsettled {
		return "draw tiles"
	}
	return f.Player(g.Seats[g.Starts-model.FirstSeat].Player).Name
}

func TestFewerStartsAndThenMoreRepliesGoFirst(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat Dan Eve Fay")
	f.Event().Settings.DrawTiles = true
	f.Pair("Ann Ben, Cat Dan, Eve Fay")
	want(t, starter(f, 1, "Ann"), "draw tiles")
	for i := range f.Round(1).Games {
		f.Round(1).Games[i].Starts = model.FirstSeat
	}
	f.Round(1).Games[2].SetForfeit([2]bool{true, false}, 100)
	f.Finish(1)
	f.Pair("Ann Eve, Fay Ben, Cat Dan")
	want(t, [3]string{starter(f, 2, "Ann"), starter(f, 2, "Ben"), starter(f, 2, "Cat")}, [3]string{"Eve", "Ben", "Dan"})
}

func TestLevelPlayersAreDrawnAndThenTakeTurns(t *testing.T) {
	opened := map[string]int{}
	for seed := range int64(100) {
		f := modeltest.New(t, "Ann Ben")
		f.Event().Seed = seed
		f.Pair("Ann Ben", "Ann Ben", "Ben Ann", "Ann Ben")
		opened[starter(f, 1, "Ann")]++
		for n := 2; n <= 4; n++ {
			want(t, starter(f, n, "Ann") != starter(f, n-1, "Ann"), true)
			want(t, f.Round(n).Games[0].Starts, model.FirstSeat)
		}
	}
	if opened["Ann"] < 30 || opened["Ben"] < 30 {
		t.Errorf("the draw is unfair: %v", opened)
	}
}
