package pairing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
)

// gibsonise pairs the leaders who have clinched, and returns the places left.
// inRace says who is playing for a prize: if nil, whoever can reach a prize place.
func (f *field) gibsonise(open []int, inRace func(int) bool) (pairs []pair, rest []int) {
	prospects, playoff := prospects(f.d, f.asOf, f.round)
	prospect := func(u int) Prospect { return prospects[f.entrants[u].Player.ID] }
	if inRace == nil {
		inRace = func(u int) bool { return prospect(u).CanReachPrize }
	}
	leaders := slices.DeleteFunc(slices.Clone(open), func(u int) bool { return !prospect(u).Clinched })
	prize := "first place"
	if playoff != "" {
		prize = "a place in the " + strings.ToLower(Title(playoff))
	}
	for i := 0; playoff != "" && i+1 < len(leaders) && (i == 0 || Info(playoff).takes(topOption)); i += 2 {
		reason := fmt.Sprintf("%s and %s have each clinched %s, so they meet.", f.leader(leaders[i]), f.leader(leaders[i+1]), prize)
		pairs, open = append(pairs, pair{u: leaders[i], v: leaders[i+1], reason: reason}), without(open, leaders[i:i+2]...)
	}
	for _, u := range leaders {
		if !slices.Contains(open, u) {
			continue
		}
		p := f.gibsonPair(u, open, f.leader(u)+" has clinched "+prize, inRace)
		pairs, open = append(pairs, p), without(open, p.u, p.v)
	}
	return pairs, open
}

// gibsonPair gives the bye, or a harmless opponent, to one with nothing to play for.
func (f *field) gibsonPair(u int, open []int, because string, inRace func(int) bool) pair {
	v, game := nobody, "takes the bye."
	if len(open)%2 == 0 {
		v, game = f.harmlessOpponent(u, without(open, u), inRace)
	}
	return pair{u: u, v: v, reason: because + ", so " + game}
}

func (f *field) leader(u int) string {
	if f.entrants[u].Player.Clinched == model.RuledYes {
		return f.placed(u) + ", by the director's ruling,"
	}
	return f.placed(u)
}

// harmlessOpponent chooses whom a leader with nothing to play for meets.
func (f *field) harmlessOpponent(u int, others []int, inRace func(int) bool) (int, string) {
	choices := slices.DeleteFunc(slices.Clone(others), inRace)
	end, among := "highest", "of those who cannot reach a prize place"
	if len(choices) == 0 || f.settings.GibsonLowest {
		if len(choices) == 0 {
			choices, among = others, "player, since everyone can still reach a prize place"
		}
		end = "lowest"
		slices.Reverse(choices)
	}
	objection := func(v int) int64 { return f.barrier(u, v) + int64(f.met[u][v]) }
	v := slices.MinFunc(choices, func(a, b int) int { return cmp.Compare(objection(a), objection(b)) })
	reason := fmt.Sprintf("plays %s, the %s-placed %s", f.placed(v), end, among)
	if passed := choices[:slices.Index(choices, v)]; len(passed) > 0 {
		why := "met more often"
		if f.options.has(noRematchOption) {
			why += " or in the last round"
		}
		if f.apart {
			why += " or of the same team or club"
		}
		reason += fmt.Sprintf(", leaving aside %s (%s)", some(passed, "and", f.nameAt), why)
	}
	return v, reason + "."
}
