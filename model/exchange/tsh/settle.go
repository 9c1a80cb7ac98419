package tsh

import (
	"slices"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/grid"
	"wallchart/model/exchange/internal/text"
)

// settle turns opponent 0 into byes and absences, and leaves the grid ready to add.
func (d *tshDivision) settle(settings *model.Settings, n *flaw.Notes) {
	d.MarkDummies()
	for i, row := range d.Rows {
		for r, c := range row.Cells {
			switch {
			case c.Kind == grid.Blank || c.Opponent != 0:
			case c.Kind == grid.Scored && c.Score > 0:
				row.Cells[r] = grid.Unplayed(settings.ByeAward(), c.Score)
			case c.Kind == grid.Scored:
				row.Cells[r] = grid.Unplayed(grid.AwardOf(c.Score), c.Score)
			case row.Player.Withdrawn:
				row.Cells[r] = grid.Unplayed(grid.AwardOf(d.off[i]), d.off[i])
			default:
				row.Cells[r] = grid.Unplayed(settings.ByeAward(), settings.ByeMargin)
			}
		}
	}
	d.SettleOneSided(n, func(grid.Cell) grid.Cell { return grid.Cell{} })
	over := make([]bool, d.Square())
	d.settleNoughts(len(over), n)
	for r := range over {
		over[r] = d.isOver(r)
	}
	for i, row := range d.Rows {
		var missed []int
		for r, c := range row.Cells {
			switch {
			case c.Kind == grid.Scored && d.Facing(i, r).Kind == grid.Open:
				n.Add(row.Line, "%s, round %d: the opponent has no score, so the game is left open and the %d must be entered again",
					row.Player.Name, r+1, c.Score)
			case c.Kind == grid.Blank && row.Player.Withdrawn:
				row.Cells[r] = grid.Unplayed(grid.AwardOf(d.off[i]), d.off[i])
			case c.Kind == grid.Blank && over[r]:
				row.Cells[r] = grid.Unplayed(model.Neutral, 0)
				missed = append(missed, r+1)
			}
		}
		if missed != nil {
			n.Add(row.Line, "%s has no game in %s, which counts as neither a win nor a loss",
				row.Player.Name, text.RoundList(missed))
		}
	}
}

// settleNoughts deals with each game that both players scored 0 in, which was not played. It is left open if the
// event has got no further, and otherwise counts for neither.
func (d *tshDivision) settleNoughts(rounds int, n *flaw.Notes) {
	movedOn := false
	for r := rounds - 1; r >= 0; r-- {
		played := false
		for i, row := range d.Rows {
			switch own, other := &row.Cells[r], d.Facing(i, r); {
			case other == nil || own.Kind != grid.Scored || other.Kind != grid.Scored || row.Dummy || d.Rows[own.Opponent-1].Dummy:
			case own.Score != 0 || other.Score != 0:
				played = true
			case movedOn:
				n.Add(row.Line, "%s, round %d: the game is 0–0, so it counts as neither a win nor a loss", row.Player.Name, r+1)
				*own, *other = grid.Unplayed(model.Neutral, 0), grid.Unplayed(model.Neutral, 0)
			default:
				n.Add(row.Line, "%s, round %d: the game is 0–0, which is read as not yet played", row.Player.Name, r+1)
				own.Kind, other.Kind = grid.Open, grid.Open
			}
		}
		movedOn = movedOn || played
	}
}

// isOver reports whether round r has been played, so that a player with no game
// in it is not merely waiting to be paired.
func (d *tshDivision) isOver(r int) bool {
	has := func(kind grid.Kind) bool {
		return slices.ContainsFunc(d.Rows, func(row grid.Row) bool { return row.Cells[r].Kind == kind })
	}
	return has(grid.Scored) && !has(grid.Open)
}

// adoptByeMargin gives later byes the margin that most have had so far.
func adoptByeMargin(settings *model.Settings, divisions []*tshDivision, n *flaw.Notes) {
	counts := map[int]int{}
	for _, d := range divisions {
		for _, row := range d.Rows {
			for _, c := range row.Cells {
				if c.Kind == grid.Scored && c.Opponent == 0 && c.Score > 0 {
					counts[c.Score]++
				}
			}
		}
	}
	if margin := grid.Commonest(counts); margin != 0 && margin != settings.ByeMargin {
		settings.ByeMargin = margin
		n.Add(0, "most byes so far were worth %+d, so that is the event's bye margin", margin)
	}
}

// adoptAbsenceCost makes the rounds that withdrawn players go on missing cost
// what they did in tsh. The event has one such cost, where tsh has one a player.
func adoptAbsenceCost(settings *model.Settings, divisions []*tshDivision, n *flaw.Notes) {
	counts := map[int]int{}
	for _, d := range divisions {
		for _, spread := range d.off {
			counts[spread]++
		}
	}
	if len(counts) == 0 {
		return
	}
	spread := min(0, grid.Commonest(counts))
	settings.AbsentAward, settings.AbsentMargin = grid.AwardOf(spread), -spread
	if len(counts) > 1 || counts[spread] == 0 {
		n.Add(0, "withdrawn players keep the spreads they have, but each will get %d for a round paired from now on", spread)
	}
	if spread == 0 {
		n.Add(0, "a missed round cost withdrawn players nothing, so that is the event's setting, for late entrants too")
	}
}
