package tou

import (
	"errors"
	"slices"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/grid"
	"wallchart/model/exchange/internal/text"
)

var errMisread = errors.New("most of its games are not in both players' rows, so a row may be missing, added or out of order")

// cellRounds holds each cell's round, counted from 0, or unplaced.
type cellRounds [][]int

const unplaced = -1

func noRounds(rows []grid.Row) cellRounds {
	rounds := make(cellRounds, len(rows))
	for i := range rows {
		rounds[i] = slices.Repeat([]int{unplaced}, len(rows[i].Cells))
	}
	return rounds
}

func (rounds cellRounds) count() int {
	count := 0
	for _, row := range rounds {
		for _, round := range row {
			count = max(count, round+1)
		}
	}
	return count
}

// assumptions scores how much this placing of the cells supposes, so that the lower of two can be
// chosen: 1 for each round that a row leaves out, and 2 for each cell out of order, which is rarer.
func (rounds cellRounds) assumptions() int {
	const disorder = 2
	count, assumptions := rounds.count(), 0
	for _, row := range rounds {
		assumptions += count - len(row)
		for at := 1; at < len(row); at++ {
			if row[at] < row[at-1] {
				assumptions += disorder
			}
		}
	}
	return assumptions
}

// align moves each cell to the round in which its game was played.
func (d *division) align(n *flaw.Notes) error {
	longest := 0
	for i := range d.Rows {
		row := &d.Rows[i]
		for len(row.Cells) > 0 && saysNothing(row.Cells[len(row.Cells)-1]) {
			row.Cells = row.Cells[:len(row.Cells)-1]
		}
		longest = max(longest, len(row.Cells))
	}
	if d.CountCells(func(i, at int) bool { return namesAnother(&d.Rows[i].Cells[at], i) && d.Facing(i, at) == nil }) == 0 {
		return nil
	}
	p, _ := matchCells(d.Rows)
	rounds, ordered := inRowOrder(d.Rows, p)
	if !ordered || rounds.count() > longest {
		// Either no row is complete, or a flaw has pushed the later rounds back.
		if mended := byCompleteRows(d.Rows, p); !ordered || mended.assumptions() < rounds.assumptions() {
			rounds = mended
		}
	}
	doubtful := d.CountCells(func(i, at int) bool {
		other := p[i][at]
		return d.isGame(i, at) &&
			(other == nowhere || other.at != at && !agree(&d.Rows[i].Cells[at], &d.Rows[other.row].Cells[other.at]))
	})
	if 2*doubtful > d.CountCells(d.isGame) {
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

// inRowOrder puts each cell in the earliest round that keeps every row in order.
// A complete row thus stays where it is. It fails if the rows' orders conflict.
func inRowOrder(rows []grid.Row, p partners) (cellRounds, bool) {
	rounds, next := noRounds(rows), make([]int, len(rows))
	for round := 0; ; round++ {
		var ready []int
		waiting := false
		for i, at := range next {
			if at == len(rows[i].Cells) {
				continue
			}
			waiting = true
			if p[i][at] == nowhere || next[p[i][at].row] == p[i][at].at {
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

// moveCells puts each cell of a row in its round. A round left out is neither a win nor a loss.
func moveCells(row *grid.Row, rounds []int, n *flaw.Notes) {
	if len(rounds) == 0 {
		return
	}
	cells := make([]grid.Cell, slices.Max(rounds)+1)
	var missed, moved []int
	for round := range cells {
		at := slices.Index(rounds, round)
		if at < 0 {
			cells[round], missed = grid.Unplayed(model.Neutral, 0), append(missed, round+1)
			continue
		}
		cells[round] = row.Cells[at]
		if at != round {
			moved = append(moved, round+1)
		}
	}
	row.Cells = cells
	switch {
	case row.Dummy:
	case !slices.IsSorted(rounds):
		n.Add(row.Line, "%s, %s: the row is out of order, so these are put where the opponents' rows have room",
			row.Player.Name, text.RoundList(moved))
	case missed != nil:
		n.Add(row.Line, "the row of %s leaves out %s, which counts as neither a win nor a loss: the games after it are put in their opponents' rounds",
			row.Player.Name, text.RoundList(missed))
	}
}

// roundFinder holds the state of byCompleteRows.
type roundFinder struct {
	partners partners
	rounds   cellRounds
	taken    map[place]bool
	longest  int
}

// byCompleteRows places the cells when the rows' orders conflict. It first trusts the rows that are
// complete and agree most with the rest, then fits the other cells into the rounds left free.
func byCompleteRows(rows []grid.Row, p partners) cellRounds {
	m := roundFinder{partners: p, rounds: noRounds(rows), taken: map[place]bool{}}
	lengths, disputes := map[int]int{}, make([]int, len(rows))
	for i := range rows {
		lengths[len(p[i])]++
		m.longest = max(m.longest, len(p[i]))
		for at, other := range p[i] {
			if other != nowhere && other.at != at {
				disputes[i]++
			}
		}
	}
	usual := grid.Commonest(lengths)
	complete := func(c place) bool { return len(p[c.row]) >= usual }
	m.each(func(own, other place) {
		if other != nowhere && other.at == own.at && complete(own) && complete(other) {
			m.put(own, own.at)
		}
	})
	m.each(func(own, other place) {
		if other != nowhere && complete(own) && (!complete(other) || disputes[own.row] <= disputes[other.row]) &&
			m.isFree(own, own.at) {
			m.put(own, own.at)
		}
	})
	m.each(func(own, other place) {
		if other != nowhere {
			m.put(own, m.nearest(own))
		}
	})
	m.each(func(own, _ place) { m.put(own, m.nearest(own)) })
	return m.rounds
}

// each visits the cells not yet placed, the earliest first.
func (m *roundFinder) each(visit func(own, other place)) {
	for at := range m.longest {
		for i, row := range m.partners {
			if at < len(row) && m.rounds[i][at] == unplaced {
				visit(place{i, at}, row[at])
			}
		}
	}
}

func (m *roundFinder) isFree(c place, round int) bool {
	return !m.taken[place{c.row, round}] && !m.taken[place{m.partners[c.row][c.at].row, round}]
}

func (m *roundFinder) put(c place, round int) {
	for _, side := range []place{c, m.partners[c.row][c.at]} {
		if side != nowhere {
			m.rounds[side.row][side.at], m.taken[place{side.row, round}] = round, true
		}
	}
}

// nearest returns a free round for a cell: the first after its row's previous
// cell, or else an earlier one, or else a new one.
func (m *roundFinder) nearest(c place) int {
	from := c.at
	if c.at > 0 && m.rounds[c.row][c.at-1] != unplaced {
		from = m.rounds[c.row][c.at-1] + 1
	}
	for step := range m.longest {
		if round := (from + step) % m.longest; m.isFree(c, round) {
			return round
		}
	}
	round := m.longest
	for !m.isFree(c, round) {
		round++
	}
	return round
}
