package standing_test

import (
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
)

func TestStandingsAsOfEachRound(t *testing.T) {
	f := modeltest.TwoRounds(t)
	want(t, f.Table(0), "1 Ann 0-0 +0, 1 Ben 0-0 +0, 1 Cat 0-0 +0, 1 Dan 0-0 +0")
	want(t, f.Table(1), "1 Cat 1-0 +200, 2 Ann 1-0 +10, 3 Ben 0-1 -10, 4 Dan 0-1 -200")
	want(t, f.Table(2), "1 Ann 2-0 +60, 2 Cat 1-1 +150, 3 Ben 1-1 +40, 4 Dan 0-2 -250")
	want(t, f.Table(99), f.Table(2))
}

func TestLevelPlayersShareARankInSeedOrder(t *testing.T) {
	f := modeltest.New(t, "Ann Ben:1500 Cat:1600 Dan:1400")
	f.Pair("Ben 400 Cat 400, Ann 400 Dan 399")
	want(t, f.Table(1), "1 Ann 1-0 +1, 2 Cat 0.5-0.5 +0, 2 Ben 0.5-0.5 +0, 4 Dan 0-1 -1")
}

func TestPointsInPlaceOfSpread(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat Dan")
	f.Event().Settings.RankByPoints = true
	f.Pair("Ann 400 Ben 200, Cat 500 Dan 490")
	want(t, f.Table(1), "1 Cat 1-0 +10, 2 Ann 1-0 +200, 3 Dan 0-1 -10, 4 Ben 0-1 -200")
}

func TestCapLimitsTheMarginAndKeepsTheScores(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat")
	f.Event().Settings.SpreadCaps = []int{150, 30}
	f.Pair("Ann 600 Ben 300, Cat", "Ann 600 Ben 300, Cat", "Ann 600 Ben 300, Cat")
	want(t, f.Table(1), "1 Ann 1-0 +150, 2 Cat 1-0 +50, 3 Ben 0-1 -150")
	want(t, f.Table(3), "1 Ann 3-0 +210, 2 Cat 3-0 +110, 3 Ben 0-3 -210")
	want(t, f.Round(1).Games[0].Describe(func(id model.PlayerID) string { return f.Player(id).Name }), "Ann 600–300 Ben")
}

func TestAskingAboutRoundsBeforeTheFirstIsHarmless(t *testing.T) {
	f := modeltest.TwoRounds(t)
	f.Event().Settings.SpreadCaps = []int{150, 30}
	want(t, f.Event().Settings.SpreadCap(0), 150)
	want(t, len(standing.Placings(f.Division, -1)), 4)
}

func TestRoundsNotPlayedKeepTheirMargins(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat Dan")
	settings := &f.Event().Settings
	settings.ByeMargin, settings.AbsentAward, settings.AbsentMargin = 75, model.Tie, 20
	f.Must(f.SetRoundsOff(f.Who("Dan"), []int{1}))
	f.Pair("Ann Ben, Cat")
	f.Round(1).Games[0].SetForfeit([2]bool{true, true}, 100)
	settings.ByeMargin, settings.AbsentAward = 50, model.Loss
	want(t, f.Table(1), "1 Cat 1-0 +75, 2 Dan 0.5-0.5 -20, 3 Ann 0-1 -100, 3 Ben 0-1 -100")
}
