package projector

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/reports"
	"wallchart/reports/paper"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
)

func rankColumns(wins, tieBreak string) []kit.Column {
	return []kit.Column{
		kit.NumberColumn(""), {Title: "Name", Grow: true}, kit.NumberColumn(wins), kit.NumberColumn(tieBreak),
	}
}

func rankRow(place int, name, wins, tieBreak string) kit.Row {
	return kit.Row{Cells: []kit.Cell{
		{Text: strconv.Itoa(place)}, {Text: name, Bold: true}, {Text: wins, Bold: true}, {Text: tieBreak},
	}}
}

func afterRound(d *model.Division, subject string, n int) string {
	if d.DropsIn() && !pairing.Finished(d) {
		return subject + " so far"
	}
	if open := d.Round(n).Count(model.Pending); open > 0 {
		return fmt.Sprintf("%s in round %d, %d to come", subject, n, open)
	}
	if pairing.Finished(d) {
		return subject + " at the finish"
	}
	return fmt.Sprintf("%s after round %d", subject, n)
}

func standingSlide(d *model.Division, n int) slide {
	title, _ := d.Event().Settings.TieBreakCell(model.Record{})
	s := slide{title: afterRound(d, "Standings", n), columns: rankColumns("Won", title)}
	if d.DropsIn() {
		s.columns[2].Title = "Won–lost"
	}
	group := 0
	for _, p := range reports.ShownPlacings(d, n) {
		record := p.Record
		if p.Group != 0 {
			record = p.Segment.Record
		}
		if p.Group != group {
			heading := "In no group"
			group = p.Group
			if group != 0 {
				heading = fmt.Sprintf("Group %d, this segment", group)
			}
			s.rows = append(s.rows, kit.Row{Heading: heading})
		}
		_, spread := d.Event().Settings.TieBreakCell(record)
		s.rows = append(s.rows, rankRow(p.Place, p.Player.Name, cmp.Or(words.When(d.DropsIn(), reports.WonLost(record)), record.Wins.String()), spread))
	}
	return s
}

// overallSlide ranks the teams across all divisions. It has no rows unless a team plays in several, and has a result.
func overallSlide(t *model.Tournament) slide {
	hasResults := func(d *model.Division) bool { return d.LatestResults() > 0 }
	hidden := director.HoldsStandings(t)
	if len(t.Divisions) < 2 || !slices.ContainsFunc(t.Divisions, hasResults) || hidden {
		return slide{}
	}
	league := standing.CombinedLeague(t, t.Divisions, model.MaxRounds)
	if !league.Combined {
		return slide{}
	}
	when := " overall at the finish"
	if len(director.Unfinished(t)) > 0 {
		when = " overall so far"
	}
	return leagueSlide(t.Divisions[0], reports.TeamsTitle(t)+when, league)
}

// leagueSlide ranks the teams. It has no rows if there are none.
func leagueSlide(d *model.Division, title string, league standing.League) slide {
	s := slide{title: title}
	for _, team := range league.Teams {
		title, spread := d.Event().Settings.TieBreakCell(team.Record)
		titles, figures := [2]string{"Won", title}, [2]string{team.Wins.String(), spread}
		switch league.Rule {
		case standing.ByAverage:
			_, spread = d.Event().Settings.TieBreakCell(team.AverageTieBreaks())
			titles[0], figures = "Wins", [2]string{fmt.Sprintf("%.2f", team.AverageWins()), spread}
			s.subtitle = cmp.Or(s.subtitle, "Averages for each player")
			if team.Divisor > max(1, team.Counted) {
				s.subtitle = fmt.Sprintf("Averages for each player, over at least %d", team.Divisor)
			}
		case standing.ByMatches:
			titles, figures = [2]string{"Match points", "Won"}, [2]string{team.MatchPoints.String(), team.Wins.String()}
		case standing.ByTotal, standing.ByBest:
		}
		s.columns = rankColumns(titles[0], titles[1])
		s.rows = append(s.rows, rankRow(team.Rank, team.Name, figures[0], figures[1]))
	}
	return s
}

// matchSlides returns the ties of round n and of the last to have results, or the
// parts of a bracket that are in play.
func matchSlides(d *model.Division, n int) []slide {
	var slides []slide
	for _, part := range paper.BracketParts(d, n) {
		if part.InPlay {
			slides = append(slides, slide{title: words.Dotted("Knock-out", part.Title), figure: part})
		}
	}
	if latest := d.LatestResults(); latest != n {
		slides = append(slides, tieSlide(d, latest))
	}
	return append(slides, tieSlide(d, n))
}

// tieSlide lists the matches of round n. It has no rows if there are none.
func tieSlide(d *model.Division, n int) slide {
	s, table := slide{title: fmt.Sprintf("Round %d matches", n)}, reports.Ties(d, n, n)
	for _, column := range table.Columns {
		if !column.Minor {
			s.columns = append(s.columns, kit.Column{Title: column.Title, Grow: column.Wide})
		}
	}
	for _, row := range table.Rows {
		cells := make([]kit.Cell, len(s.columns))
		for i := range cells {
			cells[i] = kit.Cell{Text: row.Cells[i].Text, Bold: row.Cells[i].Strong}
		}
		s.rows = append(s.rows, kit.Row{Cells: cells})
	}
	return s
}

// finalSlide gives the score of a final that is under way or has ended the event. Otherwise it is empty.
func finalSlide(d *model.Division, n int) slide {
	match, ok := standing.FinalMatch(d, n)
	first, second := d.Player(match.Players[0]), d.Player(match.Players[1])
	if !ok || first == nil || second == nil {
		return slide{}
	}
	var scores []string
	for _, g := range match.Games {
		switch g.Outcome {
		case model.Played:
			scores = append(scores, reports.ScoreLine(g, g.SeatOf(first.ID)))
		case model.Forfeit:
			scores = append(scores, g.Label())
		}
	}
	score := match.Records[0].Wins.String() + " – " + match.Records[1].Wins.String()
	b := &banner{lines: []string{first.Name, score, second.Name}, detail: strings.Join(scores, "   ")}
	if match.Winner() != 0 {
		b.caption = first.Name + " wins"
	}
	return slide{title: "The final", banner: b}
}
