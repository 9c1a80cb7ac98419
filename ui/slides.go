package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"wallchart/model"
	"wallchart/ui/internal/desk"
	"wallchart/ui/internal/kit"
)

// slide is one page of the projector. It has fewer columns than a sheet, to be read across a hall.
type slide struct {
	title   string
	columns []kit.Column
	rows    []kit.Row
}

// slidesOf returns each division's pairings, while any are open, and its standings.
func slidesOf(t *model.Tournament, rowsPerSlide int) []slide {
	var slides []slide
	for _, d := range t.Divisions {
		var whole []slide
		if n := d.CurrentRound(); n > 0 && d.Round(n).Count(model.Pending) > 0 {
			whole = append(whole, pairingSlide(d, n))
		}
		if n := d.LatestResults(); n > 0 {
			whole = append(whole, standingSlide(d, n))
		}
		for _, s := range whole {
			if len(t.Divisions) > 1 {
				s.title = divisionTitle(d) + " · " + s.title
			}
			for rows := range slices.Chunk(s.rows, rowsPerSlide) {
				slides = append(slides, slide{s.title, s.columns, rows})
			}
		}
	}
	return slides
}

func pairingSlide(d *model.Division, n int) slide {
	s := slide{title: fmt.Sprintf("Round %d pairings", n), columns: []kit.Column{{Title: "Name", Grow: true}, numberColumn("Table"), {Title: "Opponent", Grow: true}}}
	for _, line := range listGames(d, n) {
		for seat, p := range line.players {
			if p == nil || line.game == nil || line.game.Outcome == model.Absent {
				continue
			}
			table, opponent := "", line.game.Label()
			if line.game.IsMeeting() {
				table, opponent = blankIfZero(line.game.Table), line.players[1-seat].Name
			}
			name := p.Name
			if line.game.IsMeeting() && line.game.Started(seat) {
				name += " *"
				s.columns[0].Title = "Name (* starts)"
			}
			s.rows = append(s.rows, kit.Row{Cells: []kit.Cell{{Text: name, Bold: true}, {Text: table, Bold: true, Tone: kit.Accent}, {Text: opponent}}})
		}
	}
	slices.SortFunc(s.rows, func(a, b kit.Row) int { return cmp.Compare(desk.Fold(a.Cells[0].Text), desk.Fold(b.Cells[0].Text)) })
	return s
}

func standingSlide(d *model.Division, n int) slide {
	s := slide{title: fmt.Sprintf("Standings after round %d", n), columns: []kit.Column{numberColumn(""), {Title: "Name", Grow: true}, numberColumn("Won"), numberColumn("Spread")}}
	if open := d.Round(n).Count(model.Pending); open > 0 {
		s.title = fmt.Sprintf("Standings in round %d, %d to come", n, open)
	}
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
		s.rows = append(s.rows, kit.Row{Cells: []kit.Cell{
			{Text: strconv.Itoa(p.Place)}, {Text: p.Player.Name, Bold: true}, {Text: record.Wins.String(), Bold: true}, {Text: signed(record.Spread)},
		}})
	}
	return s
}
