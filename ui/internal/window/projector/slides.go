package projector

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/reports"
	"wallchart/reports/paper"
	"wallchart/reports/public"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

// slide is one page of the projector: a banner, a figure, or a list with fewer columns than
// a sheet, to be read across a hall.
type slide struct {
	// subtitle follows the event's name, above the title.
	title, subtitle string
	banner          *banner
	figure          paper.Figure
	columns         []kit.Column
	rows            []kit.Row
	// right is where the rows go on to the right-hand side, or 0 if they have the whole width.
	right int
}

// eventSlides returns each division's pairings, while any are open, and its standings, and then
// the teams overall. It leaves out standings that are being kept secret.
func eventSlides(t *model.Tournament) []slide {
	var slides []slide
	for _, d := range t.Divisions {
		for _, s := range divisionSlides(d) {
			slides = append(slides, s.of(d).pages()...)
		}
	}
	slides = append(slides, overallSlide(t).pages()...)
	if start := t.When(1); len(slides) == 0 && start != "" {
		return []slide{{title: "Welcome", banner: &banner{caption: "Round 1", lines: []string{start}}}}
	}
	return slides
}

// of names a slide's division, if the event has several.
func (s slide) of(d *model.Division) slide {
	if len(d.Event().Divisions) > 1 {
		s.title = parts.DivisionTitle(d) + " · " + s.title
	}
	return s
}

func divisionSlides(d *model.Division) []slide {
	posted, latest := d.PostedRound(), d.LatestResults()
	playing := posted > 0 && d.Round(posted).Count(model.Pending) > 0 || d.DropsIn() && len(d.Players) > 0 && !pairing.Finished(d)
	slides := []slide{finalSlide(d, posted)}
	if playing {
		slides = append(slides, pairingSlide(d, posted))
	}
	slides = append(slides, matchSlides(d, posted)...)
	if public.HoldsPlaces(d) {
		if !playing {
			next := &banner{lines: []string{"The prize-giving is next"}}
			slides = append(slides, slide{title: "All games are in", banner: next})
		}
	} else if latest > 0 {
		standings := standingSlide(d, latest)
		if next := d.Event().When(latest + 1); next != "" && !pairing.Finished(d) {
			standings.subtitle = fmt.Sprintf("Round %d: %s", latest+1, next)
		}
		teams := leagueSlide(d, afterRound(d, reports.TeamsTitle(d.Event()), latest), standing.LeagueOf(d, latest))
		slides = append(slides, standings, teams)
		// Until a round's first result is in, the hall is looking for its tables.
		if plot, err := reports.RacePlot(d, latest, 0); err == nil && len(plot.Steps) > 2 && (!playing || latest >= posted) {
			slides = append(slides, raceSlide(plot))
		}
	}
	return slides
}

func raceSlide(plot reports.Plot) slide {
	return slide{title: plot.Title, subtitle: plot.Subtitle, figure: paper.PlotFigure(plot)}
}

// pairingSlide lists round n by name. Who goes first has its own column, so that a long name cannot cut it off.
func pairingSlide(d *model.Division, n int) slide {
	s := slide{title: reports.PairingsTitle(d, n), columns: []kit.Column{
		{Title: "Name", Grow: true}, kit.NumberColumn(reports.TableTitle(d)), {Title: "Go"}, {Title: "Opponent", Grow: true},
	}}
	if start := d.Event().When(n); start != "" {
		s.subtitle = fmt.Sprintf("Round %d: %s", n, start)
	}
	lines := parts.ListGames(d, n)
	if d.DropsIn() {
		lines = parts.WithoutOnlookers(lines)
		for _, p := range d.Attendance().Free {
			s.rows = append(s.rows, kit.Row{Cells: []kit.Cell{{Text: p.Name, Bold: true}, {}, {}, {Text: "free", Tone: kit.Accent}}})
		}
	}
	for _, line := range lines {
		for seat, p := range line.Players {
			g := line.Game
			if p == nil || g == nil || g.Outcome == model.Absent && line.Instead == g.Label() {
				continue
			}
			cells := []kit.Cell{{Text: p.Name, Bold: true}, {Bold: true, Tone: kit.Accent}, {}, {Text: line.Instead}}
			if g.IsMeeting() {
				cells[1].Text, cells[2] = words.UnlessZero(g.Table), turnCell(g, seat)
				cells[0].Text += parts.HandicapMark(g, seat)
				cells[3].Text = line.Players[1-seat].Name + parts.HandicapMark(g, 1-seat)
				if len(d.Round(n).Ties) > 0 {
					cells[3].Text = words.Dotted(cells[3].Text, line.Teams[1-seat])
				}
			}
			s.rows = append(s.rows, kit.Row{Cells: cells})
		}
	}
	// Names of ordinary length are never cut to make room for an opponent's team.
	const ordinary = 22
	longName := func(row kit.Row) bool { return len([]rune(row.Cells[0].Text)) > ordinary }
	s.columns[0].Grow = slices.ContainsFunc(s.rows, longName)
	words.Sort(s.rows, func(row kit.Row) string { return row.Cells[0].Text })
	return s
}

func turnCell(g *model.Game, seat int) kit.Cell {
	switch {
	case g.Starts == model.Unsettled:
		return kit.Cell{Text: "draw", Tone: kit.Muted}
	case g.Started(seat):
		return kit.Cell{Text: "1st", Bold: true}
	}
	return kit.Cell{Text: "2nd", Tone: kit.Muted}
}

// rowsPerSide fixes the type size as a share of the screen's height.
const rowsPerSide = 12

// pages shares a list evenly among as few pages as will hold it, two sides to a
// page. A side never ends on a heading, and a page that starts under one repeats it.
func (s slide) pages() []slide {
	switch {
	case s.banner == nil && s.figure == nil && len(s.rows) == 0:
		return nil
	case len(s.rows) <= rowsPerSide:
		return []slide{s}
	}
	sides := 2 * ((len(s.rows) + 2*rowsPerSide - 1) / (2 * rowsPerSide))
	start := func(side int) int {
		at := (side*len(s.rows) + sides - 1) / sides
		if at > 0 && s.rows[at-1].Heading != "" {
			at--
		}
		return at
	}
	var pages []slide
	for side := 0; side < sides; side += 2 {
		page, first := s, start(side)
		page.rows = nil
		for above := first - 1; above >= 0 && s.rows[first].Heading == "" && page.rows == nil; above-- {
			if s.rows[above].Heading != "" {
				page.rows = []kit.Row{s.rows[above]}
			}
		}
		page.right = len(page.rows) + start(side+1) - first
		page.rows = append(page.rows, s.rows[first:start(side+2)]...)
		pages = append(pages, page)
	}
	return pages
}
