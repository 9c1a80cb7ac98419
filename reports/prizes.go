package reports

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/prize"
	"wallchart/reports/internal/layout"
)

// Prizes returns the prize list with its winners so far, a row a winner. With a
// division it keeps that division's prizes and those open to all; 0 keeps all.
func Prizes(t *model.Tournament, division model.DivisionID) Table {
	if d := t.Division(division); d != nil {
		return prizeList(t, []*model.Division{d})
	}
	return prizeList(t, t.Divisions)
}

const wonForTitle = "For"

// negative finds a hyphen that stands for a minus sign.
var negative = regexp.MustCompile(` -(\d)`)

func prizeList(t *model.Tournament, divisions []*model.Division) Table {
	table := Table{Title: "Prizes", Columns: []Column{
		{Title: "Prize", Wide: true}, {Title: "Winner", Wide: true},
		{Title: wonForTitle, Wide: true, Minor: true}, {Title: "Amount", Align: Right, Wide: true},
	}}
	awards := prize.Awards(t)
	section := func(id model.DivisionID, heading string) {
		own := slices.DeleteFunc(slices.Clone(awards), func(a prize.Award) bool { return a.Prize.Division != id })
		if len(own) > 0 && len(t.Divisions) > 1 {
			table.heading(heading)
		}
		for _, award := range own {
			award.Title = strings.TrimPrefix(award.Title, heading+": ")
			table.addAward(t, award)
		}
	}
	for _, d := range divisions {
		section(d.ID, divisionTitle(d))
	}
	section(0, "Whole tournament")
	table.dropEmptyColumns()
	table.Subtitle = "Final results"
	if !allOver(divisions) {
		table.Subtitle = "Not final: games are still to be played"
		table.note("These are the winners as things stand, with results missing or rounds to come.")
	}
	return table
}

func allOver(divisions []*model.Division) bool {
	return !slices.ContainsFunc(divisions, func(d *model.Division) bool { return len(d.Players) > 0 && !isOver(d, len(d.Rounds)) })
}

func (t *Table) addAward(event *model.Tournament, award prize.Award) {
	money := func(amount model.Cents) Cell { return strong(when(amount != 0, prize.Money(event, amount))) }
	if len(award.Winners) == 0 {
		t.add(0, plain(award.Title), plain(award.Note), Cell{}, Cell{})
	}
	for _, winner := range award.Winners {
		t.add(winner.Player, plain(award.Title+when(len(award.Winners) > 1, " (shared)")),
			strong(winner.Name), plain(negative.ReplaceAllString(winner.Detail, " "+minus+"$1")), money(winner.Amount))
	}
}

func (p *printer) prizes(divisions []*model.Division) ([]layout.Page, error) {
	table := prizeList(p.event, divisions)
	if len(table.Rows) == 0 {
		return nil, errors.New("no prizes are listed")
	}
	heading := layout.Heading{Title: table.Title, Subtitle: table.Subtitle, Division: count(len(divisions), "division")}
	if len(divisions) == 1 {
		heading = table.headingIn(divisions[0])
	} else if len(divisions) == len(p.event.Divisions) {
		heading.Division = "All divisions"
	}
	wide := table.onPaper()
	table.stack(wonForTitle)
	stacked := table.onPaper()
	for _, form := range []*layout.Table{wide, stacked} {
		// This sheet is held in the hand and read aloud.
		form.MaxSize = 20
		for i, column := range form.Columns {
			form.Columns[i].Prose = i == 0 || column.Title == wonForTitle
		}
	}
	return p.doc.Table(heading, wide, stacked), nil
}
