package reports

import (
	"cmp"
	"fmt"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/words"
)

// Season returns a club's season table.
func Season(s *club.Season) Table {
	table := Table{Title: "Season", Subtitle: words.Count(len(s.Events), "event")}
	var days model.Tournament
	for _, e := range s.Events {
		days.Start, days.End = cmp.Or(days.Start, e.Date), e.Date
	}
	table.Subtitle = words.Dotted(table.Subtitle, EventDates(&days))
	table.Columns = []Column{
		{Title: "Rank", Align: Right}, nameColumn, {Title: "Points", Align: Right},
		figureColumn("Events"), figureColumn("Games"), figureColumn("Wins"),
		figureColumn("Spread"), figureColumn("Rating"), figureColumn("Peak"),
	}
	provisional := false
	for _, l := range s.Lines {
		provisional = provisional || l.Rating.Provisional || l.Peak.Provisional
		table.add(0, strong(words.Number(l.Rank)), strong(l.Person.Name), strong(l.Points.String()),
			plain(words.Number(l.Events)), plain(words.Number(l.Games)), plain(l.Wins.String()), plain(words.Signed(l.Spread)),
			plain(l.Rating.String()), plain(l.Peak.String()))
	}
	columns := len(table.Columns)
	table.DropEmptyColumns()
	table.note(words.Join(" ", scoring(s.Rules), "Games are those played, and wins include byes.",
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
