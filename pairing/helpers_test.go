package pairing_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
	"wallchart/pairing"
	"wallchart/pairing/planning"
)

var firstNames = []string{"Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon"}

// nameOf returns the name of the nth player entered, counted from 0.
func nameOf(n int) string {
	if n < len(firstNames) {
		return firstNames[n]
	}
	return fmt.Sprintf("P%d", n+1)
}

// newDivision returns players seeded in the order Ann, Ben, Cat…, with IDs from 1.
func newDivision(tb testing.TB, players int, plan string) *model.Division {
	tb.Helper()
	d, err := model.New("Test Open").AddDivision("A")
	modeltest.Must(tb, err)
	entries := make([]model.Player, players)
	for i := range entries {
		entries[i] = model.Player{Name: nameOf(i), Rating: 2500 - i}
	}
	_, err = d.AddPlayers(entries...)
	modeltest.Must(tb, err)
	if plan != "" {
		setPlan(tb, d, plan)
	}
	return d
}

func setPlan(tb testing.TB, d *model.Division, text string) {
	tb.Helper()
	plan, err := planning.Parse(text)
	modeltest.Must(tb, err)
	modeltest.Must(tb, planning.Set(d, plan))
}

func method(tb testing.TB, text string) *model.Method {
	tb.Helper()
	m, err := pairing.ParseMethod(text)
	modeltest.Must(tb, err)
	return &m
}

func clone(d *model.Division) *model.Division { return d.Event().Clone().Division(d.ID) }

func id(d *model.Division, name string) model.PlayerID { return d.PlayerNamed(name).ID }

func propose(tb testing.TB, d *model.Division, r pairing.Request) pairing.Proposal {
	tb.Helper()
	p, err := pairing.Propose(d, r)
	modeltest.Must(tb, err)
	return p
}

// pairNext proposes and accepts the next round.
func pairNext(tb testing.TB, d *model.Division) pairing.Proposal {
	tb.Helper()
	p := propose(tb, d, pairing.Request{})
	modeltest.Must(tb, p.Apply(d))
	modeltest.Must(tb, d.Event().Validate())
	return p
}

// enter records results such as "Ann 400 Ben 390" or "Eve bye", pairing them if need be.
func enter(tb testing.TB, d *model.Division, round int, results ...string) {
	tb.Helper()
	for _, result := range results {
		var a, b string
		var first, second int
		n, _ := fmt.Sscan(result, &a, &first, &b, &second)
		g := d.Event().Settings.NewBye(id(d, a))
		if n == 4 {
			g = model.NewGame(id(d, a), id(d, b))
			modeltest.Must(tb, g.SetScores(first, second))
		}
		modeltest.Must(tb, d.Record(round, g, true))
	}
	d.Arrange(round)
}

// playOut gives scores to the open games up to a round, with a few ties.
func playOut(tb testing.TB, d *model.Division, last int, r *rand.Rand) {
	tb.Helper()
	for n := 1; n <= min(last, len(d.Rounds)); n++ {
		for i := range d.Round(n).Games {
			if g := &d.Round(n).Games[i]; g.Outcome == model.Pending {
				modeltest.Must(tb, g.SetScores(250+3*r.IntN(100), 250+3*r.IntN(100)))
			}
		}
	}
}

// playTo pairs and plays until a round is finished.
func playTo(tb testing.TB, d *model.Division, last int, r *rand.Rand) {
	tb.Helper()
	for playOut(tb, d, last, r); len(d.Rounds) < last; playOut(tb, d, last, r) {
		modeltest.Must(tb, propose(tb, d, pairing.Request{}).Apply(d))
	}
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 7)) }

// draw returns a round's pairs and byes in a fixed order, as in "Ann-Ben Cat".
func draw(d *model.Division, r model.Round) string {
	var games []string
	players := d.PlayersByID()
	for _, g := range r.Games {
		if g.Outcome == model.Absent {
			continue
		}
		names := []string{players[g.Seats[0].Player].Name}
		if g.Paired() {
			names = append(names, players[g.Seats[1].Player].Name)
		}
		slices.Sort(names)
		games = append(games, strings.Join(names, "-"))
	}
	slices.Sort(games)
	return strings.Join(games, " ")
}

func wantDraw(tb testing.TB, d *model.Division, r model.Round, want string) {
	tb.Helper()
	if got := draw(d, r); got != want {
		tb.Errorf("the draw is %q, want %q", got, want)
	}
}

func wantText(tb testing.TB, got any, parts ...string) {
	tb.Helper()
	for _, part := range parts {
		if !strings.Contains(fmt.Sprint(got), part) {
			tb.Errorf("%q does not say %q", fmt.Sprint(got), part)
		}
	}
}

// base has played two rounds: Ann has 2 wins, Cat and Ben 1, and Dan none.
func base(t *testing.T, plan string) *model.Division {
	t.Helper()
	d := newDivision(t, 4, plan)
	enter(t, d, 1, "Ann 400 Ben 390", "Cat 500 Dan 300")
	enter(t, d, 2, "Ann 450 Cat 400", "Ben 400 Dan 350")
	return d
}

func reasonOf(d *model.Division, r model.Round, name string) string {
	return r.GameOf(id(d, name)).Reason
}

func standingOf(d *model.Division, name string) model.Record {
	for _, s := range standing.Of(d, len(d.Rounds)) {
		if s.Player.Name == name {
			return s.Record
		}
	}
	return model.Record{}
}
