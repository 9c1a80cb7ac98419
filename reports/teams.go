package reports

import (
	"fmt"

	"wallchart/model"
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
