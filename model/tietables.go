package model

// seatAtTies gives each tie a run of tables, one a board, and its games that lack
// a table their own in it. A tie is seated around a player who keeps a table.
// Any game left over is for assignTables to place.
func (d *Division) seatAtTies(r *Round, taken map[int]bool, players map[PlayerID]*Player) {
	games, reserved := r.gamesByPlayer(), map[int]bool{}
	first, _ := d.TableRange()
	kept := func(board [2]PlayerID) int {
		for _, id := range board {
			if id != 0 && players[id].FixedTable != 0 {
				return players[id].FixedTable
			}
		}
		return 0
	}
	reserve := func(t *TeamTie, from int) {
		for table := from; table < from+len(t.Boards); table++ {
			if t.Table == 0 && (taken[table] || reserved[table]) {
				return
			}
		}
		for t.Table = from; from < t.Table+len(t.Boards); from++ {
			reserved[from] = true
		}
	}
	r.eachContest(func(t *TeamTie) {
		if t.Table != 0 {
			reserve(t, t.Table)
		}
	})
	r.eachContest(func(t *TeamTie) {
		for _, board := range t.Boards {
			if table := kept(board); table != 0 && t.Table == 0 {
				reserve(t, table-max(0, table-first)%len(t.Boards))
			}
			if g := games[board[0]]; g != nil && g.Paired() && g.Table == 0 && !taken[kept(board)] {
				g.Table, taken[kept(board)] = kept(board), true
			}
		}
	})
	r.eachContest(func(t *TeamTie) {
		for ; t.Table == 0; first++ {
			reserve(t, first)
		}
		// Each board tries its own table, and then those after it round the tie.
		for shift := range t.Boards {
			placed := true
			for b, board := range t.Boards {
				g, table := games[board[0]], t.Table+(b+shift)%len(t.Boards)
				if g != nil && g.Paired() && g.Table == 0 && !taken[table] {
					g.Table, taken[table] = table, true
				}
				placed = placed && (g == nil || !g.Paired() || g.Table != 0)
			}
			if placed {
				break
			}
		}
	})
}

// eachContest visits the ties that have two teams.
func (r *Round) eachContest(visit func(*TeamTie)) {
	for i := range r.Ties {
		if !r.Ties[i].IsBye() {
			visit(&r.Ties[i])
		}
	}
}
