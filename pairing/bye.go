package pairing

import (
	"fmt"
	"slices"

	"wallchart/pairing/internal/matching"
)

// dueBye returns those who have sat out the fewest rounds, lowest-placed first.
func (f *field) dueBye(open []int) []int {
	fewest := f.round
	for _, u := range open {
		fewest = min(fewest, f.entrants[u].satOut)
	}
	due := slices.DeleteFunc(slices.Clone(open), func(u int) bool { return f.entrants[u].satOut > fewest })
	slices.Reverse(due)
	return due
}

// giveBye returns the bye of an odd field, and the players left. Of those due
// one, it goes to the lowest-placed who leaves the cheapest round.
func (f *field) giveBye(open []int) (bye []pair, rest []int) {
	if len(open)%2 == 0 {
		return nil, open
	}
	// The bye is a seat that chooses first, from the bottom up.
	order := append(slices.Clone(open), nobody)
	slices.Reverse(order)
	fewest := f.entrants[f.dueBye(open)[0]].satOut
	mate := matching.First(len(order), 1, func(i, k int) int64 {
		switch {
		case i > 0 && k > 0:
			return f.cost(order[i], order[k])
		case f.entrants[order[i+k]].satOut > fewest:
			return outOfTurnCost
		}
		return 0
	})
	u := order[mate[0]]
	return []pair{f.byeFor(u, open, "would force more "+f.costs())}, without(open, u)
}

// byeFor explains a bye. objection is what spoke against anyone lower who was due it.
func (f *field) byeFor(u int, open []int, objection string) pair {
	due := f.dueBye(open)
	reason := f.placed(u) + " has the bye"
	switch passed := due[:slices.Index(due, u)]; {
	case len(passed) > 0:
		reason += fmt.Sprintf(", and is among those who have sat out the fewest rounds (%d). Giving it to %s, placed lower, %s.",
			f.entrants[u].satOut, f.anyOf(passed), objection)
	case u == open[len(open)-1] && len(due) == len(open):
		reason += ", as the lowest-placed player to be paired."
	default:
		reason += fmt.Sprintf(", as the lowest-placed of those who have sat out the fewest rounds (%d).", f.entrants[u].satOut)
	}
	return pair{u: u, v: nobody, reason: reason}
}
