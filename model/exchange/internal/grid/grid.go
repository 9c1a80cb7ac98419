// Package grid turns the table of players by rounds that AuPair and tsh both keep
// into a division.
package grid

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
)

// Grid is a division as both AuPair and tsh keep it: a row a player and a cell
// a round, each naming the opponent by row number. Every game is thus written
// twice, and the two need not agree.
type Grid struct {
	Name string
	Line int
	Rows []Row
}

// Row is one player and their rounds.
type Row struct {
	Line   int
	Player model.Player
	Cells  []Cell
	// Penalties are spread adjustments by round.
	Penalties []int
	// Dummy marks a row that stands for the bye.
	Dummy bool
}

// Kind is what a cell says of its round.
type Kind uint8

const (
	// Blank says nothing about the round.
	Blank Kind = iota
	// Open has an opponent and no score yet.
	Open
	// Scored has an opponent and a score.
	Scored
	// NotPlayed has an award, and a margin for its score.
	NotPlayed
)

// Cell is one player's round.
type Cell struct {
	Kind            Kind
	Starts          bool
	Opponent, Score int
	Table           int
	Award           model.Award
}

// Unplayed returns the cell of a bye or an absence.
func Unplayed(award model.Award, margin int) Cell {
	return Cell{Kind: NotPlayed, Award: award, Score: margin}
}

// AwardOf returns a win for a positive margin, a loss for a negative one, and neither for 0.
func AwardOf(margin int) model.Award {
	switch {
	case margin > 0:
		return model.Win
	case margin < 0:
		return model.Loss
	}
	return model.Neutral
}

func (c *Cell) paired() bool { return c.Kind == Open || c.Kind == Scored }

// Square drops the last rounds if nobody has them, and pads every row to the
// number of rounds left, which it returns.
func (g *Grid) Square() int {
	rounds := 0
	for _, row := range g.Rows {
		for r, c := range row.Cells {
			if c.Kind != Blank {
				rounds = max(rounds, r+1)
			}
		}
	}
	for i := range g.Rows {
		cells := g.Rows[i].Cells
		g.Rows[i].Cells = append(cells, make([]Cell, max(0, rounds-len(cells)))...)[:rounds]
	}
	return rounds
}

// Facing returns the opponent's cell for row i in round r, both counted from 0.
// It is nil unless the two cells name each other.
func (g *Grid) Facing(i, r int) *Cell {
	own := &g.Rows[i].Cells[r]
	if !own.paired() || own.Opponent < 1 || own.Opponent > len(g.Rows) || own.Opponent == i+1 {
		return nil
	}
	if cells := g.Rows[own.Opponent-1].Cells; r < len(cells) && cells[r].paired() && cells[r].Opponent == i+1 {
		return &cells[r]
	}
	return nil
}

// SettleOneSided replaces each cell whose pairing is not mutual.
func (g *Grid) SettleOneSided(n *flaw.Notes, replace func(Cell) Cell) {
	for i := range g.Rows {
		row := &g.Rows[i]
		var rounds []int
		for r, c := range row.Cells {
			if c.paired() && g.Facing(i, r) == nil {
				row.Cells[r] = replace(c)
				rounds = append(rounds, r+1)
			}
		}
		if rounds != nil && !row.Dummy {
			n.Add(row.Line, "%s, %s: the pairing is not mutual, so it is read as not played",
				row.Player.Name, text.RoundList(rounds))
		}
	}
}

// MutualCells counts the cells whose opponent names them in return.
func (g *Grid) MutualCells() int {
	return g.CountCells(func(i, r int) bool { return g.Facing(i, r) != nil })
}

// CountCells counts the cells that pass a test, which is given the row and the position.
func (g *Grid) CountCells(test func(i, r int) bool) int {
	count := 0
	for i := range g.Rows {
		for r := range g.Rows[i].Cells {
			if test(i, r) {
				count++
			}
		}
	}
	return count
}

// ByNumber returns a division's players in the order of their numbers.
func ByNumber(d *model.Division) []*model.Player {
	players := make([]*model.Player, len(d.Players))
	for i := range d.Players {
		players[i] = &d.Players[i]
	}
	slices.SortStableFunc(players, func(a, b *model.Player) int { return cmp.Compare(a.Number, b.Number) })
	return players
}

// RowNumbers numbers players from 1, in the order given.
func RowNumbers(players []*model.Player) map[model.PlayerID]int {
	numbers := make(map[model.PlayerID]int, len(players))
	for i, p := range players {
		numbers[p.ID] = i + 1
	}
	return numbers
}

// Commonest returns the value counted most, the lowest of equals, or 0 for none.
func Commonest(counts map[int]int) int {
	if len(counts) == 0 {
		return 0
	}
	return slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b int) int { return counts[a] - counts[b] })
}

// HasSpreadCap reports whether any round's spread is capped.
func HasSpreadCap(s *model.Settings) bool {
	return slices.ContainsFunc(s.SpreadCaps, func(limit int) bool { return limit > 0 })
}

var byeWord = regexp.MustCompile(`(?i)(^|[^\pL])z*bye($|[^\pL])`)

// highestDummyScore is the most that directors give a dummy, and less than a real player scores.
const highestDummyScore = 150

// MarkDummies marks the rows that stand for the bye, such as "Zz Bye". Call it before any cell is changed.
func (g *Grid) MarkDummies() {
	for i := range g.Rows {
		g.Rows[i].Dummy = g.Rows[i].isDummy(i + 1)
	}
}

// isDummy tells a dummy from a person whose surname is Bye. A dummy's scores are all low or
// all the same, or it has no games and a name such as "Zz Bye" or "Bye Player".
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
		return !byeWord.MatchString(word) && strings.Trim(word, word[:1]+"0123456789") != "" &&
			word != "player" && word != "dummy"
	})
	return words.OnlyBye(row.Player.Name) || low && (games > 0 || padded) || games > 2 && len(scores) == 1
}

// replaceDummies turns games against a dummy into byes, and reports whether
// there was one.
func (g *Grid) replaceDummies(settings *model.Settings, n *flaw.Notes) (found bool) {
	for i := range g.Rows {
		row := &g.Rows[i]
		if !row.Dummy {
			continue
		}
		found = true
		n.Add(row.Line, "%s stands for the bye: games against it are read as byes, and it is not entered as a player",
			text.Quoted(row.Player.Name))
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

// WithoutHandicaps is the warning for a format that has no place for them.
const WithoutHandicaps = "the scores are written as played, without their handicaps, so standings worked out from the file may differ"
