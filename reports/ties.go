package reports

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
)

// Ties lists the team matches of rounds first to last, with their scores so far.
// Several rounds have a heading each.
func Ties(d *model.Division, first, last int) Table {
	table := Table{
		Title: "Team matches", Subtitle: words.Capital(words.Span("round", first, last)),
		Columns: []Column{
			{Title: "Tables", Align: Centre}, {Title: words.Capital(TeamWord(d.Event())), Wide: true}, {Title: "Games", Align: Centre},
			{Title: "Opponents", Wide: true}, figureColumn("Spread"), {Title: "Note", Minor: true},
		},
	}
	for n := first; n <= last; n++ {
		for i, t := range standing.Ties(d, n) {
			if i == 0 && first < last {
				table.heading(dotted(fmt.Sprintf("Round %d", n), d.Event().When(n)))
			}
			if t.IsBye() {
				table.add(0, plain(NoTable), strong(t.Teams[0]), Cell{}, plain("bye"), Cell{}, Cell{})
				continue
			}
			score, open := tieScore(t, 0), 0
			for _, g := range t.Games {
				if g != nil && g.Outcome == model.Pending {
					open++
				}
			}
			team := func(side int) Cell { return Cell{Text: t.Teams[side], Strong: !t.Over || t.Points[side] > 0} }
			table.add(0, strong(tablesOfTie(t)), team(0), Cell{Text: cmp.Or(score, "v"), Strong: score != ""}, team(1),
				plain(when(score != "", words.Signed(t.Records[0].Spread))), plain(when(score != "" && open > 0, words.Number(open)+" to come")))
		}
	}
	table.DropEmptyColumns()
	return table
}

// tablesOfTie returns the lowest and highest table of a tie's games.
func tablesOfTie(t standing.TieScore) string {
	var tables []int
	for _, g := range t.Games {
		if g != nil && g.Table > 0 {
			tables = append(tables, g.Table)
		}
	}
	if tables == nil {
		return NoTable
	}
	low, high := slices.Min(tables), slices.Max(tables)
	return words.Number(low) + when(high > low, "–"+words.Number(high))
}

// teamInTie returns a player's team if the round is one of ties.
func teamInTie(d *model.Division, round int, p *model.Player) string {
	return when(len(d.Round(round).Ties) > 0, d.Event().TeamOf(p))
}
