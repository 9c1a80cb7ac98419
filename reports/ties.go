package reports

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports/internal/layout"
)

// Ties lists the team matches of rounds first to last, with their scores so far.
// Several rounds have a heading each.
func Ties(d *model.Division, first, last int) Table {
	table := Table{
		Title: "Team matches", Subtitle: words.Capital(words.Span("round", first, last)),
		Columns: []Column{
			{Title: "Tables", Align: Centre}, {Title: words.Capital(teamWord(d.Event())), Wide: true}, {Title: "Games", Align: Centre},
			{Title: "Opponents", Wide: true}, {Title: "Spread", Align: Right, Minor: true}, {Title: "Note", Minor: true},
		},
	}
	for n := first; n <= last; n++ {
		for i, t := range d.Ties(n) {
			if i == 0 && first < last {
				table.heading(dotted(fmt.Sprintf("Round %d", n), d.Event().When(n)))
			}
			if t.IsBye() {
				table.add(0, plain(noTable), strong(t.Teams[0]), Cell{}, plain("bye"), Cell{}, Cell{})
				continue
			}
			score, open := tieScore(t, 0), 0
			for _, g := range t.Games {
				if g != nil && g.Outcome == model.Pending {
					open++
				}
			}
			team := func(side int) Cell { return Cell{Text: t.Teams[side], Strong: !t.Over || t.Points[side] > 0} }
			table.add(0, strong(tablesOfTie(t)), team(0), Cell{Text: cmp.Or(score, "v"), Strong: score != ""}, team(1),
				plain(when(score != "", words.Signed(t.Records[0].Spread))), plain(when(score != "" && open > 0, words.Number(open)+" to come")))
		}
	}
	table.dropEmptyColumns()
	return table
}

// tablesOfTie returns the lowest and highest table of a tie's games.
func tablesOfTie(t model.TieScore) string {
	var tables []int
	for _, g := range t.Games {
		if g != nil && g.Table > 0 {
			tables = append(tables, g.Table)
		}
	}
	if tables == nil {
		return noTable
	}
	low, high := slices.Min(tables), slices.Max(tables)
	return words.Number(low) + when(high > low, "–"+words.Number(high))
}

// teamCrossTable has a row and a column for each team, in the league's order.
func (p *printer) teamCrossTable(d *model.Division, rr roundRobin, round int) ([]layout.Page, error) {
	teams := d.TeamStandings(round)
	if len(teams) > maxCrossPlayers {
		return nil, fmt.Errorf("a cross-table holds at most %d teams, and division %s has more", maxCrossPlayers, d.Name)
	}
	table := resultsTable(d, "Cross-table", round)
	table.Columns = []Column{{Title: "Line", Align: Right}, {Title: words.Capital(teamWord(d.Event())), Wide: true, role: nameRole}, {Title: "Points", Align: Centre}}
	lineOf := map[string]int{}
	for i, team := range teams {
		lineOf[model.NameKey(team.Name)] = i + 1
		table.Columns = append(table.Columns, Column{Title: "v " + words.Number(i+1), Align: Centre})
		table.add(0, append([]Cell{plain(words.Number(i + 1)), strong(team.Name), {Text: team.MatchPoints.String(), Detail: wonLost(team.Record), Strong: true}},
			make([]Cell, len(teams))...)...)
	}
	lead := map[*Cell]model.Halves{}
	for n := rr.first; n <= rr.last; n++ {
		for _, t := range d.Ties(n) {
			for side := range t.Teams {
				own, other := lineOf[model.NameKey(t.Teams[side])], lineOf[model.NameKey(t.Teams[1-side])]
				if own == 0 || other == 0 {
					continue
				}
				cell, text := &table.Rows[own-1].Cells[crossNames+other-1], fmt.Sprintf("R%d", n)
				if n <= round {
					text, lead[cell] = cmp.Or(tieScore(t, side), text), lead[cell]+t.Points[side]-t.Points[1-side]
				}
				met := *cell
				if *cell = gameCell(lead[cell] > 0); met.Text == "" {
					cell.Text = text
				} else {
					cell.Text, cell.Detail = met.Text, words.Join(" ", met.Detail, text)
				}
			}
		}
	}
	table.note("Read along a row: the games won and lost in each match. Shaded: won. R: the round of a match to come. Points include byes.")
	paper := table.onGrid(crossNames)
	for i, row := range paper.Rows {
		row.Cells[crossNames+i] = layout.Cell{Void: true}
	}
	paper.Large = p.LargeType
	return p.doc.Table(table.headingIn(d), paper), nil
}

// teamInTie returns a player's team if the round is one of ties.
func teamInTie(d *model.Division, round int, p *model.Player) string {
	return when(len(d.Round(round).Ties) > 0, d.Event().TeamOf(p))
}
