package exchange

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
)

// readPlaceholders reads the scores that nobody made: the 0–0 of a game not yet
// played, and those of a game against "Bye".
func (g *gameRow) readPlaceholders(scores *[2]string, twoNames bool, n *text.Notes) {
	a, b := &g.game.Seats[0].Score, &g.game.Seats[1].Score
	switch {
	case scores[0] == "" || scores[1] == "" || g.names[0] == "":
	case g.names[1] != "" && *a == 0 && *b == 0:
		*scores = [2]string{}
		n.Add(g.line, "%s v %s is 0–0, which is read as not yet played", g.names[0], g.names[1])
	case g.names[1] == "" && twoNames && *b != 0:
		n.Add(g.line, "%s scores %d–%d against the bye, which is read as a margin of %+d", g.names[0], *a, *b, *a-*b)
		*a, *b = *a-*b, 0
	}
}

// readExtras reads each player's high word and adjustment.
func (g *gameRow) readExtras(c *gameColumns, row sheet.Row) error {
	for i := range g.names {
		seat, adjustment := &g.game.Seats[i], &g.adjustments[i]
		for column, number := range map[int]*int{c.wordScore[i]: &seat.WordScore, c.adjustment[i]: &adjustment.Spread} {
			if cell := row.Cell(column); !text.IsNothing(cell) {
				var ok bool
				if *number, ok = text.ParseWhole(cell); !ok || g.names[i] == "" {
					return fmt.Errorf("%s is not a player's word score or adjustment", text.Quoted(cell))
				}
			}
		}
		if word := row.Cell(c.word[i]); !text.IsNothing(word) {
			seat.Word = word
		}
		adjustment.Round, adjustment.Reason = g.round, cmp.Or(row.Cell(c.reason[i]), "From a results file")
	}
	return nil
}

// adjust enters a row's adjustments, unless they are known already.
func (r *recorder) adjust(g placedGame) error {
	d := g.division
	for i, given := range g.adjustments {
		if given.Player = g.game.Seats[i].Player; given.Spread == 0 {
			continue
		}
		inRound := func(a model.Adjustment) bool { return a.Player == given.Player && countsIn(d, a) == g.round }
		known := 0
		for _, a := range d.Adjustments {
			if inRound(a) {
				known += a.Spread
			}
		}
		if known != 0 && known != given.Spread && !r.correct {
			return fmt.Errorf("%s has an adjustment of %+d in round %d: %w", g.names[i], known, g.round, model.ErrHasResult)
		} else if known != given.Spread {
			d.Adjustments = append(slices.DeleteFunc(d.Adjustments, inRound), given)
		}
	}
	return nil
}

// countsIn is the round of an adjustment, even if its own was removed.
func countsIn(d *model.Division, a model.Adjustment) int { return min(max(a.Round, 1), len(d.Rounds)) }

// playerRound is one line of one player's card.
type playerRound struct {
	player model.PlayerID
	round  int
}

// adjustmentsOf sums each player's adjustments in each round, and joins their reasons.
func adjustmentsOf(d *model.Division) map[playerRound]model.Adjustment {
	sums := map[playerRound]model.Adjustment{}
	for _, a := range d.Adjustments {
		key := playerRound{a.Player, countsIn(d, a)}
		a.Spread, a.Reason = sums[key].Spread+a.Spread, words.Join("; ", sums[key].Reason, a.Reason)
		sums[key] = a
	}
	return sums
}

// noteUnlisted names the adjustments that have no row to go in.
func noteUnlisted(divisions []*model.Division, n *text.Notes) {
	for _, d := range divisions {
		for _, a := range d.Adjustments {
			if r := d.Round(countsIn(d, a)); r == nil || r.GameOf(a.Player) == nil {
				n.Add(0, "the adjustment of %+d for %s is left out, since they have no game in its round", a.Spread, d.Player(a.Player).Name)
			}
		}
	}
}
