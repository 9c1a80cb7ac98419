package reports

import (
	"cmp"
	"math"
	"slices"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
)

type outing = standing.Outing

// Statistics covers the games played up to a round, and has no rows if there are none.
func Statistics(d *model.Division, round int) Table {
	round = pairedRound(d, round)
	table := resultsTable(d, "Statistics", round)
	table.Columns, table.MaxSize = []Column{{Wide: true}, {Align: Right}, {Wide: true, Minor: true, Prose: true}}, 16
	if all := standing.Outings(d, round); len(all) > 0 {
		if kept := slices.DeleteFunc(slices.Clone(all), func(o outing) bool { return o.Struck }); len(kept) > 0 {
			table.addTotals(kept)
		}
		table.heading("The records")
		for _, feat := range featsAmong(d, all) {
			table.add(feat.holder, plain(feat.Title), strong(words.Number(feat.Figure)), plain(words.Join(", ", feat.Who, feat.When)))
		}
		table.note("Byes and forfeits are left out"+words.When(d.MainEvent(model.ForEverything) != d, ", and so is the play-off")+
			". A record that is shared is shown with its first holder.", words.When(len(d.Rulings()) > 0, "A score made by a ruling sets no record."))
	}
	return table
}

func (t *Table) addTotals(all []outing) {
	var points, wins, winning, losing, starts, startsWon int
	for _, o := range all {
		points += o.Own.Score
		if o.Margin() > 0 {
			wins, winning, losing = wins+1, winning+o.Own.Score, losing+o.Other.Score
		}
		if o.Started {
			starts, startsWon = starts+1, startsWon+1+cmp.Compare(o.Margin(), 0) // in halves
		}
	}
	line := func(title, figure string) { t.add(0, plain(title), strong(figure), Cell{}) }
	t.heading("The games")
	line("Games played", words.Number(len(all)/2))
	line("Games tied", words.Number(len(all)/2-wins))
	line("Points scored", words.Number(points))
	line("Average score", words.Number(rounded(points, len(all))))
	if wins > 0 {
		line("Average winning score", words.Number(rounded(winning, wins)))
		line("Average losing score", words.Number(rounded(losing, wins)))
	}
	if starts > 0 {
		line("Won by the player who started", words.Number(rounded(50*startsWon, starts))+"%")
	}
}

func rounded(sum, count int) int { return int(math.Round(float64(sum) / float64(count))) }
