package draw

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing/internal/matching"
)

// dueBye returns those who have sat out the fewest rounds, lowest-placed first.
func (f *Field) dueBye(open []int) []int {
	fewest := f.satOut[slices.MinFunc(open, func(u, v int) int { return f.satOut[u] - f.satOut[v] })]
	due := slices.DeleteFunc(slices.Clone(open), func(u int) bool { return f.satOut[u] > fewest })
	slices.Reverse(due)
	return due
}

// giveBye returns the bye of an odd field, and the players left. Of those due
// one, it goes to the lowest-placed who leaves the cheapest round.
func (f *Field) giveBye(open []int) (bye []Pair, rest []int) {
	if len(open)%2 == 0 {
		return nil, open
	}
	// The bye is treated as a player who chooses first, from the bottom of the standings up.
	order := append(slices.Clone(open), nobody)
	slices.Reverse(order)
	fewest, byes := f.satOut[f.dueBye(open)[0]], f.schoolByes()
	mate := matching.First(len(order), 1, func(i, k int) int64 {
		switch {
		case i > 0 && k > 0:
			return f.cost(order[i], order[k])
		case f.satOut[order[i+k]] > fewest:
			return outOfTurnCost
		case len(byes) > 0:
			return int64(byes[schoolOf(f.Div.Event(), f.Player(order[i+k]))])
		}
		return 0
	})
	u := order[mate[0]]
	objection := words.When(len(byes) > 0, "would give their school a further bye, or ") + "would force more " + f.costNames()
	return []Pair{f.byeFor(u, open, objection)}, without(open, u)
}

// byeFor returns the bye of u with its reason. objection says why nobody lower who was due it has it.
func (f *Field) byeFor(u int, open []int, objection string) Pair {
	due, satOut := f.dueBye(open), f.satOut[u]
	reason := f.placed(u) + " has the bye"
	switch passed := due[:slices.Index(due, u)]; {
	case len(passed) > 0:
		reason += fmt.Sprintf(", and is among those who have sat out the fewest rounds (%d). Giving it to %s, placed lower, %s.",
			satOut, f.anyOf(passed), objection)
	case u == open[len(open)-1] && len(due) == len(open):
		reason += ", as the lowest-placed player to be paired."
	default:
		reason += fmt.Sprintf(", as the lowest-placed of those who have sat out the fewest rounds (%d).", satOut)
	}
	return Pair{U: u, V: nobody, Reason: reason}
}

// schoolByes counts the byes that each school has in round 1 of the divisions before this one: as posted, or as
// they will be. Children are unrated and listed by school, so the last school would otherwise have them all.
func (f *Field) schoolByes() map[string]int {
	t, byes := f.Div.Event(), map[string]int{}
	for _, d := range t.Divisions {
		if !t.Settings.Schools || f.Round > 1 || d.ID == f.Div.ID {
			break
		}
		p := d.ByePlayer(1)
		if players := d.Unpaired(1); len(d.Rounds) == 0 && len(players)%2 == 1 {
			slices.Reverse(players)
			p = slices.MinFunc(players, func(a, b *model.Player) int { return byes[schoolOf(t, a)] - byes[schoolOf(t, b)] })
		}
		if p != nil && schoolOf(t, p) != "" {
			byes[schoolOf(t, p)]++
		}
	}
	return byes
}

func schoolOf(t *model.Tournament, p *model.Player) string { return model.NameKey(t.PlaysFor(p)) }
