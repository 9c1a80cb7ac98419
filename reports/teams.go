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

// Teams returns the team standings as of a round: the league table, whose rows
// have no Player, and then each team's players under its name.
func Teams(d *model.Division, round int) Table {
	round = pairedRound(d, round)
	league := standing.LeagueOf(d, round)
	table := leagueTable(d, league, resultsTable(d, TeamsTitle(d.Event()), round))
	table.addMembers(d, league, round)
	table.DropEmptyColumns()
	return table
}

// TeamsApart is Teams as two tables, the league and the teams' players.
func TeamsApart(d *model.Division, round int) (teams, members Table) {
	league := standing.LeagueOf(d, round)
	teams = leagueTable(d, league, resultsTable(d, TeamsTitle(d.Event()), round))
	members = teams
	members.Columns, members.Rows = slices.Clone(teams.Columns), nil
	members.Columns[members.Column(NameRole)] = nameColumn
	members.addMembers(d, league, round)
	members.DropEmptyColumns()
	teams.DropEmptyColumns()
	return teams, members
}

// TeamsTitle heads a league table: "Teams", or in a schools event "Schools".
func TeamsTitle(t *model.Tournament) string { return words.Capital(TeamWord(t)) + "s" }

// leagueTable adds the columns and a row for each team to a table that has its title.
func leagueTable(d *model.Division, league standing.League, table Table) Table {
	table.Columns = []Column{
		{Title: "Rank", Align: Right}, numberColumn, teamColumn(d.Event()),
		{Title: "Match points", Align: Right}, {Title: "Average wins", Align: Right}, figureColumn("Players"),
		{Title: "Won–lost", Align: Centre, Minor: league.Rule == standing.ByAverage},
		{Title: TieBreakTitle(d), Align: Right, Minor: league.Rule == standing.ByAverage},
	}
	smallest, largest := league.Sizes()
	for _, team := range league.Teams {
		size := words.Number(len(team.Members))
		if team.Counted < len(team.Members) {
			size = words.Number(team.Counted) + " of " + size
		}
		table.add(0, strong(words.Number(team.Rank)), Cell{}, strong(team.Name),
			strong(words.When(league.Rule == standing.ByMatches, team.MatchPoints.String())),
			strong(words.When(league.Rule == standing.ByAverage, fmt.Sprintf("%.2f", team.AverageWins()))),
			plain(words.When(smallest != largest, size)), Cell{Text: WonLost(team.Record), Strong: league.Rule <= standing.ByBest},
			plain(TieBreak(d, team.Record)))
	}
	rule, explanation := leagueRule(d, league)
	table.Subtitle = words.Dotted(table.Subtitle, rule)
	table.note(explanation)
	return table
}

// leagueRule says what the teams are ranked on, in brief and in full.
func leagueRule(d *model.Division, league standing.League) (rule, explanation string) {
	team, tieBreak := TeamWord(d.Event()), strings.ToLower(TieBreakTitle(d))
	switch smallest, largest := league.Sizes(); {
	case league.Rule == standing.ByMatches:
		return "ranked on match points", fmt.Sprintf("A match won is 1 point, and one drawn is half. Then come games won, and %s.", tieBreak)
	case league.Rule == standing.ByBest && d.TeamBest > 0:
		best := "best " + words.Count(d.TeamBest, "player")
		return "ranked on the " + best, fmt.Sprintf("A %s is ranked on its %s. Results in brackets do not count.", team, best)
	case league.Rule == standing.ByAverage:
		explanation = fmt.Sprintf("The %ss differ in size, so each is ranked on its players' average wins, "+
			"and then their average %s.", team, tieBreak)
		if i := slices.IndexFunc(league.Teams, func(t standing.TeamStanding) bool { return t.Divisor > max(1, t.Counted) }); i >= 0 {
			explanation += fmt.Sprintf(" One with fewer than %d is averaged over %[1]d.", league.Teams[i].Divisor)
		}
		if slices.ContainsFunc(league.Teams, func(t standing.TeamStanding) bool { return t.Counted < len(t.Members) }) {
			explanation += " A player who never came does not count."
		}
		return "ranked on average wins", explanation
	case league.Rule == standing.ByTotal && smallest != largest:
		return "ranked on total wins", fmt.Sprintf(
			"Every player counts, which favours the larger %ss: they have from %d to %d players.", team, smallest, largest)
	}
	return "", ""
}

// addMembers adds to a leagueTable each team's players under its name.
func (t *Table) addMembers(d *model.Division, league standing.League, round int) {
	for _, team := range league.Teams {
		t.heading(words.Ordinal(team.Rank) + " · " + team.Name)
		for i, member := range team.Members {
			record, spread := WonLost(member.Record), TieBreak(d, member.Record)
			if i >= team.Counted {
				record, spread = "("+record+")", "("+spread+")"
			}
			p := member.Player
			t.add(p.ID, Cell{}, plain(words.Number(p.Number)), plain(nameAsOf(d, p, round)), Cell{}, Cell{}, Cell{}, plain(record), plain(spread))
		}
	}
}

// OverallTeams returns the league table of all the divisions together, up to a round.
// It has no rows unless some team has players in more than one.
func OverallTeams(t *model.Tournament, round int) Table {
	table := Table{Title: TeamsTitle(t) + " overall", Subtitle: "Final results"}
	for _, d := range t.Divisions {
		if len(d.Players) > 0 && !IsOver(d, pairedRound(d, round)) {
			table.Subtitle, table.Caution = notFinal, true
		}
	}
	league := standing.CombinedLeague(t, t.Divisions, round)
	if !league.Combined {
		return table
	}
	table = leagueTable(t.Divisions[0], league, table)
	if league.Rule == standing.ByBest {
		table.Subtitle = cmp.Or(words.When(table.Caution, notFinal), "Final results")
		table.Notes = []string{fmt.Sprintf("Each %s has the sum of the results that count for it in each division.", TeamWord(t))}
	}
	table.DropEmptyColumns()
	return table
}

// Ties lists the team matches of rounds first to last, with their scores so far.
// Several rounds have a heading each.
func Ties(d *model.Division, first, last int) Table {
	table := Table{
		Title: "Team matches", Subtitle: words.Capital(words.Span("round", first, last)),
		Columns: []Column{
			{Title: "Tables", Align: Centre}, {Title: words.Capital(TeamWord(d.Event())), Wide: true}, {Title: "Games", Align: Centre, Role: GamesRole},
			{Title: "Opponents", Wide: true}, figureColumn("Spread"), {Title: "Note", Minor: true, Role: ToComeRole},
		},
	}
	for n := first; n <= last; n++ {
		for i, t := range standing.Ties(d, n) {
			if i == 0 && first < last {
				table.heading(words.Dotted(fmt.Sprintf("Round %d", n), d.Event().When(n)))
			}
			if t.IsBye() {
				table.add(0, plain(NoTable), strong(t.Teams[0]), Cell{}, plain("bye"), Cell{}, Cell{})
				continue
			}
			score := tieScore(t, 0)
			team := func(side int) Cell { return Cell{Text: t.Teams[side], Strong: !t.Over || t.Points[side] > 0} }
			table.add(0, strong(tablesOfTie(t)), team(0), Cell{Text: cmp.Or(score, "v"), Strong: score != ""}, team(1),
				plain(words.When(score != "", words.Signed(t.Records[0].Spread))), plain(toCome(t)))
		}
	}
	table.DropEmptyColumns()
	return table
}

// tablesOfTie returns the lowest and highest table of a tie's games.
func tablesOfTie(t standing.TieScore) string {
	var tables []int
	for _, g := range t.Games {
		if g != nil && g.Table > 0 {
			tables = append(tables, g.Table)
		}
	}
	if tables == nil {
		return NoTable
	}
	low, high := slices.Min(tables), slices.Max(tables)
	return words.Number(low) + words.When(high > low, "–"+words.Number(high))
}

// teamInTie returns a player's team if the round is one of ties.
func teamInTie(d *model.Division, round int, p *model.Player) string {
	return words.When(len(d.Round(round).Ties) > 0, d.Event().TeamOf(p))
}
