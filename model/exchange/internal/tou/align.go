package tou

import (
	"errors"
	"slices"

	"wallchart/model"
	"wallchart/model/exchange/internal/grid"
	"wallchart/model/exchange/internal/text"
)

var errMisread = errors.New("most of its games are not in both players' rows, so a row may be missing, added or out of order")

// roundsOf holds each cell's round, counted from 0, or unplaced.
type roundsOf [][]int

const unplaced = -1

func noRounds(rows []grid.Row) roundsOf {
	rounds := make(roundsOf, len(rows))
	for i := range rows {
		rounds[i] = slices.Repeat([]int{unplaced}, len(rows[i].Cells))
	}
	return rounds
}

func (rounds roundsOf) count() int {
	count := 0
	for _, row := range rounds {
		for _, round := range row {
			count = max(count, round+1)
		}
	}
	return count
}

// strain measures how much an account of the file has to assume: the rounds that
// rows leave out, and the cells that they have out of order, which are rarer.
func (rounds roundsOf) strain() int {
	const disorder = 2
	count, strain := rounds.count(), 0
	for _, row := range rounds {
		strain += count - len(row)
		for at := 1; at < len(row); at++ {
			if row[at] < row[at-1] {
				strain += disorder
			}
		}
	}
	return strain
}

// align moves each cell to the round in which its game was played.
func (d *division) align(n *text.Notes) error {
	longest := 0
	for i := range d.Rows {
		row := &d.Rows[i]
		for len(row.Cells) > 0 && saysNothing(row.Cells[len(row.Cells)-1]) {
			row.Cells = row.Cells[:len(row.Cells)-1]
		}
		longest = max(longest, len(row.Cells))
	}
	if d.countCells(func(i, at int) bool { return namesAnother(&d.Rows[i].Cells[at], i) && d.Facing(i, at) == nil }) == 0 {
		return nil
	}
	p, _ := matchCells(d.Rows)
	rounds, ordered := inRowOrder(d.Rows, p)
	if !ordered || rounds.count() > longest {
		// Either no row is complete, or a flaw has pushed the later rounds back.
		if mended := byCompleteRows(d.Rows, p); !ordered || mended.strain() < rounds.strain() {
			rounds = mended
		}
	}
	doubtful := d.countCells(func(i, at int) bool {
		other := p[i][at]
		return d.isGame(i, at) && (other == nowhere || other.at != at && !fit(&d.Rows[i].Cells[at], &d.Rows[other.row].Cells[other.at]))
	})
	if 2*doubtful > d.countCells(d.isGame) {
		return errMisread
	} else if rounds.count() > model.MaxRounds {
		return text.ErrTooManyRounds
	}
	for i := range d.Rows {
		moveCells(&d.Rows[i], rounds[i], n)
	}
	return nil
}

// saysNothing reports whether a cell is empty, or the "0 0" of a round not played.
func saysNothing(c grid.Cell) bool {
	return c.Kind == grid.Blank || c.Opponent == 0 && c.Score == 0 && c.Award == model.Loss
}

// isGame reports whether a cell is written as a game between two people.
func (d *division) isGame(i, at int) bool {
	c := &d.Rows[i].Cells[at]
	return namesAnother(c, i) && !d.Rows[i].Dummy && (c.Opponent > len(d.Rows) || !d.Rows[c.Opponent-1].Dummy)
}

func (d *division) countCells(test func(i, at int) bool) int {
	count := 0
	for i := range d.Rows {
		for at := range d.Rows[i].Cells {
			if test(i, at) {
				count++
			}
		}
	}
	return count
}

// inRowOrder puts each cell in the earliest round that keeps every row in order.
// A complete row thus stays where it is. It fails if the rows' orders conflict.
func inRowOrder(rows []grid.Row, p partners) (roundsOf, bool) {
	rounds, next := noRounds(rows), make([]int, len(rows))
	for round := 0; ; round++ {
		var ready []int
		waiting := false
		for i, at := range next {
			if at == len(rows[i].Cells) {
				continue
			}
			if waiting = true; p[i][at] == nowhere || next[p[i][at].row] == p[i][at].at {
				ready = append(ready, i)
			}
		}
		if len(ready) == 0 {
			return rounds, !waiting
		}
		for _, i := range ready {
			rounds[i][next[i]] = round
			next[i]++
		}
	}
}

// moveCells rewrites a row in its rounds. A round that it left out costs nothing.
func moveCells(row *grid.Row, rounds []int, n *text.Notes) {
	if len(rounds) == 0 {
		return
	}
	cells := make([]grid.Cell, slices.Max(rounds)+1)
	var missed, moved []int
	for round := range cells {
		if at := slices.Index(rounds, round); at < 0 {
			cells[round], missed = grid.Unplayed(model.Neutral, 0), append(missed, round+1)
		} else if cells[round] = row.Cells[at]; at != round {
			moved = append(moved, round+1)
		}
	}
	switch row.Cells = cells; {
	case row.Dummy:
	case !slices.IsSorted(rounds):
		n.Add(row.Line, "%s, %s: the row is out of order, so these are put where the opponents' rows have room", row.Player.Name, text.RoundList(moved))
	case missed != nil:
		n.Add(row.Line, "the row of %s leaves out %s, which counts as neither a win nor a loss: the games after it are put in their opponents' rounds", row.Player.Name, text.RoundList(missed))
	}
}
