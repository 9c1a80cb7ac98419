package pairing_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/pairing"
)

// checkOptimal compares a round with every possible draw of the people.
func (s *situation) checkOptimal(r model.Round, people []*person, fixed []match) error {
	got := s.matchesOf(r, people)
	best, least := s.cheapest(people)
	if s.total(got) != least || len(got) != len(best[0]) {
		return fmt.Errorf("the draw costs %d, but %d is possible", s.total(got), least)
	}
	want := best[0]
	switch {
	case s.has("lookahead"):
		want = s.lookAhead(best, fixed)
	case s.method == "swiss":
		for _, draw := range best {
			if (len(people)%2 == 0 || draw[0] == want[0]) && slices.Compare(swissScore(draw), swissScore(got)) < 0 {
				return fmt.Errorf("the draw scores %v, but %v is possible", swissScore(got), swissScore(draw))
			}
		}
		fallthrough
	case s.method == "random":
		got, want = got[:len(people)%2], want[:len(people)%2]
	}
	if !slices.Equal(got, want) {
		return fmt.Errorf("the draw is %s, want %s", describe(got), describe(want))
	}
	return nil
}

// lookAhead returns the first draw that leaves the most rounds of the stage free.
func (s *situation) lookAhead(draws [][]match, fixed []match) []match {
	stage, first, _ := s.d.Plan.StageOf(s.round)
	later := s.withPhantom(except(s.everyone, s.phantom))
	for rounds := first + stage.Rounds - 1 - s.round; s.round >= s.number("since") && rounds > 0; rounds-- {
		for _, draw := range draws {
			if s.leavesFree(slices.Concat(fixed, draw), later, rounds) {
				return draw
			}
		}
	}
	return draws[0]
}

func describe(draw []match) (text string) {
	for _, m := range draw {
		if text += " " + m[0].Name; m[1] != nil {
			text += "-" + m[1].Name
		}
	}
	return text
}

func dealTeams(d *model.Division, r *rand.Rand) {
	for i := range d.Players {
		d.Players[i].Team = []string{"", "", "Owls", "OWLS", "Larks", "Wrens"}[r.IntN(6)]
		d.Players[i].Club = []string{"", "", "", "Owls", "Hill School"}[r.IntN(5)]
	}
}

func TestMethodsEqualBruteForce(t *testing.T) {
	shared := []string{"", "lag=1", "apart", "gibson", "bye=phantom", "no-rematch", "lag=1 no-rematch apart gibson bye=phantom"}
	own := map[string][]string{
		"australian": {"repeats=1", "repeats=1 lag=1 no-rematch", "since=3", "lookahead", "lookahead bye=phantom", "lookahead apart gibson", "lookahead repeats=1", "lookahead since=2 lag=1"},
		"swiss":      {"repeats=1", "repeats=1 no-rematch", "since=3 no-rematch", "since=3"},
	}
	for _, name := range []string{"koth", "australian", "swiss", "random"} {
		for _, options := range slices.Concat(shared, own[name]) {
			t.Run(name+" "+options, func(t *testing.T) {
				for seed := range 48 {
					playAgainstBruteForce(t, seed, name, options)
				}
			})
		}
	}
	if i := slices.Index(claimsSeen, 0); i >= 0 {
		t.Errorf("no reason ever said %q", claims[i].pattern)
	}
}

func playAgainstBruteForce(t *testing.T, seed int, name, options string) {
	t.Helper()
	r := seeded(seed)
	players, rounds := 2+seed%8, 3+r.IntN(9)
	m := *method(t, name+" "+options)
	if _, ok := optionsOf(m)["lookahead"]; ok {
		players, rounds = min(players, 8), 2+r.IntN(min(players, 6))
	}
	d := newDivision(t, players, fmt.Sprint(name, " ", rounds, " ", options))
	d.Event().Seed, d.PrizePlaces = int64(seed), 1+r.IntN(3)
	d.Event().Settings.GibsonSpread, d.Event().Settings.GibsonLowest = 100*r.IntN(6), r.IntN(3) == 0
	dealTeams(d, r)
	for round := 1; round <= rounds; round++ {
		s := newSituation(d, round, m, nil)
		p := propose(t, d, pairing.Request{})
		people, fixed := s.open, []match(nil)
		if leader, ok := s.gibson(); ok {
			people, fixed = except(people, leader[0], leader[1]), []match{leader}
			if got := s.matchesOf(p.Rounds[0], except(s.open, people...)); !slices.Equal(got, fixed) || leader[1] == nil && p.Rounds[0].GameOf(leader[0].ID).Paired() {
				t.Fatalf("seed %d, round %d: the leader's game is not %s", seed, round, describe(fixed))
			}
		}
		people = s.withPhantom(people)
		if err := s.checkOptimal(p.Rounds[0], people, fixed); err != nil {
			t.Fatalf("seed %d, round %d: %v", seed, round, err)
		}
		if err := s.checkReasons(p.Rounds[0], people, fixed); err != nil {
			t.Fatalf("seed %d, round %d: %v", seed, round, err)
		}
		modeltest.Must(t, p.Apply(d))
		playOut(t, d, round-s.number("lag"), r)
	}
}

func TestLookaheadFinishesWholeRoundRobins(t *testing.T) {
	for _, players := range []int{5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 20, 25, 30} {
		for seed := range 40 / players * 2 {
			rounds := players - 1 + players%2
			d := newDivision(t, players, fmt.Sprintf("australian %d lookahead", rounds))
			for r := seeded(seed); len(d.Rounds) < rounds; playOut(t, d, rounds, r) {
				if p := pairNext(t, d); p.Warnings != nil || pairing.Flags(d, p.First) != nil {
					t.Fatalf("%d players, seed %d, round %d: %v %v", players, seed, p.First, p.Warnings, pairing.Flags(d, p.First))
				}
			}
		}
	}
}

// Histories of every shape, with more rounds asked for than can be had, are
// where an exhaustive search could run out of steps.
func TestLookaheadIsSureUpToFourteenPlayers(t *testing.T) {
	for seed := range 150 {
		r := seeded(seed)
		played := 2 + r.IntN(9)
		d := newDivision(t, 13+seed%2, fmt.Sprintf("%s %d, australian %d lookahead", []string{"koth", "random", "swiss"}[seed%3], played, 2+r.IntN(10)))
		for i := range r.IntN(8) {
			modeltest.Must(t, d.SetRoundsOff(d.Players[i].ID, []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}[:r.IntN(played+1)]))
		}
		playTo(t, d, played, r)
		for _, warning := range propose(t, d, pairing.Request{}).Warnings {
			if warning[:4] == "The " {
				t.Errorf("seed %d: %s", seed, warning)
			}
		}
	}
}
