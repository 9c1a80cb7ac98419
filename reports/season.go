package reports

import (
	"errors"
	"fmt"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/words"
	"wallchart/reports/internal/layout"
)

// SeasonSheet is not among Sheets, since no one event can give it: it needs Job.Season.
const SeasonSheet model.SheetName = "season"

var seasonSheet = sheet{SheetInfo: SheetInfo{Name: SeasonSheet, Title: "Season"}, whole: (*printer).season}

// Season returns a club's season table.
func Season(s *club.Season) Table {
	table := Table{Title: "Season", Subtitle: words.Count(len(s.Events), "event")}
	var days model.Tournament
	for _, e := range s.Events {
		if days.End = e.Date; days.Start == "" {
			days.Start = e.Date
		}
	}
	table.Subtitle = dotted(table.Subtitle, eventDates(&days))
	figure := func(title string) Column { return Column{Title: title, Align: Right, Minor: true} }
	table.Columns = []Column{
		{Title: "Rank", Align: Right}, nameColumn, {Title: "Points", Align: Right},
		figure("Events"), figure("Games"), figure("Wins"), figure("Spread"), figure("Rating"), figure("Peak"),
	}
	provisional := false
	for _, l := range s.Lines {
		provisional = provisional || l.Rating.Provisional || l.Peak.Provisional
		table.add(0, strong(words.Number(l.Rank)), strong(l.Person.Name), strong(l.Points.String()),
			plain(words.Number(l.Events)), plain(words.Number(l.Games)), plain(l.Wins.String()), plain(words.Signed(l.Spread)),
			plain(l.Rating.String()), plain(l.Peak.String()))
	}
	columns := len(table.Columns)
	table.dropEmptyColumns()
	table.note(words.Join(" ", scoring(s.Rules), "Games are those played, and wins include byes.", when(len(table.Columns) == columns, "Ratings are estimates."),
		when(provisional, club.ProvisionalNote)))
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

func (p *printer) season([]*model.Division) ([]layout.Page, error) {
	if p.Season == nil || len(p.Season.Lines) == 0 {
		return nil, errors.New("no event of the club has a game in the season")
	}
	table := Season(p.Season)
	return p.doc.Table(layout.Heading{Title: table.Title, Subtitle: table.Subtitle}, table.onPaper()), nil
}
