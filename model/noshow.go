package model

import (
	"fmt"
	"slices"
)

// Remedy is what the opponent of a no-show gets.
type Remedy string

// The remedies.
const (
	MeetByePlayer Remedy = "bye player"
	MeetStandBy   Remedy = "stand-by"
	GetBye        Remedy = "bye"
	WinByForfeit  Remedy = "forfeit"
)

// Remedies returns what can be offered in round n, those that give a game first.
func (d *Division) Remedies(n int) []Remedy {
	var remedies []Remedy
	if d.ByePlayer(n) != nil {
		remedies = append(remedies, MeetByePlayer)
	}
	if d.FreeStandBy(n) != nil {
		remedies = append(remedies, MeetStandBy)
	}
	return append(remedies, GetBye, WinByForfeit)
}

// ByePlayer returns a player who has a bye in round n and is in the hall, or nil.
func (d *Division) ByePlayer(n int) *Player {
	if r := d.Round(n); r != nil {
		for i := range r.Games {
			if g := &r.Games[i]; g.Outcome == Bye && d.Available(d.Player(g.Seats[0].Player), n) {
				return d.Player(g.Seats[0].Player)
			}
		}
	}
	return nil
}

// MendNoShow takes a missing player out of their open game in round n and gives
// the opponent a remedy, at the same table. No other table moves.
func (d *Division) MendNoShow(n int, missing PlayerID, remedy Remedy) error {
	r, err := d.findRound(n)
	if err != nil {
		return err
	}
	g := r.GameOf(missing)
	if g == nil || g.Outcome != Pending {
		return fmt.Errorf("%s has no open game in round %d", d.nameOf(missing), n)
	}
	if !slices.Contains(d.Remedies(n), remedy) {
		return fmt.Errorf("there is no %s free in round %d", remedy, n)
	}
	if remedy == WinByForfeit {
		g.SetForfeit([2]bool{g.SeatOf(missing) == 0, g.SeatOf(missing) == 1}, d.event.Settings.ForfeitMargin)
		return nil
	}
	opponent, table := g.Opponent(missing), g.Table
	switch remedy {
	case MeetByePlayer:
		err = d.PairByHand(n, opponent, d.ByePlayer(n).ID)
	case MeetStandBy:
		err = d.SeatStandBy(n, opponent)
	default:
		err = d.GiveBye(n, opponent)
	}
	if err != nil {
		return err
	}
	if g := r.GameOf(opponent); g != nil {
		if g.Paired() && !d.keepsTable(g, g.Table) && r.gameAt(table) == nil {
			g.Table = table
		}
		g.Reason = fmt.Sprintf("The opponent first drawn for %s did not come, and the director chose the %s.", d.nameOf(opponent), remedy)
	}
	return d.MarkAbsent(n, missing)
}
