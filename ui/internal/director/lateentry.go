package director

import (
	"wallchart/model"
	"wallchart/ui/internal/director/internal/change"
)

// Arrival is how someone who enters or returns late stands, and what can be done for them at once.
type Arrival struct {
	// Round is the round being played, or 0 before round 1.
	Round int
	// Game is the one that they have been given in Round, or nil. Displaced is the
	// stand-by who gave up the seat, or nil.
	Game      *model.Game
	Displaced *model.Player
	// Partner has no opponent in Round either, having the bye or being late too. It may be nil.
	Partner *model.Player
	// PairedAhead is a later round, not begun, that was paired without them, or 0. PartnerAhead is its Partner.
	PairedAhead  int
	PartnerAhead *model.Player
	// NoPlace says why a fixed schedule has no room for them, or is empty. Leaver is
	// then a withdrawn player whose place they could take, or nil.
	NoPlace string
	Leaver  *model.Player
}

// ArrivalOf compares a division before and after a player has joined it.
func ArrivalOf(before, d *model.Division, id model.PlayerID) Arrival {
	if d.DropsIn() {
		return Arrival{}
	}
	n := RoundInPlay(d)
	a := Arrival{Round: n, NoPlace: d.LeftOut(id)}
	if a.NoPlace != "" {
		a.Leaver = replaceableLeaver(d, id)
	}
	r := d.Round(n)
	if r == nil || r.Count(model.Pending) == 0 {
		return a
	}
	if g := r.GameOf(id); g != nil && g.Outcome == model.Pending {
		a.Game, a.Displaced = g, standByOpposite(before, n, g.Opponent(id))
	}
	if len(r.Ties) > 0 {
		return a
	}
	if missing(d, n, id) {
		a.Partner = idlePlayer(d, n, id)
	}
	if next := d.Round(n + 1); next != nil && !next.Block.Scheduled && next.Count(model.Played) == 0 && missing(d, n+1, id) {
		a.PairedAhead, a.PartnerAhead = n+1, idlePlayer(d, n+1, id)
	}
	return a
}

// idlePlayer returns someone else who is in the hall with no opponent in round n, or nil.
func idlePlayer(d *model.Division, n int, id model.PlayerID) *model.Player {
	idle := d.ByePlayer(n)
	for i := 0; i < len(d.Players) && idle == nil && !d.Round(n).Block.Scheduled; i++ {
		if p := &d.Players[i]; p.ID != id && missing(d, n, p.ID) {
			idle = p
		}
	}
	return idle
}

// Ahead returns the arrival as it stands in the round PairedAhead.
func (a Arrival) Ahead() Arrival { return Arrival{Round: a.PairedAhead, Partner: a.PartnerAhead} }

func replaceableLeaver(d *model.Division, newcomer model.PlayerID) *model.Player {
	for i := range d.Players {
		if p := &d.Players[i]; p.Withdrawn && change.Scratch(d).TakePlace(newcomer, p.ID) == nil {
			return p
		}
	}
	return nil
}

// standByOpposite returns the stand-by whom a player meets in round n, or nil.
func standByOpposite(d *model.Division, n int, id model.PlayerID) *model.Player {
	if g := GameOf(d, n, id); g != nil && g.Paired() && d.Player(g.Opponent(id)).StandBy {
		return d.Player(g.Opponent(id))
	}
	return nil
}

// missing reports whether a player is in the hall, but came too late for round n. That is not so of
// one whom the director marked absent, or who rests during a final.
func missing(d *model.Division, n int, id model.PlayerID) bool {
	g := d.Round(n).GameOf(id)
	return g != nil && g.Outcome == model.Absent && !g.ByHand && d.Available(d.Player(id), n) &&
		(d.Round(n).Block.Scheduled || d.Round(n).Block == model.Block{})
}

// Seat pairs the late player with the Partner. No other table moves.
func (a Arrival) Seat(seen *model.Division, id model.PlayerID) Change {
	return change.In(seen, "Pair "+seen.Player(id).Name+" with "+a.Partner.Name, func(d *model.Division) error {
		for _, id := range []model.PlayerID{id, a.Partner.ID} {
			if r := d.Round(a.Round); r == nil || r.GameOf(id) != nil && r.GameOf(id).Paired() {
				return change.Stale("the pairings of round %d were changed", a.Round)
			}
		}
		return d.PairByHand(a.Round, a.Partner.ID, id)
	})
}

// ReplaceLeaver gives the late player the Leaver's games still to come.
func (a Arrival) ReplaceLeaver(seen *model.Division, p *model.Player) Change {
	return change.In(seen, p.Name+" replaces "+a.Leaver.Name, func(d *model.Division) error { return d.TakePlace(p.ID, a.Leaver.ID) })
}
