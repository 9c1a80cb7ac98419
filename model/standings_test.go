package model_test

import (
	"fmt"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/internal/fixture"
)

func TestStandingsAsOfEachRound(t *testing.T) {
	f := base(t)
	want(t, f.Table(0), "1 Ann 0-0 +0, 1 Ben 0-0 +0, 1 Cat 0-0 +0, 1 Dan 0-0 +0")
	want(t, f.Table(1), "1 Cat 1-0 +200, 2 Ann 1-0 +10, 3 Ben 0-1 -10, 4 Dan 0-1 -200")
	want(t, f.Table(2), "1 Ann 2-0 +60, 2 Cat 1-1 +150, 3 Ben 1-1 +40, 4 Dan 0-2 -250")
	want(t, f.Table(99), f.Table(2))
}

func TestLevelPlayersShareARankInSeedOrder(t *testing.T) {
	f := fixture.New(t, "Ann Ben:1500 Cat:1600 Dan:1400")
	f.Pair("Ben 400 Cat 400, Ann 400 Dan 399")
	want(t, f.Table(1), "1 Ann 1-0 +1, 2 Cat 0.5-0.5 +0, 2 Ben 0.5-0.5 +0, 4 Dan 0-1 -1")
}

func TestPointsInPlaceOfSpread(t *testing.T) {
	f := fixture.New(t, "Ann Ben Cat Dan")
	f.Event().Settings.RankByPoints = true
	f.Pair("Ann 400 Ben 200, Cat 500 Dan 490")
	want(t, f.Table(1), "1 Cat 1-0 +10, 2 Ann 1-0 +200, 3 Dan 0-1 -10, 4 Ben 0-1 -200")
}

func TestCapLimitsTheMarginAndKeepsTheScores(t *testing.T) {
	f := fixture.New(t, "Ann Ben Cat")
	f.Event().Settings.SpreadCaps = []int{150, 30}
	f.Pair("Ann 600 Ben 300, Cat", "Ann 600 Ben 300, Cat", "Ann 600 Ben 300, Cat")
	want(t, f.Table(1), "1 Ann 1-0 +150, 2 Cat 1-0 +50, 3 Ben 0-1 -150")
	want(t, f.Table(3), "1 Ann 3-0 +210, 2 Cat 3-0 +110, 3 Ben 0-3 -210")
	want(t, f.Round(1).Games[0].Describe(func(id model.PlayerID) string { return f.Player(id).Name }), "Ann 600–300 Ben")
}

func TestAskingAboutRoundsBeforeTheFirstIsHarmless(t *testing.T) {
	f := base(t)
	f.Event().Settings.SpreadCaps = []int{150, 30}
	want(t, f.Event().Settings.SpreadCap(0), 150)
	want(t, len(f.Placings(-1)), 4)
}

func TestRoundsNotPlayedKeepTheirMargins(t *testing.T) {
	f := fixture.New(t, "Ann Ben Cat Dan")
	settings := &f.Event().Settings
	settings.ByeMargin, settings.AbsentAward, settings.AbsentMargin = 75, model.Tie, 20
	f.Must(f.SetRoundsOff(f.Who("Dan"), []int{1}))
	f.Pair("Ann Ben, Cat")
	f.Round(1).Games[0].SetForfeit([2]bool{true, true}, 100)
	settings.ByeMargin, settings.AbsentAward = 50, model.Loss
	want(t, f.Table(1), "1 Cat 1-0 +75, 2 Dan 0.5-0.5 -20, 3 Ann 0-1 -100, 3 Ben 0-1 -100")
}

func TestAByeCountsOnceItsRoundHasBegun(t *testing.T) {
	f := roundRobinOfFive(t)
	wins := func() (text string) {
		for _, p := range f.Players {
			text += f.Cards()[p.ID][4].Total.Wins.String()
		}
		return text
	}
	want(t, wins(), "10000")
	want(t, f.LatestResults(), 0)
	finish(f, 1)
	want(t, wins(), "12100")
	want(t, [2]int{f.CurrentRound(), f.LatestResults()}, [2]int{2, 1})
	f.Score(5, "Ann 400 Dan 300")
	want(t, wins(), "22101")
	want(t, [2]int{f.CurrentRound(), f.LatestResults()}, [2]int{2, 5})
}

func TestAdjustmentCountsFromItsRoundAndOutlivesIt(t *testing.T) {
	f := base(t)
	refused(t, f.Adjust(f.Who("Cat"), -200, " "), "reason")
	f.Must(f.Adjust(f.Who("Cat"), -200, "Phone rang"))
	want(t, f.Standings(1)[0].Spread, 200)
	want(t, f.Table(2), "1 Ann 2-0 +60, 2 Ben 1-1 +40, 3 Cat 1-1 -50, 4 Dan 0-2 -250")
	f.Must(f.RemoveRoundsFrom(2))
	want(t, f.Table(1), "1 Ann 1-0 +10, 2 Cat 1-0 +0, 3 Ben 0-1 -10, 4 Dan 0-1 -200")
}

func places(f fixture.Field, round int) string {
	var lines []string
	for _, p := range f.Placings(round) {
		lines = append(lines, fmt.Sprintf("%d %s%s", p.Place, p.Player.Name, []string{" down", "", " up"}[p.Movement+1]))
	}
	return strings.Join(lines, ", ")
}

func TestProgressivePlacesByGroupAndThenTheLastSegment(t *testing.T) {
	f := fixture.New(t, "Ann Ben Cat Dan")
	f.Schedule("Ann 700 Ben 300, Cat 410 Dan 400")
	f.Group(1, "Ann Ben", "Cat Dan")
	f.Schedule("Cat 401 Ann 400, Ben 500 Dan 300")
	f.Group(1, "Ann Cat", "Ben Dan")
	f.Enter(model.Player{Name: "Eve"})
	want(t, places(f, 1), "1 Ann, 2 Ben down, 3 Cat up, 4 Dan, 5 Eve")
	want(t, places(f, 2), "1 Cat, 2 Ann down, 3 Ben up, 4 Dan, 5 Eve")
	ann := f.Placings(2)[1]
	want(t, [3]int{ann.Group, ann.Segment.Spread, ann.Spread}, [3]int{1, -1, 399})
}

func TestFinalSettlesFirstAndSecond(t *testing.T) {
	for _, c := range []struct {
		games   []string
		decided bool
		first   string
	}{
		{[]string{"Cat 401 Ann 400"}, false, "1 Cat, 2 Ann"},
		{[]string{"Cat 401 Ann 400", "Cat 401 Ann 400"}, true, "1 Cat, 2 Ann"},
		{[]string{"Cat 401 Ann 400", "Cat 400 Ann 400", "Ann Cat"}, false, "1 Cat, 2 Ann"},
		{[]string{"Cat 402 Ann 400", "Cat 400 Ann 401", "Cat 400 Ann 400"}, true, "1 Cat, 2 Ann"},
		{[]string{"Cat 401 Ann 400", "Cat 400 Ann 401", "Cat 400 Ann 400"}, true, "1 Ann, 2 Cat"},
	} {
		f := base(t)
		for _, game := range c.games {
			f.Pair(game + ", Ben 600 Dan 200")
			f.Round(len(f.Rounds)).Block = model.Block{First: 3, Length: 3, Finalists: [2]model.PlayerID{f.Who("Ann"), f.Who("Cat")}}
		}
		match, ok := f.FinalMatch(5)
		want(t, [2]bool{ok, match.Decided}, [2]bool{true, c.decided})
		want(t, places(f, 5), c.first+", 3 Ben, 4 Dan")
		_, ok = f.FinalMatch(2)
		want(t, ok, false)
	}
}

func TestTeamsRankOnAllOrTheirBest(t *testing.T) {
	f := base(t)
	f.P("Ann").Team, f.P("Dan").Team, f.P("Ben").Team, f.P("Cat").Team = "Reds", "REDS", "Blues", "Blues"
	f.Enter(model.Player{Name: "Eve"})
	teams := func() (text string) {
		for _, team := range f.TeamStandings(2) {
			text += fmt.Sprintf("%d %s %s %+d (%d of %d). ", team.Rank, team.Name, team.Wins, team.Spread, team.Counted, len(team.Members))
		}
		return text
	}
	want(t, teams(), "1 Blues 2 +190 (2 of 2). 2 Reds 2 -190 (2 of 2). ")
	f.TeamBest = 1
	want(t, teams(), "1 Reds 2 +60 (1 of 2). 2 Blues 1 +150 (1 of 2). ")
}
