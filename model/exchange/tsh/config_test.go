package tsh_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/exchange/tsh"
	"wallchart/model/modeltest"
	"wallchart/pairing/planning"
)

func tshFolder(t *testing.T, config string) string {
	t.Helper()
	folder := filepath.Dir(filetest.TempFile(t, "Config.TSH", config))
	modeltest.Must(t, os.WriteFile(filepath.Join(folder, "A.T"), []byte(twoPlayers), 0o600))
	return folder
}

func TestTSHConfig(t *testing.T) {
	event, warnings, err := exchange.ReadEvent(tshFolder(t, `division a a.t # the only one
config event_name = "Ann's \"Cup\" #2" # a note
config event_date = 'February 19-20, 2020';
#config max_rounds = 9
config max_rounds=5
config bye_spread = 75
config spread_cap = [200, 300]
config bye_spread = system('touch ran')
`))
	modeltest.Must(t, err)
	filetest.Warned(t, warnings, "line 8: bye_spread is left unset")
	modeltest.Equal(t, []string{event.Name, string(event.Start), string(event.End)}, []string{`Ann's "Cup" #2`, "2020-02-19", "2020-02-20"})
	modeltest.Equal(t, event.Settings.ByeMargin, 75)
	modeltest.Equal(t, event.Settings.SpreadCaps, []int{200, 300})
	modeltest.Equal(t, event.DivisionNamed("A").Plan.String(), "manual 1, australian 4")
}

func TestTSHConfigReadsOnlyItsOwnFolder(t *testing.T) {
	outside := filetest.TempFile(t, "b.t", twoPlayers)
	for _, name := range []string{"missing.t", outside, filepath.Join("..", filepath.Base(filepath.Dir(outside)), "b.t")} {
		_, _, err := exchange.ReadEvent(tshFolder(t, "division a a.t\ndivision b "+name))
		modeltest.Refused(t, err, "line 2: division b needs the file")
	}
}

func TestTSHPairingLinesAndPrizesAreCarriedOverOrNamed(t *testing.T) {
	event, warnings, err := exchange.ReadEvent(tshFolder(t, `division a a.t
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
	modeltest.Must(t, err)
	d := event.Divisions[0]
	modeltest.Equal(t, d.Plan.String(), "manual 1, swiss 2 gibson, swiss 1 repeats=2 lag=1 gibson, round-robin 2, australian 1 gibson, australian 1 repeats=1 gibson, koth 1 gibson")
	modeltest.Must(t, planning.Set(d, d.Plan))
	modeltest.Equal(t, d.PrizePlaces, 12)
	modeltest.Equal(t, event.Settings.Currency, "£")
	modeltest.Equal(t, event.Prizes, []model.Prize{
		{Kind: model.PlacePrize, Division: d.ID, Place: 1, Amount: 125050},
		{Kind: model.ClassPrize, Division: d.ID, Place: 1, Limits: model.Limits{Class: "B"}, Amount: 2000},
		{Kind: model.HighGamePrize, Division: d.ID, Place: 1, Title: "Division A: High game (A trophy)"},
	})
	filetest.Warned(t, warnings, "round 7: planned as an Australian Draw")
	filetest.Warned(t, warnings, "configuration: no_boards, “prize tuffluck 6 a $10”, the pairing command “quartiles” and the prizes of division “z”")
}

func FuzzTSHConfig(f *testing.F) {
	filetest.Fuzz(f, func(t *testing.T, data []byte) {
		content, _ := text.Decode(data, &flaw.Notes{})
		if event, err := tsh.ConfiguredEvent(content); err == nil {
			modeltest.Must(t, event.Validate())
		}
	}, "division a a.t\nconfig event_name = \"A\\\"B\"\nconfig event_date = 'May 1-2, 2020'\nconfig spread_cap = [1, 200]\nconfig bye_spread = 75\nautopair a 0 1 ns 0 0 a\nprize rank 1 a $5")
}

func TestARealmGivesWhatTheFileLeavesUnset(t *testing.T) {
	for config, want := range map[string]string{
		"realm = 'thai'":                                 "bye 100 win, cap 350, points false, ",
		"realm = 'WESPA'":                                "bye 100 win, cap 0, points false, wespa",
		"realm = 'ken'":                                  "bye 100 win, cap 0, points false, ",
		"realm = 'naspa'":                                "bye 50 win, cap 0, points false, naspa",
		"realm = 'pol'":                                  "bye 50 tie, cap 0, points true, ",
		"bye_spread = 75\nconfig realm = 'absp'":         "bye 75 win, cap 0, points false, absp",
		"spread_cap = 200\nconfig realm = 'thai'":        "bye 100 win, cap 200, points false, ",
		"sum_before_spread = 0\nconfig realm = \"pol\";": "bye 50 tie, cap 0, points false, ",
	} {
		event, _, err := exchange.ReadEvent(tshFolder(t, "division a a.t\nconfig "+config))
		modeltest.Must(t, err)
		s := event.Settings
		bye := s.NewBye(1).Seats[0]
		modeltest.Equal(t, fmt.Sprintf("bye %d %s, cap %d, points %t, %s", bye.Score, bye.Award, s.SpreadCap(1), s.RankByPoints, event.Sanction.Association), want)
	}
}
