package pairing_test

import (
	"fmt"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/pairing"
)

// midEvent returns the state that a plan itself produces before a round. Players
// are dealt into teams of the given size.
func midEvent(b *testing.B, players, round, teamSize int, plan string) *model.Division {
	b.Helper()
	d := newDivision(b, players, "")
	for i := range d.Players {
		d.Players[i].Team = fmt.Sprint("Team ", i%((players+teamSize-1)/teamSize))
	}
	setPlan(b, d, plan)
	playTo(b, d, round-1, seeded(players))
	return d
}

func BenchmarkPropose(b *testing.B) {
	for _, c := range []struct {
		players, round, teamSize int
		plan                     string
	}{
		{1000, 11, 5, "swiss 11"},
		{1000, 11, 5, "australian 11"},
		{2000, 2, 5, "swiss 2"},
		{2000, 31, 5, "swiss 31"},
		{1999, 31, 5, "swiss 31 apart gibson"},
		{2000, 31, 5, "australian 31"},
		{1999, 31, 5, "australian 35 lookahead apart gibson"},
		{300, 16, 5, "australian 8, contenders 8"},
		{300, 11, 5, "australian 8, contenders 8 apart lag=1 no-rematch"},
		{2000, 31, 5, "australian 16, contenders 15"},
		{1999, 24, 5, "australian 16, contenders 15 apart lag=1 no-rematch"},
		{2000, 31, 1000, "koth 30, contenders 1 apart"},
		{2000, 31, 5, "koth 31"},
		{2000, 31, 5, "random 31"},
		{2000, 31, 5, "progressive 33"},
		{2000, 31, 5, "koth 30, round-robin 31"},
		{2000, 31, 5, "koth 30, team-round-robin 31"},
		{2000, 31, 5, "koth 30, knockout 11"},
		{2000, 31, 5, "knockout 33 best-of=3 third others=swiss"},
		{2000, 31, 5, "koth 30, team-matches 31"},
		{2000, 1, 5, "team-matches 199 boards=4"},
		{2000, 31, 5, "team-matches 31 draw=swiss boards=4"},
		{1999, 31, 2, "team-matches 31 draw=australian"},
		{2000, 31, 5, "koth 30, final 3 others=koth"},
		{2000, 31, 1000, "koth 30, australian 1 apart"},
		{1000, 11, 500, "koth 10, swiss 1 apart"},
		{2000, 31, 1000, "koth 30, swiss 1 apart"},
		{50, 45, 5, "australian 45"},
		{50, 45, 5, "australian 49 lookahead"},
		{60, 58, 5, "australian 58"},
		{60, 58, 5, "swiss 58"},
		{60, 70, 5, "australian 70"},
		{61, 70, 5, "swiss 70"},
		{14, 10, 5, "australian 13 lookahead"},
	} {
		name := fmt.Sprintf("%d players round %d %s", c.players, c.round, strings.ReplaceAll(c.plan, ",", ""))
		if c.teamSize > 5 {
			name += " two clubs"
		}
		b.Run(name, func(b *testing.B) {
			d := midEvent(b, c.players, c.round, c.teamSize, c.plan)
			b.ReportAllocs()
			for b.Loop() {
				propose(b, d, pairing.Request{})
			}
		})
	}
}

func BenchmarkDominantClubs(b *testing.B) {
	for _, c := range allClubs {
		for _, rounds := range []int{0, 8} {
			for _, then := range []string{"swiss 1 apart", "australian 1 apart", "contenders 4 apart", "koth 1 apart", "random 1 apart"} {
				b.Run(fmt.Sprintf("%s round %d %s", c.name, rounds+1, then), func(b *testing.B) {
					d := after(b, 2000, c, rounds, "random", then)
					b.ReportAllocs()
					for b.Loop() {
						propose(b, d, pairing.Request{})
					}
				})
			}
		}
	}
}

func BenchmarkRefresh(b *testing.B) {
	d := midEvent(b, 2000, 31, 5, "koth 31")
	b.Run("Flags", func(b *testing.B) {
		for b.Loop() {
			pairing.Flags(d, 30)
		}
	})
	b.Run("Prospects", func(b *testing.B) {
		for b.Loop() {
			pairing.Prospects(d, 30)
		}
	})
}

func BenchmarkPlainSwiss(b *testing.B) {
	var events []*model.Division
	for rounds := 6; rounds <= 10; rounds++ {
		events = append(events, after(b, 1000, smallClubs, rounds, "swiss", "swiss 1"))
	}
	for i := 0; b.Loop(); i++ {
		propose(b, events[i%len(events)], pairing.Request{})
	}
}
