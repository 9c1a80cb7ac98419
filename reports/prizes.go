package reports

import (
	"slices"

	"wallchart/model"
	"wallchart/model/prize"
)

// Prizes returns the prize list with its winners so far, a row a winner. With a
// division it keeps that division's prizes and those open to all; 0 keeps all.
func Prizes(t *model.Tournament, division model.DivisionID) Table {
	if d := t.Division(division); d != nil {
		return prizeList(t, []*model.Division{d})
	}
	return prizeList(t, t.Divisions)
}

func prizeList(t *model.Tournament, divisions []*model.Division) Table {
	table := Table{Title: "Prizes", Columns: []Column{
		{Title: "Prize", Wide: true}, {Title: "Winner", Wide: true},
		{Title: "For", Wide: true, Minor: true}, {Title: "Amount", Align: Right, Wide: true},
	}}
	awards := prize.Awards(t)
	section := func(id model.DivisionID, heading string) {
		own := slices.DeleteFunc(slices.Clone(awards), func(a prize.Award) bool { return a.Prize.Division != id })
		if len(own) > 0 && len(t.Divisions) > 1 {
			table.heading(heading)
		}
		for _, award := range own {
			table.addAward(t, award)
		}
	}
	over := true
	for _, d := range divisions {
		section(d.ID, divisionTitle(d))
		over = over && (len(d.Players) == 0 || isOver(d, len(d.Rounds)))
	}
	section(0, "Whole tournament")
	table.dropEmptyColumns()
	table.Subtitle = "Final results"
	if !over {
		table.Subtitle = "Not final: games are still to be played"
		table.note("These are the winners as things stand, with results missing or rounds to come.")
	}
	return table
}

func (t *Table) addAward(event *model.Tournament, award prize.Award) {
	money := func(amount model.Cents) Cell { return strong(when(amount != 0, prize.Money(event, amount))) }
	if len(award.Winners) == 0 {
		t.add(0, plain(award.Title), plain("not awarded"), Cell{}, money(award.Prize.Amount))
	}
	for _, winner := range award.Winners {
		t.add(winner.Player, plain(award.Title), strong(winner.Name), plain(winner.Detail), money(winner.Amount))
	}
}
