package draw

import (
	"slices"

	"wallchart/model"
	"wallchart/model/words"
)

// tableNotes says who cannot have their fixed table, and where the division's
// tables differ from the round before.
func (w Draft) tableNotes() []Note {
	d := w.Division
	var notes []Note
	players := d.PlayersByID()
	for n := w.First; n <= w.Last(); n++ {
		for _, g := range d.Round(n).Games {
			for seat := 0; seat < len(g.Seats) && g.Outcome == model.Pending; seat++ {
				p, opponent := players[g.Seats[seat].Player], players[g.Seats[1-seat].Player]
				if p.FixedTable != 0 && p.FixedTable != g.Table {
					notes = append(notes, awayFromTable{n, g.Table, p, opponent})
				}
			}
		}
	}
	if !w.IsNew() {
		return notes
	}
	now, before := ordinaryTables(players, d.Round(w.First)), ordinaryTables(players, d.Round(w.First-1))
	_, last := d.TableRange()
	if len(now) > 0 && len(before) > 0 && now[0] != before[0] && !isFixedTable(d.Event(), min(now[0], before[0])) {
		notes = append(notes, firstTableMoved{w.First, before[0], now[0]})
	}
	extra := slices.DeleteFunc(now, func(table int) bool { return table <= last || slices.Contains(before, table) })
	if len(extra) > 0 {
		notes = append(notes, extraTables(extra))
	}
	return notes
}

func isFixedTable(t *model.Tournament, table int) bool {
	return slices.ContainsFunc(t.Divisions, func(d *model.Division) bool {
		return slices.ContainsFunc(d.Players, func(p model.Player) bool { return p.FixedTable == table })
	})
}

// ordinaryTables returns, in order, the tables of a round's games that are nobody's fixed table.
func ordinaryTables(players map[model.PlayerID]*model.Player, r *model.Round) []int {
	var tables []int
	for i := 0; r != nil && i < len(r.Games); i++ {
		g := &r.Games[i]
		if g.Paired() && g.Table != 0 && players[g.Seats[0].Player].FixedTable != g.Table &&
			players[g.Seats[1].Player].FixedTable != g.Table {
			tables = append(tables, g.Table)
		}
	}
	slices.Sort(tables)
	return tables
}

// TablesMoved says which posted rounds have games at other tables than before,
// as after a fixed table is given, or nothing.
func TablesMoved(before, after *model.Tournament) string {
	var moved []string
	for _, d := range after.Divisions {
		var rounds []int
		for n, was := 1, before.Division(d.ID); was != nil && n <= len(d.Rounds); n++ {
			posted := gamesByPair(was.Round(n))
			hasMoved := func(g model.Game) bool { return posted[pairOf(&g)] != nil && posted[pairOf(&g)].Table != g.Table }
			if slices.ContainsFunc(d.Round(n).Games, hasMoved) {
				rounds = append(rounds, n)
			}
		}
		if len(rounds) > 0 {
			moved = append(moved, words.Plural(len(rounds), "round")+" "+words.Numbers(rounds))
			if len(after.Divisions) > 1 {
				moved[len(moved)-1] += " of " + words.Division(d.Name)
			}
		}
	}
	if len(moved) == 0 {
		return ""
	}
	return "Games have changed tables in " + words.List(moved, "and") + ". Print those pairings again."
}
