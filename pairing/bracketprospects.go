package pairing

import (
	"slices"

	"wallchart/model"
)

// endsInBracket reports whether the latest playoff as of a round is a knock-out.
func endsInBracket(d *model.Division, round int) bool {
	for n := round; n > 0 && d.Round(n).Block.Finalists[0] == 0; n-- {
		if len(d.Round(n).Levels) > 0 {
			return true
		}
	}
	return false
}

// duringKnockout gives each player of a bracket the best place that their level
// still allows, and has the others race for the places below it.
func (o *outlook) duringKnockout(end int) {
	bracket := o.d.Bracket(o.round)
	order, best := bracket.Order(), map[model.PlayerID]int{}
	for i, id := range order {
		best[id] = i + 1
	}
	others := slices.DeleteFunc(o.d.Standings(o.round), func(s model.Standing) bool { return best[s.Player.ID] > 0 })
	if last := o.d.Round(o.round); othersAreResting(last.Method) {
		end -= max(0, min(end, last.Block.Last())-o.round)
	}
	o.race(others, end).judge(o.prospects, 0, o.d.PrizePlaceCount()-len(order))
	closing := bracket[len(bracket)-1]
	for _, b := range bracket.InPlay() {
		for side, e := range b.Sides {
			switch lost := b.WinningSide() == 1-side; {
			case !lost && b.Third, lost && b.Field == 4 && len(closing) > 1:
				best[e.Player] = 3
			case !lost:
				best[e.Player] = 1
			}
		}
	}
	for _, id := range order {
		o.prospects[id] = Prospect{closing[0].Decided && closing[0].Players[0] == id, best[id] <= o.d.PrizePlaceCount()}
	}
}
