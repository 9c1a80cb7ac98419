package pairing

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model"
)

// gibsonise pairs the leaders who have clinched, and returns the places left.
func (f *field) gibsonise(open []int) (pairs []pair, rest []int) {
	prospects, forFinal := prospects(f.d, f.asOf, f.round)
	prospect := func(u int) Prospect { return prospects[f.entrants[u].Player.ID] }
	leaders := slices.DeleteFunc(slices.Clone(open), func(u int) bool { return !prospect(u).Clinched })
	prize := "first place"
	if forFinal {
		prize = "a place in the final"
	}
	if forFinal && len(leaders) >= 2 {
		reason := fmt.Sprintf("%s and %s have each clinched %s, so they meet.", f.leader(leaders[0]), f.leader(leaders[1]), prize)
		pairs, open = append(pairs, pair{leaders[0], leaders[1], reason}), without(open, leaders[:2]...)
	}
	for _, u := range leaders {
		if !slices.Contains(open, u) {
			continue
		}
		p := pair{u, nobody, "takes the bye."}
		if len(open)%2 == 0 {
			p.v, p.reason = f.harmlessOpponent(u, without(open, u), prospect)
		}
		p.reason = fmt.Sprintf("%s has clinched %s, so %s", f.leader(u), prize, p.reason)
		pairs, open = append(pairs, p), without(open, p.u, p.v)
	}
	return pairs, open
}

func (f *field) leader(u int) string {
	if f.entrants[u].Player.Clinched == model.RuledYes {
		return f.placed(u) + ", by the director's ruling,"
	}
	return f.placed(u)
}

// harmlessOpponent chooses whom a leader with nothing to play for meets.
func (f *field) harmlessOpponent(u int, others []int, prospect func(int) Prospect) (int, string) {
	choices := slices.DeleteFunc(slices.Clone(others), func(v int) bool { return prospect(v).CanReachPrize })
	end, among := "highest", "of those who cannot reach a prize place"
	if len(choices) == 0 || f.settings.GibsonLowest {
		if len(choices) == 0 {
			choices, among = others, "player, since everyone can still reach a prize place"
		}
		end = "lowest"
		slices.Reverse(choices)
	}
	objection := func(v int) int {
		if f.keptApart(u, v) {
			return apartCost + int(f.met[u][v])
		}
		return int(f.met[u][v])
	}
	v := slices.MinFunc(choices, func(a, b int) int { return cmp.Compare(objection(a), objection(b)) })
	reason := fmt.Sprintf("plays %s, the %s-placed %s", f.placed(v), end, among)
	if passed := choices[:slices.Index(choices, v)]; len(passed) > 0 {
		why := "met more often"
		if f.options.has(apartOption) {
			why += " or of the same team or club"
		}
		reason += fmt.Sprintf(", leaving aside %s (%s)", some(passed, "and", f.nameAt), why)
	}
	return v, reason + "."
}
