package director

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
)

// tableNotes says who cannot have their fixed table, and where the division's
// tables differ from the round before.
func (w Draft) tableNotes() []string {
	d := w.Division
	var notes []string
	players := d.PlayersByID()
	for n := w.First; n <= w.Last(); n++ {
		for _, g := range d.Round(n).Games {
			for seat := 0; seat < len(g.Seats) && g.Outcome == model.Pending; seat++ {
				p, opponent := players[g.Seats[seat].Player], players[g.Seats[1-seat].Player]
				switch {
				case p.FixedTable == 0 || p.FixedTable == g.Table:
				case opponent.FixedTable == g.Table:
					notes = append(notes, fmt.Sprintf("In round %d %s moves from table %d to table %d, to play %s, who has a fixed table too.",
						n, p.Name, p.FixedTable, g.Table, opponent.Name))
				default:
					notes = append(notes, fmt.Sprintf("In round %d %s is at table %d, not at their fixed table, %d.", n, p.Name, g.Table, p.FixedTable))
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
		notes = append(notes, fmt.Sprintf("The tables now start at %d. In round %d they started at %d.", now[0], w.First-1, before[0]))
	}
	extra := slices.DeleteFunc(now, func(table int) bool { return table <= last || slices.Contains(before, table) })
	if len(extra) > 0 {
		notes = append(notes, fmt.Sprintf("Set out %s %s too: the division's own are taken, and no other division moves.", plural("table", len(extra)), words.Numbers(extra)))
	}
	return notes
}

func isFixedTable(t *model.Tournament, table int) bool {
	return slices.ContainsFunc(t.Divisions, func(d *model.Division) bool {
		return slices.ContainsFunc(d.Players, func(p model.Player) bool { return p.FixedTable == table })
	})
}

func plural(noun string, n int) string {
	_, form, _ := strings.Cut(words.Count(n, noun), " ")
	return form
}

// ordinaryTables returns, in order, the tables of a round's games that are nobody's fixed table.
func ordinaryTables(players map[model.PlayerID]*model.Player, r *model.Round) []int {
	var tables []int
	for i := 0; r != nil && i < len(r.Games); i++ {
		g := &r.Games[i]
		if g.Paired() && g.Table != 0 && players[g.Seats[0].Player].FixedTable != g.Table && players[g.Seats[1].Player].FixedTable != g.Table {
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
			if slices.ContainsFunc(d.Round(n).Games, func(g model.Game) bool { return posted[pairOf(&g)] != nil && posted[pairOf(&g)].Table != g.Table }) {
				rounds = append(rounds, n)
			}
		}
		if len(rounds) > 0 {
			moved = append(moved, plural("round", len(rounds))+" "+words.Numbers(rounds))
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

// WaitingFor lists the open tables of the rounds being played, or nothing. It
// names the rounds if a division is playing two at once.
func WaitingFor(t *model.Tournament) string {
	byRound, overlap := map[int][]int{}, false
	for _, d := range t.Divisions {
		first, last := d.CurrentRound(), RoundInPlay(d)
		overlap = overlap || last > first
		for n := max(first, 1); n <= last; n++ {
			for _, g := range d.Round(n).Games {
				if g.Outcome == model.Pending {
					byRound[n] = append(byRound[n], g.Table)
				}
			}
		}
	}
	if len(byRound) == 0 {
		return ""
	}
	if !overlap {
		return "Waiting for " + tableRuns(slices.Concat(slices.Collect(maps.Values(byRound))...))
	}
	var rounds []string
	for _, n := range slices.Sorted(maps.Keys(byRound)) {
		rounds = append(rounds, fmt.Sprintf("round %d, %s", n, tableRuns(byRound[n])))
	}
	return "Waiting for " + strings.Join(rounds, " · ")
}

// tableRuns returns "table 5" or "tables 1, 2, 8–13".
func tableRuns(tables []int) string {
	tables = slices.Compact(slices.Sorted(slices.Values(tables)))
	noun := plural("table", len(tables))
	var runs []string
	for len(tables) > 0 {
		n := 1
		for n < len(tables) && tables[n] == tables[0]+n {
			n++
		}
		if n < 3 {
			runs = append(runs, words.Numbers(tables[:n]))
		} else {
			runs = append(runs, fmt.Sprintf("%d–%d", tables[0], tables[n-1]))
		}
		tables = tables[n:]
	}
	return noun + " " + strings.Join(runs, ", ")
}
