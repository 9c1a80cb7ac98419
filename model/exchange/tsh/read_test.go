package tsh_test

import (
	"path/filepath"
	"testing"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
)

func TestTSHLines(t *testing.T) {
	const game = "Ann 412–389 Ben"
	for _, test := range []struct{ name, file, want, warning string }{
		{"comments", "# note\n\nAnn 1850 2; 412\n  # note\nBen 0 1; 389", game, ""},
		{"starts", "Ann 1850 2; 412; p12 2\nBen 0 1; 389; p12 1", "Ben 389–412 Ann", ""},
		{"Latin-1", "Zo\xeb 1850 2; 412\nBen 0 1; 389", "Zoë 412–389 Ben", "not Unicode"},
		{"aligned opponents", "Ann 1850  2  2; 412\nBen 1700  1  1; 389", game + " | Ann v Ben", ""},
		{"scores absent", "Ann 1850 2; p12 1\nBen 0 1", "Ann v Ben", ""},
		{"no game", "Ann 1 0; 75\nBen 1 0; -50\nCat 1 0; 0", "Ann: bye, win +75; Ben: absent, loss -50; Cat: absent, no win or loss +0", "worth +75"},
		{"bye not scored", "Ann 1850 0;", "Ann: bye, win +50", ""},
		{"00 is not 0", "Ann 1850 2 2; 00 0\nBen 0 1 1; 00 389", "Ann v Ben | Ann 0–389 Ben", ""},
		{"opponent not known", "Ann 1850 2;\nBen 0 1;\nCat 0 00;", "Ann v Ben", ""},
		{"one score", "Ann 1850 2; 412\nBen 0 1;", "Ann v Ben", "line 1: Ann, round 1: the opponent has no score"},
		{"scores to spare", "Ann 1850 2; 412 400 400\nBen 0 1; 389", game, "the scores from round 2 on"},
		{"bad score", "Ann 1850 2; 4120\nBen 0 1; 389", "Ann v Ben", "“4120” is not a score"},
		{"not mutual", "Ann 1 2; 412\nBen 0 1; 389\nCat 0 1; 300", game + "; Cat: absent, no win or loss +0", "line 3: Cat, round 1: the pairing is not mutual"},
		{"withdrawn", "Ann 1 2; 412\nBen 0 1; 389\nCat 0; ; off -75", game + "; Cat: absent, loss -75", ""},
		{"a flawed line keeps its number", "???\nAnn 1 3; 412\nBen 0 2; 389", game + "; ???: absent, no win or loss +0", "line 1: ???: the line has no rating"},
	} {
		t.Run(test.name, func(t *testing.T) {
			event, warnings := filetest.Open(t, "a.t", test.file)
			modeltest.Equal(t, filetest.Story(event.Divisions[0]), test.want)
			filetest.Warned(t, warnings, test.warning)
		})
	}
}

const twoPlayers = "Tan, Mei  1700+60+0 2; 612; board 7; team Red Hill; class B; penalty -20; newr 1 2\nDas, Arun  1850 1; 300; off 0\n"

func TestTSHFieldsAreReadAndWritten(t *testing.T) {
	event, warnings := filetest.Open(t, "b.t", twoPlayers)
	filetest.Warned(t, warnings, "for late entrants too")
	path := filepath.Join(t.TempDir(), "b.t")
	_, err := exchange.WriteEvent(path, event, event.Divisions, filetest.Today)
	modeltest.Must(t, err)
	back, _, err := exchange.ReadEvent(path)
	modeltest.Must(t, err)
	for _, d := range []*model.Division{event.Divisions[0], back.Divisions[0]} {
		modeltest.Equal(t, d.Name, "B")
		modeltest.Equal(t, d.Players, []model.Player{
			{ID: 1, Number: 1, Name: "Tan, Mei", Rating: 1700, Team: "Red Hill", Class: "B"},
			{ID: 2, Number: 2, Name: "Das, Arun", Rating: 1850, Withdrawn: true},
		})
		modeltest.Equal(t, d.Round(1).Games[0].Table, 7)
		modeltest.Equal(t, standing.Of(d, 1)[0].Spread, 292)
		modeltest.Equal(t, d.Event().Settings.NewAbsence(2).Seats[0], model.Seat{Player: 2})
	}
}

func TestNoughtAllWasNotPlayed(t *testing.T) {
	event, warnings := filetest.Open(t, "a.t", "Ann 900 2 2 2 2; 0 400 0 0\nBen 800 1 1 1 1; 0 300 0 0\n")
	filetest.Warned(t, warnings, "Ann, round 1: the game is 0–0")
	d := event.Divisions[0]
	modeltest.Equal(t, []int{d.Round(1).Count(model.Absent), d.Round(2).Count(model.Played), d.Round(3).Count(model.Pending), d.Round(4).Count(model.Pending)}, []int{2, 1, 1, 1})
}

func TestAnIDIsNoPartOfAName(t *testing.T) {
	event, _ := filetest.Open(t, "a.t", "Lee, Ann:XT004417 900 2; 400\nBen Ng:aa003141  800 1; 300\n")
	for i, want := range []string{"Lee, Ann XT004417", "Ben Ng AA003141"} {
		p := event.Divisions[0].Players[i]
		modeltest.Equal(t, p.Name+" "+p.Membership, want)
	}
}
