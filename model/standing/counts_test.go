package standing_test

import (
	"fmt"
	"testing"

	"wallchart/model"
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
	f.Must(f.Rule(model.Ruling{Kind: model.Warned, Player: f.Who("Cat"), Round: f.CurrentRound(), Spread: -200, Reason: "Phone rang"}))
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
		want(t, f.WithdrawnBy(f.P("Dan"), round), withdrawn)
		want(t, f.WithdrawnBy(f.P("Cat"), round), false)
	}
}

func TestATeamIsMeasuredAcrossDivisionsAsWithinEach(t *testing.T) {
	// Ash has one winner in A and two in B, which three a division must dilute. Elm wins four of six.
	a := modeltest.New(t, "Ash1 Elm1 Elm2 Elm3 Oak1 Oak2 Oak3 Oak4")
	b := modeltest.NewIn(t, a.Event(), "Ash1 Ash2 Elm1 Elm2 Elm3 Oak1 Oak2 Oak3")
	a.Pair("Ash1 400 Oak1 390, Elm1 400 Oak2 390, Elm2 400 Oak3 390, Oak4 400 Elm3 390")
	b.Pair("Ash1 400 Oak1 390, Ash2 400 Elm3 390, Elm1 400 Oak2 390, Elm2 400 Oak3 390")
	a.Event().Settings.TeamAverage = true
	for _, d := range a.Event().Divisions {
		for i := range d.Players {
			d.Players[i].Team = d.Players[i].Name[:3]
		}
	}
	teams := standing.CombinedLeague(a.Event(), a.Event().Divisions, 1).Teams
	want(t, fmt.Sprint(teams[0].Name, teams[0].AverageWins(), teams[1].Name, teams[1].AverageWins()), "Elm0.67Ash0.5")
}

func TestNobodyIsWithdrawnWhoHadNothingLeftToMiss(t *testing.T) {
	f := modeltest.TwoRounds(t)
	f.Must(f.Withdraw(f.Who("Ann")))
	for rounds, left := range map[int]bool{2: false, 3: true} {
		f.Plan = model.Plan{{Method: model.Method{Name: "koth"}, Rounds: rounds}}
		want(t, standing.HasLeft(f.Division, f.P("Ann"), 2), left)
	}
}
