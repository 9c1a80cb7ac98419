package projector

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/reports"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

// slide is one page of the projector: a banner, a bracket, or a list with fewer columns than
// a sheet, to be read across a hall.
type slide struct {
	// aside follows the event's name, above the title.
	title, aside string
	banner       *banner
	bracket      *reports.BracketPart
	columns      []kit.Column
	rows         []kit.Row
	// right is where the rows go on to the right-hand side, or 0 if they have the whole width.
	right int
}

// slidesOf returns each division's pairings, while any are open, and its standings, and then
// the teams overall. With suspense, standings of a last round wait for the prize-giving.
func slidesOf(t *model.Tournament, suspense bool) []slide {
	var slides []slide
	for _, d := range t.Divisions {
		for _, s := range divisionSlides(d, suspense) {
			if len(t.Divisions) > 1 {
				s.title = parts.DivisionTitle(d) + " · " + s.title
			}
			slides = append(slides, s.pages()...)
		}
	}
	slides = append(slides, overallSlide(t, suspense).pages()...)
	if start := t.When(1); len(slides) == 0 && start != "" {
		return []slide{{title: "Welcome", banner: &banner{caption: "Round 1", lines: []string{start}}}}
	}
	return slides
}

func divisionSlides(d *model.Division, suspense bool) []slide {
	var slides []slide
	posted, latest := d.PostedRound(), d.LatestResults()
	playing := posted > 0 && d.Round(posted).Count(model.Pending) > 0
	if final, ok := finalSlide(d, posted); ok {
		slides = append(slides, final)
	}
	if playing {
		slides = append(slides, pairingSlide(d, posted))
	}
	slides = append(slides, matchSlides(d, posted)...)
	if suspense && inLastRound(d) {
		if !playing {
			slides = append(slides, slide{title: "All games are in", banner: &banner{lines: []string{"The prize-giving is next"}}})
		}
	} else if latest > 0 {
		standings := standingSlide(d, latest)
		if next := d.Event().When(latest + 1); next != "" && !pairing.Finished(d) {
			standings.aside = fmt.Sprintf("Round %d: %s", latest+1, next)
		}
		slides = append(slides, standings, leagueSlide(d, afterRound(d, reports.TeamsTitle(d.Event()), latest), d.League(latest)))
	}
	return slides
}

func inLastRound(d *model.Division) bool {
	latest := d.LatestResults()
	return latest > 0 && latest == pairing.LastRound(d)
}

// pairingSlide gives the turn a column of its own, which no long name can cut off.
func pairingSlide(d *model.Division, n int) slide {
	s := slide{title: fmt.Sprintf("Round %d pairings", n), columns: []kit.Column{
		{Title: "Name", Grow: true}, kit.NumberColumn("Table"), {Title: "Go"}, {Title: "Opponent", Grow: true},
	}}
	if start := d.Event().When(n); start != "" {
		s.aside = fmt.Sprintf("Round %d: %s", n, start)
	}
	for _, line := range parts.ListGames(d, n) {
		for seat, p := range line.Players {
			g := line.Game
			if p == nil || g == nil || g.Outcome == model.Absent && line.Instead == g.Label() {
				continue
			}
			cells := []kit.Cell{{Text: p.Name, Bold: true}, {Bold: true, Tone: kit.Accent}, {}, {Text: line.Instead}}
			if g.IsMeeting() {
				cells[1].Text, cells[2], cells[3].Text = words.UnlessZero(g.Table), turnCell(g, seat), line.Players[1-seat].Name
				if len(d.Round(n).Ties) > 0 {
					cells[3].Text = words.Join(" · ", cells[3].Text, line.Teams[1-seat])
				}
			}
			s.rows = append(s.rows, kit.Row{Cells: cells})
		}
	}
	// Names of ordinary length are never cut to make room for an opponent's team.
	const ordinary = 22
	s.columns[0].Grow = slices.ContainsFunc(s.rows, func(row kit.Row) bool { return len([]rune(row.Cells[0].Text)) > ordinary })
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

func afterRound(d *model.Division, subject string, n int) string {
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
	s := slide{title: afterRound(d, "Standings", n), columns: []kit.Column{kit.NumberColumn(""), {Title: "Name", Grow: true}, kit.NumberColumn("Won"), kit.NumberColumn(title)}}
	group := 0
	for _, p := range d.Placings(n) {
		record := p.Record
		if p.Group != 0 {
			record = p.Segment.Record
		}
		if p.Group != group {
			heading := "In no group"
			if group = p.Group; group != 0 {
				heading = fmt.Sprintf("Group %d, this segment", group)
			}
			s.rows = append(s.rows, kit.Row{Heading: heading})
		}
		_, spread := d.Event().Settings.TieBreakCell(record)
		s.rows = append(s.rows, kit.Row{Cells: []kit.Cell{
			{Text: strconv.Itoa(p.Place)}, {Text: p.Player.Name, Bold: true}, {Text: record.Wins.String(), Bold: true}, {Text: spread},
		}})
	}
	return s
}

// overallSlide has no rows unless some team plays in several divisions, and has a result.
func overallSlide(t *model.Tournament, suspense bool) slide {
	hasResults := func(d *model.Division) bool { return d.LatestResults() > 0 }
	if len(t.Divisions) < 2 || !slices.ContainsFunc(t.Divisions, hasResults) || suspense && slices.ContainsFunc(t.Divisions, inLastRound) {
		return slide{}
	}
	league := t.League(t.Divisions, model.MaxRounds)
	if !league.Combined {
		return slide{}
	}
	when := " overall at the finish"
	if len(director.Unfinished(t)) > 0 {
		when = " overall so far"
	}
	return leagueSlide(t.Divisions[0], reports.TeamsTitle(t)+when, league)
}

// leagueSlide has no rows if there are no teams.
func leagueSlide(d *model.Division, title string, league model.League) slide {
	s := slide{title: title}
	for _, team := range league.Teams {
		title, spread := d.Event().Settings.TieBreakCell(team.Record)
		titles, figures := [2]string{"Won", title}, [2]string{team.Wins.String(), spread}
		switch league.Rule {
		case model.ByAverage:
			_, spread = d.Event().Settings.TieBreakCell(team.AverageTieBreaks())
			titles[0], figures = "Wins", [2]string{fmt.Sprintf("%.2f", team.AverageWins()), spread}
			if s.aside = cmp.Or(s.aside, "Averages for each player"); team.Divisor > max(1, team.Counted) {
				s.aside = fmt.Sprintf("Averages for each player, over at least %d", team.Divisor)
			}
		case model.ByMatches:
			titles, figures = [2]string{"Match points", "Won"}, [2]string{team.MatchPoints.String(), team.Wins.String()}
		case model.ByTotal, model.ByBest:
		}
		s.columns = []kit.Column{kit.NumberColumn(""), {Title: "Name", Grow: true}, kit.NumberColumn(titles[0]), kit.NumberColumn(titles[1])}
		s.rows = append(s.rows, kit.Row{Cells: []kit.Cell{{Text: strconv.Itoa(team.Rank)}, {Text: team.Name, Bold: true}, {Text: figures[0], Bold: true}, {Text: figures[1]}}})
	}
	return s
}

// finalSlide gives the score of a final that is under way or has ended the event.
func finalSlide(d *model.Division, n int) (slide, bool) {
	match, ok := d.FinalMatch(n)
	first, second := d.Player(match.Players[0]), d.Player(match.Players[1])
	if !ok || first == nil || second == nil {
		return slide{}, false
	}
	var scores []string
	for round, games := n, (match.Records[0].Wins+match.Records[0].Losses)/2; round > 0 && len(scores) < int(games); round-- {
		if g, err := d.FindGame(round, first.ID, second.ID); err == nil && g.Outcome == model.Played {
			seat := g.SeatOf(first.ID)
			scores = append(scores, words.Number(g.Seats[seat].Score)+"–"+words.Number(g.Seats[1-seat].Score))
		} else if err == nil && g.Outcome == model.Forfeit {
			scores = append(scores, g.Label())
		}
	}
	slices.Reverse(scores)
	b := &banner{lines: []string{first.Name, match.Records[0].Wins.String() + " – " + match.Records[1].Wins.String(), second.Name}, detail: strings.Join(scores, "   ")}
	if match.Decided {
		b.caption = first.Name + " wins"
	}
	return slide{title: "The final", banner: b}, true
}
