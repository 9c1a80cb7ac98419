package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
)

const (
	// crossNames is how many columns come before the opponents.
	crossNames = 3
	// maxCrossPlayers is more than can finish a round robin within the limit on rounds.
	maxCrossPlayers = 2 * model.MaxRounds
)

// CrossTable sets everyone against everyone, or each team against each, in the round robin
// at or nearest to a round. It has the results up to that round.
func CrossTable(d *model.Division, round int) (Table, error) {
	rr, err := findRoundRobin(d, round)
	switch {
	case err != nil:
		return Table{}, err
	case len(d.Round(rr.first).Ties) > 0:
		return teamCrossTable(d, rr, min(round, rr.last))
	case !rr.grouped && len(d.Players) > maxCrossPlayers:
		return Table{}, tooManyToCross(d, "players")
	}
	return crossTable(d, rr, min(round, rr.last)), nil
}

func tooManyToCross(d *model.Division, what string) error {
	return fmt.Errorf("a cross-table holds at most %d %s, and division %s has more", maxCrossPlayers, what, d.Name)
}

// crossTable has a row and a column for each player, with results up to a round.
// In groups, a column stands for the player with that place in the group's list.
func crossTable(d *model.Division, rr roundRobin, round int) Table {
	table := resultsTable(d, "Cross-table", round)
	partial := rr.first > 1 || rr.last < d.TotalRounds()
	table.Subtitle = words.Dotted(table.Subtitle, words.When(partial, strings.ToLower(rr.rounds())+" shown"))
	table.Columns, table.GridFrom = append(chartColumns(d, 1, 0), Column{Title: "Total", Align: Centre}), crossNames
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
		table.Columns[0].Title, table.Columns[0].Role = "Line", 0
	}
	cards := standing.Cards(d)
	for i, group := range rr.groups {
		if rr.grouped {
			table.heading(groupTitle(i + 1))
		}
		for place, p := range group {
			games, total := crossGames(p.ID, cards[p.ID], rr, round)
			cells := []Cell{
				plain(label(place, p)), {Text: nameAsOf(d, p, round), Detail: words.When(rr.grouped, Tag(p)), Strong: true},
				{Text: WonLost(total), Detail: TieBreak(d, total), Strong: true},
			}
			for _, opponent := range group {
				cells = append(cells, crossCell(games[opponent.ID], round))
			}
			cells[crossNames+place] = Cell{Mark: Void}
			table.add(p.ID, append(cells, make([]Cell, len(largest)-len(group))...)...)
		}
	}
	table.note("Read along a row. Shaded: won, or ahead over several games. R: the round of a game to come. Totals include byes.")
	return table
}

// crossGame is a line of a score card with its round.
type crossGame struct {
	standing.CardLine
	round int
}

func (g crossGame) known(round int) bool { return g.Counts && g.round <= round }

// crossGames sorts a player's games by opponent, and totals those up to a round.
func crossGames(id model.PlayerID, card []standing.CardLine, rr roundRobin, round int) (map[model.PlayerID][]crossGame, model.Record) {
	games := map[model.PlayerID][]crossGame{}
	var total model.Record
	for n := rr.first; n <= rr.last; n++ {
		g := crossGame{card[n-1], n}
		if g.Game != nil {
			games[g.Game.Opponent(id)] = append(games[g.Game.Opponent(id)], g)
		}
		if n <= round {
			total.Add(g.Gain)
			total.Add(model.Record{Spread: g.Adjustment, Points: g.Adjustment})
		}
	}
	return games, total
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
		sum.Add(g.Gain)
		lines[i] = g.Game.Label()
		if g.Game.Outcome == model.Played {
			lines[i] = ScoreLine(g.Game, g.Seat)
		}
	}
	cell := gameCell(sum.Wins > sum.Losses)
	switch {
	case len(games) == 1:
		cell.Text, cell.Detail = lines[0], words.When(games[0].known(round), words.Signed(sum.Spread))
	case len(games) == 2 || len(games) > 2 && sum == model.Record{}:
		cell.Text, cell.Detail = lines[0], lines[1]
	case len(games) > 2:
		cell.Text, cell.Detail = WonLost(sum), words.Signed(sum.Spread)
	}
	return cell
}

// teamCrossTable has a row and a column for each team, in the league's order.
func teamCrossTable(d *model.Division, rr roundRobin, round int) (Table, error) {
	teams := standing.Teams(d, round)
	if len(teams) > maxCrossPlayers {
		return Table{}, tooManyToCross(d, "teams")
	}
	table := resultsTable(d, "Cross-table", round)
	table.Columns = []Column{{Title: "Line", Align: Right}, teamColumn(d.Event()), {Title: "Points", Align: Centre}}
	table.GridFrom = crossNames
	lineOf := map[string]int{}
	for i, team := range teams {
		lineOf[model.NameKey(team.Name)] = i + 1
		table.Columns = append(table.Columns, Column{Title: "v " + words.Number(i+1), Align: Centre})
		points := Cell{Text: team.MatchPoints.String(), Detail: WonLost(team.Record), Strong: true}
		cells := append([]Cell{plain(words.Number(i + 1)), strong(team.Name), points}, make([]Cell, len(teams))...)
		cells[crossNames+i].Mark = Void
		table.add(0, cells...)
	}
	lead := map[*Cell]model.Halves{}
	for n := rr.first; n <= rr.last; n++ {
		for _, t := range standing.Ties(d, n) {
			for side := range t.Teams {
				own, other := lineOf[model.NameKey(t.Teams[side])], lineOf[model.NameKey(t.Teams[1-side])]
				if own == 0 || other == 0 {
					continue
				}
				cell, text := &table.Rows[own-1].Cells[crossNames+other-1], fmt.Sprintf("R%d", n)
				if n <= round {
					text, lead[cell] = cmp.Or(tieScore(t, side), text), lead[cell]+t.Points[side]-t.Points[1-side]
				}
				// A second meeting goes under the first.
				earlier := *cell
				*cell = gameCell(lead[cell] > 0)
				cell.Text = cmp.Or(earlier.Text, text)
				cell.Detail = words.When(earlier.Text != "", words.Join(" ", earlier.Detail, text))
			}
		}
	}
	table.note("Read along a row: the games won and lost in each match. Shaded: won. " +
		"R: the round of a match to come. Points include byes.")
	return table, nil
}
