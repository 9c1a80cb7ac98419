package model_test

import (
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/rating"
)

func handicapped(t *testing.T) modeltest.Field {
	f := modeltest.New(t, "Ann:1800 Ben:1545 Cat:1500 Dan")
	f.Event().Settings.Handicap = 10
	f.Pair("Ben Ann, Cat Dan")
	f.Event().GiveHandicaps()
	return f
}

func TestAHandicapDecidesTheWinnerAndTheSpreadButNotTheRating(t *testing.T) {
	f := handicapped(t)
	f.Score(1, "Ann 400 Ben 380, Cat 300 Dan 301")
	// 25.5 rounds up. Nobody knows how far Dan is from Cat.
	modeltest.Equal(t, f.Table(1), "1 Ben 1-0 +6, 2 Dan 1-0 +1, 3 Cat 0-1 -1, 4 Ann 0-1 -6")
	for _, e := range rating.Estimates(f.Division, 1) {
		if e.Player.Name == "Ann" {
			modeltest.Equal(t, e.Wins, 2)
		}
	}
}

func TestAPlayedGameKeepsItsStartUntilTheSettingChanges(t *testing.T) {
	f := handicapped(t)
	f.Score(1, "Ann 400 Ben 380")
	f.P("Ben").Rating, f.P("Cat").Handicap, f.P("Dan").Handicap = 1800, 10, 60
	f.Event().GiveHandicaps()
	f.Score(1, "Cat 350 Dan 300")
	modeltest.Equal(t, f.Table(1), "1 Ben 1-0 +6, 2 Cat 0.5-0.5 +0, 2 Dan 0.5-0.5 +0, 4 Ann 0-1 -6")
	was := f.Event().Settings
	f.Event().Settings.Handicap = 0
	f.Event().FollowSettings(&was)
	modeltest.Equal(t, f.Table(1), "1 Ann 1-0 +20, 2 Cat 0.5-0.5 +0, 2 Dan 0.5-0.5 +0, 4 Ben 0-1 -20")
}

func TestAHandicapCannotWinAGameThatWasLostByARuling(t *testing.T) {
	f := handicapped(t)
	f.P("Ben").Handicap = 200
	f.Event().GiveHandicaps()
	f.Must(f.Rule(model.Ruling{Kind: model.Resigned, Player: f.Who("Ben"), Round: 1, Scores: [2]int{300, 320}, Played: true}))
	g := f.Round(1).GameOf(f.Who("Ben"))
	_, margin := g.Result(g.SeatOf(f.Who("Ben")))
	modeltest.Equal(t, margin, -70)
	f.Must(f.Lift(f.Rulings()[0]))
	_, margin = g.Result(g.SeatOf(f.Who("Ben")))
	modeltest.Equal(t, margin, 180)
}
