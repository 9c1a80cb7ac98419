package tou_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/exchange/tou"
	"wallchart/model/modeltest"
)

func sent(t *testing.T, event *model.Tournament) (string, []flaw.Warning) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a.tou")
	warnings, err := exchange.WriteEvent(path, event, event.Divisions, filetest.Today)
	modeltest.Must(t, err)
	return filetest.Contents(t, path), warnings
}

func TestATOUHoldsNothingThatItsReadersMisread(t *testing.T) {
	event, d := filetest.EventOf(t, "Tan, Mei", "Kay 2400 (3)", "LI WEI")
	event.Name, d.Name, event.Settings.SpreadCaps = `The “Big” Open`, `"A"`, []int{200}
	filetest.Play(t, event, "1,\"Tan, Mei\",300,Kay 2400 (3),-10\n1,LI WEI,75,,")
	modeltest.Must(t, d.Rule(model.Ruling{Kind: model.Warned, Player: d.Players[0].ID, Round: d.CurrentRound(), Spread: -20, Reason: "Late"}))
	file, warnings := sent(t, event)
	modeltest.Equal(t, strings.Split(file, "\r\n"), []string{"*M12.11.2016 The 'Big' Open", "*'A'", strings.Repeat(" ", 38) + "0",
		"Mei Tan              2310   2", "Kay                     0   1", "LI WEI               2001   3", endOfFile, ""})
	for _, want := range []string{"“The 'Big' Open”", "“'A'”", "“Mei Tan”", "“Kay”", "“Li Wei”", "written 10 higher", "LI WEI (+75 in round 1)", "Tan, Mei (-20)", "spread cap"} {
		modeltest.Equal(t, strings.Count(fmt.Sprint(warnings), want), 1)
	}
}

func TestSittingOutAFinalIsNotSentAsAWin(t *testing.T) {
	event, _ := filetest.Open(t, "a.tou", touFile("Ann 2400 2 2400 3 300 3", "Ben 300 1 1000 2", "Cat 2400 4 300 1 2400 1", "Dan 300 3 2001 4", "Eve 1000 5 2001 5"))
	file, warnings := sent(t, event)
	modeltest.Equal(t, strings.Count(file, " 0000 "), 3)
	modeltest.Equal(t, len(warnings), 2)
	filetest.Warned(t, warnings, "Ben, round 2: WESPA's site ranks")
	back, _ := filetest.Open(t, "a.tou", file)
	modeltest.Equal(t, slices.ContainsFunc(back.Divisions[0].Players, func(p model.Player) bool { return p.Withdrawn }), false)

	event, d := filetest.EventOf(t, "Ann", "Ben", "Cat")
	_, err := d.AddPlayers(model.Player{Name: "Sam", StandBy: true})
	modeltest.Must(t, err)
	filetest.Play(t, event, "1,Ann,400,Ben,300\n1,Cat,400,Sam,300\n2,Ann,400,Cat,300\n2,Ben,,,")
	file, warnings = sent(t, event)
	filetest.Warned(t, warnings, "")
	modeltest.Equal(t, strings.Contains(file, "Sam                   300   3 0000   4"), true)
}

func TestTOULeavesOutAnIdleStandBy(t *testing.T) {
	event, d := filetest.EventOf(t, "Ann", "Ben")
	_, err := d.AddPlayers(model.Player{Name: "Sam", StandBy: true})
	modeltest.Must(t, err)
	filetest.Play(t, event, "1,Ann,400,Ben,300\n")
	var out strings.Builder
	modeltest.Must(t, tou.Write(&out, event, event.Divisions, filetest.Today, &flaw.Notes{}))
	modeltest.Equal(t, strings.Contains(out.String(), "Sam"), false)
}
