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
	d.applyHandPairings(n)
	d.settleStarts(n)
	d.seat(r)
}

// seat gives a table to each game of a round that has none, and sorts the games.
func (d *Division) seat(r *Round) {
	if d.DropsIn() {
		d.numberGames(r)
	} else if slices.ContainsFunc(r.Games, func(g Game) bool { return g.Paired() && g.Table == 0 }) {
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
		d.assignTieTables(r, taken, players)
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
	// Nobody else gets a fixed table while its player has the bye or sits at the opponent's fixed table.
	for i := range r.Games {
		for _, seat := range r.Games[i].Seats {
			if seat.Player != 0 && r.Games[i].Outcome != Absent {
				taken[players[seat.Player].FixedTable] = true
			}
		}
	}
	d.markLaterTables(taken)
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

// TablesInUseElsewhere returns the tables at which other divisions have an open game or a player's fixed
// table. It includes table 0, which means no table.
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

// pinTables stops a change in one division's size from moving the tables of another that has begun. Call it
// before the change, and call done afterwards to set FirstTable where it is needed.
func (t *Tournament) pinTables() (done func()) {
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

// markLaterTables marks as taken the table ranges that start after this division's. A division that outgrows
// its own range then skips them, and nobody else has to move.
func (d *Division) markLaterTables(taken map[int]bool) {
	ranges := d.event.tableRanges()
	for _, r := range ranges {
		for table := r.first; r.first > ranges[d.ID].first && table <= r.last; table++ {
			taken[table] = true
		}
	}
}

// moveToFixedTable moves a player's game to their fixed table, if that is free.
func (r *Round) moveToFixedTable(p *Player) {
	if g := r.GameOf(p.ID); g != nil && g.Paired() && p.FixedTable != 0 && r.gameAt(p.FixedTable) == nil {
		g.Table = p.FixedTable
	}
}

// swapTablesIfFixed exchanges the tables of two games if either is at the fixed table of a player in the
// other.
func (d *Division) swapTablesIfFixed(games [2]*Game) {
	if games[0] == nil || games[1] == nil || !games[0].Paired() || !games[1].Paired() {
		return
	}
	if d.hasFixedTable(games[0], games[1].Table) || d.hasFixedTable(games[1], games[0].Table) {
		games[0].Table, games[1].Table = games[1].Table, games[0].Table
	}
}

// leaveFixedTables takes these players' games off any table that is fixed for someone else in the round.
// Arrange then finds them another.
func (d *Division) leaveFixedTables(r *Round, ids ...PlayerID) {
	for _, id := range ids {
		g := r.GameOf(id)
		if g == nil || g.Table == 0 || d.hasFixedTable(g, g.Table) {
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

// hasFixedTable reports whether either player of a game has that fixed table.
func (d *Division) hasFixedTable(g *Game, table int) bool {
	return table != 0 && slices.ContainsFunc(g.Seats[:], func(s Seat) bool {
		return s.Player != 0 && d.Player(s.Player).FixedTable == table
	})
}

// tablesCanChange reports whether round n was paired in advance and has no result yet.
func (d *Division) tablesCanChange(n int) bool {
	r := d.Round(n)
	return !d.DropsIn() && r.Count(Played) == 0 && (r.Block.Scheduled || n > d.CurrentRound())
}

// applyFixedTable moves a player's games to their new fixed table in the rounds paired in advance. A game
// that was at that table moves to the one they left or, if it is in another division, to a free one.
func (d *Division) applyFixedTable(p *Player) {
	inUse := false
	for _, other := range d.event.Divisions {
		for n := 1; other != d && n <= len(other.Rounds); n++ {
			switch g := other.Round(n).gameAt(p.FixedTable); {
			case g == nil || g.Outcome != Pending:
			case other.tablesCanChange(n) && !other.hasFixedTable(g, g.Table):
				g.Table = 0
				other.Arrange(n)
			default:
				inUse = true
			}
		}
	}
	for n := 1; n <= len(d.Rounds); n++ {
		g, there := d.Round(n).GameOf(p.ID), d.Round(n).gameAt(p.FixedTable)
		if g == nil || g.Outcome != Pending || !d.tablesCanChange(n) || inUse && n == d.CurrentRound() ||
			d.hasFixedTable(g, g.Table) || there != nil && d.hasFixedTable(there, there.Table) {
			continue
		}
		if there != nil {
			there.Table = g.Table
		}
		g.Table = p.FixedTable
		d.Arrange(n)
	}
}

// assignTieTables gives each tie a run of neighbouring tables, one for each board, and puts its games at
// them. The run is chosen to include a player's fixed table. A game that does not fit is left without a
// table.
func (d *Division) assignTieTables(r *Round, taken map[int]bool, players map[PlayerID]*Player) {
	games, reserved := r.GamesByPlayer(), map[int]bool{}
	first, _ := d.TableRange()
	fixedTable := func(board [2]PlayerID) int {
		for _, id := range board {
			if id != 0 && players[id].FixedTable != 0 {
				return players[id].FixedTable
			}
		}
		return 0
	}
	// reserve starts the tie at a table if its whole run is free. A tie that has a run already keeps it.
	reserve := func(t *TeamTie, from int) {
		for table := from; table < from+len(t.Boards); table++ {
			if t.Table == 0 && (taken[table] || reserved[table]) {
				return
			}
		}
		t.Table = from
		for b := range t.Boards {
			reserved[from+b] = true
		}
	}
	// seat offers a table to a board's game, and reports whether the board needs none any more.
	seat := func(board [2]PlayerID, table int) bool {
		g := games[board[0]]
		if g != nil && g.Paired() && g.Table == 0 && !taken[table] {
			g.Table, taken[table] = table, true
		}
		return g == nil || !g.Paired() || g.Table != 0
	}
	ties := make([]*TeamTie, 0, len(r.Ties))
	for i := range r.Ties {
		if t := &r.Ties[i]; !t.IsBye() {
			ties = append(ties, t)
			if t.Table != 0 {
				reserve(t, t.Table)
			}
		}
	}
	for _, t := range ties {
		for _, board := range t.Boards {
			table := fixedTable(board)
			if table != 0 && t.Table == 0 {
				reserve(t, table-max(0, table-first)%len(t.Boards))
			}
			seat(board, table)
		}
	}
	for _, t := range ties {
		for ; t.Table == 0; first++ {
			reserve(t, first)
		}
		// Each board tries its own table first, and then the tie's others in turn.
		for shift, done := 0, false; shift < len(t.Boards) && !done; shift++ {
			done = true
			for b, board := range t.Boards {
				if !seat(board, t.Table+(b+shift)%len(t.Boards)) {
					done = false
				}
			}
		}
	}
}
