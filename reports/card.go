package reports

import (
	"fmt"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
)

// Card returns a player's score card. Row i is round i+1, for each round paired.
func Card(d *model.Division, id model.PlayerID) Table {
	players := d.PlayersByID()
	if players[id] == nil {
		return Table{Columns: cardColumns(d)}
	}
	return card(d, players[id], d.Cards()[id], players)
}

func cardColumns(d *model.Division) []Column {
	return []Column{
		{Title: "Round", Align: Right}, {Title: "Table", Align: Right}, {Title: "Turn", Align: Centre, Minor: true},
		{Title: "Opponent", Wide: true}, {Title: "Result", Align: Centre},
		{Title: "For", Align: Right}, {Title: "Against", Align: Right}, {Title: "Margin", Align: Right},
		{Title: "Won–lost", Align: Centre}, {Title: tieBreakTitle(d), Align: Right},
	}
}

func card(d *model.Division, p *model.Player, lines []model.CardLine, players map[model.PlayerID]*model.Player) Table {
	rating := shownRating(d, p)
	table := Table{
		Title:    markedName(p, d.WithdrawnBy(p, len(lines))),
		Subtitle: dotted("Player "+tag(p), when(rating > 0, "rating "+words.Number(rating)), when(p.Class != "", "class "+p.Class), p.Team, when(p.Club != p.Team, p.Club)),
		Columns:  cardColumns(d),
	}
	var capped []string
	for i, line := range lines {
		table.add(p.ID, cardCells(d, i+1, line, players)...)
		if line.Counts {
			if _, margin := line.Game.Result(line.Seat); margin != line.Gain.Spread {
				capped = append(capped, words.Number(i+1))
			}
		}
	}
	table.note(when(len(capped) > 0, "The margin is capped in round"+when(len(capped) > 1, "s")+" "+strings.Join(capped, ", ")+"."))
	for _, a := range d.Adjustments {
		if round := pairedRound(d, max(a.Round, 1)); a.Player == p.ID && round >= 1 && round <= len(lines) {
			table.note(fmt.Sprintf("Spread adjusted by %s in round %d: %s", words.Signed(a.Spread), round, a.Reason))
		}
	}
	return table
}

func cardCells(d *model.Division, round int, line model.CardLine, players map[model.PlayerID]*model.Player) []Cell {
	var won bool
	var table, order, opponent, result, own, other, margin, record, spread string
	if g := line.Game; g != nil {
		table, order, opponent = words.UnlessZero(g.Table), turn(g, line.Seat), g.Label()
		if drawsTiles(g) {
			order = "draw"
		}
		if p := players[g.Seats[1-line.Seat].Player]; p != nil {
			team := teamInTie(d, round, p)
			opponent = p.Name + " " + tag(p) + when(team != "", ", "+team) + when(g.Outcome == model.Forfeit, " (forfeit)")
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
		record, spread = wonLost(line.Total), tieBreak(d, line.Total)
	}
	return []Cell{
		strong(words.Number(round)), plain(table), plain(order), plain(opponent), {Text: result, Strong: won},
		plain(own), plain(other), plain(margin), strong(record), strong(spread),
	}
}
