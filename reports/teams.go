package reports

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/reports/internal/layout"
)

// Teams returns the team standings as of a round. Each team's row, which has no
// Player, is followed by a row for each of its players.
func Teams(d *model.Division, round int) Table {
	round = pairedRound(d, round)
	table := resultsTable(d, "Teams", round)
	table.Columns = []Column{
		{Title: "Rank", Align: Right}, numberColumn, {Title: "Team", Wide: true},
		{Title: "Won–lost", Align: Centre}, {Title: tieBreakTitle(d), Align: Right},
	}
	for _, team := range d.TeamStandings(round) {
		table.add(0, strong(number(team.Rank)), Cell{}, strong(team.Name), strong(wonLost(team.Record)), strong(tieBreak(d, team.Record)))
		for i, member := range team.Members {
			record, spread := wonLost(member.Record), tieBreak(d, member.Record)
			if i >= team.Counted {
				record, spread = "("+record+")", "("+spread+")"
			}
			p := member.Player
			table.add(p.ID, Cell{}, plain(number(p.Number)), plain(listedName(p)), plain(record), plain(spread))
		}
	}
	if d.TeamBest > 0 {
		table.note(fmt.Sprintf("A team is ranked on its best %s. Results in brackets do not count.", count(d.TeamBest, "player")))
	}
	return table
}

func (p *printer) teams(d *model.Division, round int) ([]layout.Page, error) {
	table := Teams(d, round)
	if len(table.Rows) == 0 {
		return nil, fmt.Errorf("division %s has no teams", d.Name)
	}
	var pages []layout.Page
	// A long list buries the teams' order, so that gets a page of its own first.
	if len(table.Rows) > 3*roomyRows {
		summary := table
		summary.Columns, summary.Rows = slices.Clone(table.Columns), nil
		for _, row := range table.Rows {
			if row.Player == 0 {
				summary.add(0, slices.Clone(row.Cells)...)
			}
		}
		summary.dropEmptyColumns()
		pages = p.list(d, summary)
	}
	paper := table.onPaper()
	for i, row := range table.Rows {
		paper.Rows[i].Leads = row.Player == 0
	}
	return append(pages, p.doc.Table(table.headingIn(d), paper)...), nil
}
