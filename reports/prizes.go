package reports

import (
	"cmp"
	"errors"
	"slices"

	"wallchart/model"
	"wallchart/model/prize"
	"wallchart/model/words"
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

const notFinal = "Not final: games are still to be played"

func prizeList(t *model.Tournament, divisions []*model.Division) Table {
	table := Table{Title: "Prizes", Columns: []Column{
		{Title: "Prize", Wide: true}, {Title: "Winner", Wide: true}, playsForColumn(t),
		{Title: "For", Wide: true, Minor: true, role: wonForRole}, {Title: "Amount", Align: Right, Wide: true},
	}}
	awards := prize.Awards(t)
	// Until somebody has won something, the sheet is the list of what there is to win.
	if slices.ContainsFunc(awards, func(a prize.Award) bool { return len(a.Winners) > 0 && a.Prize.Kind != model.ChosenPrize }) {
		awards = slices.DeleteFunc(awards, func(a prize.Award) bool { return len(a.Winners) == 0 && !a.Pooled })
	}
	section := func(id model.DivisionID, heading string) {
		own := slices.DeleteFunc(slices.Clone(awards), func(a prize.Award) bool { return a.Prize.Division != id })
		if len(own) > 0 && len(t.Divisions) > 1 {
			table.heading(heading)
		}
		for _, award := range own {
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
		table.Subtitle, table.Caution = notFinal, true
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
		amount := money(award.Prize.Amount)
		if award.Pooled {
			amount = Cell{}
		}
		t.add(0, plain(award.Name), plain(when(award.Pooled, award.Note)), Cell{}, Cell{}, amount)
	}
	for _, winner := range award.Winners {
		t.add(winner.Player, plain(award.Name+when(len(award.Winners) > 1, " (shared)")),
			strong(winner.Name), plain(winner.PlaysFor), plain(winner.Detail), money(winner.Amount))
	}
}

// headingOver heads a table that covers several divisions.
func (p *printer) headingOver(divisions []*model.Division, t *Table) layout.Heading {
	heading := t.headingIn(divisions[0])
	if n := len(divisions); n > 1 {
		heading.Division = cmp.Or(when(n == len(p.event.Divisions), "All divisions"), words.Count(n, "division"))
	}
	return heading
}

func (p *printer) prizes(divisions []*model.Division) ([]layout.Page, error) {
	table := prizeList(p.event, divisions)
	if len(table.Rows) == 0 {
		return nil, errors.New("no prizes are listed")
	}
	wide, wonFor := table.onPaper(), table.column(wonForRole)
	if wonFor >= 0 {
		wide.Columns[wonFor].Prose = true
	}
	table.stack(playsForRole)
	table.stack(wonForRole)
	stacked := table.onPaper()
	for _, form := range []*layout.Table{wide, stacked} {
		// This sheet is held in the hand and read aloud.
		form.MaxSize, form.Columns[0].Prose = 20, true
	}
	return p.doc.Table(p.headingOver(divisions, &table), wide, stacked), nil
}
