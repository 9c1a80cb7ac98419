package reports

import (
	"strconv"

	"wallchart/model"
	"wallchart/model/rating"
	"wallchart/model/words"
)

// Ratings returns each player's estimated rating as of a round.
func Ratings(d *model.Division, round int) Table {
	round = pairedRound(d, round)
	table := resultsTable(d, "Ratings", round)
	table.Columns = []Column{
		numberColumn, nameColumn,
		figureColumn("Games"), figureColumn("Wins"), figureColumn("Expected"),
		figureColumn("Old"), {Title: "New", Align: Right}, {Title: "Change", Align: Right}, figureColumn("Performance"),
	}
	system, provisional := rating.Of(d.Event()), false
	if system.EventOnly {
		table.Columns[6].Title = "This event"
	}
	for _, e := range rating.Estimates(d, round) {
		change := words.When(e.Old > 0, words.Signed(e.New-e.Old))
		if e.Provisional && e.New > 0 {
			change, provisional = "new", true
		}
		table.add(e.Player.ID,
			plain(words.Number(e.Player.Number)), strong(nameAsOf(d, e.Player, round)),
			plain(words.Number(e.Games)), plain(e.Wins.String()),
			plain(words.When(e.Old > 0 && e.Expected > 0, strconv.FormatFloat(e.Expected, 'f', 1, 64))),
			plain(words.UnlessZero(e.Old)), strong(words.UnlessZero(e.New)), plain(change), plain(words.UnlessZero(e.Performance)))
	}
	table.note(system.Caption(), words.When(provisional, system.Newcomers()))
	table.note(system.Assumptions(d, round)...)
	return table
}
