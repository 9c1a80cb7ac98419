package reports

import (
	"strconv"

	"wallchart/model"
	"wallchart/model/rating"
	"wallchart/reports/internal/layout"
)

// Ratings returns each player's estimated rating as of a round.
func Ratings(d *model.Division, round int) Table {
	round = pairedRound(d, round)
	table := resultsTable(d, "Ratings", round)
	table.Columns = []Column{
		numberColumn, nameColumn,
		{Title: "Games", Align: Right, Minor: true}, {Title: "Wins", Align: Right, Minor: true}, {Title: "Expected", Align: Right, Minor: true},
		{Title: "Old", Align: Right, Minor: true}, {Title: "New", Align: Right}, {Title: "Change", Align: Right}, {Title: "Performance", Align: Right, Minor: true},
	}
	provisional := false
	for _, e := range rating.Estimates(d, round) {
		change := when(e.Old > 0, signed(e.New-e.Old))
		if e.Provisional && e.New > 0 {
			change, provisional = "new", true
		}
		table.add(e.Player.ID,
			plain(number(e.Player.Number)), strong(listedName(e.Player)),
			plain(number(e.Games)), plain(e.Wins.String()), plain(when(e.Old > 0, strconv.FormatFloat(e.Expected, 'f', 1, 64))),
			plain(unlessZero(e.Old)), strong(unlessZero(e.New)), plain(change), plain(unlessZero(e.Performance)))
	}
	table.note("Estimates from played games only: the association's own ratings are the official ones.",
		when(provisional, "A new player's rating is provisional, and equals their performance."))
	return table
}

func (p *printer) ratings(d *model.Division, round int) ([]layout.Page, error) {
	return p.list(d, Ratings(d, round)), nil
}
