package tou_test

import (
	"regexp"
	"strings"
	"testing"

	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/exchange/tou"
	"wallchart/model/modeltest"
)

const endOfFile = "*** END OF FILE ***"

func touFile(rows ...string) string {
	return "*M12.11.2016 Spring Open\n*A\n" + strings.Repeat(" ", 38) + "0\n" + strings.Join(rows, "\n") + "\n" + endOfFile
}

var springOpen = strings.ReplaceAll(`*M12.11.2016 Spring Open
*A
Mei Tan             QUIXOTIC        131
Mei Tan              2457  +2 2001   1
Arun Das              366   1 1400  +3
Li Wei               0000   3 1400   2
*** END OF FILE ***
`, "\n", "\r\n")

func TestTOUIsReadAndWrittenExactly(t *testing.T) {
	event, warnings := filetest.Open(t, "spring.TOU", springOpen)
	filetest.Warned(t, warnings, "a bye counts +50 and an absence -50")
	modeltest.Equal(t, filetest.Story(event.Divisions[0]), "Mei Tan 457–366 Arun Das; Li Wei: absent, loss -50 | Arun Das 400–400 Li Wei; Mei Tan: bye, win +50")
	var out strings.Builder
	modeltest.Must(t, tou.Write(&out, event, event.Divisions, filetest.Today, &flaw.Notes{}))
	modeltest.Equal(t, out.String(), springOpen)
}

func TestTOUFlaws(t *testing.T) {
	const game = "Ann 457–366 Ben"
	for _, test := range []struct{ name, file, want, warning string }{
		{"clean", touFile("Ann                  2457  +2", "Ben                   366   1"), game, ""},
		{"second starts", touFile("Ann                  2457   2", "Ben                   366  +1"), "Ben 366–457 Ann", ""},
		{"out of column", touFile("Ann 2457+2", "Ben\t  366 1"), game, ""},
		{"NUL padding", touFile("Ann"+strings.Repeat("\x00", 17)+" 2457   2", "Ben 366 1"), game, ""},
		{"no high-word line", "*M12.11.2016 X\n*A\nAnn 2457 2\nBen 366 1\n" + endOfFile, game, ""},
		{"two high-word slots", strings.Replace(touFile("Ann 2457 2", "Ben 366 1"), " 0\n", " 0                  0\n", 1), game, ""},
		{"cut short", "*M12.11.2016 X\n*A\nAnn 2457 2 24\nBen 366 1", game, "may have been cut short"},
		{"no division", "*M12.11.2016 X\nAnn 2457 2\nBen 366 1\n" + endOfFile, game, "line 2: no division"},
		{"suffix", touFile("Ann @34              2457   2", "Ben 366 1"), game, "line 4: “@34” is dropped"},
		{"name touches score", touFile("Annabelle Abcdefghij2457 2", "Ben 366 1"), "Annabelle Abcdefghij 457–366 Ben", ""},
		{"numbered name", touFile("Ann 2 2457 2", "Ben 366 1"), "Ann 2 457–366 Ben", ""},
		{"namesakes", touFile("Ann 2457 2", "ANN 366 1"), "Ann 457–366 ANN (2)", "line 5: there are two players named ANN"},
		{"flag contradicts", touFile("Ann 457 2", "Ben 2366 1"), game, "line 4: Ann, round 1: the win flag contradicts"},
		{"two winners", touFile("Ann 2457 2", "Ben 2366 1"), game, "contradicts"},
		{"negative scores", touFile("Ann 2-10 2", "Ben -100 1"), "Ann -10–-100 Ben", ""},
		{"played tie", touFile("Ann 1350 2", "Ben 1350 1"), "Ann 350–350 Ben", ""},
		{"own number", touFile("Ann 2175 1", "Ben 1350 2", "Cat 2 3"), "Ann: bye, win +50; Ben: absent, no win or loss +0; Cat: absent, loss -50", "no margin"},
		{"not mutual", touFile("Ann 2457 2", "Ben 366 1", "Cat 2400 2"), game + "; Cat: bye, win +50", "line 6: Cat, round 1: the pairing is not mutual"},
		{"no such opponent", touFile("Ann 2457 2", "Ben 366 1", "Cat 300 9"), game + "; Cat: absent, loss -50", "not mutual"},
		{"unplayed last round", touFile("Ann 2457 2 0 0", "Ben 366 1 0 0"), game, ""},
		{"paired last round", touFile("Ann 2457 2 0 2", "Ben 366 1 0 +1"), game + " | Ben v Ann", ""},
		{"short row", touFile("Ann 2457 2", "Ben 366 1", "Cat"), game + "; Cat: absent, loss -50", "Cat did not play to the end"},
		{"final", touFile("Ann 2457 2", "Ben 366 1", "Cat", "Dan"), game + "; Cat: absent, no win or loss +0; Dan: absent, no win or loss +0", "only 2 of 4"},
		{"garbled cell", touFile("Ann 2457 2 24x7 2 2457 2", "Ben 366 1 366 1 366 1"), game + " | Ann: absent, no win or loss +0; Ben: absent, loss -50 | " + game, "“24x7 2” is not a score"},
		{"dummy", touFile("Ann 2150 2", "Zz Bye 100 1"), "Ann: bye, win +50", "line 5: “Zz Bye” stands for the bye"},
		{"people like byes", touFile("Abyei 2150 2", "Byers 100 1"), "Abyei 150–100 Byers", ""},
	} {
		t.Run(test.name, func(t *testing.T) {
			event, warnings := filetest.Open(t, "event.tou", test.file)
			modeltest.Equal(t, filetest.Story(event.Divisions[0]), test.want)
			modeltest.Equal(t, event.Divisions[0].Phantom, test.name == "dummy")
			filetest.Warned(t, warnings, test.warning)
		})
	}
}

func TestTOUHeaders(t *testing.T) {
	for header, want := range map[string]string{
		"*M12.11.2016 Open":         "2016-11-12..|Open",
		"*N3.1.16 Open":             "2016-01-03..|Open",
		"*A2015-10-22 Open":         "2015-10-22..|Open by points",
		"*M05/06JULY2014 Open":      "2014-07-05..2014-07-06|Open",
		"*MSUMMER OPEN 2014":        "..|SUMMER OPEN 2014",
		"*M31.02.2016 Open":         "..|Open",
		"*M01/02/2024 Open":         "..|01/02/2024 Open",
		"*M":                        "..|event",
		"*MMarch 4-5, 2017 The Cup": "2017-03-04..2017-03-05|The Cup",
	} {
		event, warnings := filetest.Open(t, "event.tou", header+"\n*A\nAnn\n"+endOfFile)
		got := string(event.Start+".."+event.End) + "|" + event.Name
		if event.Settings.RankByPoints {
			got += " by points"
		}
		modeltest.Equal(t, got, want)
		modeltest.Equal(t, len(warnings) > 0, event.Start == "")
	}
}

func TestLinesOfATOUThatAreNotPlayers(t *testing.T) {
	const games = "Ann Arden 400–390 Ben Birch; Cat Cole 500–300 Dan Dale | Ann Arden 450–400 Cat Cole; Ben Birch 400–350 Dan Dale"
	zeros, idle := filetest.Contents(t, "testdata/two-zeros.tou"), filetest.Contents(t, "testdata/idle-dummy.tou")
	files := []string{zeros, idle}
	for _, line := range []string{"0 0", "0 0 0", "none", "Ann Arden Quiz 99", "Ann Arden 2 101", "-"} {
		files = append(files, regexp.MustCompile(` +0 +0\n`).ReplaceAllString(zeros, line+"\n"))
	}
	for _, row := range []string{"Xx bye", "ZZZ Bye 2", "Bye Player 0 5 0 5", "A Bye 0 0 0 0"} {
		files = append(files, regexp.MustCompile(`Xx bye.*`).ReplaceAllString(idle, row))
	}
	for _, file := range files {
		event, _ := filetest.Open(t, "a.tou", file)
		modeltest.Equal(t, filetest.Story(event.Divisions[0]), games)
		modeltest.Equal(t, len(event.Divisions[0].Players), 4)
	}
	event, _ := filetest.Open(t, "a.tou", touFile("Ann 2400 2", "Ben 300 1", "Tom Bye 0000 3"))
	modeltest.Equal(t, len(event.Divisions[0].Players), 3)
}

func TestTheHeaderMayComeBeforeEachDivision(t *testing.T) {
	const header, rows = "*M14.03.2027 Cup\n", "                                      0\nAnn                  2400  +2\nBen                   300   1\n"
	event, warnings := filetest.Open(t, "cup.tou", header+"*A\n"+rows+header+"*Masters\n"+rows+"*** END OF FILE ***\n")
	filetest.Warned(t, warnings, "")
	modeltest.Equal(t, []string{event.Divisions[0].Name, event.Divisions[1].Name}, []string{"A", "Masters"})
}
