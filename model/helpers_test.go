package model_test

import (
	"fmt"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
)

// base is four players after two rounds.
func base(t *testing.T) modeltest.Field {
	t.Helper()
	f := modeltest.New(t, "Ann Ben Cat Dan")
	f.Pair("Ann 400 Ben 390, Cat 500 Dan 300", "Ann 450 Cat 400, Ben 400 Dan 350")
	return f
}

// roundRobinOfFive has no results. The byes go to Ann, Ben, Cat, Dan and Eve in turn.
func roundRobinOfFive(t *testing.T) modeltest.Field {
	t.Helper()
	f := modeltest.New(t, "Ann Ben Cat Dan Eve")
	f.Schedule("Ben Eve, Cat Dan, Ann", "Ann Cat, Dan Eve, Ben", "Ben Dan, Ann Eve, Cat", "Cat Eve, Ann Ben, Dan", "Ann Dan, Ben Cat, Eve")
	return f
}

func roundRobinOfSix(t *testing.T) modeltest.Field {
	t.Helper()
	f := modeltest.New(t, "Ann Ben Cat Dan Eve Fay")
	f.Schedule("Ben Eve, Cat Dan, Ann Fay", "Ann Cat, Dan Eve, Ben Fay", "Ben Dan, Ann Eve, Cat Fay",
		"Cat Eve, Ann Ben, Dan Fay", "Ann Dan, Ben Cat, Eve Fay")
	return f
}

// finish gives each open game of the rounds to the player entered first, by 10.
func finish(f modeltest.Field, rounds ...int) {
	for _, n := range rounds {
		for i := range f.Round(n).Games {
			if g := &f.Round(n).Games[i]; g.Outcome == model.Pending {
				first := 390
				if g.Seats[0].Player < g.Seats[1].Player {
					first = 410
				}
				f.Must(g.SetScores(first, 400))
			}
		}
	}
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

func want[T comparable](t *testing.T, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("\n got %v\nwant %v", got, wanted)
	}
}

func refused(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want a refusal with %q", err, words)
	}
}

func errorOf[T any](_ T, err error) error { return err }
