package draw

import (
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing"
)

func (w Draft) noting(note Note) Draft {
	w.lasting = append(slices.Clip(w.lasting), note)
	return w
}

// Notes returns what to know about the draft, with Round in view.
func (w Draft) Notes() []Note {
	d, notes := w.Division, slices.Clone(w.lasting)
	if leader, opponent := w.clinchedLeader(); leader != nil {
		notes = append(notes, Clinched{leader, opponent})
	}
	for _, text := range w.warnings {
		notes = append(notes, methodWarning(text))
	}
	notes = append(notes, w.tableNotes()...)
	if games := w.rematchesUnderLag(); games > 0 {
		notes = append(notes, rematches{w.Round, games})
	}
	var schoolless, unchecked []string
	for _, p := range d.Seeded() {
		if t := d.Event(); t.Settings.Schools && t.TeamOf(p) == "" {
			schoolless = append(schoolless, p.Name)
		}
		if d.CheckIn && !p.CheckedIn && !p.Withdrawn {
			unchecked = append(unchecked, p.Name)
		}
	}
	if len(schoolless) > 0 && w.Round == 1 {
		notes = append(notes, noSchool(schoolless))
	}
	if left := len(d.Unpaired(w.Round)); left > 0 {
		notes = append(notes, NotPaired{w.Round, left})
	}
	if len(unchecked) > 0 && w.IsNew() {
		notes = append(notes, leftOut(unchecked))
	}
	return notes
}

// rematchesUnderLag counts the games in view whose players are paired in the round still in play.
func (w Draft) rematchesUnderLag() (count int) {
	r, before := w.Division.Round(w.Round), w.Division.Round(w.Round-1)
	_, refused := pairing.ParseMethod(r.Method.String() + " no-rematch")
	canAvoid := refused == nil && !strings.Contains(string(r.Method.Options), "no-rematch")
	if before == nil || before.Count(model.Pending) == 0 || !w.IsNew() || !canAvoid {
		return 0
	}
	playing := gamesByPair(before)
	for i := range r.Games {
		if r.Games[i].IsMeeting() && playing[pairOf(&r.Games[i])] != nil {
			count++
		}
	}
	return count
}

// GibsonMethod returns the method of the round in view with the Gibson rule on,
// or nil if it has the rule already or cannot take it.
func (w Draft) GibsonMethod() *model.Method {
	m, err := pairing.ParseMethod(w.Division.Round(w.Round).Method.String() + " gibson")
	if err != nil {
		return nil
	}
	return &m
}

// clinchedLeader finds a player who has clinched but meets someone still playing for a prize, or
// returns nils.
func (w Draft) clinchedLeader() (leader, opponent *model.Player) {
	d := w.Division
	_, asOf := pairing.RoundsRead(d, w.Round)
	if asOf == 0 || len(d.Plan) == 0 || w.GibsonMethod() == nil {
		return nil, nil
	}
	prospects := pairing.Prospects(d, asOf)
	for _, g := range d.Round(w.Round).Games {
		for seat := range g.Seats {
			a, b := g.Seats[seat].Player, g.Seats[1-seat].Player
			if g.Outcome == model.Pending && prospects[a].Clinched && prospects[b].CanReachPrize && !prospects[b].Clinched {
				return d.Player(a), d.Player(b)
			}
		}
	}
	return nil, nil
}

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
