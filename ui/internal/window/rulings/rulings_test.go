package rulings_test

import (
	"slices"
	"testing"

	"wallchart/model"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window"
	"wallchart/ui/internal/window/windowtest"
)

func inRoundOne(t *testing.T, players int) *windowtest.User {
	d := windowtest.Open(t, window.New, windowtest.EventOf(t, players, "koth 3"))
	d.PairAndAccept()
	return d
}

func TestTheDirectorSeesWhatARulingDoesBeforeItIsSavedAndCanLiftIt(t *testing.T) {
	d := inRoundOne(t, 4)
	d.Chooses("Ruling…")
	d.Types("ann⏎")
	fields := windowtest.Find[*kit.Entry](d)
	d.Does(func() {
		fields[0].SetText("420")
		fields[1].SetText("380")
		fields[2].SetText("eleven minutes over")
	})
	d.Sees("420–380 as played counts as 280–380: Ben Bingo wins by 100.")
	windowtest.Expect(t, "rulings before saving", len(d.Saved().Rulings()), 0)
	d.Clicks("Record the ruling")
	d.Sees("Ann Agram lost on time")

	d.Chooses("Incident log…")
	d.Sees("eleven minutes over")
	d.Does(func() { windowtest.Find[*kit.Grid](d)[0].Select(0) })
	d.Clicks("Lift the ruling")
	g := d.Saved().Round(1).GameOf(1)
	windowtest.Expect(t, "Ann's score", g.Seats[g.SeatOf(1)].Score, 420)
}

func TestADisqualifiedPlayersOpponentIsOfferedThePlayerWithTheBye(t *testing.T) {
	d := inRoundOne(t, 5)
	d.Chooses("Ruling…")
	d.Types("ann⏎")
	d.Does(func() { windowtest.Find[*kit.Select](d)[0].SetSelectedIndex(len(model.RulingKinds()) - 1) })
	d.Sees("Ben Bingo plays Eve Etaerio in round 1.")
	d.Does(func() { windowtest.Find[*kit.Check](d)[0].SetChecked(true) })
	d.Sees("wins by 150 or more in 1 game")
	d.Does(func() { windowtest.Find[*kit.Check](d)[0].SetChecked(false) })
	d.Clicks("Record the ruling")
	windowtest.Expect(t, "Ben's opponent", d.Saved().NameOf(d.Saved().Round(1).GameOf(2).Opponent(2)), "Eve Etaerio")
}

func TestARulingKeepsItsScoresAndItsReason(t *testing.T) {
	d := inRoundOne(t, 4)
	onTime := model.Ruling{Kind: model.LostOnTime, Player: 2, Round: 1, Played: true, Scores: [2]int{420, 380}, Reason: "slow"}
	d.Does(func() { d.Save(director.Rule(d.Division(), onTime)) })
	d.Chooses("Enter results")
	d.Does(func() { windowtest.Find[*kit.Grid](d)[0].Select(0) })
	d.Clicks("Ruling…")
	selects := windowtest.Find[*kit.Select](d)
	d.Does(func() {
		selects[0].SetSelectedIndex(selects[0].SelectedIndex())
		selects[1].SetSelectedIndex(slices.Index(model.RulingKinds(), model.Resigned))
	})
	d.Sees("420–380 as played counts as 330–380: Ann Agram wins by 50.")
	d.Clicks("Record the ruling")
	windowtest.Expect(t, "reason", d.Saved().Rulings()[0].Reason, "slow")
}
