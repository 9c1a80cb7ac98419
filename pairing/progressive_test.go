package pairing_test

import (
	"fmt"
	"slices"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/pairing"
)

func TestProgressiveGroupSizes(t *testing.T) {
	for _, c := range []struct {
		players, group int
		want           string
	}{
		{16, 4, "[4 4 4 4]"}, {17, 4, "[4 4 4 5]"}, {18, 4, "[4 4 4 6]"}, {19, 4, "[4 4 4 4 3]"},
		{2, 4, "[2]"}, {14, 5, "[5 9]"}, {17, 6, "[6 6 5]"}, {16, 6, "[6 10]"},
	} {
		groups := propose(t, newDivision(t, c.players, fmt.Sprint("progressive 15 group=", c.group)), pairing.Request{}).Rounds[0].Groups
		var sizes []int
		for _, group := range groups {
			sizes = append(sizes, len(group))
		}
		if fmt.Sprint(sizes) != c.want {
			t.Errorf("%d players in groups of %d: %v", c.players, c.group, sizes)
		}
	}
}

func TestLargerGroupHasTheFewestRepeats(t *testing.T) {
	for seed := range 40 {
		d := newDivision(t, 9+seed%2, "progressive 12")
		for r := seeded(seed); len(d.Rounds) < 12; playOut(t, d, 12, r) {
			s := newSituation(clone(d), len(d.Rounds)+1, model.Method{}, nil)
			rounds := pairNext(t, d).Rounds
			group := slices.DeleteFunc(slices.Clone(s.everyone), func(p *person) bool { return !slices.Contains(rounds[0].Groups[1], p.ID) })
			got := 0
			for _, round := range rounds {
				got += s.total(s.matchesOf(round, group))
			}
			if len(group) == 5 {
				group = append(group, &person{Player: &model.Player{ID: -1}})
			}
			all := s.draws(group, model.MaxRounds)
			for a := range all {
				for b := range a {
					for c := range b {
						three := slices.Concat(all[a], all[b], all[c])
						repeats := slices.ContainsFunc(three, func(m match) bool { return slices.Contains(three[slices.Index(three, m)+1:], m) })
						if !repeats && s.total(three) < got {
							t.Fatalf("seed %d, round %d: %d repeats, but %d is possible", seed, s.round, got, s.total(three))
						}
					}
				}
			}
		}
		wantStartsWithin(t, "a segment", d.Rounds[9:], 1)
	}
}

func TestDirectorsGroups(t *testing.T) {
	d := newDivision(t, 8, "progressive 6")
	groups := [][]model.PlayerID{{8, 7, 1}, {2, 3, 4, 5, 6}}
	modeltest.Must(t, propose(t, d, pairing.Request{Groups: groups}).Apply(d))
	if fmt.Sprint(d.Round(3).Groups) != fmt.Sprint(groups) {
		t.Errorf("the groups are %v", d.Round(3).Groups)
	}
	wantText(t, reasonOf(d, *d.Round(3), "Hal"), "group 1", "director")
	wantEachPair(t, "director's groups", d.Rounds, 15, 1)
}

func TestProgressiveCarriesOnFromRoundsWithoutGroups(t *testing.T) {
	for _, groups := range [][][]model.PlayerID{nil, {{1, 2, 3, 5}, {4, 6, 7, 9}, {8, 10, 11, 12}}} {
		want := newDivision(t, 12, "progressive 9")
		modeltest.Must(t, propose(t, want, pairing.Request{Groups: groups}).Apply(want))
		playTo(t, want, 9, seeded(1))
		for _, next := range []int{4, 5, 7} {
			d := clone(want)
			modeltest.Must(t, d.RemoveRoundsFrom(next))
			for i := range d.Rounds {
				d.Rounds[i] = model.Round{Method: model.Method{Name: model.Manual}, Games: d.Rounds[i].Games}
			}
			wantDraw(t, d, pairNext(t, d).Rounds[0], draw(want, *want.Round(next)))
		}
	}
}
