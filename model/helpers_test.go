package model_test

import (
	"fmt"
	"strings"
	"testing"

	"wallchart/model/modeltest"
	"wallchart/model/standing"
)

func roundRobinOfSix(t *testing.T) modeltest.Field {
	t.Helper()
	f := modeltest.New(t, "Ann Ben Cat Dan Eve Fay")
	f.Schedule("Ben Eve, Cat Dan, Ann Fay", "Ann Cat, Dan Eve, Ben Fay", "Ben Dan, Ann Eve, Cat Fay",
		"Cat Eve, Ann Ben, Dan Fay", "Ann Dan, Ben Cat, Eve Fay")
	return f
}

// sheet writes a round such as "1 Ann-Ben, Cat bye", leaving out results and who starts.
func sheet(f modeltest.Field, n int) string {
	var lines []string
	for _, g := range f.Round(n).Games {
		a, b := g.Seats[0].Player, g.Seats[1].Player
		if g.Paired() {
			lines = append(lines, fmt.Sprintf("%d %s-%s", g.Table, f.Player(min(a, b)).Name, f.Player(max(a, b)).Name))
		} else {
			lines = append(lines, fmt.Sprintf("%s %s", f.Player(a).Name, g.Outcome))
		}
	}
	return strings.Join(lines, ", ")
}

// card writes a player's rounds such as "played Ben, bye, pending Cat".
func card(f modeltest.Field, name string) string {
	var lines []string
	for _, line := range standing.Cards(f.Division)[f.Who(name)] {
		switch g := line.Game; {
		case g == nil:
			lines = append(lines, "none")
		case g.Paired():
			lines = append(lines, fmt.Sprintf("%s %s", g.Outcome, f.Player(g.Opponent(f.Who(name))).Name))
		default:
			lines = append(lines, string(g.Outcome))
		}
	}
	return strings.Join(lines, ", ")
}

func errorOf[T any](_ T, err error) error { return err }

func want[T comparable](t *testing.T, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("\n got %v\nwant %v", got, wanted)
	}
}
