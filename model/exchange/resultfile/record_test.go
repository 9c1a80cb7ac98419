package resultfile_test

import (
	"errors"
	"testing"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/exchange/resultfile"
	"wallchart/model/modeltest"
)

func TestResultsFiles(t *testing.T) {
	const game = "Ann 400–390 Ben"
	for _, test := range []struct{ text, want, warning string }{
		{filetest.GamesHeader + "1,ann,400,BEN,390\n1,Cat,75,,", game + "; Cat: bye, win +75", ""},
		{filetest.GamesHeader + "1,Cat,,BYE,\n1,Ann,400.0,Ben,390", game + "; Cat: bye, win +50", ""},
		{filetest.GamesHeader + "1,Ann,400,Ben,390\n1,Cat,−50,,\nTotal,,350,,390", game + "; Cat: absent, loss -50", "line 4"},
		{"Results\n\nWinner;Loser;Winner Score;Loser Score;Round\nAnn;Ben;400;390;R1", game, "Cat has no game in round 1"},
		{"Round,Player,Score,Opponent,Score\n2,Ann,1,Cat,2\n1,Ann,400,Ben,390\n1,Ben,390,Ann,400", game + " | Ann 1–2 Cat", "Ben has no game in round 2"},
		{"round,player1,player2,starts\n1,Ann,Ben,1\n1,Cat", "Ann v Ben; Cat: bye, win +50", "read as pairings"},
		{"round,player1,score1,player2,score2,outcome\n1,Ann,100,Ben,-100,Forfeit\n1,Cat,,,,absent", "forfeit: Ann win +100, Ben loss -100; Cat: absent, loss -50", ""},
	} {
		event, d := filetest.EventOf(t, "Ann", "Ben", "Cat")
		for range 2 { // repeating what is known is fine
			_, warnings, err := importResults(event, filetest.TempFile(t, "results.csv", test.text), "", false)
			modeltest.Must(t, err)
			modeltest.Must(t, event.Validate())
			modeltest.Equal(t, filetest.Story(d), test.want)
			filetest.Warned(t, warnings, test.warning)
		}
	}
}

func TestFlawedResultsAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		filetest.GamesHeader + "1,Ann,400,Benn Ong,390":               "line 2: the tournament has no player named “Benn Ong” (is it Ben Ong?)",
		filetest.GamesHeader + "1,Ann,400,Ann,390":                    "line 2: Ann cannot be their own opponent",
		filetest.GamesHeader + "1,Ann,400,Eve,390":                    "different divisions",
		filetest.GamesHeader + "1,Ann,2000,Cat,390":                   "line 2: a score of 2000 is out of range",
		filetest.GamesHeader + "1,Ann,400.5,Cat,390\n1,Ann,x,Cat,1":   "line 3: “x” is not a score",
		filetest.GamesHeader + "1,Ann,400,Cat,":                       "only one score",
		filetest.GamesHeader + "1,Ann,400,,390":                       "has no opponent",
		filetest.GamesHeader + "201,Ann,400,Cat,390":                  "not a round from 1 to 200",
		filetest.GamesHeader + ",Ann,400,Cat,390":                     "the round is missing",
		filetest.GamesHeader + "3,Ann,400,Cat,390":                    "there is no round 3",
		filetest.GamesHeader + "1,Ann,400,Cat,390\n1,Cat,400,Ann,390": "line 3: it disagrees with line 2",
		filetest.GamesHeader:                                          "no games",
		"round,player1,x,player2,y\n1,Ann,400,Cat,390":                "two columns of scores",
		"player1,score1,player2,score2\nAnn,400,Cat,390":              "no “round” column",
		"Round,Winner,Loser,Winner Score,Loser Score\n1,Ann,Cat,1,2":  "the winner, Ann, has the lower score",
		"Name,Rating\nAnn,900":                                        "no header for games",
	} {
		event, _ := filetest.EventOf(t, "Ann", "Ben Ong", "Cat")
		filetest.AddDivision(t, event, "B", "Eve")
		_, _, err := importResults(event, filetest.TempFile(t, "results.csv", text), "", true)
		modeltest.Refused(t, err, want)
	}
}

func TestChangingAResultNeedsCorrect(t *testing.T) {
	for _, row := range []string{"1,Ben,391,Ann,400", "1,Cat,60,,"} {
		event, d := filetest.EventOf(t, "Ann", "Ben", "Cat")
		filetest.Play(t, event, "1,Ann,400,Ben,390\n1,Cat,50,,\n")
		before, path := filetest.Story(d), filetest.TempFile(t, "results.csv", filetest.GamesHeader+row)
		_, _, err := importResults(event.Clone(), path, "", false)
		modeltest.Refused(t, err, "line 2")
		modeltest.Equal(t, errors.Is(err, model.ErrHasResult), true)
		_, _, err = importResults(event, path, "", true)
		modeltest.Must(t, err)
		modeltest.Equal(t, filetest.Story(d) == before, false)
	}
}

func TestResultsFindTheirDivision(t *testing.T) {
	event, a := filetest.EventOf(t, "Ann", "Ben")
	b := filetest.AddDivision(t, event, "B", "Ann", "Ben")
	_, _, err := importResults(event.Clone(), filetest.TempFile(t, "r.csv", filetest.GamesHeader+"1,Ann,1,Ben,2"), "", false)
	modeltest.Refused(t, err, "both division A and division B")
	path := filetest.TempFile(t, "r.csv", "division,"+filetest.GamesHeader+"a,1,Ann,1,Ben,2\nb,1,Ann,3,Ben,4")
	games, warnings, err := importResults(event, path, "B", false)
	modeltest.Must(t, err)
	modeltest.Equal(t, games, 1)
	filetest.Warned(t, warnings, "division A are left out")
	modeltest.Equal(t, []string{filetest.Story(a), filetest.Story(b)}, []string{"", "Ann 3–4 Ben"})
	_, _, err = importResults(event, path, "C", false)
	modeltest.Refused(t, err, "no division named C")
}

// importResults reads a results file and records its games.
func importResults(t *model.Tournament, path, division string, correct bool) (int, []flaw.Warning, error) {
	file, err := resultfile.Read(path)
	if err != nil {
		return 0, nil, err
	}
	return file.Import(t, division, correct, nil)
}
