package exchange

import (
	"cmp"
	"maps"
	"slices"

	"wallchart/model"
)

// maxMargin is the widest margin that two scores can make.
const maxMargin = model.MaxScore - model.MinScore

// settle turns opponent 0 into byes and absences, and leaves the grid ready to add.
func (d *tshDivision) settle(settings *model.Settings, n *notes) {
	for i, row := range d.rows {
		for r, c := range row.cells {
			switch {
			case c.kind == blankCell || c.opponent != 0:
			case c.kind == scoredCell:
				row.cells[r] = unplayed(awardOf(c.score), c.score)
			case row.player.Withdrawn:
				row.cells[r] = unplayed(awardOf(d.off[i]), d.off[i])
			default:
				row.cells[r] = unplayed(model.Win, settings.ByeMargin)
			}
		}
	}
	d.settleOneSided(n, func(gridCell) gridCell { return gridCell{} })
	rounds := d.square()
	over := make([]bool, rounds)
	for r := range rounds {
		over[r] = d.isOver(r)
	}
	for i, row := range d.rows {
		var missed []int
		for r, c := range row.cells {
			switch {
			case c.kind == scoredCell && d.facing(i, r).kind == openCell:
				n.add(row.line, "%s, round %d: the opponent has no score, so the game is left open and the %d must be entered again", row.player.Name, r+1, c.score)
			case c.kind == blankCell && row.player.Withdrawn:
				row.cells[r] = unplayed(awardOf(d.off[i]), d.off[i])
			case c.kind == blankCell && over[r]:
				row.cells[r] = unplayed(model.Neutral, 0)
				missed = append(missed, r+1)
			}
		}
		if missed != nil {
			n.add(row.line, "%s has no game in %s, which counts as neither a win nor a loss", row.player.Name, roundList(missed))
		}
	}
}

// isOver reports whether round r has been played, so that a player with no game
// in it is not merely waiting to be paired.
func (d *tshDivision) isOver(r int) bool {
	has := func(kind cellKind) bool {
		return slices.ContainsFunc(d.rows, func(row gridRow) bool { return row.cells[r].kind == kind })
	}
	return has(scoredCell) && !has(openCell)
}

// adoptByeMargin gives later byes the margin that most have had so far.
func adoptByeMargin(settings *model.Settings, divisions []*tshDivision, n *notes) {
	counts := map[int]int{}
	for _, d := range divisions {
		for _, row := range d.rows {
			for _, c := range row.cells {
				if c.kind == scoredCell && c.opponent == 0 && c.score > 0 {
					counts[c.score]++
				}
			}
		}
	}
	if margin := commonest(counts); margin != 0 && margin != settings.ByeMargin {
		settings.ByeMargin = margin
		n.add(0, "most byes so far were worth %+d, so that is the event's bye margin", margin)
	}
}

// adoptAbsenceCost makes the rounds that withdrawn players go on missing cost
// what they did in tsh. The event has one such cost, where tsh has one a player.
func adoptAbsenceCost(settings *model.Settings, divisions []*tshDivision, n *notes) {
	counts := map[int]int{}
	for _, d := range divisions {
		for _, spread := range d.off {
			counts[spread]++
		}
	}
	if len(counts) == 0 {
		return
	}
	spread := min(0, commonest(counts))
	settings.AbsentAward, settings.AbsentMargin = awardOf(spread), -spread
	if len(counts) > 1 || counts[spread] == 0 {
		n.add(0, "withdrawn players keep the spreads they have, but each will get %d for a round paired from now on", spread)
	}
	if spread == 0 {
		n.add(0, "a missed round cost withdrawn players nothing, so that is the event's setting, for late entrants too")
	}
}

// commonest returns the value counted most, the lowest of equals, or 0 for none.
func commonest(counts map[int]int) int {
	if len(counts) == 0 {
		return 0
	}
	return slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b int) int { return cmp.Compare(counts[a], counts[b]) })
}
