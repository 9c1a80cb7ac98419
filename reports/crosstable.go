package reports

import (
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports/internal/layout"
)

const (
	// crossNames is how many columns come before the opponents.
	crossNames = 3
	// maxCrossPlayers is past any round robin that the limit on rounds lets finish.
	maxCrossPlayers = 2 * model.MaxRounds
)

func (p *printer) crossTable(d *model.Division, round int) ([]layout.Page, error) {
	rr, err := findRoundRobin(d, round)
	if err != nil {
		return nil, err
	}
	if len(d.Round(rr.first).Ties) > 0 {
		return p.teamCrossTable(d, rr, min(round, rr.last))
	}
	if !rr.grouped && len(d.Players) > maxCrossPlayers {
		return nil, fmt.Errorf("a cross-table holds at most %d players, and division %s has more", maxCrossPlayers, d.Name)
	}
	table := crossTable(d, rr, min(round, rr.last))
	paper := table.onGrid(crossNames)
	place := 0
	for _, row := range paper.Rows {
		if row.Cells == nil {
			place = 0
			continue
		}
		row.Cells[crossNames+place] = layout.Cell{Void: true}
		place++
	}
	paper.Large = p.LargeType
	return p.doc.Table(table.headingIn(d), paper), nil
}

// crossTable has a row and a column for each player, with results up to a round.
// In groups, a column stands for the player with that place in the group's list.
func crossTable(d *model.Division, rr roundRobin, round int) Table {
	table := resultsTable(d, "Cross-table", round)
	table.Subtitle = dotted(table.Subtitle, when(rr.first > 1 || rr.last < d.TotalRounds(), strings.ToLower(rr.rounds())+" shown"))
	table.Columns = append(chartColumns(1, 0), Column{Title: "Total", Align: Centre})
	label := func(place int, p *model.Player) string {
		if rr.grouped {
			return words.Number(place + 1)
		}
		return words.Number(p.Number)
	}
	largest := slices.MaxFunc(rr.groups, func(a, b []*model.Player) int { return len(a) - len(b) })
	for place, p := range largest {
		table.Columns = append(table.Columns, Column{Title: "v " + label(place, p), Align: Centre})
	}
	if rr.grouped {
		table.Columns[0].Title, table.Columns[0].role = "Line", 0
	}
	cards := d.Cards()
	for i, group := range rr.groups {
		if rr.grouped {
			table.heading(groupTitle(i + 1))
		}
		for place, p := range group {
			games, total := crossGames(p.ID, cards[p.ID], rr, round)
			cells := []Cell{
				plain(label(place, p)), {Text: nameAsOf(d, p, round), Detail: when(rr.grouped, tag(p)), Strong: true},
				{Text: wonLost(total), Detail: tieBreak(d, total), Strong: true},
			}
			for _, opponent := range group {
				cells = append(cells, crossCell(games[opponent.ID], round))
			}
			cells[crossNames+place] = plain("×")
			table.add(p.ID, append(cells, make([]Cell, len(largest)-len(group))...)...)
		}
	}
	table.note("Read along a row. Shaded: won, or ahead over several games. R: the round of a game to come. Totals include byes.")
	return table
}

// crossGame is a line of a score card with its round.
type crossGame struct {
	model.CardLine
	round int
}

func (g crossGame) known(round int) bool { return g.Counts && g.round <= round }

// crossGames sorts a player's games by opponent, and totals those up to a round.
func crossGames(id model.PlayerID, card []model.CardLine, rr roundRobin, round int) (map[model.PlayerID][]crossGame, model.Record) {
	games := map[model.PlayerID][]crossGame{}
	var total model.Record
	for n := rr.first; n <= rr.last; n++ {
		g := crossGame{card[n-1], n}
		if g.Game != nil {
			games[g.Game.Opponent(id)] = append(games[g.Game.Opponent(id)], g)
		}
		if n <= round {
			total = plus(plus(total, g.Gain), model.Record{Spread: g.Adjustment, Points: g.Adjustment})
		}
	}
	return games, total
}

func plus(a, b model.Record) model.Record {
	return model.Record{Wins: a.Wins + b.Wins, Losses: a.Losses + b.Losses, Spread: a.Spread + b.Spread, Points: a.Points + b.Points}
}

// crossCell shows one game with its margin, two games a line each, and more than
// two summed.
func crossCell(games []crossGame, round int) Cell {
	var sum model.Record
	lines := make([]string, len(games))
	for i, g := range games {
		lines[i] = fmt.Sprintf("R%d", g.round)
		if !g.known(round) {
			continue
		}
		sum, lines[i] = plus(sum, g.Gain), string(g.Game.Outcome)
		if g.Game.Outcome == model.Played {
			lines[i] = scoreLine(g.Game, g.Seat)
		}
	}
	cell := gameCell(sum.Wins > sum.Losses)
	switch {
	case len(games) == 1:
		cell.Text, cell.Detail = lines[0], when(games[0].known(round), words.Signed(sum.Spread))
	case len(games) == 2 || len(games) > 2 && sum == model.Record{}:
		cell.Text, cell.Detail = lines[0], lines[1]
	case len(games) > 2:
		cell.Text, cell.Detail = wonLost(sum), words.Signed(sum.Spread)
	}
	return cell
}
