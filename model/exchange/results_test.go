package exchange

import (
	"errors"
	"path/filepath"
	"testing"

	"wallchart/model"
)

func TestResultsFiles(t *testing.T) {
	const game = "Ann 400–390 Ben"
	for _, test := range []struct{ text, want, warning string }{
		{gamesHeader + "1,ann,400,BEN,390\n1,Cat,75,,", game + "; Cat: bye, win +75", ""},
		{gamesHeader + "1,Cat,,BYE,\n1,Ann,400.0,Ben,390", game + "; Cat: bye, win +50", ""},
		{gamesHeader + "1,Ann,400,Ben,390\n1,Cat,−50,,\nTotal,,350,,390", game + "; Cat: absent, loss -50", "line 4"},
		{"Results\n\nWinner;Loser;Winner Score;Loser Score;Round\nAnn;Ben;400;390;R1", game, "Cat has no game in round 1"},
		{"Round,Player,Score,Opponent,Score\n2,Ann,1,Cat,2\n1,Ann,400,Ben,390\n1,Ben,390,Ann,400", game + " | Ann 1–2 Cat", "Ben has no game in round 2"},
		{"round,player1,player2,starts\n1,Ann,Ben,1\n1,Cat", "Ann v Ben; Cat: bye, win +50", "read as pairings"},
		{"round,player1,score1,player2,score2,outcome\n1,Ann,100,Ben,-100,Forfeit\n1,Cat,,,,absent", "forfeit: Ann win +100, Ben loss -100; Cat: absent, loss -50", ""},
	} {
		event, d := eventOf(t, "Ann", "Ben", "Cat")
		for range 2 { // repeating what is known is fine
			_, warnings, err := ImportResults(event, tempFile(t, "results.csv", test.text), "", false)
			must(t, err)
			must(t, event.Validate())
			equal(t, story(d), test.want)
			warned(t, warnings, test.warning)
		}
	}
}

func TestFlawedResultsAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		gamesHeader + "1,Ann,400,Benn Ong,390":               "line 2: the tournament has no player named “Benn Ong” (is it Ben Ong?)",
		gamesHeader + "1,Ann,400,Ann,390":                    "line 2: Ann cannot be their own opponent",
		gamesHeader + "1,Ann,400,Eve,390":                    "different divisions",
		gamesHeader + "1,Ann,2000,Cat,390":                   "line 2: a score of 2000 is out of range",
		gamesHeader + "1,Ann,400.5,Cat,390\n1,Ann,x,Cat,1":   "line 3: “x” is not a score",
		gamesHeader + "1,Ann,400,Cat,":                       "only one score",
		gamesHeader + "1,Ann,400,,390":                       "has no opponent",
		gamesHeader + "201,Ann,400,Cat,390":                  "not a round from 1 to 200",
		gamesHeader + ",Ann,400,Cat,390":                     "the round is missing",
		gamesHeader + "3,Ann,400,Cat,390":                    "there is no round 3",
		gamesHeader + "1,Ann,400,Cat,390\n1,Cat,400,Ann,390": "line 3: it disagrees with line 2",
		gamesHeader: "no games",
		"round,player1,x,player2,y\n1,Ann,400,Cat,390":               "two columns of scores",
		"player1,score1,player2,score2\nAnn,400,Cat,390":             "no “round” column",
		"Round,Winner,Loser,Winner Score,Loser Score\n1,Ann,Cat,1,2": "the winner, Ann, has the lower score",
		"Name,Rating\nAnn,900":                                       "no header for games",
	} {
		event, _ := eventOf(t, "Ann", "Ben Ong", "Cat")
		addDivision(t, event, "B", "Eve")
		_, _, err := ImportResults(event, tempFile(t, "results.csv", text), "", true)
		refused(t, err, want)
	}
}

func TestChangingAResultNeedsCorrect(t *testing.T) {
	for _, row := range []string{"1,Ben,391,Ann,400", "1,Cat,60,,"} {
		event, d := eventOf(t, "Ann", "Ben", "Cat")
		play(t, event, "1,Ann,400,Ben,390\n1,Cat,50,,\n")
		before, path := story(d), tempFile(t, "results.csv", gamesHeader+row)
		_, _, err := ImportResults(event.Clone(), path, "", false)
		refused(t, err, "line 2")
		equal(t, errors.Is(err, model.ErrHasResult), true)
		_, _, err = ImportResults(event, path, "", true)
		must(t, err)
		equal(t, story(d) == before, false)
	}
}

func TestResultsFindTheirDivision(t *testing.T) {
	event, a := eventOf(t, "Ann", "Ben")
	b := addDivision(t, event, "B", "Ann", "Ben")
	_, _, err := ImportResults(event.Clone(), tempFile(t, "r.csv", gamesHeader+"1,Ann,1,Ben,2"), "", false)
	refused(t, err, "both division A and division B")
	path := tempFile(t, "r.csv", "division,"+gamesHeader+"a,1,Ann,1,Ben,2\nb,1,Ann,3,Ben,4")
	games, warnings, err := ImportResults(event, path, "B", false)
	must(t, err)
	equal(t, games, 1)
	warned(t, warnings, "division A are left out")
	equal(t, []string{story(a), story(b)}, []string{"", "Ann 3–4 Ben"})
	_, _, err = ImportResults(event, path, "C", false)
	refused(t, err, "no division named C")
}

func TestAGamesListingRebuildsItsEvent(t *testing.T) {
	event, d := randomEvent(t, 5, 15, 6)
	path := filepath.Join(t.TempDir(), "games.csv")
	_, err := WriteEvent(path, event, event.Divisions, today)
	must(t, err)
	fresh := event.Clone()
	must(t, fresh.Divisions[0].RemoveRoundsFrom(3))
	_, _, err = ImportResults(fresh, path, "", false)
	must(t, err)
	equal(t, cardsOf(fresh.Divisions[0], tellEverything), cardsOf(d, tellEverything))
}
