package reports

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/reports/internal/layout"
)

func (p *printer) pairings(d *model.Division, round int) ([]layout.Page, error) {
	table := pairings(d, round)
	if len(table.Rows) == 0 {
		return nil, fmt.Errorf("round %d of division %s has no games yet", round, d.Name)
	}
	// A short list, or one with schools, has each player's number and record under
	// the name. Any other keeps to a line a table.
	roomy := len(table.Rows) <= roomyRows || slices.ContainsFunc(d.Players, func(player model.Player) bool { return p.event.PlaysFor(&player) != "" })
	for i := len(table.Columns) - 1; i > 0; i-- {
		if table.Columns[i-1] != numberColumn {
			continue
		}
		for _, row := range table.Rows {
			if row.Cells != nil && row.Cells[i-1].Text != "" {
				row.Cells[i].Detail = when(roomy, dotted("#"+row.Cells[i-1].Text, row.Cells[i].Detail))
			}
		}
		if roomy || p.LargeType {
			table.dropColumn(i - 1)
		}
	}
	return p.forTheWall(table.headingIn(d), table), nil
}

// pairings lists a round by table, with each player's record under their name.
func pairings(d *model.Division, round int) Table {
	r := d.Round(round)
	table := Table{
		Title:    fmt.Sprintf("Round %d pairings", round),
		Subtitle: dotted(d.Event().When(round), when(r.Method.Name != model.Manual, pairing.Title(r.Method.Name)), sizeOf(d)),
		Columns: []Column{
			tableColumn, numberColumn, {Title: "Starts", Wide: true},
			numberColumn, {Title: "Replies", Wide: true}, {Title: "Note", Minor: true},
		},
	}
	// Where some start is not settled, the columns cannot speak for every table.
	unsettled := slices.ContainsFunc(r.Games, func(g model.Game) bool { return g.IsMeeting() && g.Starts == model.Unsettled })
	if unsettled {
		table.Columns[2].Title, table.Columns[4].Title, table.Columns[5].Title = "Player", "Opponent", "Starts"
	}
	players, records := d.PlayersByID(), recordsBefore(d, round)
	side := func(id model.PlayerID) (Cell, Cell) {
		name := strong(players[id].Name)
		name.Detail = d.Event().PlaysFor(players[id])
		if record := records[id]; record != nil {
			name.Detail = dotted(name.Detail, recordLine(d, *record))
		}
		return plain(words.Number(players[id].Number)), name
	}
	for _, section := range Sections(d, round) {
		if section.Heading != "" {
			table.heading(section.Heading)
		}
		for _, g := range section.Games {
			first, second := g.Seats[0].Player, g.Seats[1].Player
			if g.Aside || g.Outcome == model.Absent && d.WithdrawnBy(players[first], round) {
				continue
			}
			if g.Paired() && g.Starts == model.SecondSeat {
				first, second = second, first
			}
			cells := []Cell{strong(noTable), {}, {}, {}, plain(g.Instead), plain(when(!unsettled, g.Part))}
			cells[1], cells[2] = side(first)
			if g.Paired() {
				cells[3], cells[4] = side(second)
				cells[5] = plain(dotted(cells[5].Text, startNote(g.Game, players[first], unsettled)))
			}
			if g.IsMeeting() && g.Table > 0 {
				cells[0].Text = words.Number(g.Table)
			}
			table.add(first, cells...)
		}
		if n := len(table.Rows); n > 0 && table.Rows[n-1].Cells == nil {
			table.Rows = table.Rows[:n-1]
		}
	}
	for _, p := range d.Unpaired(round) {
		no, name := side(p.ID)
		table.add(p.ID, strong(noTable), no, name, Cell{}, plain("no game"), Cell{})
	}
	table.dropEmptyColumns()
	return table
}

func startNote(g *model.Game, starter *model.Player, nameStarter bool) string {
	switch {
	case g.Outcome == model.Forfeit:
		return "forfeit"
	case g.Starts == model.Unsettled:
		return turn(g, 0)
	}
	return when(nameStarter, tag(starter))
}
