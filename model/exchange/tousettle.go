package exchange

import "wallchart/model"

// settle turns the cells as written into scores, awards and margins. It reports
// whether any margin had to be taken from the settings.
func (d *touDivision) settle(settings *model.Settings, n *notes) (marginsAssumed bool) {
	notPlayed := func(c gridCell) gridCell {
		switch c.award {
		case model.Win:
			marginsAssumed = true
			return unplayed(model.Win, settings.ByeMargin)
		case model.Tie:
			return unplayed(model.Neutral, 0)
		default:
			marginsAssumed = true
			return unplayed(model.Loss, -settings.AbsentMargin)
		}
	}
	for i, row := range d.rows {
		for r, c := range row.cells {
			switch {
			case c.kind == blankCell:
			case c.opponent == 0 && c.score == 0 && c.award == model.Loss:
				row.cells[r] = gridCell{}
			case c.opponent == 0 || c.opponent == i+1:
				row.cells[r] = notPlayed(c)
			}
		}
	}
	d.settleOneSided(n, func(c gridCell) gridCell {
		if c.score == 0 && c.award == model.Loss {
			return gridCell{}
		}
		replaced := notPlayed(c)
		replaced.opponent = c.opponent
		return replaced
	})
	rounds := d.square()
	for i := range d.rows {
		for r := range rounds {
			if other := d.facing(i, r); other != nil && other.opponent < d.rows[i].cells[r].opponent {
				d.settleGame(i, r, settings, n)
			}
		}
	}
	return d.fillBlanks(rounds, settings, n) || marginsAssumed
}

// settleGame takes the win flags off a game's scores. The flags are tried first,
// since only they can tell a winning 1,050 or −10 from a flag on 50 or 990.
func (d *touDivision) settleGame(i, r int, settings *model.Settings, n *notes) {
	row, a, b := &d.rows[i], &d.rows[i].cells[r], d.facing(i, r)
	high, low := a, b
	if writtenScore(b) > writtenScore(a) {
		high, low = b, a
	}
	top, bottom := writtenScore(high), writtenScore(low)
	switch {
	case top == 0 && bottom == 0:
		a.kind, b.kind = openCell, openCell
	case top-touWin > bottom:
		high.score, low.score = top-touWin, bottom
	case top == touWin && bottom == 0:
		*high, *low = unplayed(model.Win, settings.ForfeitMargin), unplayed(model.Loss, -settings.ForfeitMargin)
		n.add(row.line, "%s, round %d: the game has a winner and no scores, so it is read as not played, with a margin of %d", row.player.Name, r+1, settings.ForfeitMargin)
	case top != bottom || high.award != model.Tie:
		n.add(row.line, "%s, round %d: the win flag contradicts the scores %d–%d, which are believed", row.player.Name, r+1, a.score, b.score)
	}
}

func writtenScore(c *gridCell) int { return c.score + touFlag(c.award) }

func touFlag(award model.Award) int {
	switch award {
	case model.Win:
		return touWin
	case model.Tie:
		return touTie
	default:
		return 0
	}
}

// fillBlanks settles the rounds that a row says nothing about. Missing a round
// that most of the field had is an absence, and missing any other, such as a
// final, costs nothing. It reports whether there was an absence.
func (d *touDivision) fillBlanks(rounds int, settings *model.Settings, n *notes) (absences bool) {
	var general []int
	isGeneral := make([]bool, rounds)
	for r := range rounds {
		filled := 0
		for i := range d.rows {
			if d.rows[i].cells[r].kind != blankCell {
				filled++
			}
		}
		if isGeneral[r] = 2*filled > len(d.rows); isGeneral[r] {
			general = append(general, r)
		} else {
			n.add(d.line, "only %d of %d players have a round %d: it is neither a win nor a loss for the rest", filled, len(d.rows), r+1)
		}
	}
	for i := range d.rows {
		row := &d.rows[i]
		if row.isDummy() {
			continue
		}
		if row.player.Withdrawn = row.hasLeft(general); row.player.Withdrawn {
			n.add(row.line, "%s did not play to the end, and is marked as withdrawn", row.player.Name)
		}
		var missed []int
		for r, c := range row.cells {
			if c.kind == blankCell && isGeneral[r] {
				row.cells[r] = unplayed(settings.AbsentAward, -settings.AbsentMargin)
				missed = append(missed, r+1)
			} else if c.kind == blankCell {
				row.cells[r] = unplayed(model.Neutral, 0)
			}
		}
		if missed != nil {
			absences = true
			n.add(row.line, "%s has nothing for %s, and is read as absent", row.player.Name, roundList(missed))
		}
	}
	return absences
}

// hasLeft reports whether the row lacks the last of the rounds, or was absent
// from the last two. One absence alone may be how the director gave a bye.
func (row *gridRow) hasLeft(rounds []int) bool {
	missed := 0
	for _, r := range rounds[max(0, len(rounds)-2):] {
		if c := row.cells[r]; c.kind == unplayedCell && c.award == model.Loss && c.opponent == 0 {
			missed++
		}
	}
	return missed == 2 || len(rounds) > 0 && row.cells[rounds[len(rounds)-1]].kind == blankCell
}
