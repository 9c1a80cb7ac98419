package planning_test

import (
	"testing"

	"wallchart/pairing/planning"
)

func TestSuggestionsFitAndMakeSense(t *testing.T) {
	if got := planning.Suggest(8, 9).String(); got != "round-robin 7, koth 2 gibson" {
		t.Errorf("8 players and 9 rounds get %q", got)
	}
	if got := planning.Suggest(70, 16).String(); got != "swiss 1, australian 7, contenders 8" {
		t.Errorf("70 players and 16 rounds get %q", got)
	}
	for players := range 70 {
		for rounds := range 40 {
			plan := planning.Suggest(players, rounds)
			if _, err := planning.Parse(plan.String()); err != nil || rounds > 0 && plan.Rounds() != rounds {
				t.Fatalf("%d players and %d rounds get %q, %v", players, rounds, plan, err)
			}
		}
		if plan := planning.Suggest(players, 0); planning.Warnings(newDivision(t, players, ""), plan) != nil {
			t.Errorf("%d players get %q, which draws a warning", players, plan)
		}
	}
}
