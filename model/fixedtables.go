package model

import "slices"

// moveToFixedTable moves a player's game to the table they keep, if that is free.
func (r *Round) moveToFixedTable(p *Player) {
	if g := r.GameOf(p.ID); g != nil && g.Paired() && p.FixedTable != 0 && r.gameAt(p.FixedTable) == nil {
		g.Table = p.FixedTable
	}
}

func (r *Round) gameAt(table int) *Game {
	if i := slices.IndexFunc(r.Games, func(g Game) bool { return g.Table == table }); i >= 0 {
		return &r.Games[i]
	}
	return nil
}

// keepFixedTables exchanges the tables of two games if a swap took a player from theirs.
func (d *Division) keepFixedTables(games [2]*Game) {
	if games[0] == nil || games[1] == nil || !games[0].Paired() || !games[1].Paired() {
		return
	}
	if d.keepsTable(games[0], games[1].Table) || d.keepsTable(games[1], games[0].Table) {
		games[0].Table, games[1].Table = games[1].Table, games[0].Table
	}
}

// leaveFixedTables takes these players' games off any table that someone else
// in the round keeps. Arrange finds them another.
func (d *Division) leaveFixedTables(r *Round, ids ...PlayerID) {
	for _, id := range ids {
		g := r.GameOf(id)
		if g == nil || g.Table == 0 || d.keepsTable(g, g.Table) {
			continue
		}
		for i := range d.Players {
			if p := &d.Players[i]; p.FixedTable == g.Table && r.GameOf(p.ID) != nil && r.GameOf(p.ID).Outcome != Absent {
				g.Table = 0
				break
			}
		}
	}
}

// keepsTable reports whether either player of a game has that fixed table.
func (d *Division) keepsTable(g *Game, table int) bool {
	return table != 0 && slices.ContainsFunc(g.Seats[:], func(s Seat) bool { return s.Player != 0 && d.Player(s.Player).FixedTable == table })
}

// mayReseat reports whether round n was paired ahead of its time, and has not begun.
func (d *Division) mayReseat(n int) bool {
	r := d.Round(n)
	return r.Count(Played) == 0 && (r.Block.Scheduled || n > d.CurrentRound())
}

// applyFixedTable brings a player's games to their new fixed table in the rounds
// paired ahead. A game that was there takes the table left, or in another
// division a free one.
func (d *Division) applyFixedTable(p *Player) {
	inUse := false
	for _, other := range d.event.Divisions {
		for n := 1; other != d && n <= len(other.Rounds); n++ {
			switch g := other.Round(n).gameAt(p.FixedTable); {
			case g == nil || g.Outcome != Pending:
			case other.mayReseat(n) && !other.keepsTable(g, g.Table):
				g.Table = 0
				other.Arrange(n)
			default:
				inUse = true
			}
		}
	}
	for n := 1; n <= len(d.Rounds); n++ {
		g, there := d.Round(n).GameOf(p.ID), d.Round(n).gameAt(p.FixedTable)
		if g == nil || g.Outcome != Pending || !d.mayReseat(n) || inUse && n == d.CurrentRound() ||
			d.keepsTable(g, g.Table) || there != nil && d.keepsTable(there, there.Table) {
			continue
		}
		if there != nil {
			there.Table = g.Table
		}
		g.Table = p.FixedTable
		d.Arrange(n)
	}
}
