package exchange

import (
	"errors"
	"path/filepath"
	"testing"

	"wallchart/model"
)

func TestResultsAsFormsAndOtherProgramsWriteThem(t *testing.T) {
	const game = "Ann 400–390 Ben"
	for _, test := range []struct{ text, want, warning string }{
		{sample(t, "results-web-form.csv"), "Ann Arden 400–390 Ben Birch; Cat Cole 500–300 Dan Dale | Ann Arden 450–400 Cat Cole; Ben Birch 400–350 Dan Dale", "column “Time sent” is not used"},
		{"Your name,Round,Winner's name,Winner's score,Loser's name,Loser's score\nBen,1,Ann,400,Ben,390", game, "“Your name” is not used"},
		{"Round,Player 1,Player 2,Score 1,Score 2,Winner\n1,Ben,Ann,390,400,Ann", "Ben 390–400 Ann", "“Winner” is not used"},
		{gamesHeader + "1,Ann,400,Ben,390\n1,Cat,150,Bye,100\n1,BYE,0,Dan,50", game + "; Cat: bye, win +50; Dan: bye, win +50", "line 3: Cat scores 150–100 against the bye"},
		{sample(t, "results-doubtful.csv"), "Arun Das v Mei Tan; Li Wei 1412–39 Nora Quill; Omar Tile: bye, win +412", "line 2: Mei Tan v Arun Das is 0–0, which is read as not yet played"},
		{gamesHeader + "1,Ann,1412,Ben,390", "Ann 1412–390 Ben", "line 2: check Ann 1412–390 Ben, round 1. 1412 is an unusual score"},
		{gamesHeader + "1,Ann,412,,", "Ann: bye, win +412", "412 is an unusual margin"},
		{gamesHeader + "1,Ann,400,Ben,390\n2,Ann,400,Ben,390", game + " | " + game, "is it the same slip?"},
	} {
		event, warnings := open(t, "games.csv", test.text)
		equal(t, story(event.Divisions[0]), test.want)
		warned(t, warnings, test.warning)
	}
	for text, want := range map[string]string{
		sample(t, "results-clash.csv"):                                                   "line 4: it disagrees with line 2 about Ann Arden in round 1",
		gamesHeader + "1,Ann,400,Ben,390\n1,Cat,400,Ben,390":                             "about Ben in round 1",
		"Round,Player 1,Player 2,Winner,Winner score,Loser score\n1,Ann,Ben,Ben,400,390": "two columns of scores",
	} {
		_, _, err := ReadEvent(tempFile(t, "games.csv", text))
		refused(t, err, want)
	}
}

func TestResultsColumnsCanBeMappedByHand(t *testing.T) {
	for _, header := range []string{"Coupe 2027\nRonde;Joueur;Pts;Adversaire;Contre\n", ""} {
		file, err := ReadResults(tempFile(t, "r.csv", header+"1;Ann;400;Ben;390\n2;Ben;410;Ann;300"))
		must(t, err)
		equal(t, file.Understood(), false)
		equal(t, file.Sample(1), "Ann, Ben")
		copy(file.Columns, ResultFields()[1:])
		equal(t, file.Understood(), true)
		event, d := eventOf(t, "Ann", "Ben")
		_, warnings, err := file.Import(event, "", false)
		must(t, err)
		warned(t, warnings, "")
		equal(t, story(d), "Ann 400–390 Ben | Ben 410–300 Ann")
	}
}

func TestAGamesListingCarriesHighWordsAndAdjustments(t *testing.T) {
	event, d := eventOf(t, "Ann", "Ben", "Cat")
	play(t, event, "1,Ann,400,Ben,390\n1,Cat,,,")
	seat := &d.Round(1).Games[0].Seats[1]
	seat.Word, seat.WordScore = "QUIXOTIC", 131
	must(t, errors.Join(d.Adjust(2, -20, "Late"), d.Adjust(2, -5, "=Noisy"), d.Adjust(3, 10, "Moved")))
	for _, name := range []string{"a.csv", "a.xlsx"} {
		path := filepath.Join(t.TempDir(), name)
		_, err := WriteEvent(path, event, event.Divisions, today)
		must(t, err)
		back, _, err := ReadEvent(path)
		must(t, err)
		for _, again := range []*model.Tournament{back, event.Clone()} {
			_, _, err = ImportResults(again, path, "", false)
			must(t, err)
			equal(t, listed(t, Standings(again.Divisions, 0)), listed(t, Standings(event.Divisions, 0)))
			equal(t, listed(t, Games(again.Divisions, 1, 0)), listed(t, Games(event.Divisions, 1, 0)))
		}
		equal(t, back.Divisions[0].Round(1).Games[0].Seats[1].Word, "QUIXOTIC")
		must(t, back.Divisions[0].Adjust(3, 1, "More"))
		_, _, err = ImportResults(back, path, "", false)
		equal(t, errors.Is(err, model.ErrHasResult), true)
	}
}
