package slips

import (
	"errors"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/internal/change"
)

// DoubtOfCorrection says what is odd about a result that the director has opened in order to change it.
func DoubtOfCorrection(d *model.Division, round int, edited model.Game) string {
	return sentences(slices.DeleteFunc(d.Doubts(round, edited), func(doubt model.Doubt) bool { return doubt.Kind == model.Replaces }))
}

// editGame changes one game. If a result was entered since the game was seen, and the edit would
// change it, the edit fails with model.ErrHasResult.
func editGame(seen *model.Tournament, game model.Fixture, what string, edit func(*model.Game) error) director.Change {
	d, was, err := game.In(seen)
	if err != nil {
		return change.Refused(err)
	}
	return change.In(d, what+", "+d.Place(game.Round, was), func(d *model.Division) error {
		_, g, err := game.In(d.Event())
		if err != nil {
			return err
		}
		found := *g
		if err := edit(g); err != nil {
			return err
		}
		if found.Outcome != model.Pending && !found.SameResult(was) && !found.SameResult(g) {
			return fmt.Errorf("%s has just been entered elsewhere, and %w", found.Describe(d.NameOf), model.ErrHasResult)
		}
		return nil
	})
}

// SwitchStarter records that the other player went first.
func SwitchStarter(seen *model.Tournament, game model.Fixture) director.Change {
	return editGame(seen, game, "Who started", func(g *model.Game) error {
		if g.Starts == model.FirstSeat {
			g.Starts = model.SecondSeat
		} else {
			g.Starts = model.FirstSeat
		}
		return nil
	})
}

// ClearResult opens a game again.
func ClearResult(seen *model.Tournament, game model.Fixture) director.Change {
	return editGame(seen, game, "Clear result", func(g *model.Game) error {
		g.Reopen()
		return nil
	})
}

// SetPlays replaces each player's words with those typed, in the fixture's order.
func SetPlays(seen *model.Tournament, game model.Fixture, typed [2]string) director.Change {
	return editGame(seen, game, "Words", func(g *model.Game) (err error) {
		for i, who := range game.Players {
			if seat := &g.Seats[g.SeatOf(who.ID)]; err == nil && typed[i] != seat.Typed() {
				seat.Plays, err = model.ParsePlays(typed[i])
			}
		}
		return err
	})
}

// SetWorth gives a bye, an absence or a forfeit the wins and margins of edited.
func SetWorth(seen *model.Tournament, game model.Fixture, edited model.Game) director.Change {
	return editGame(seen, game, "Edit "+string(edited.Outcome), func(g *model.Game) error {
		if g.Ruling.Kind != "" && !g.SameResult(&edited) {
			return errors.New("that forfeit is a ruling: change or lift the ruling instead")
		}
		g.Seats, g.Outcome, g.OwnWorth = edited.Seats, edited.Outcome, g.OwnWorth || !g.SameResult(&edited)
		return nil
	})
}
