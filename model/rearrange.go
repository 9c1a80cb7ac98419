package model

import (
	"errors"
	"fmt"
)

const byHandReason = "The director paired this by hand."

// movable returns round n once it is clear that none of the players has a result in it.
func (d *Division) movable(n int, ids ...PlayerID) (*Round, error) {
	r, err := d.findRound(n)
	if err != nil {
		return nil, err
	}
	if len(ids) == 2 && ids[0] == ids[1] {
		return nil, errors.New("choose two different players")
	}
	for _, id := range ids {
		p, err := d.find(id)
		if err != nil {
			return nil, err
		}
		if g := r.GameOf(id); g != nil && (g.Outcome == Played || g.Outcome == Forfeit) {
			return nil, fmt.Errorf("%s already has a result in round %d: clear it first", p.Name, n)
		}
		if p.StandBy && r.GameOf(id) == nil && d.event.standByBusy(p.Name, n) {
			return nil, fmt.Errorf("%s is playing round %d in another division", p.Name, n)
		}
	}
	return r, nil
}

// Swap exchanges two players' places in a round. Swapping with the player who
// has the bye moves the bye. No other table moves.
func (d *Division) Swap(n int, a, b PlayerID) error {
	r, err := d.movable(n, a, b)
	if err != nil {
		return err
	}
	games := [2]*Game{r.GameOf(a), r.GameOf(b)}
	if games[0] == games[1] {
		return fmt.Errorf("swapping %s and %s would change no pairing", d.nameOf(a), d.nameOf(b))
	}
	ids := [2]PlayerID{a, b}
	for i, g := range games {
		if g != nil {
			g.Seats[g.SeatOf(ids[i])].Player = ids[1-i]
			// In a tie, the board says who starts.
			if g.ByHand = true; len(r.Ties) == 0 {
				g.Starts = Unsettled
			}
			g.Reason = fmt.Sprintf("The director swapped %s and %s.", d.nameOf(a), d.nameOf(b))
		}
	}
	d.exchangePlaces(n, a, b)
	d.keepFixedTables(games)
	for _, id := range ids {
		if g := r.GameOf(id); g != nil && !g.Paired() && d.Player(id).StandBy {
			r.removeGameOf(id)
		}
		r.moveToFixedTable(d.Player(id))
	}
	d.leaveFixedTables(r, a, b)
	d.Arrange(n)
	return nil
}

// PairByHand seats two players together. Their former opponents are left unpaired.
func (d *Division) PairByHand(n int, a, b PlayerID) error {
	r, err := d.movable(n, a, b)
	if err != nil {
		return err
	}
	game := NewGame(a, b)
	game.ByHand, game.Reason = true, byHandReason
	for _, id := range []PlayerID{b, a} {
		if old := r.GameOf(id); old != nil && old.Table != 0 && !d.keepsTable(old, old.Table) {
			game.Table = old.Table
		}
		r.removeGameOf(id)
	}
	if d.Player(a).FixedTable != 0 || d.Player(b).FixedTable != 0 {
		game.Table = 0
	}
	r.Add(game)
	d.Arrange(n)
	return nil
}

// GiveBye gives a player a bye by hand. A former opponent is left unpaired.
func (d *Division) GiveBye(n int, id PlayerID) error {
	return d.sitOut(n, d.event.Settings.NewBye(id), "The director gave this bye.")
}

// MarkAbsent records that a player misses a round. A former opponent is left unpaired.
func (d *Division) MarkAbsent(n int, id PlayerID) error {
	return d.sitOut(n, d.event.Settings.NewAbsence(id), "The director marked this player absent.")
}

func (d *Division) sitOut(n int, g Game, reason string) error {
	id := g.Seats[0].Player
	r, err := d.movable(n, id)
	if err != nil {
		return err
	}
	r.removeGameOf(id)
	if !d.Player(id).StandBy {
		g.ByHand, g.Reason = true, reason
		r.Add(g)
	}
	d.Arrange(n)
	return nil
}

// Unpair removes a player's game from a round, leaving its players unpaired.
func (d *Division) Unpair(n int, id PlayerID) error {
	r, err := d.movable(n, id)
	if err == nil {
		r.removeGameOf(id)
	}
	return err
}
