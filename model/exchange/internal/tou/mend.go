package tou

import (
	"wallchart/model/exchange/internal/grid"
	"wallchart/model/exchange/internal/text"
)

// mender finds rounds for the cells of rows whose orders cannot all be right.
type mender struct {
	partners partners
	rounds   roundsOf
	taken    map[place]bool
	longest  int
}

// byCompleteRows believes the rows that are complete and agree most with the
// rest, and fits the other cells into the rounds left free.
func byCompleteRows(rows []grid.Row, p partners) roundsOf {
	m := mender{partners: p, rounds: noRounds(rows), taken: map[place]bool{}}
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
	usual := text.Commonest(lengths)
	complete := func(c place) bool { return len(p[c.row]) >= usual }
	m.each(func(own, other place) {
		if other != nowhere && other.at == own.at && complete(own) && complete(other) {
			m.put(own, own.at)
		}
	})
	m.each(func(own, other place) {
		if other != nowhere && complete(own) && (!complete(other) || disputes[own.row] <= disputes[other.row]) && m.isFree(own, own.at) {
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
func (m *mender) each(visit func(own, other place)) {
	for at := range m.longest {
		for i, row := range m.partners {
			if at < len(row) && m.rounds[i][at] == unplaced {
				visit(place{i, at}, row[at])
			}
		}
	}
}

func (m *mender) isFree(c place, round int) bool {
	return !m.taken[place{c.row, round}] && !m.taken[place{m.partners[c.row][c.at].row, round}]
}

func (m *mender) put(c place, round int) {
	for _, side := range []place{c, m.partners[c.row][c.at]} {
		if side != nowhere {
			m.rounds[side.row][side.at], m.taken[place{side.row, round}] = round, true
		}
	}
}

// nearest returns a free round for a cell: the first after its row's previous
// cell, or else an earlier one, or else a new one.
func (m *mender) nearest(c place) int {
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
