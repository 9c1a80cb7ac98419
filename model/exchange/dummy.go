package exchange

import (
	"regexp"

	"wallchart/model"
)

var (
	byeWord = regexp.MustCompile(`(?i)(^|[^\pL])z*bye($|[^\pL])`)
	byeOnly = regexp.MustCompile(`(?i)^[^\pL]*z*[^\pL]*bye[^\pL]*$`)
)

// highestDummyScore is above what directors give a dummy, and below a real game.
const highestDummyScore = 150

// isDummy tells a row such as "Zz Bye" from a person whose surname is Bye: a
// dummy's scores are all low, or all the same.
func (row *gridRow) isDummy() bool {
	if !byeWord.MatchString(row.player.Name) {
		return false
	}
	games, low, scores := 0, true, map[int]bool{}
	for _, c := range row.cells {
		if c.kind == scoredCell {
			games++
			low = low && c.score <= highestDummyScore
			scores[c.score] = true
		}
	}
	return byeOnly.MatchString(row.player.Name) || games > 0 && low || games > 2 && len(scores) == 1
}

// replaceDummies turns games against a dummy into byes, and reports whether
// there was one.
func (g *grid) replaceDummies(settings *model.Settings, n *notes) (found bool) {
	for i := range g.rows {
		row := &g.rows[i]
		if !row.isDummy() {
			continue
		}
		row.dummy, found = true, true
		n.add(row.line, "%s stands for the bye: games against it are read as byes, and it is not entered as a player", quoted(row.player.Name))
		for r, own := range row.cells {
			switch other := g.facing(i, r); {
			case other == nil:
			case own.kind == scoredCell && other.kind == scoredCell:
				*other = unplayed(awardOf(other.score-own.score), other.score-own.score)
			default:
				*other = unplayed(model.Win, settings.ByeMargin)
			}
		}
		clear(row.cells)
	}
	return found
}
