package reports

import (
	"cmp"
	"fmt"
	"strings"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
)

// Card returns a player's score card. It has a row for each round paired, or each of their games in an evening.
func Card(d *model.Division, id model.PlayerID) Table {
	players := d.PlayersByID()
	if players[id] == nil {
		return Table{Columns: cardColumns(d)}
	}
	return card(d, players[id], standing.Cards(d)[id], players)
}

// ScoreCards returns every player's card, filled in up to a round, with room to write in the rest.
func ScoreCards(d *model.Division, round int) []Table {
	lines, players := standing.Cards(d), d.PlayersByID()
	var cards []Table
	for _, p := range playersByNumber(d) {
		table := card(d, p, lines[p.ID][:round], players)
		for n := len(table.Rows) + 1; n <= roundsToFill(d); n++ {
			table.add(p.ID, cardCells(d, n, standing.CardLine{}, players)...)
		}
		table.RowRoom, table.MaxSize = writingHeight, 10
		cards = append(cards, table)
	}
	return cards
}

func cardColumns(d *model.Division) []Column {
	return []Column{
		{Title: words.When(!d.DropsIn(), "Round"), Align: Right}, {Title: TableTitle(d), Align: Right, Room: 2},
		{Title: "Turn", Align: Centre, Minor: true, Room: 2}, {Title: "Opponent", Wide: true, Room: 12},
		{Title: "Result", Align: Centre, Room: 2}, {Title: "For", Align: Right, Room: 3.2},
		{Title: "Against", Align: Right, Room: 3.2}, {Title: "Margin", Align: Right, Room: 3.4},
		{Title: "Won–lost", Align: Centre, Room: 4}, {Title: TieBreakTitle(d), Align: Right, Room: 4},
	}
}

func card(d *model.Division, p *model.Player, lines []standing.CardLine, players map[model.PlayerID]*model.Player) Table {
	table := emptyCard(d, p, lines, cardColumns(d))
	for i, line := range ownLines(d, lines) {
		table.Rows = append(table.Rows, Row{Player: p.ID, Round: line.Round, Cells: cardCells(d, i+1, line, players)})
	}
	return table
}

// emptyCard has a card's title and notes, and no rows yet.
func emptyCard(d *model.Division, p *model.Player, lines []standing.CardLine, columns []Column) Table {
	rating := shownRating(d, p)
	table := Table{Title: nameAsOf(d, p, len(lines)), Columns: columns}
	table.Subtitle = words.Dotted("Player "+Tag(p), words.When(rating > 0, "rating "+words.Number(rating)),
		words.When(p.Class != "", "class "+p.Class), p.Team, words.When(p.Club != p.Team, p.Club))
	var capped []int
	for _, line := range ownLines(d, lines) {
		if g := line.Game; g != nil && g.Ruling.Kind.NeedsScores() {
			table.note(fmt.Sprintf("%s %d: %s %s.", turnTitle(d), turnNumber(d, line), d.NameOf(g.Seats[g.Ruling.Against].Player), g.Ruling.Kind.Past()))
		} else if g != nil && g.NetHandicap(0) != 0 {
			table.note(fmt.Sprintf("%s %d, %s.", turnTitle(d), turnNumber(d, line), g.DescribeHandicap(d.NameOf)))
		}
		if line.Counts {
			if _, margin := line.Game.Result(line.Seat); margin != line.Gain.Spread {
				capped = append(capped, turnNumber(d, line))
			}
		}
	}
	if len(capped) > 0 {
		table.note("The margin is capped in " + strings.ToLower(turnTitle(d)) + words.When(len(capped) > 1, "s") + " " + words.Numbers(capped) + ".")
	}
	for _, a := range d.Adjustments {
		if round := d.RoundOf(a); a.Player == p.ID && a.Spread != 0 && round >= 1 && round <= len(lines) {
			table.note(fmt.Sprintf("Spread adjusted by %s%s.", words.Signed(a.Spread), words.When(!d.DropsIn(), fmt.Sprint(" in round ", round))))
		}
	}
	return table
}

func cardCells(d *model.Division, round int, line standing.CardLine, players map[model.PlayerID]*model.Player) []Cell {
	var won bool
	var table, order, opponent, result, own, other, margin, record, spread string
	if g := line.Game; g != nil {
		table, order, opponent = words.UnlessZero(g.Table), turn(g, line.Seat), g.Label()
		if DrawsTiles(g) {
			order = "draw"
		}
		if p := players[g.Seats[1-line.Seat].Player]; p != nil {
			team := teamInTie(d, round, p)
			opponent = p.Name + " " + Tag(p) + words.When(team != "", ", "+team) + words.When(g.Outcome == model.Forfeit, " ("+g.Label()+")")
		}
		if g.Outcome == model.Played {
			own, other = words.Number(g.Seats[line.Seat].Score), words.Number(g.Seats[1-line.Seat].Score)
		}
	}
	if line.Counts {
		award, _ := line.Game.Result(line.Seat)
		won, result, margin = award == model.Win, awardLetters[award], words.Signed(line.Gain.Spread)
	}
	if line.Counts || line.Adjustment != 0 {
		record, spread = WonLost(line.Total), TieBreak(d, line.Total)
	}
	return []Cell{
		strong(words.Number(round)), plain(table), plain(order), plain(opponent), {Text: result, Strong: won},
		plain(own), plain(other), plain(margin), strong(record), strong(spread),
	}
}

// NarrowCard is a player's card in four columns, to suit a phone. It takes the player's lines
// and the division's players so that a caller who makes many cards looks them up once.
func NarrowCard(d *model.Division, p *model.Player, lines []standing.CardLine, players map[model.PlayerID]*model.Player) Table {
	table := emptyCard(d, p, lines, []Column{
		{Title: turnTitle(d), Align: Right}, {Title: "Opponent", Wide: true, Role: OpponentRole},
		{Title: "Result"}, {Title: "Total", Align: Right},
	})
	for _, line := range ownLines(d, lines) {
		row := Row{Player: p.ID, Cells: []Cell{plain(words.Number(turnNumber(d, line))), {}, {}, {}}}
		if g := line.Game; g != nil {
			award, _ := g.Result(line.Seat)
			row.Cells[2] = Cell{Text: ResultLine(g, line.Seat), Strong: award == model.Win}
			row.Cells[1].Detail = g.Seats[line.Seat].Summary()
			if opponent := players[g.Opponent(p.ID)]; opponent != nil {
				row.Opponent, row.Cells[1].Text = opponent.ID, opponent.Name
			}
			if g.Outcome == model.Pending && g.Table > 0 {
				row.Cells[2].Text = cmp.Or(words.When(d.DropsIn(), "playing"), "table "+words.Number(g.Table))
			}
		}
		if line.Counts {
			row.Cells[3] = Cell{Text: WonLost(line.Total), Detail: TieBreak(d, line.Total)}
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}
