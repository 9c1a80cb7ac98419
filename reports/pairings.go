package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing"
)

// Pairings lists a paired round by table, with each player's record under their name.
func Pairings(d *model.Division, round int) Table {
	table := Table{
		Title:    PairingsTitle(d, round),
		Subtitle: words.Dotted(timeAndMethod(d, round), sizeOf(d)),
		Columns: []Column{
			tableColumnOf(d), numberColumn, {Title: "Starts", Wide: true},
			numberColumn, {Title: "Replies", Wide: true}, {Title: "Note", Minor: true},
		},
	}
	// Where some start is not settled, "Starts" and "Replies" would not be true of every table.
	unsettled := slices.ContainsFunc(posted(d, round), func(g Listed) bool { return g.IsMeeting() && g.Starts == model.Unsettled })
	if unsettled {
		table.Columns[2].Title, table.Columns[4].Title, table.Columns[5].Title = "Player", "Opponent", "Starts"
	}
	players, records := d.PlayersByID(), recordsBefore(d, round)
	side := func(id model.PlayerID) (Cell, Cell) {
		name := strong(players[id].Name)
		name.Detail = d.Event().PlaysFor(players[id])
		if record := records[id]; record != nil {
			name.Detail = words.Dotted(name.Detail, RecordLine(d, *record))
		}
		return plain(words.Number(players[id].Number)), name
	}
	for _, section := range Sections(d, round) {
		games := slices.DeleteFunc(section.Games, func(g Listed) bool {
			return g.Aside || g.Outcome == model.Absent && d.WithdrawnBy(players[g.Seats[0].Player], round)
		})
		if section.Heading != "" && section.Heading != table.Title && len(games) > 0 {
			table.heading(section.Heading)
		}
		for _, g := range games {
			first, second := g.Seats[0].Player, g.Seats[1].Player
			if g.Paired() && g.Starts == model.SecondSeat {
				first, second = second, first
			}
			cells := []Cell{strong(NoTable), {}, {}, {}, plain(g.Instead), plain(words.When(!unsettled, g.Part))}
			cells[1], cells[2] = side(first)
			if g.Paired() {
				cells[3], cells[4] = side(second)
				cells[5] = plain(words.Dotted(cells[5].Text, startNote(g.Game, players[first], unsettled), handicapNote(g.Game, players)))
			}
			if g.IsMeeting() && g.Table > 0 {
				cells[0].Text = words.Number(g.Table)
			}
			table.add(first, cells...)
		}
	}
	for _, p := range d.Unpaired(round) {
		no, name := side(p.ID)
		table.add(p.ID, strong(NoTable), no, name, Cell{}, plain("no game"), Cell{})
	}
	table.DropEmptyColumns()
	table.note(FreeLine(d))
	return table
}

// posted returns the games that a round's sheets are about. Those of an evening are the ones being played.
func posted(d *model.Division, round int) (games []Listed) {
	for _, section := range Sections(d, round) {
		games = append(games, slices.DeleteFunc(section.Games, func(g Listed) bool { return g.Aside && g.Paired() })...)
	}
	slices.SortStableFunc(games, func(a, b Listed) int { return a.Table - b.Table })
	return games
}

func handicapNote(g *model.Game, players map[model.PlayerID]*model.Player) string {
	return g.DescribeHandicap(func(id model.PlayerID) string { return players[id].Name })
}

func startNote(g *model.Game, starter *model.Player, nameStarter bool) string {
	switch {
	case g.Outcome == model.Forfeit:
		return "forfeit"
	case g.Starts == model.Unsettled:
		return turn(g, 0)
	}
	return words.When(nameStarter, Tag(starter))
}

// PairingsByName lists a round's pairings alphabetically, so that each player can find
// their table. It has no rows if the round is not paired.
func PairingsByName(d *model.Division, round int) Table {
	table := Table{
		Title:    PairingsTitle(d, round),
		Subtitle: words.Dotted(d.Event().When(round), "Find your name, read your "+strings.ToLower(TableTitle(d))),
		Columns: []Column{
			numberColumn, nameColumn, playsForColumn(d.Event()), tableColumnOf(d),
			{Title: "You go", Align: Centre}, {Title: "Opponent", Wide: true, Minor: true, Role: OpponentRole},
		},
	}
	if d.Round(round) == nil {
		return table
	}
	players, games, listed := d.PlayersByID(), gamesByPlayer(d, round), ListedByPlayer(d, round)
	if d.DropsIn() {
		clear(games)
		for _, g := range posted(d, round) {
			games[g.Seats[0].Player], games[g.Seats[1].Player] = g.Game, g.Game
		}
	}
	for _, p := range PlayersByName(d) {
		var place, order, opponent string
		switch g := games[p.ID]; {
		case g == nil && !d.Available(p, round),
			g != nil && g.Outcome == model.Absent && d.WithdrawnBy(p, round):
			continue
		case g == nil:
			opponent = cmp.Or(words.When(d.DropsIn(), "free"), "no game")
		case !g.Paired():
			opponent = cmp.Or(listed[p.ID].Instead, g.Label())
		case g.Outcome == model.Forfeit:
			opponent = players[g.Opponent(p.ID)].Name + " (forfeit)"
		default:
			other := players[g.Opponent(p.ID)]
			place, order = words.UnlessZero(g.Table), turn(g, g.SeatOf(p.ID))
			opponent = words.Join(", ", other.Name+" "+Tag(other), teamInTie(d, round, other))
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
	table.Columns = append([]Column{tableColumnOf(d)}, versusColumns()...)
	if d.DropsIn() {
		table.Title, table.Subtitle = "Games", EveningStatus(d)
	}
	players := d.PlayersByID()
	side := func(g Listed, seat int) Cell {
		p := players[g.Seats[seat].Player]
		if p == nil {
			return Cell{}
		}
		award, _ := g.Result(seat)
		starts := words.When(g.Outcome == model.Pending && g.Started(seat), "starts")
		handicap := words.When(g.HandicapOf(seat) > 0, "handicap "+words.Signed(g.HandicapOf(seat)))
		return Cell{Text: p.Name, Strong: award == model.Win, Detail: words.Dotted(starts, handicap, d.Event().TeamOf(p), g.Seats[seat].Summary())}
	}
	for _, section := range Sections(d, round) {
		games := slices.DeleteFunc(section.Games, func(g Listed) bool {
			return g.Outcome == model.Absent && (g.Aside || players[g.Seats[0].Player].Withdrawn)
		})
		if section.Heading != "" && len(games) > 0 {
			table.heading(section.Heading)
		}
		for _, g := range games {
			detail := words.Dotted(g.PartByName(), g.Ruled, words.When(DrawsTiles(g.Game), turn(g.Game, 0)))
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
	if d.DropsIn() {
		return ""
	}
	method := d.Round(round).Method.Name
	return words.Dotted(d.Event().When(round), words.When(method != model.Manual, pairing.Title(method)))
}

// Slip is what a result slip says. What is empty is left to be written in.
type Slip struct {
	Round, Table, Division string
	// InEvening is set for a game of a drop-in evening, whose number is in Table. It has no round.
	InEvening bool
	Sides     [2]SlipSide
	// Instruction gives the game's part in a tie or a match, and says to draw tiles if nobody is to start yet.
	Instruction string
}

// SlipSide is one player's line. The lines are in seat order, as results are entered.
type SlipSide struct {
	// Team is given only in a tie.
	Number, Name, Team string
	// WonLost and TieBreak are the record so far.
	WonLost, TieBreak string
	Starts            bool
	// Incomplete is set while an earlier game of the player's has no result.
	Incomplete bool
}

// Slips returns a slip for each game of a paired round.
func Slips(d *model.Division, round int) []Slip {
	players, records := d.PlayersByID(), recordsBefore(d, round)
	open := map[model.PlayerID]bool{}
	for n := 1; n < round && !d.DropsIn(); n++ {
		for _, g := range d.Round(n).Games {
			if g.Outcome == model.Pending {
				open[g.Seats[0].Player], open[g.Seats[1].Player] = true, true
			}
		}
	}
	var slips []Slip
	for _, g := range posted(d, round) {
		if !g.IsMeeting() {
			continue
		}
		s := Slip{
			Round: words.Number(round), Table: words.UnlessZero(g.Table), Division: words.Division(d.Name), InEvening: d.DropsIn(),
			Instruction: words.Dotted(g.Level, g.Part, words.Capital(handicapNote(g.Game, players)),
				words.When(g.Starts == model.Unsettled, "Draw tiles, and tick who starts.")),
		}
		for i, seat := range g.Seats {
			p := players[seat.Player]
			s.Sides[i] = SlipSide{Number: Tag(p), Name: p.Name, Starts: g.Started(i), Incomplete: open[p.ID]}
			s.Sides[i].Team = teamInTie(d, round, p)
			if record := records[p.ID]; record != nil {
				s.Sides[i].WonLost, s.Sides[i].TieBreak = WonLost(*record), TieBreak(d, *record)
			}
		}
		slips = append(slips, s)
	}
	return slips
}
