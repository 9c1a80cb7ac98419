package reports

import (
	"slices"

	"wallchart/model"
	"wallchart/model/money"
	"wallchart/model/prize"
	"wallchart/model/words"
)

// Prizes lists the prizes of those divisions and the ones open to all, with a row for each winner so far.
func Prizes(t *model.Tournament, divisions []*model.Division) Table {
	return Awards(t, divisions, prize.Awards(t))
}

// Awards is Prizes for awards that have been worked out already.
func Awards(t *model.Tournament, divisions []*model.Division, awards []prize.Award) Table {
	table := Table{Title: "Prizes", MaxSize: 20, Columns: []Column{
		{Title: "Prize", Wide: true, Prose: true}, {Title: "Winner", Wide: true}, playsForColumn(t),
		{Title: "For", Wide: true, Minor: true, Prose: true, Role: WonForRole}, {Title: "Amount", Align: Right, Wide: true},
	}}
	// Until somebody has won something, the sheet is the list of what there is to win.
	isWon := func(a prize.Award) bool { return len(a.Winners) > 0 && a.Prize.Kind != model.ChosenPrize }
	if slices.ContainsFunc(awards, isWon) {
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
		section(d.ID, words.Division(d.Name))
	}
	section(0, "Whole tournament")
	table.DropEmptyColumns()
	table.Subtitle = "Final results"
	if !AllOver(divisions) {
		table.Subtitle, table.Caution = notFinal, true
		table.note("These are the winners as things stand, with results missing or rounds to come.")
	}
	return table
}

func (t *Table) addAward(event *model.Tournament, award prize.Award) {
	sum := func(amount model.Cents) Cell { return strong(money.UnlessZero(event, amount)) }
	if len(award.Winners) == 0 {
		amount := sum(award.Prize.Amount)
		if award.Pooled {
			amount = Cell{}
		}
		t.add(0, plain(award.Name), plain(words.When(award.Pooled, award.Note)), Cell{}, Cell{}, amount)
	}
	for _, winner := range award.Winners {
		t.add(winner.Player, plain(award.Name+words.When(len(award.Winners) > 1, " (shared)")),
			strong(winner.Name), plain(winner.PlaysFor), plain(winner.Detail), sum(winner.Amount))
	}
}
