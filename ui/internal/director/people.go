package director

import (
	"fmt"

	"wallchart/model"
)

// EditPlayer saves the details in which edited differs from the player as seen.
func EditPlayer(seen *model.Division, edited model.Player) Change {
	was := *seen.Player(edited.ID)
	return In(seen, "Edit "+was.Name, func(d *model.Division) error {
		p := d.Player(was.ID)
		if p == nil {
			return fmt.Errorf("%s is no longer in division %s", was.Name, d.Name)
		}
		now := *p
		Merge(&now, was, edited)
		return d.EditPlayer(now)
	})
}

// Forfeits names the open games of a player that have since become forfeits.
func Forfeits(before, after *model.Division, id model.PlayerID) []Slip {
	var slips []Slip
	for n := 1; n <= min(len(before.Rounds), len(after.Rounds)); n++ {
		was, g := before.Round(n).GameOf(id), after.Round(n).GameOf(id)
		if was != nil && g != nil && was.Outcome == model.Pending && g.Outcome == model.Forfeit {
			slips = append(slips, Slip{after.ID, n, [2]model.PlayerID{id, g.Opponent(id)}})
		}
	}
	return slips
}

// Arrival is what can be done at once for someone who enters or returns late.
type Arrival struct {
	// Round is the round being played, or 0 if none is.
	Round int
	// Partner has no opponent in it either, having the bye or being late too. It may be nil.
	Partner *model.Player
	// PairedAhead is a later round, not begun, that was paired without them, or 0.
	PairedAhead int
}

// ArrivalOf returns the choices for a player who has just joined a division.
func ArrivalOf(d *model.Division, id model.PlayerID) Arrival {
	var a Arrival
	n := RoundInPlay(d)
	if r := d.Round(n); r == nil || r.Count(model.Pending) == 0 || len(r.Ties) > 0 {
		return a
	}
	a.Round = n
	if missing(d, n, id) {
		a.Partner = d.ByePlayer(n)
		for i := 0; i < len(d.Players) && a.Partner == nil && !d.Round(n).Block.Scheduled; i++ {
			if p := &d.Players[i]; p.ID != id && missing(d, n, p.ID) {
				a.Partner = p
			}
		}
	}
	if r := d.Round(n + 1); r != nil && !r.Block.Scheduled && r.Count(model.Played) == 0 && missing(d, n+1, id) {
		a.PairedAhead = n + 1
	}
	return a
}

// missing reports whether a player is in the hall, but came too late for round n.
// Whoever the director marked absent, or who rests during a final, is not.
func missing(d *model.Division, n int, id model.PlayerID) bool {
	g := d.Round(n).GameOf(id)
	return g != nil && g.Outcome == model.Absent && !g.ByHand && d.Available(d.Player(id), n) &&
		(d.Round(n).Block.Scheduled || d.Round(n).Block == model.Block{})
}

// RoundInPlay returns the round that most of the hall is playing, or 0. Under
// lag, that is the next as soon as most results of a round are in.
func RoundInPlay(d *model.Division) int {
	n := d.CurrentRound()
	for n < d.PostedRound() && d.Round(n).Count(model.Played) > d.Round(n).Count(model.Pending) {
		n++
	}
	return n
}

// RoundOf returns the round that a player is playing or waiting for, or 0. Under
// lag, one who has finished a game has moved on to the next.
func RoundOf(d *model.Division, id model.PlayerID) int {
	n := RoundInPlay(d)
	for ; n < d.PostedRound(); n++ {
		if g := d.Round(n).GameOf(id); g != nil && g.Outcome == model.Pending {
			break
		}
	}
	return n
}

// Seat pairs the late player with the Partner. No other table moves.
func (a Arrival) Seat(seen *model.Division, id model.PlayerID) Change {
	return In(seen, "Pair "+seen.Player(id).Name+" with "+a.Partner.Name, func(d *model.Division) error {
		for _, id := range []model.PlayerID{id, a.Partner.ID} {
			if r := d.Round(a.Round); r == nil || r.GameOf(id) != nil && r.GameOf(id).Paired() {
				return changed("the pairings of round %d were changed", a.Round)
			}
		}
		return d.PairByHand(a.Round, a.Partner.ID, id)
	})
}
