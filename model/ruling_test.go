package model_test

import (
	"fmt"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
)

func TestTheRuleBooksWorkedExamples(t *testing.T) {
	for _, c := range []struct {
		kind           model.RulingKind
		played, counts [2]int
	}{
		{model.LostOnTime, [2]int{420, 380}, [2]int{280, 380}},
		{model.LostOnTime, [2]int{300, 450}, [2]int{200, 450}},
		{model.LostOnTime, [2]int{60, 90}, [2]int{60, 190}},
		{model.Resigned, [2]int{310, 280}, [2]int{230, 280}},
		{model.Resigned, [2]int{300, 350}, [2]int{250, 350}},
		{model.Resigned, [2]int{20, 30}, [2]int{20, 80}},
	} {
		for _, name := range []string{"Ann", "Ben"} {
			f := modeltest.New(t, "Ann Ben")
			f.Pair("Ann Ben")
			g := &f.Round(1).Games[0]
			seat := g.SeatOf(f.Who(name))
			scores := func() [2]int { return [2]int{g.Seats[seat].Score, g.Seats[1-seat].Score} }
			f.Must(f.Rule(model.Ruling{Kind: c.kind, Player: f.Who(name), Round: 1, Scores: c.played, Played: true}))
			modeltest.Equal(t, scores(), c.counts)
			f.Must(f.Lift(f.Rulings()[0]))
			modeltest.Equal(t, scores(), c.played)
		}
	}
}

func TestASlipForARuledGameIsNotRuledTwice(t *testing.T) {
	f := modeltest.New(t, "Ann Ben")
	f.Pair("Ann 420 Ben 380")
	f.Must(f.Rule(model.Ruling{Kind: model.LostOnTime, Player: f.Who("Ann"), Round: 1}))
	for _, slip := range []string{"Ann 420 Ben 380", "Ben 380 Ann 280"} {
		f.Must(f.Record(1, f.Game(slip), false))
		modeltest.Equal(t, fmt.Sprint(f.Table(1), len(f.Rulings())), "1 Ben 1-0 +100, 2 Ann 0-1 -1001")
	}
	modeltest.Refused(t, f.Record(1, f.Game("Ann 421 Ben 380"), false), "Ann lost on time")
	f.Must(f.Record(1, f.Game("Ann 421 Ben 380"), true))
	modeltest.Equal(t, len(f.Rulings()), 0)
}

func TestADisqualificationAndItsLifting(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat Dan")
	f.Pair("Ann 400 Ben 390, Cat 500 Dan 300", "Ann 300 Cat 500, Ben 400 Dan 350", "Ann Dan, Ben Cat")
	before := f.Event().Clone().Divisions[0]
	for round, table := range map[int]string{
		2: "1 Cat 2-0 +400, 2 Ben 2-0 +200, 3 Dan 1-2 -200, 4 Ann 0-3 -400",
		3: "1 Cat 2-0 +400, 2 Ben 2-0 +200, 3 Dan 1-2 -100, 4 Ann 0-3 -500",
	} {
		f.Must(f.Rule(model.Ruling{Kind: model.Disqualified, Player: f.Who("Ann"), Round: round}))
		modeltest.Equal(t, f.Table(3), table)
		modeltest.Refused(t, f.Return(f.Who("Ann")), "disqualified")
		f.Must(f.Lift(f.Rulings()[0]))
		modeltest.Equal(t, f.Rounds, before.Rounds)
		modeltest.Equal(t, f.Players, before.Players)
	}
}

func TestADisqualificationVoidsARoundRobin(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat Dan")
	f.Schedule("Ann 400 Ben 390, Cat 500 Dan 300", "Ann 300 Cat 500, Ben 400 Dan 350", "Ann Dan, Ben Cat")
	f.Must(f.Rule(model.Ruling{Kind: model.Disqualified, Player: f.Who("Ann"), Round: 2}))
	modeltest.Equal(t, f.Table(3), "1 Cat 1-0 +200, 2 Ben 1-0 +50, 3 Dan 0-2 -250, 4 Ann 0-0 +0")
}

func TestRoundsNotPlayedFollowTheSettingsUnlessEdited(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat")
	f.Pair("Ann 400 Ben 390, Cat")
	f.Enter(model.Player{Name: "Dan"})
	f.Enter(model.Player{Name: "Eve"})
	f.Round(1).GameOf(f.Who("Eve")).Seats[0] = model.Seat{Player: f.Who("Eve"), Award: model.Neutral}
	s := &f.Event().Settings
	for _, step := range []struct {
		award  model.Award
		margin int
		want   string
	}{
		{model.Neutral, 0, "1 Cat 1-0 +75, 2 Ann 1-0 +10, 3 Ben 0-1 -10, 4 Dan 0-0 +0, 4 Eve 0-0 +0"},
		{model.Tie, 20, "1 Cat 1-0 +75, 2 Ann 1-0 +10, 3 Ben 0-1 -10, 4 Dan 0.5-0.5 -20, 5 Eve 0-0 +0"},
	} {
		was := *s
		s.ByeMargin, s.AbsentAward, s.AbsentMargin = 75, step.award, step.margin
		f.Event().FollowSettings(&was)
		modeltest.Equal(t, f.Table(1), step.want)
	}
}

func TestTwoDisqualificationsAreLiftedInEitherOrder(t *testing.T) {
	for first := range 2 {
		f := modeltest.New(t, "Ann Ben Cat Dan")
		f.Pair("Ann Ben, Cat Dan")
		for _, name := range []string{"Ann", "Ben"} {
			f.Must(f.Rule(model.Ruling{Kind: model.Disqualified, Player: f.Who(name), Round: 1}))
		}
		f.Must(f.Lift(f.Rulings()[first]))
		f.Must(f.Lift(f.Rulings()[0]))
		modeltest.Equal(t, f.Round(1).Count(model.Pending), 2)
	}
}
