package standing_test

import (
	"testing"

	"wallchart/model/modeltest"
	"wallchart/model/standing"
)

func TestAByeCountsOnceItsRoundHasBegun(t *testing.T) {
	f := modeltest.RoundRobinOfFive(t)
	wins := func() (text string) {
		for _, p := range f.Players {
			text += standing.Cards(f.Division)[p.ID][4].Total.Wins.String()
		}
		return text
	}
	want(t, wins(), "10000")
	want(t, f.LatestResults(), 0)
	f.Finish(1)
	want(t, wins(), "12100")
	want(t, [2]int{f.CurrentRound(), f.LatestResults()}, [2]int{2, 1})
	f.Score(5, "Ann 400 Dan 300")
	want(t, wins(), "22101")
	want(t, [2]int{f.CurrentRound(), f.LatestResults()}, [2]int{2, 5})
}

func TestAdjustmentCountsFromItsRoundAndOutlivesIt(t *testing.T) {
	f := modeltest.TwoRounds(t)
	modeltest.Refused(t, f.Adjust(f.Who("Cat"), -200, " "), "reason")
	f.Must(f.Adjust(f.Who("Cat"), -200, "Phone rang"))
	want(t, standing.Of(f.Division, 1)[0].Spread, 200)
	want(t, f.Table(2), "1 Ann 2-0 +60, 2 Ben 1-1 +40, 3 Cat 1-1 -50, 4 Dan 0-2 -250")
	f.Must(f.RemoveRoundsFrom(2))
	want(t, f.Table(1), "1 Ann 1-0 +10, 2 Cat 1-0 +0, 3 Ben 0-1 -10, 4 Dan 0-1 -200")
}

func TestAPlayerHasWithdrawnOnlyAfterTheirLastGame(t *testing.T) {
	f := modeltest.TwoRounds(t)
	f.Must(f.Withdraw(f.Who("Dan")))
	f.Pair("Ann 400 Ben 300, Cat")
	for round, withdrawn := range []bool{false, false, true, true} {
		want(t, standing.WithdrawnBy(f.Division, f.P("Dan"), round), withdrawn)
		want(t, standing.WithdrawnBy(f.Division, f.P("Cat"), round), false)
	}
}
