package exchange

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/exchange/internal/tou"
)

func touFile(rows ...string) string {
	return "*M12.11.2016 Spring Open\n*A\n" + strings.Repeat(" ", 38) + "0\n" + strings.Join(rows, "\n") + "\n" + tou.End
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
	event, warnings := open(t, "spring.TOU", springOpen)
	warned(t, warnings, "a bye counts +50 and an absence -50")
	equal(t, story(event.Divisions[0]), "Mei Tan 457–366 Arun Das; Li Wei: absent, loss -50 | Arun Das 400–400 Li Wei; Mei Tan: bye, win +50")
	var out strings.Builder
	must(t, WriteTOU(&out, event, event.Divisions, today))
	equal(t, out.String(), springOpen)
}

func TestTOUFlaws(t *testing.T) {
	const game = "Ann 457–366 Ben"
	for _, test := range []struct{ name, file, want, warning string }{
		{"clean", touFile("Ann                  2457  +2", "Ben                   366   1"), game, ""},
		{"second starts", touFile("Ann                  2457   2", "Ben                   366  +1"), "Ben 366–457 Ann", ""},
		{"out of column", touFile("Ann 2457+2", "Ben\t  366 1"), game, ""},
		{"NUL padding", touFile("Ann"+strings.Repeat("\x00", 17)+" 2457   2", "Ben 366 1"), game, ""},
		{"no high-word line", "*M12.11.2016 X\n*A\nAnn 2457 2\nBen 366 1\n" + tou.End, game, ""},
		{"two high-word slots", strings.Replace(touFile("Ann 2457 2", "Ben 366 1"), " 0\n", " 0                  0\n", 1), game, ""},
		{"cut short", "*M12.11.2016 X\n*A\nAnn 2457 2 24\nBen 366 1", game, "may have been cut short"},
		{"no division", "*M12.11.2016 X\nAnn 2457 2\nBen 366 1\n" + tou.End, game, "line 2: no division"},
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
			event, warnings := open(t, "event.tou", test.file)
			equal(t, story(event.Divisions[0]), test.want)
			equal(t, event.Divisions[0].Phantom, test.name == "dummy")
			warned(t, warnings, test.warning)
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
		event, warnings := open(t, "event.tou", header+"\n*A\nAnn\n"+tou.End)
		got := string(event.Start+".."+event.End) + "|" + event.Name
		if event.Settings.RankByPoints {
			got += " by points"
		}
		equal(t, got, want)
		equal(t, len(warnings) > 0, event.Start == "")
	}
}

func TestCheckTOUNames(t *testing.T) {
	for _, test := range []struct {
		names    []string
		want     string
		blocking bool
	}{
		{[]string{"Nguyễn Thị Ánh"}, "is written as “Nguyen Thi Anh”", false},
		{[]string{"Søren Đặng-Weiß"}, "“Soren Dang-Weiss”", false},
		{[]string{"Wilhelmina Featherstonehaugh"}, "is shortened to “Wilhelmina Featherst”", false},
		{[]string{"Ann Byers"}, "takes for a bye", false},
		{[]string{"Toby Evans"}, "takes for a bye", false},
		{[]string{"Tan, Mei"}, "“Mei Tan”", false},
		{[]string{"*Ann"}, "“Ann”", false},
		{[]string{"王小明"}, "no letters from A to Z", true},
		{[]string{"Ann Lee", "Ann Lee 2"}, "rated as one player", true},
		{[]string{"Wilhelmina Featherstone", "Wilhelmina Featherstar"}, "rated as one player", true},
	} {
		event, d := eventOf(t, test.names...)
		last := &d.Players[len(d.Players)-1]
		mine := func(p Problem) bool { return p.Player == last.ID }
		if problems := CheckTOU(event, event.Divisions); !slices.ContainsFunc(problems, func(p Problem) bool {
			return mine(p) && strings.Contains(p.Text, test.want) && p.Blocking == test.blocking
		}) {
			t.Errorf("%v: got %v, want %q", test.names, problems, test.want)
		}
		_, err := WriteEvent(filepath.Join(t.TempDir(), "event.tou"), event, event.Divisions, today)
		equal(t, err != nil, test.blocking)
		last.RatingsName = "Joy Obi"
		equal(t, slices.ContainsFunc(CheckTOU(event, event.Divisions), mine), false)
	}
}

func TestCheckTOUGames(t *testing.T) {
	event, d := eventOf(t, "Ann", "Ben", "Cat", "Dan")
	play(t, event, "1,Ann,400,Ben,300\n1,Cat,400,Dan,400\n")
	equal(t, CheckTOU(event, event.Divisions), nil)
	play(t, event, "2,Ann,1000,Cat,300\n2,Ben,350,Dan,350\n3,Ann,400,Dan,300\n3,Ben,,Cat,\n4,Ann,,Ben,\n4,Cat,,Dan,\n")
	addDivision(t, event, "B", "Ann")
	event.Start = ""
	path := filepath.Join(t.TempDir(), "event.tou")
	warnings, err := WriteEvent(path, event, event.Divisions, today)
	must(t, err)
	for _, want := range []string{"1,000 or more", "tie for a bye", "the result is missing", "after round 3", "no date", "divisions A and B", "B has no results"} {
		warned(t, warnings, want)
	}
	lines := strings.Split(contents(t, path), "\r\n")
	equal(t, lines[0], "*M14.03.2027 Spring Open")
	for _, row := range lines[3 : 3+len(d.Players)] {
		equal(t, len(row), 20+3*9)
	}
}

func TestTOULeavesOutAnIdleStandBy(t *testing.T) {
	event, d := eventOf(t, "Ann", "Ben")
	_, err := d.AddPlayers(model.Player{Name: "Sam", StandBy: true})
	must(t, err)
	play(t, event, "1,Ann,400,Ben,300\n")
	var out strings.Builder
	must(t, WriteTOU(&out, event, event.Divisions, today))
	equal(t, strings.Contains(out.String(), "Sam"), false)
}
