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
	d.followGames(n)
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

func (d *Division) assignTables(r *Round) {
	taken := d.TablesInUseElsewhere()
	for i := range r.Games {
		taken[r.Games[i].Table] = true
	}
	players := d.PlayersByID()
	if len(r.Ties) > 0 {
		d.seatAtTies(r, taken, players)
	}
	for i := range r.Games {
		g := &r.Games[i]
		for _, seat := range g.Seats {
			if g.Paired() && g.Table == 0 && !taken[players[seat.Player].FixedTable] {
				g.Table = players[seat.Player].FixedTable
				taken[g.Table] = true
			}
		}
	}
	// A fixed table stays free while its player has the bye or sits at an opponent's.
	for i := range r.Games {
		for _, seat := range r.Games[i].Seats {
			if seat.Player != 0 && r.Games[i].Outcome != Absent {
				taken[players[seat.Player].FixedTable] = true
			}
		}
	}
	d.tablesOfLaterDivisions(taken)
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

// TablesInUseElsewhere marks table 0 and those that other divisions are playing
// at or keep for a player.
func (d *Division) TablesInUseElsewhere() map[int]bool {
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
