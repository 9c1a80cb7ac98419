package tou

import (
	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/grid"
	"wallchart/model/exchange/internal/text"
)

// settle turns the cells as written into scores, awards and margins. It reports
// whether any margin had to be taken from the settings.
func (d *division) settle(settings *model.Settings, n *flaw.Notes) (marginsAssumed bool) {
	notPlayed := func(c grid.Cell) grid.Cell {
		switch c.Award {
		case model.Win:
			marginsAssumed = true
			return grid.Unplayed(model.Win, settings.ByeMargin)
		case model.Tie:
			return grid.Unplayed(model.Neutral, 0)
		default:
			marginsAssumed = true
			return grid.Unplayed(model.Loss, -settings.AbsentMargin)
		}
	}
	for i, row := range d.Rows {
		for r, c := range row.Cells {
			switch {
			case c.Kind == grid.NotPlayed:
			case saysNothing(c):
				row.Cells[r] = grid.Cell{}
			case c.Opponent == 0 || c.Opponent == i+1:
				row.Cells[r] = notPlayed(c)
			}
		}
	}
	d.SettleOneSided(n, func(c grid.Cell) grid.Cell {
		if c.Score == 0 && c.Award == model.Loss {
			return grid.Cell{}
		}
		replaced := notPlayed(c)
		replaced.Opponent = c.Opponent
		return replaced
	})
	rounds := d.Square()
	for i := range d.Rows {
		for r := range rounds {
			if other := d.Facing(i, r); other != nil && other.Opponent < d.Rows[i].Cells[r].Opponent {
				d.settleGame(i, r, settings, n)
			}
		}
	}
	return d.fillBlanks(rounds, settings, n) || marginsAssumed
}

// settleGame takes the win flags off a game's scores. The flags are tried first,
// since only they can tell a winning 1,050 or −10 from a flag on 50 or 990.
func (d *division) settleGame(i, r int, settings *model.Settings, n *flaw.Notes) {
	row, a, b := &d.Rows[i], &d.Rows[i].Cells[r], d.Facing(i, r)
	high, low := a, b
	if writtenScore(b) > writtenScore(a) {
		high, low = b, a
	}
	top, bottom := writtenScore(high), writtenScore(low)
	switch {
	case top == 0 && bottom == 0:
		a.Kind, b.Kind = grid.Open, grid.Open
	case top-winFlag > bottom:
		high.Score, low.Score = top-winFlag, bottom
	case top == winFlag && bottom == 0:
		*high, *low = grid.Unplayed(model.Win, settings.ForfeitMargin), grid.Unplayed(model.Loss, -settings.ForfeitMargin)
		n.Add(row.Line, "%s, round %d: the game has a winner and no scores, so it is read as not played, with a margin of %d",
			row.Player.Name, r+1, settings.ForfeitMargin)
	case top != bottom || high.Award != model.Tie:
		n.Add(row.Line, "%s, round %d: the win flag contradicts the scores %d–%d, which are believed",
			row.Player.Name, r+1, a.Score, b.Score)
	}
}

func writtenScore(c *grid.Cell) int { return c.Score + flagOf(c.Award) }

func flagOf(award model.Award) int {
	switch award {
	case model.Win:
		return winFlag
	case model.Tie:
		return tieFlag
	}
	return 0
}

// fillBlanks fills in the rounds that a row says nothing about, and reports whether any was an
// absence. A round that most of the field had is an absence. Any other, such as a final, costs nothing.
func (d *division) fillBlanks(rounds int, settings *model.Settings, n *flaw.Notes) (absences bool) {
	var general []int
	isGeneral := make([]bool, rounds)
	for r := range rounds {
		filled, seated := 0, 0
		for i := range d.Rows {
			if d.Rows[i].Cells[r].Kind != grid.Blank {
				filled++
			}
			if d.Rows[i].Cells[r].Opponent != 0 {
				seated++
			}
		}
		if 2*seated > len(d.Rows) || r == 0 && 2*filled > len(d.Rows) { // sitting out a final is not withdrawing
			general = append(general, r)
		}
		isGeneral[r] = 2*filled > len(d.Rows)
		if !isGeneral[r] {
			n.Add(d.Line, "only %d of %d players have a round %d: it is neither a win nor a loss for the rest",
				filled, len(d.Rows), r+1)
		}
	}
	for i := range d.Rows {
		row := &d.Rows[i]
		if row.Dummy {
			continue
		}
		row.Player.Withdrawn = hasLeft(row, general) && !d.leads(row)
		if row.Player.Withdrawn {
			n.Add(row.Line, "%s did not play to the end, and is marked as withdrawn", row.Player.Name)
		}
		var missed []int
		for r, c := range row.Cells {
			if c.Kind == grid.Blank && isGeneral[r] {
				row.Cells[r] = grid.Unplayed(settings.AbsentAward, -settings.AbsentMargin)
				missed = append(missed, r+1)
			} else if c.Kind == grid.Blank {
				row.Cells[r] = grid.Unplayed(model.Neutral, 0)
			}
		}
		if missed != nil {
			absences = true
			n.Add(row.Line, "%s has nothing for %s, and is read as absent", row.Player.Name, text.RoundList(missed))
		}
	}
	return absences
}

// hasLeft reports whether the row lacks the last of the rounds, or was absent
// from the last two. One absence alone may be how the director gave a bye.
func hasLeft(row *grid.Row, rounds []int) bool {
	missed := 0
	for _, r := range rounds[max(0, len(rounds)-2):] {
		if c := row.Cells[r]; c.Kind == grid.NotPlayed && c.Award == model.Loss && c.Opponent == 0 {
			missed++
		}
	}
	return missed == 2 || len(rounds) > 0 && row.Cells[rounds[len(rounds)-1]].Kind == grid.Blank
}

// leads reports whether a row has more wins than any other. Such a player rested, having already won.
func (d *division) leads(row *grid.Row) bool {
	halves := func(row *grid.Row) (n int) {
		for _, c := range row.Cells {
			n += flagOf(c.Award) / tieFlag
		}
		return n
	}
	own := halves(row)
	for i := range d.Rows {
		if other := &d.Rows[i]; other != row && halves(other) >= own {
			return false
		}
	}
	return true
}
