package resultfile_test

import (
	"testing"

	"wallchart/model/exchange"
	"wallchart/model/exchange/headings"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/exchange/resultfile"
	"wallchart/model/modeltest"
)

func TestResultsAsFormsAndOtherProgramsWriteThem(t *testing.T) {
	const game = "Ann 400–390 Ben"
	for _, test := range []struct{ text, want, warning string }{
		{filetest.Contents(t, "testdata/results-web-form.csv"), "Ann Arden 400–390 Ben Birch; Cat Cole 500–300 Dan Dale | Ann Arden 450–400 Cat Cole; Ben Birch 400–350 Dan Dale", "column “Time sent” is not used"},
		{"Your name,Round,Winner's name,Winner's score,Loser's name,Loser's score\nBen,1,Ann,400,Ben,390", game, "“Your name” is not used"},
		{"Round,Player 1,Player 2,Score 1,Score 2,Winner\n1,Ben,Ann,390,400,Ann", "Ben 390–400 Ann", "“Winner” is not used"},
		{filetest.GamesHeader + "1,Ann,400,Ben,390\n1,Cat,150,Bye,100\n1,BYE,0,Dan,50", game + "; Cat: bye, win +50; Dan: bye, win +50", "line 3: Cat scores 150–100 against the bye"},
		{filetest.Contents(t, "testdata/results-doubtful.csv"), "Arun Das v Mei Tan; Li Wei 1412–39 Nora Quill; Omar Tile: bye, win +412", "line 2: Mei Tan v Arun Das is 0–0, which is read as not yet played"},
		{filetest.GamesHeader + "1,Ann,1412,Ben,390", "Ann 1412–390 Ben", "line 2: check Ann 1412–390 Ben, round 1. 1412 is an unusual score"},
		{filetest.GamesHeader + "1,Ann,412,,", "Ann: bye, win +412", "412 is an unusual margin"},
		{filetest.GamesHeader + "1,Ann,400,Ben,390\n2,Ann,400,Ben,390", game + " | " + game, "is it the same slip?"},
	} {
		event, warnings := filetest.Open(t, "games.csv", test.text)
		modeltest.Equal(t, filetest.Story(event.Divisions[0]), test.want)
		filetest.Warned(t, warnings, test.warning)
	}
	for text, want := range map[string]string{
		filetest.Contents(t, "testdata/results-clash.csv"):                               "line 4: it disagrees with line 2 about Ann Arden in round 1",
		filetest.GamesHeader + "1,Ann,400,Ben,390\n1,Cat,400,Ben,390":                    "about Ben in round 1",
		"Round,Player 1,Player 2,Winner,Winner score,Loser score\n1,Ann,Ben,Ben,400,390": "two columns of scores",
	} {
		_, _, err := exchange.ReadEvent(filetest.TempFile(t, "games.csv", text))
		modeltest.Refused(t, err, want)
	}
}

func TestResultsColumnsCanBeMappedByHand(t *testing.T) {
	for _, header := range []string{"Coupe 2027\nRonde;Joueur;Pts;Adversaire;Contre\n", ""} {
		file, err := resultfile.Read(filetest.TempFile(t, "r.csv", header+"1;Ann;400;Ben;390\n2;Ben;410;Ann;300"))
		modeltest.Must(t, err)
		modeltest.Equal(t, file.Understood(), false)
		modeltest.Equal(t, file.Sample(1), "Ann, Ben")
		copy(file.Columns, headings.ResultFields()[1:])
		modeltest.Equal(t, file.Understood(), true)
		event, d := filetest.EventOf(t, "Ann", "Ben")
		_, warnings, err := file.Import(event, "", false, nil)
		modeltest.Must(t, err)
		filetest.Warned(t, warnings, "")
		modeltest.Equal(t, filetest.Story(d), "Ann 400–390 Ben | Ben 410–300 Ann")
	}
}
