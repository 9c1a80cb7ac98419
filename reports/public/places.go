package public

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/reports"
)

// HoldsPlaces reports whether a division's latest standings would give away winners who are being kept secret.
func HoldsPlaces(d *model.Division) bool {
	if !d.Event().HoldsPrizes() {
		return false
	}
	latest := d.LatestResults()
	return latest > 0 && (latest == pairing.LastRound(d) || pairing.Finished(d))
}

// rankedRound is the last round whose standings are shown.
func rankedRound(d *model.Division) int {
	round := d.LatestResults()
	if HoldsPlaces(d) {
		for round--; round > 0 && round >= d.CurrentRound() && d.Round(round).Count(model.Played) == 0; {
			round-- // a game of the last round was played early
		}
	}
	return round
}

const heldNote = "The last round's standings will appear after the prize-giving."

// shownPlacings are the placings after a round, less those below the top places.
func shownPlacings(d *model.Division, round int) []standing.Placing {
	places := d.Event().Settings.Privacy.Places
	return slices.DeleteFunc(standing.Placings(d, round), func(p standing.Placing) bool {
		return places > 0 && (p.Place > places || min(round, d.LatestResults()) == 0)
	})
}

// topPlaces cuts a table, whose first column is the rank, to so many places. With 0 it is left whole.
func topPlaces(table reports.Table, places int) reports.Table {
	if places == 0 {
		return table
	}
	var rows, heading []reports.Row
	for _, row := range table.Rows {
		if row.Cells == nil {
			heading = []reports.Row{row}
		} else if rank, err := strconv.Atoi(row.Cells[0].Text); err == nil && rank <= places {
			rows, heading = append(append(rows, heading...), row), nil
		}
	}
	if len(rows) < len(table.Rows) {
		table.Notes = append(table.Notes, "Only the top "+words.When(places > 1, words.Number(places)+" places are")+
			words.When(places == 1, "place is")+" shown.")
	}
	table.Rows = rows
	return table
}

// forPhone keeps a league table's figures in view on a phone, with the last under the one before.
func forPhone(table reports.Table) reports.Table {
	if last := len(table.Columns) - 1; len(table.Rows) > 0 {
		table.Columns[last-1].Minor = false
		table.StackUnder(last, last-1)
	}
	return table
}

// throughTo says which match of a final or a knock-out each player has reached after a round, if they are still in.
func throughTo(d *model.Division, round int) map[model.PlayerID]string {
	r := d.Round(round + 1)
	if r == nil {
		r = d.Round(round)
	}
	through := map[model.PlayerID]string{}
	if r == nil || reports.IsOver(d, round) {
		return nil
	}
	for _, id := range r.Block.Finalists {
		through[id] = "✓ In the final"
	}
	for _, level := range standing.BracketOf(d, r.Levels, round) {
		for _, b := range level {
			for side, e := range b.Sides {
				reached := cmp.Or(words.When(b.Third, "Plays for third place"), "✓ In the "+strings.ToLower(b.Title()))
				through[e.Player] = words.When(!b.Decided || b.First == 0 || b.WinningSide() == side, reached)
			}
		}
	}
	return through
}
