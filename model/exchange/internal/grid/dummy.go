package grid

import (
	"regexp"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
)

var byeWord = regexp.MustCompile(`(?i)(^|[^\pL])z*bye($|[^\pL])`)

// highestDummyScore is above what directors give a dummy, and below a real game.
const highestDummyScore = 150

// MarkDummies finds the rows such as "Zz Bye". Call it on the cells as read.
func (g *Grid) MarkDummies() {
	for i := range g.Rows {
		g.Rows[i].Dummy = g.Rows[i].isDummy(i + 1)
	}
}

// isDummy tells a dummy from a person whose surname is Bye: its scores are all
// low or all the same, or it has none and its name is only padded to sort last.
func (row *Row) isDummy(number int) bool {
	if !byeWord.MatchString(row.Player.Name) {
		return false
	}
	games, low, scores := 0, true, map[int]bool{}
	for _, c := range row.Cells {
		if c.Kind == Scored && c.Opponent != 0 && c.Opponent != number {
			games++
			low = low && c.Score <= highestDummyScore
			scores[c.Score] = true
		}
	}
	padded := !slices.ContainsFunc(words.Fold(row.Player.Name), func(word string) bool {
		return !byeWord.MatchString(word) && strings.Trim(word, word[:1]+"0123456789") != "" && word != "player" && word != "dummy"
	})
	return words.OnlyBye(row.Player.Name) || low && (games > 0 || padded) || games > 2 && len(scores) == 1
}

// replaceDummies turns games against a dummy into byes, and reports whether
// there was one.
func (g *Grid) replaceDummies(settings *model.Settings, n *text.Notes) (found bool) {
	for i := range g.Rows {
		row := &g.Rows[i]
		if !row.Dummy {
			continue
		}
		found = true
		n.Add(row.Line, "%s stands for the bye: games against it are read as byes, and it is not entered as a player", text.Quoted(row.Player.Name))
		for r, own := range row.Cells {
			switch other := g.Facing(i, r); {
			case other == nil:
			case own.Kind == Scored && other.Kind == Scored:
				*other = Unplayed(AwardOf(other.Score-own.Score), other.Score-own.Score)
			default:
				*other = Unplayed(model.Win, settings.ByeMargin)
			}
		}
		clear(row.Cells)
	}
	return found
}
