package reports

import (
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/prize"
	"wallchart/reports/internal/testevent"
)

func TestStandings(t *testing.T) {
	_, d := testevent.Small(t)
	modeltest.Must(t, d.Withdraw(d.PlayerNamed("Dan").ID))
	wantLines(t, lines(Standings(d, 2)),
		"1|+1|1|Ann|2–0|+60|W 450–400|Cat",
		"2|–1|3|Cat|1–1|+150|L 400–450|Ann",
		"3||2|Ben|1–1|+40|W 400–350|Dan",
		"4||4|Dan (withdrawn)|0–2|–250|L 350–400|Ben")
	wantLines(t, lines(Standings(d, 0), "Rank", "Name", "Rating")[:1], "Ann|2100")
	d.Event().Settings.RankByPoints = true
	wantLines(t, lines(Standings(d, 99), "Name", "Points")[:2], "Ann|850", "Cat|900")
}

func TestStandingsMarkClinchAndPrizeHopes(t *testing.T) {
	_, d := testevent.Small(t)
	testevent.Record(t, d, 3, "Ann", 400, 300, "Dan")
	testevent.Record(t, d, 3, "Ben", 400, 300, "Cat")
	testevent.Record(t, d, 4, "Ann", 400, 300, "Ben")
	testevent.Record(t, d, 4, "Cat", 400, 300, "Dan")
	d.Plan[0].Rounds, d.PrizePlaces = 5, 2
	table := Standings(d, 4)
	wantLines(t, lines(table, "Name"), "Ann *", "Cat •", "Ben •", "Dan")
	wantLines(t, table.Notes, "* has clinched first place. • can still reach a prize place.")
	d.Plan[0].Rounds = 4
	if table := Standings(d, 4); table.Title != "Final standings" || len(table.Notes) > 0 {
		t.Errorf("at the end: %q with %q", table.Title, table.Notes)
	}
}

func TestStandingsByGroup(t *testing.T) {
	_, d := testevent.New(t, "Ann", "Ben", "Cat", "Dan")
	d.Plan = model.Plan{{Method: model.Method{Name: "progressive", Options: "group=2 move=1"}, Rounds: 4}}
	testevent.PairRoundRobin(d, 1, 2)
	testevent.Record(t, d, 1, "Ann", 400, 390, "Ben")
	testevent.Record(t, d, 1, "Cat", 300, 500, "Dan")
	wantLines(t, lines(Standings(d, 1), "Rank", "No.", "Goes", "Overall"),
		"Group 1", "1|1||2nd", "2|2|down|3rd", "Group 2", "3|4|up|1st", "4|3||4th")
}

func TestStandingsGiveTheStateOfAFinal(t *testing.T) {
	_, d := testevent.Small(t)
	d.Plan = model.Plan{{Method: model.Method{Name: "koth"}, Rounds: 2}, {Method: model.Method{Name: "final"}, Rounds: 3}}
	block := model.Block{First: 3, Length: 3, Finalists: [2]model.PlayerID{d.PlayerNamed("Ann").ID, d.PlayerNamed("Cat").ID}}
	for i, want := range []string{"Final: Cat leads Ann 1–0.", "Final: Cat beat Ann 2–0."} {
		round := model.Round{Method: d.Plan[1].Method, Block: block}
		round.Add(d.Event().Settings.NewAbsence(d.PlayerNamed("Ben").ID), d.Event().Settings.NewAbsence(d.PlayerNamed("Dan").ID))
		testevent.AddRound(d, round, block.Finalists[:]...)
		testevent.Record(t, d, 3+i, "Ann", 399, 400, "Cat")
		wantLines(t, Standings(d, 3+i).Notes[:1], want)
	}
	if title := Standings(d, 4).Title; title != "Final standings" {
		t.Errorf("title %q", title)
	}
}

func TestProgressiveEventEndsWithOneWinner(t *testing.T) {
	_, d := testevent.New(t, "Ann", "Ben", "Cat", "Dan")
	testevent.PairRoundRobin(d, 1, 2)
	testevent.Record(t, d, 1, "Ann", 400, 390, "Ben")
	testevent.Record(t, d, 1, "Cat", 300, 500, "Dan")
	table := Standings(d, 1)
	if wantText(t, table.Notes[0], "Ann won"); strings.Contains(strings.Join(lines(table), " "), "1st") {
		t.Errorf("Dan is first as well: %q", lines(table))
	}
	if usual := prize.Usual(d); !slices.Contains(usual, model.Prize{Kind: model.GroupPrize, Division: d.ID, Place: 1, Group: 2}) {
		t.Errorf("no prize for group 2 in %v", usual)
	}
}
