package exchange

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"wallchart/model"
	"wallchart/pairing/planning"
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
			event, warnings := open(t, "a.t", test.file)
			equal(t, story(event.Divisions[0]), test.want)
			warned(t, warnings, test.warning)
		})
	}
}

const twoPlayers = "Tan, Mei  1700+60+0 2; 612; board 7; team Red Hill; class B; penalty -20; newr 1 2\nDas, Arun  1850 1; 300; off 0\n"

func TestTSHFieldsAreReadAndWritten(t *testing.T) {
	event, warnings := open(t, "b.t", twoPlayers)
	warned(t, warnings, "for late entrants too")
	path := filepath.Join(t.TempDir(), "b.t")
	_, err := WriteEvent(path, event, event.Divisions, today)
	must(t, err)
	back, _, err := ReadEvent(path)
	must(t, err)
	for _, d := range []*model.Division{event.Divisions[0], back.Divisions[0]} {
		equal(t, d.Name, "B")
		equal(t, d.Players, []model.Player{
			{ID: 1, Number: 1, Name: "Tan, Mei", Rating: 1700, Team: "Red Hill", Class: "B"},
			{ID: 2, Number: 2, Name: "Das, Arun", Rating: 1850, Withdrawn: true},
		})
		equal(t, d.Round(1).Games[0].Table, 7)
		equal(t, d.Standings(1)[0].Spread, 292)
		equal(t, d.Event().Settings.NewAbsence(2).Seats[0], model.Seat{Player: 2})
	}
}

func tshFolder(t *testing.T, config string) string {
	t.Helper()
	folder := filepath.Dir(tempFile(t, "Config.TSH", config))
	must(t, os.WriteFile(filepath.Join(folder, "A.T"), []byte(twoPlayers), 0o600))
	return folder
}

func TestTSHConfig(t *testing.T) {
	event, warnings, err := ReadEvent(tshFolder(t, `division a a.t # the only one
config event_name = "Ann's \"Cup\" #2" # a note
config event_date = 'February 19-20, 2020';
#config max_rounds = 9
config max_rounds=5
config bye_spread = 75
config spread_cap = [200, 300]
config bye_spread = system('touch ran')
`))
	must(t, err)
	warned(t, warnings, "line 8: bye_spread is left unset")
	equal(t, []string{event.Name, string(event.Start), string(event.End)}, []string{`Ann's "Cup" #2`, "2020-02-19", "2020-02-20"})
	equal(t, event.Settings.ByeMargin, 75)
	equal(t, event.Settings.SpreadCaps, []int{200, 300})
	equal(t, event.DivisionNamed("A").Plan.String(), "manual 1, australian 4")
}

func TestTSHConfigReadsOnlyItsOwnFolder(t *testing.T) {
	outside := tempFile(t, "b.t", twoPlayers)
	for _, name := range []string{"missing.t", outside, filepath.Join("..", filepath.Base(filepath.Dir(outside)), "b.t")} {
		_, _, err := ReadEvent(tshFolder(t, "division a a.t\ndivision b "+name))
		refused(t, err, "line 2: division b needs the file")
	}
}

// tshPlayerLine takes the first number for the rating, and the rest for opponents.
var tshPlayerLine = regexp.MustCompile(`^([^;]+?)\s+(\d+)\b([^;]*);`)

func TestTSHReadsTheNamesWrittenOrTheyAreRefused(t *testing.T) {
	for name, want := range map[string]string{
		"Zoë Das": "Zoë Das", "Kay 2400 3": "Kay (2400) (3)", "Kay2": "Kay2", "Team 7 Ben": "Team (7) Ben", "Ann (2)": "Ann (2)",
		"Łukasz Nguyễn-Müller": "Lukasz Nguyen-Müller", "Pat O’Neil; Jr": "Pat O'Neil, Jr", "#Ann": "Ann", "王小明": "", "Ben 2": "",
	} {
		event, d := eventOf(t, name, "Ben (2)")
		d.Players[0].Rating = 1500
		path := filepath.Join(t.TempDir(), "a.t")
		warnings, err := WriteEvent(path, event, event.Divisions, today)
		if want == "" {
			refused(t, err, name)
			continue
		}
		must(t, err)
		equal(t, len(warnings) > 0, want != name)
		line, err := charmap.ISO8859_1.NewDecoder().String(contents(t, path))
		must(t, err)
		equal(t, tshPlayerLine.FindStringSubmatch(line)[1:], []string{want, "1500", ""})
	}
}

func TestTSHPairingLinesAndPrizesAreCarriedOverOrNamed(t *testing.T) {
	event, warnings, err := ReadEvent(tshFolder(t, `division a a.t
config max_rounds = 9
autopair a 0 1 if 3 a
autopair a 1 2 ns 0 1 a
autopair a 2 3 ns 0 2 a
autopair A 2 4 NS 2 2 a # after lunch
autopair a 4 5 rr 2 a
autopair a 6 7 quartiles 2 0 6 a
autopair a 7 8 koth 1 7 a
autopair a 8 9 koth 99 8 a
config gibson = 'strict'
config prize_bands{'A'} = [1, 12]
config no_boards = 1
config no_boards = 0
prize rank 1 a "£1,250.50"
prize rank 1 a 20 class=B
prize highwin 1 a 'A trophy'
prize tuffluck 6 a $10
prize rank 1 z $10
`))
	must(t, err)
	d := event.Divisions[0]
	equal(t, d.Plan.String(), "manual 1, swiss 2 gibson, swiss 1 repeats=2 lag=1 gibson, round-robin 2, australian 1 gibson, australian 1 repeats=1 gibson, koth 1 gibson")
	must(t, planning.Set(d, d.Plan))
	equal(t, d.PrizePlaces, 12)
	equal(t, event.Settings.Currency, "£")
	equal(t, event.Prizes, []model.Prize{
		{Kind: model.PlacePrize, Division: d.ID, Place: 1, Amount: 125050},
		{Kind: model.ClassPrize, Division: d.ID, Place: 1, Class: "B", Amount: 2000},
		{Kind: model.HighGamePrize, Division: d.ID, Place: 1, Title: "Division A: High game (A trophy)"},
	})
	warned(t, warnings, "round 7: planned as an Australian Draw")
	warned(t, warnings, "configuration: no_boards, “prize tuffluck 6 a $10”, the pairing command “quartiles” and the prizes of division “z”")
}
