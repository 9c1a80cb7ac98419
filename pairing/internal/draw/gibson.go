package draw

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/pairing/option"
	"wallchart/pairing/race"
)

// pairClinched applies the Gibson rule: it pairs the leaders who have clinched, and returns the
// places left. inRace says who is playing for a prize: if nil, whoever can reach a prize place.
func (f *Field) pairClinched(open []int, inRace func(int) bool) (pairs []Pair, rest []int) {
	prospects, playoff := f.Setup.Prospects(f.asOf, f.Round)
	prospect := func(u int) race.Prospect { return prospects[f.Player(u).ID] }
	if inRace == nil {
		inRace = func(u int) bool { return prospect(u).CanReachPrize }
	}
	leaders := slices.DeleteFunc(slices.Clone(open), func(u int) bool { return !prospect(u).Clinched })
	prize := "first place"
	if playoff.Playoff != "" {
		prize = "a place in the " + playoff.Playoff
	}
	for i := 0; playoff.Playoff != "" && i+1 < len(leaders) && (i == 0 || playoff.Bracket); i += 2 {
		u, v := leaders[i], leaders[i+1]
		reason := fmt.Sprintf("%s and %s have each clinched %s, so they meet.", f.leader(u), f.leader(v), prize)
		pairs, open = append(pairs, Pair{U: u, V: v, Reason: reason}), without(open, u, v)
	}
	for _, u := range leaders {
		if !slices.Contains(open, u) {
			continue
		}
		p := f.gibsonPair(u, open, f.leader(u)+" has clinched "+prize, inRace)
		pairs, open = append(pairs, p), without(open, p.U, p.V)
	}
	return pairs, open
}

// gibsonPair gives a player with nothing to play for the bye, or else an opponent who is out of the race.
func (f *Field) gibsonPair(u int, open []int, because string, inRace func(int) bool) Pair {
	v, game := nobody, "takes the bye."
	if len(open)%2 == 0 {
		v, game = f.harmlessOpponent(u, without(open, u), inRace)
	}
	return Pair{U: u, V: v, Reason: because + ", so " + game}
}

func (f *Field) leader(u int) string {
	if f.Player(u).Clinched == model.RuledYes {
		return f.placed(u) + ", by the director's ruling,"
	}
	return f.placed(u)
}

// harmlessOpponent chooses that opponent for gibsonPair, and says why.
func (f *Field) harmlessOpponent(u int, others []int, inRace func(int) bool) (int, string) {
	choices := slices.DeleteFunc(slices.Clone(others), inRace)
	end, among := "highest", "of those who cannot reach a prize place"
	everyoneCan := len(choices) == 0
	if everyoneCan {
		choices, among = others, "player, since everyone can still reach a prize place"
	}
	if everyoneCan || f.Settings.GibsonLowest {
		end = "lowest"
		slices.Reverse(choices)
	}
	objection := func(v int) int64 { return f.optionCost(u, v) + int64(f.met[u][v]) }
	v := slices.MinFunc(choices, func(a, b int) int { return cmp.Compare(objection(a), objection(b)) })
	reason := fmt.Sprintf("plays %s, the %s-placed %s", f.placed(v), end, among)
	if passed := choices[:slices.Index(choices, v)]; len(passed) > 0 {
		why := "met more often"
		if f.Options.Has(option.NoRematch) {
			why += " or in the last round"
		}
		if f.apart {
			why += " or of the same team or club"
		}
		reason += fmt.Sprintf(", leaving aside %s (%s)", firstFew(passed, "and", f.nameAt), why)
	}
	return v, reason + "."
}
