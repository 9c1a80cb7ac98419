package model

import "cmp"

type tableRange struct{ first, last int }

// TableRange returns the tables set aside for the division, with room for one
// more player when the field is odd.
func (d *Division) TableRange() (first, last int) {
	r := d.event.tableRanges()[d.ID]
	return r.first, r.last
}

func (t *Tournament) tableRanges() map[DivisionID]tableRange {
	ranges, last := make(map[DivisionID]tableRange, len(t.Divisions)), 0
	for _, d := range t.Divisions {
		players := 0
		for i := range d.Players {
			if !d.Players[i].StandBy {
				players++
			}
		}
		first := cmp.Or(d.FirstTable, last+1)
		last = first + (players+1)/2 - 1
		ranges[d.ID] = tableRange{first, last}
	}
	return ranges
}

// keepingTables is called before a division changes size, and what it returns
// after. A division that has begun then keeps its tables, by a FirstTable.
func (t *Tournament) keepingTables() (done func()) {
	if len(t.Divisions) < 2 {
		return func() {}
	}
	before := t.tableRanges()
	return func() {
		now := t.tableRanges()
		for _, d := range t.Divisions {
			if was, ok := before[d.ID]; ok && len(d.Rounds) > 0 && now[d.ID].first != was.first {
				d.FirstTable = was.first
				now = t.tableRanges()
			}
		}
	}
}

// tablesOfLaterDivisions marks the ranges that start after this division's. One
// that outgrows its own goes past them, so that nobody else moves.
func (d *Division) tablesOfLaterDivisions(taken map[int]bool) {
	ranges := d.event.tableRanges()
	for _, r := range ranges {
		for table := r.first; r.first > ranges[d.ID].first && table <= r.last; table++ {
			taken[table] = true
		}
	}
}
