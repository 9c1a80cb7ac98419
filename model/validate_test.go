package model_test

import (
	"fmt"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
)

func crowd(n int) []model.Player {
	players := make([]model.Player, n)
	for i := range players {
		players[i].Name = fmt.Sprint("Player ", i)
	}
	return players
}

func TestLimitsAreNamed(t *testing.T) {
	f := modeltest.New(t, "")
	modeltest.Refused(t, errorOf(f.AddPlayers(model.Player{Name: " "})), "needs a name")
	modeltest.Refused(t, errorOf(f.AddPlayers(model.Player{Name: strings.Repeat("é", 101)})), "limit of 100 characters")
	modeltest.Refused(t, errorOf(f.AddPlayers(model.Player{Name: "Ann", Rating: -1})), "ratings run from 0")
	modeltest.Refused(t, errorOf(f.AddPlayers(crowd(2001)...)), "at most 2000 players")
	for range 5 {
		f.Must(errorOf(modeltest.NewIn(t, f.Event(), "").AddPlayers(crowd(2000)...)))
	}
	modeltest.Refused(t, errorOf(f.AddPlayers(crowd(1)...)), "at most 10000 players")
	for len(f.Event().Divisions) < 64 {
		modeltest.NewIn(t, f.Event(), "")
	}
	modeltest.Refused(t, errorOf(f.Event().AddDivision("More")), "at most 64 divisions")
	for range 200 {
		f.Must(f.AddRoundByHand())
	}
	modeltest.Refused(t, f.AddRoundByHand(), "at most 200 rounds")
}

func TestValidateNamesTheFault(t *testing.T) {
	for words, spoil := range map[string]func(*model.Tournament, *model.Division){
		"needs a name":      func(t *model.Tournament, _ *model.Division) { t.Name = "" },
		"is not a date":     func(t *model.Tournament, _ *model.Division) { t.Start = "2027-02-30" },
		"before the first":  func(t *model.Tournament, _ *model.Division) { t.Start, t.End = "2027-02-02", "2027-02-01" },
		"margin of -1":      func(t *model.Tournament, _ *model.Division) { t.Settings.SpreadCaps = []int{-1} },
		"rating scale":      func(t *model.Tournament, _ *model.Division) { t.Settings.RatingScale = 0 },
		"paper size":        func(t *model.Tournament, _ *model.Division) { t.Stationery.Paper = "a5" },
		"does not exist":    func(t *model.Tournament, _ *model.Division) { t.Prizes = []model.Prize{{Division: 9}} },
		"entered twice":     func(_ *model.Tournament, d *model.Division) { d.Players[1].ID = d.Players[0].ID },
		"at most 200":       func(_ *model.Tournament, d *model.Division) { d.Plan = model.Plan{{Rounds: 200}, {Rounds: 1}} },
		"Ann has two games": func(_ *model.Tournament, d *model.Division) { d.Round(1).Games[1].Seats[0].Player = 1 },
		"share an ID":       func(_ *model.Tournament, d *model.Division) { d.Round(1).Games[1].ID = 1 },
		"outcome “bye”":     func(_ *model.Tournament, d *model.Division) { d.Round(1).Games[1].Outcome = model.Bye },
		"group or final":    func(_ *model.Tournament, d *model.Division) { d.Round(1).Groups = [][]model.PlayerID{{9}} },
	} {
		event := modeltest.TwoRounds(t).Event().Clone()
		spoil(event, event.Divisions[0])
		modeltest.Refused(t, event.Validate(), words)
	}
}
