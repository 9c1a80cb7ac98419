package reports

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/pairing"
	"wallchart/reports/internal/layout"
)

func (p *printer) pairings(d *model.Division, round int) ([]layout.Page, error) {
	table := pairings(d, round)
	if len(table.Rows) == 0 {
		return nil, fmt.Errorf("round %d of division %s has no games yet", round, d.Name)
	}
	roomy := len(table.Rows) <= roomyRows
	// A short list has large type, with each player's number and record under the
	// name. A long one keeps to a line a table.
	for i := len(table.Columns) - 1; i > 0; i-- {
		if table.Columns[i-1] != numberColumn {
			continue
		}
		for _, row := range table.Rows {
			if row.Cells != nil && row.Cells[i-1].Text != "" {
				row.Cells[i].Detail = when(roomy, dotted("#"+row.Cells[i-1].Text, row.Cells[i].Detail))
			}
		}
		if roomy {
			table.dropColumn(i - 1)
		}
	}
	return p.list(d, table), nil
}

// pairings lists a round by table, with each player's record under their name.
func pairings(d *model.Division, round int) Table {
	r := d.Round(round)
	table := Table{
		Title:    fmt.Sprintf("Round %d pairings", round),
		Subtitle: dotted(when(r.Method.Name != model.Manual, pairing.Title(r.Method.Name)), sizeOf(d)),
		Columns: []Column{
			{Title: "Table", Align: Centre}, numberColumn, {Title: "Starts", Wide: true},
			numberColumn, {Title: "Replies", Wide: true}, {Title: "Note", Minor: true},
		},
	}
	// Where some start is not settled, the columns cannot speak for every table.
	unsettled := slices.ContainsFunc(r.Games, func(g model.Game) bool { return g.IsMeeting() && g.Starts == model.Unsettled })
	if unsettled {
		table.Columns[2].Title, table.Columns[4].Title, table.Columns[5].Title = "Player", opponentTitle, "Starts"
	}
	players, records := d.PlayersByID(), recordsBefore(d, round)
	side := func(id model.PlayerID) (Cell, Cell) {
		return plain(number(players[id].Number)), Cell{Text: players[id].Name, Detail: records[id], Strong: true}
	}
	for _, group := range gamesByGroup(r) {
		if len(r.Groups) > 0 {
			table.heading(groupTitle(group.number))
		}
		for _, g := range group.games {
			first, second := g.Seats[0].Player, g.Seats[1].Player
			if g.Outcome == model.Absent && players[first].Withdrawn {
				continue
			}
			if g.Paired() && g.Starts == model.SecondSeat {
				first, second = second, first
			}
			cells := []Cell{strong("–"), {}, {}, {}, plain(g.Label()), {}}
			cells[1], cells[2] = side(first)
			if g.Paired() {
				cells[3], cells[4] = side(second)
				cells[5] = plain(startNote(g, players[first], unsettled))
			}
			if g.IsMeeting() && g.Table > 0 {
				cells[0].Text = number(g.Table)
			}
			table.add(first, cells...)
		}
		if n := len(table.Rows); n > 0 && table.Rows[n-1].Cells == nil {
			table.Rows = table.Rows[:n-1]
		}
	}
	for _, p := range d.Unpaired(round) {
		table.add(p.ID, strong("–"), plain(number(p.Number)), Cell{Text: p.Name, Detail: records[p.ID], Strong: true}, Cell{}, plain("no game"), Cell{})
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

// groupGames is the games of one progressive group, or with number 0 the rest.
type groupGames struct {
	number int
	games  []*model.Game
}

func gamesByGroup(r *model.Round) []groupGames {
	groups := make([]groupGames, len(r.Groups)+1)
	groupOf := map[model.PlayerID]int{}
	for i, members := range r.Groups {
		groups[i].number = i + 1
		for _, id := range members {
			groupOf[id] = i
		}
	}
	for i := range r.Games {
		g := &r.Games[i]
		index, ok := groupOf[g.Seats[0].Player]
		if !ok {
			index, ok = groupOf[g.Seats[1].Player]
		}
		if !ok {
			index = len(r.Groups)
		}
		groups[index].games = append(groups[index].games, g)
	}
	return groups
}
