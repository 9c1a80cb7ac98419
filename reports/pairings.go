package reports

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/pairing"
)

// Pairings lists a paired round by table, with each player's record under their name.
func Pairings(d *model.Division, round int) Table {
	r := d.Round(round)
	table := Table{
		Title:    fmt.Sprintf("Round %d pairings", round),
		Subtitle: dotted(timeAndMethod(d, round), sizeOf(d)),
		Columns: []Column{
			tableColumn, numberColumn, {Title: "Starts", Wide: true},
			numberColumn, {Title: "Replies", Wide: true}, {Title: "Note", Minor: true},
		},
	}
	// Where some start is not settled, "Starts" and "Replies" would not be true of every table.
	unsettled := slices.ContainsFunc(r.Games, func(g model.Game) bool { return g.IsMeeting() && g.Starts == model.Unsettled })
	if unsettled {
		table.Columns[2].Title, table.Columns[4].Title, table.Columns[5].Title = "Player", "Opponent", "Starts"
	}
	players, records := d.PlayersByID(), recordsBefore(d, round)
	side := func(id model.PlayerID) (Cell, Cell) {
		name := strong(players[id].Name)
		name.Detail = d.Event().PlaysFor(players[id])
		if record := records[id]; record != nil {
			name.Detail = dotted(name.Detail, RecordLine(d, *record))
		}
		return plain(words.Number(players[id].Number)), name
	}
	for _, section := range Sections(d, round) {
		if section.Heading != "" {
			table.heading(section.Heading)
		}
		for _, g := range section.Games {
			first, second := g.Seats[0].Player, g.Seats[1].Player
			if g.Aside || g.Outcome == model.Absent && standing.WithdrawnBy(d, players[first], round) {
				continue
			}
			if g.Paired() && g.Starts == model.SecondSeat {
				first, second = second, first
			}
			cells := []Cell{strong(NoTable), {}, {}, {}, plain(g.Instead), plain(when(!unsettled, g.Part))}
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
		table.add(p.ID, strong(NoTable), no, name, Cell{}, plain("no game"), Cell{})
	}
	table.DropEmptyColumns()
	return table
}

func startNote(g *model.Game, starter *model.Player, nameStarter bool) string {
	switch {
	case g.Outcome == model.Forfeit:
		return "forfeit"
	case g.Starts == model.Unsettled:
		return turn(g, 0)
	}
	return when(nameStarter, Tag(starter))
}

// PairingsByName lists a round's pairings alphabetically, so that each player can find
// their table. It has no rows if the round is not paired.
func PairingsByName(d *model.Division, round int) Table {
	table := Table{
		Title:    fmt.Sprintf("Round %d pairings", round),
		Subtitle: dotted(d.Event().When(round), "Find your name, read your table"),
		Columns: []Column{
			numberColumn, nameColumn, playsForColumn(d.Event()), tableColumn,
			{Title: "You go", Align: Centre}, {Title: "Opponent", Wide: true, Minor: true, Role: OpponentRole},
		},
	}
	if d.Round(round) == nil {
		return table
	}
	seats, listed := seatings(d, round), listedByPlayer(d, round)
	for _, p := range PlayersByName(d) {
		var place, order, opponent string
		switch s := seats[p.ID]; {
		case s.game == nil && !d.Available(p, round),
			s.game != nil && s.game.Outcome == model.Absent && standing.WithdrawnBy(d, p, round):
			continue
		case s.game == nil:
			opponent = "no game"
		case s.opponent == nil:
			opponent = cmp.Or(listed[p.ID].Instead, s.game.Label())
		case s.game.Outcome == model.Forfeit:
			opponent = s.opponent.Name + " (forfeit)"
		default:
			place, order = words.UnlessZero(s.game.Table), turn(s.game, s.seat)
			opponent = words.Join(", ", s.opponent.Name+" "+Tag(s.opponent), teamInTie(d, round, s.opponent))
		}
		table.add(p.ID, plain(words.Number(p.Number)), strong(p.Name), plain(d.Event().PlaysFor(p)),
			strong(cmp.Or(place, NoTable)), plain(order), plain(opponent))
	}
	table.DropEmptyColumns()
	return table
}

// Results lists a round's games with their scores, and the winner's name in bold.
func Results(d *model.Division, round int) Table {
	table := Table{Title: fmt.Sprintf("Round %d", round), Subtitle: timeAndMethod(d, round)}
	table.Columns = append([]Column{tableColumn}, versusColumns()...)
	players := d.PlayersByID()
	side := func(g Listed, seat int) Cell {
		p := players[g.Seats[seat].Player]
		if p == nil {
			return Cell{}
		}
		award, _ := g.Result(seat)
		starts := when(g.Outcome == model.Pending && g.Started(seat), "starts")
		return Cell{Text: p.Name, Strong: award == model.Win, Detail: dotted(starts, d.Event().TeamOf(p))}
	}
	for _, section := range Sections(d, round) {
		games := slices.DeleteFunc(section.Games, func(g Listed) bool {
			return g.Aside || g.Outcome == model.Absent && players[g.Seats[0].Player].Withdrawn
		})
		if section.Heading != "" && len(games) > 0 {
			table.heading(section.Heading)
		}
		for _, g := range games {
			detail := dotted(g.Part, when(DrawsTiles(g.Game), turn(g.Game, 0)))
			score := Cell{Text: scoreOrOutcome(g.Game, 0, "v"), Detail: detail}
			cells := []Cell{strong(words.UnlessZero(g.Table)), side(g, 0), score, side(g, 1)}
			if !g.Paired() && g.Instead != g.Label() {
				cells[2].Text, cells[3].Text = "", g.Instead
			}
			table.Rows = append(table.Rows, Row{Player: g.Seats[0].Player, Opponent: g.Seats[1].Player, Cells: cells})
		}
	}
	return table
}

// timeAndMethod says when a round starts and how it was paired.
func timeAndMethod(d *model.Division, round int) string {
	method := d.Round(round).Method.Name
	return dotted(d.Event().When(round), when(method != model.Manual, pairing.Title(method)))
}
