package reports

import (
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/reports/internal/testevent"
)

func TestCardShowsCapsForfeitsAndAdjustments(t *testing.T) {
	event, d := testevent.Small(t)
	cat := d.PlayerNamed("Cat").ID
	event.Settings.SpreadCaps = []int{150}
	modeltest.Must(t, d.Rule(model.Ruling{Kind: model.Warned, Player: cat, Round: d.CurrentRound(), Spread: -20, Reason: "late"}))
	testevent.AddRound(d, model.Round{}, cat, d.PlayerNamed("Dan").ID)
	d.Round(3).Games[0].SetForfeit([2]bool{true, true}, 100)
	testevent.AddRound(d, model.Round{}, cat)
	table := Card(d, cat)
	wantLines(t, lines(table, "Opponent", "Result", "For", "Against", "Margin", "Won–lost", "Spread"),
		"Dan #4|W|500|300|+150|1–0|+150", "Ann #1|L|400|450|–50|1–1|+80", "Dan #4 (forfeit)|L|||–100|1–2|–20", "bye|W|||+50|2–2|+30")
	wantLines(t, table.Notes, "The margin is capped in round 1.", "Spread adjusted by –20 in round 2.")
}
