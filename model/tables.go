package model

import (
	"cmp"
	"slices"
)

// Arrange completes round n: open games with no starter get one, and games with
// no table get the lowest free one in the order they stand. The games are then
// sorted by table, with byes and absences last.
func (d *Division) Arrange(n int) {
	r := d.Round(n)
	d.settleStarts(n)
	if slices.ContainsFunc(r.Games, func(g Game) bool { return g.Paired() && g.Table == 0 }) {
		d.assignTables(r)
	}
	slices.SortStableFunc(r.Games, func(a, b Game) int { return cmp.Compare(a.sortKey(), b.sortKey()) })
}

func (g *Game) sortKey() int {
	switch {
	case g.Paired():
		return g.Table
	case g.Outcome == Bye:
		return maxTable + 1
	}
	return maxTable + 2
}

// TableRange returns the tables set aside for the division, with room for one
// more player when the field is odd.
func (d *Division) TableRange() (first, last int) {
	for _, other := range d.event.Divisions {
		players := 0
		for i := range other.Players {
			if !other.Players[i].StandBy {
				players++
			}
		}
		first = cmp.Or(other.FirstTable, last+1)
		last = first + (players+1)/2 - 1
		if other.ID == d.ID {
			break
		}
	}
	return first, last
}

func (d *Division) assignTables(r *Round) {
	taken := d.tablesBusyElsewhere()
	for i := range r.Games {
		taken[r.Games[i].Table] = true
	}
	players := d.PlayersByID()
	for i := range r.Games {
		g := &r.Games[i]
		for _, seat := range g.Seats {
			if g.Paired() && g.Table == 0 && !taken[players[seat.Player].FixedTable] {
				g.Table = players[seat.Player].FixedTable
				taken[g.Table] = true
			}
		}
	}
	// A player with the bye keeps their table free, in case they get a game after all.
	for i := range r.Games {
		if g := &r.Games[i]; g.Outcome == Bye {
			taken[players[g.Seats[0].Player].FixedTable] = true
		}
	}
	next, _ := d.TableRange()
	for i := range r.Games {
		if g := &r.Games[i]; g.Paired() && g.Table == 0 {
			for taken[next] {
				next++
			}
			g.Table, taken[next] = next, true
		}
	}
}

// tablesBusyElsewhere marks table 0 and those that other divisions are playing
// at or keep for a player.
func (d *Division) tablesBusyElsewhere() map[int]bool {
	busy := map[int]bool{0: true}
	for _, other := range d.event.Divisions {
		if other.ID == d.ID {
			continue
		}
		for i := range other.Players {
			if p := &other.Players[i]; !p.Withdrawn {
				busy[p.FixedTable] = true
			}
		}
		for _, r := range other.Rounds {
			for i := range r.Games {
				if r.Games[i].Outcome == Pending {
					busy[r.Games[i].Table] = true
				}
			}
		}
	}
	return busy
}
