package desk

import (
	"fmt"
	"strings"

	"wallchart/model"
)

// Scores outside these are asked about.
const (
	lowestUsual  = 100
	highestUsual = 800
)

// Unusual names any score that is probably mistyped, or returns nothing.
func Unusual(scores [2]int) string {
	var doubts []string
	for _, score := range scores {
		if score < lowestUsual || score > highestUsual {
			doubts = append(doubts, fmt.Sprintf("%d is an unusual score.", score))
		}
	}
	return strings.Join(doubts, " ")
}

// doubt returns why scores for a slip need a second look, or nothing.
func doubt(t *model.Tournament, slip Slip, scores [2]int) string {
	d, g, err := slip.In(t)
	if err != nil {
		return ""
	}
	text := ""
	switch {
	case g.Outcome == model.Pending && enteredBefore(d, slip, g.Table, scores):
		text = fmt.Sprintf("This is round %d, and round %d has these very scores: is it the same slip?", slip.Round, slip.Round-1)
	case g.Outcome == model.Pending, g.Outcome == model.Played && scoresOf(g, slip.Players[0]) == scores:
	default:
		text = "This replaces " + g.Describe(func(id model.PlayerID) string { return d.Player(id).Name }) + "."
	}
	return strings.TrimSpace(text + " " + Unusual(scores))
}

// enteredBefore catches a slip typed twice in a fixed schedule, which would
// otherwise land on the next round's game of that table or player.
func enteredBefore(d *model.Division, slip Slip, table int, scores [2]int) bool {
	if slip.Round == 1 || !d.Round(slip.Round).Block.Scheduled {
		return false
	}
	for _, g := range d.Round(slip.Round - 1).Games {
		byTable := g.Table == table && scoresOf(&g, g.Seats[0].Player) == scores
		byPlayer := g.SeatOf(slip.Players[0]) >= 0 && scoresOf(&g, slip.Players[0]) == scores
		if g.Outcome == model.Played && (byTable || byPlayer) {
			return true
		}
	}
	return false
}

func scoresOf(g *model.Game, first model.PlayerID) [2]int {
	seat := g.SeatOf(first)
	return [2]int{g.Seats[seat].Score, g.Seats[1-seat].Score}
}
