package reports

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/words"
)

// ClubTable is one of the tables that a club has.
type ClubTable struct {
	Title, Summary string
	// Seasonal is set if it follows the season's rules.
	Seasonal bool
	Of       func(*club.Club, *club.Season) Table
}

// ClubTables lists them.
func ClubTables() []ClubTable {
	ofSeason := func(build func(*club.Season) Table) func(*club.Club, *club.Season) Table {
		return func(_ *club.Club, s *club.Season) Table { return build(s) }
	}
	return []ClubTable{
		{"Season", "The season table of the events in the same folder.", true, ofSeason(Season)},
		{"Averages", "Each player's average, highs and attendance in that season.", true, ofSeason(Figures)},
		{"Records", "Its high games and words, and the most bingos.", true, ofSeason(Records)},
		{"Ladder", "The club's ladder.", false, func(c *club.Club, s *club.Season) Table { return Ladder(c.Ladder(s.Division)) }},
	}
}

// In a club's tables, a row's Player is the Number of its person.
func rowOf(p *club.Person) model.PlayerID { return model.PlayerID(p.Number) }

func seasonTable(title string, s *club.Season) Table {
	var days model.Tournament
	for _, e := range s.Events {
		days.Start, days.End = cmp.Or(days.Start, e.Date), e.Date
	}
	return Table{Title: title, Subtitle: words.Dotted(words.Count(len(s.Events), "event"), EventDates(&days))}
}

// Season returns a club's season table.
func Season(s *club.Season) Table {
	table := seasonTable("Season", s)
	table.Columns = []Column{
		{Title: "Rank", Align: Right}, nameColumn, {Title: "Points", Align: Right},
		figureColumn("Events"), figureColumn("Games"), figureColumn("Wins"),
		figureColumn("Spread"), figureColumn("Rating"), figureColumn("Peak"),
	}
	provisional := false
	for _, l := range s.Lines {
		provisional = provisional || l.Rating.Provisional || l.Peak.Provisional
		table.add(rowOf(l.Person), strong(words.Number(l.Rank)), strong(l.Person.Name), strong(l.Points.String()),
			plain(words.Number(l.Events)), plain(words.Number(l.Games)), plain(l.Wins.String()), plain(words.Signed(l.Spread)),
			plain(l.Rating.String()), plain(l.Peak.String()))
	}
	columns := len(table.Columns)
	table.DropEmptyColumns()
	table.note(words.Join(" ", scoring(s.Rules), "Games are those played, and wins include any byes.",
		words.When(len(table.Columns) == columns, "Ratings are estimates."), words.When(provisional, club.ProvisionalNote)))
	table.note(s.Notes...)
	return table
}

func scoring(rules model.Season) string {
	points := "A point for each win"
	if rules.Points != "" {
		points = "Points by place (" + rules.Points + ")"
	}
	if rules.Best > 0 {
		return fmt.Sprintf("%s, in each player's best %s.", points, words.Count(rules.Best, "event"))
	}
	return points + "."
}

// Figures returns each person's averages, highs and attendance in a season, the best average first.
func Figures(s *club.Season) Table {
	table := seasonTable("Averages", s)
	table.Columns = []Column{
		nameColumn, {Title: "Average", Align: Right}, {Title: "Won–lost", Align: Centre}, {Title: "High game", Align: Right},
		figureColumn("Bingos"), {Title: "High word", Minor: true}, figureColumn("Attended"),
	}
	lines := slices.Clone(s.Lines)
	slices.SortStableFunc(lines, func(a, b club.Line) int { return cmp.Compare(b.Average.Value(), a.Average.Value()) })
	for _, l := range lines {
		table.add(rowOf(l.Person), strong(l.Person.Name), strong(l.Average.String()), plain(WonLost(model.Record{Wins: l.Wins, Losses: l.Losses})),
			plain(words.UnlessZero(l.HighGame)), plain(words.UnlessZero(l.Bingos)), plain(l.HighWord.String()),
			plain(fmt.Sprintf("%d of %d", l.Events, len(s.Events))))
	}
	table.DropEmptyColumns()
	table.note("Averages and high games are of the scores as played, without any handicap.")
	return table
}

// Records returns the top few of a season's games, words, bingos and attendance.
func Records(s *club.Season) Table {
	const top = 5
	table := seasonTable("Records", s)
	table.Columns = []Column{{Align: Right}, nameColumn, {Wide: true}}
	games, plays := s.Feats()
	for i, feats := range [][]club.Feat{games, plays} {
		for k, feat := range feats[:min(top, len(feats))] {
			if k == 0 {
				table.heading([]string{"High games", "High words"}[i])
			}
			table.add(rowOf(feat.Person), strong(words.Number(feat.Score)), plain(feat.Person.Name),
				plain(words.Dotted(feat.Word, cmp.Or(Day(feat.Event.Date), feat.Event.Name))))
		}
	}
	most := func(title string, count func(club.Line) int) {
		lines := slices.DeleteFunc(slices.Clone(s.Lines), func(l club.Line) bool { return count(l) == 0 })
		slices.SortStableFunc(lines, func(a, b club.Line) int { return count(b) - count(a) })
		for k, l := range lines[:min(top, len(lines))] {
			if k == 0 {
				table.heading(title)
			}
			table.add(rowOf(l.Person), strong(words.Number(count(l))), plain(l.Person.Name), plain(words.Count(l.Games, "game")))
		}
	}
	most("Most bingos", func(l club.Line) int { return l.Bingos })
	most("Most events attended", func(l club.Line) int { return l.Events })
	return table
}

// Ladder returns a club's ladder.
func Ladder(ladder []club.Rung) Table {
	table := Table{Title: "Ladder", Subtitle: words.Count(len(ladder), "player"), Columns: []Column{
		{Title: "Rung", Align: Right}, {Title: "Move", Minor: true, Role: MoveRole}, nameColumn,
		figureColumn("Games"), figureColumn("Rating"), {Title: "Last played", Align: Right},
	}}
	for i, rung := range ladder {
		table.add(rowOf(rung.Person), strong(words.Number(i+1)), moveCell(rung.Rose), strong(rung.Person.Name),
			plain(words.Number(rung.Person.Games)), plain(rung.Person.Rating.String()), plain(Day(rung.Person.Last().Event.Date)))
	}
	table.DropEmptyColumns()
	table.note("Beat someone above you and you take their rung. The moves are those of the latest event.")
	return table
}
