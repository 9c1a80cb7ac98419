package reports

import (
	"slices"
	"testing"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports/internal/testevent"
)

func TestPairingsSayWhoStarts(t *testing.T) {
	event, d := testevent.New(t, "Zed", "Émile", "ada", "Eve", "Fay")
	event.Settings.DrawTiles = true
	testevent.PairDownTheStandings(d)
	d.Round(1).Games[1].Starts = model.SecondSeat
	wantLines(t, lines(PairingsByName(d, 1)),
		"3|ada|2|2nd|Eve #4", "2|Émile|1|draw tiles|Zed #1", "4|Eve|2|1st|ada #3", "5|Fay|–||bye", "1|Zed|1|draw tiles|Émile #2")
	wantLines(t, lines(Pairings(d, 1)), "1|1|Zed|2|Émile|draw tiles", "2|4|Eve|3|ada|#4", "–|5|Fay||bye|")
	slips := Slips(d, 1)
	if sides := slips[1].Sides; sides[0].Name != "ada" || sides[0].Starts || !sides[1].Starts || slips[0].Instruction == "" {
		t.Errorf("slips: %+v", slips)
	}
}

func TestResultsKnowBothPlayersOfAGame(t *testing.T) {
	_, d := testevent.Small(t)
	table := Results(d, 1)
	wantLines(t, lines(table), "1|Ann|400–390|Ben", "2|Cat|500–300|Dan")
	if row := table.Rows[1]; row.Player != d.PlayerNamed("Cat").ID || row.Opponent != d.PlayerNamed("Dan").ID {
		t.Errorf("the second game is between %d and %d", row.Player, row.Opponent)
	}
}

func TestSlipsCarryRecordsSoFar(t *testing.T) {
	_, d := testevent.Small(t)
	testevent.PairDownTheStandings(d)
	d.Round(2).GameOf(d.PlayerNamed("Ben").ID).Reopen()
	var got []string
	for _, s := range Slips(d, 3) {
		for _, side := range s.Sides {
			got = append(got, side.Name+" "+side.WonLost+", "+side.TieBreak+words.When(side.Incomplete, "*"))
		}
	}
	slices.Sort(got)
	wantLines(t, got, "Ann 2–0, +60", "Ben 0–1, –10*", "Cat 1–1, +150", "Dan 0–1, –200*")
}
