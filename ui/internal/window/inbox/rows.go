package inbox

import (
	"fmt"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/ui/internal/director/slips"
	"wallchart/ui/internal/kit"
)

func rowsOf(items slips.Inbox) []kit.Row {
	rows := make([]kit.Row, len(items))
	for i, item := range items {
		var said [2]kit.Cell
		for k, r := range item.Choices() {
			said[k] = kit.Cell{Text: brief(r), Detail: "from " + r.From(), Bold: true}
		}
		first := item[0]
		if item.Agreed() {
			said[0].Detail = "from both players"
		} else if first.Has(model.Replaces) {
			said[1] = kit.Cell{Text: first.Was.Describe(first.Division.NameOf), Detail: "is saved now"}
		}
		table, game := kit.Cell{Text: "?", Bold: true}, kit.Cell{Text: "Typed as “" + first.Slip.Keys + "”", Bold: true}
		if names := first.Names(); first.Slip.Game.Round > 0 {
			table.Text, table.Detail = words.UnlessZero(first.Was.Table), words.When(!first.Division.DropsIn(), fmt.Sprint("round ", first.Slip.Game.Round))
			game.Text, game.Detail = names[0], "v "+names[1]
		}
		rows[i].Cells = []kit.Cell{table, game, said[0], said[1], stateOf(item)}
	}
	return rows
}

// brief gives plain scores with the winner's first, and their name.
func brief(r slips.Review) string {
	scores, winner := r.Slip.Scores, 0
	if scores[1] > scores[0] {
		winner = 1
	}
	text := words.Number(scores[winner]) + "–" + words.Number(scores[1-winner])
	switch {
	case r.Slip.Game.Round == 0 || !r.Slip.OnlyScores() || r.Was.Handicap != 0:
		return r.Says()
	case scores[0] == scores[1]:
		return text + ", a tie"
	}
	return text + " to " + kit.Clip(r.Names()[winner])
}

func stateOf(item slips.Item) kit.Cell {
	switch first := item[0]; {
	case item.Disputed():
		return kit.Cell{Text: "They differ", Tone: kit.Danger, Bold: true}
	case first.Slip.Game.Round == 0:
		return kit.Cell{Text: "Which game?", Tone: kit.Danger, Bold: true}
	case first.Division == nil:
		return kit.Cell{Text: "No game", Tone: kit.Danger, Bold: true}
	case first.Has(model.Unusable):
		return kit.Cell{Text: "Mistyped", Tone: kit.Danger, Bold: true}
	case first.Has(model.Replaces):
		return kit.Cell{Text: "Correction", Tone: kit.Caution, Bold: true}
	case item.Why() != "":
		return kit.Cell{Text: "Check it", Tone: kit.Caution, Bold: true}
	case item.Agreed():
		return kit.Cell{Text: "Agreed", Tone: kit.Accent, Bold: true}
	case first.Slip.Claim:
		return kit.Cell{Text: "One player", Tone: kit.Muted}
	}
	return kit.Cell{Text: "Ready", Tone: kit.Accent}
}
