package model

import (
	"fmt"
	"slices"
)

// Withdraw takes a player out of the rounds to come. Their results stay, and
// their open games become forfeits. No other game moves.
func (d *Division) Withdraw(id PlayerID) error {
	if p := d.Player(id); p != nil && p.Withdrawn {
		return fmt.Errorf("%s has already withdrawn", p.Name)
	}
	return d.changeAttendance(id, func(p *Player) { p.Withdrawn = true })
}

// Return brings back a withdrawn player, and reopens their games in the rounds
// of a fixed schedule that are still to come.
func (d *Division) Return(id PlayerID) error {
	return d.changeAttendance(id, func(p *Player) { p.Withdrawn = false })
}

// SetRoundsOff sets the rounds that a player will miss. A game already paired
// in one of them becomes a forfeit.
func (d *Division) SetRoundsOff(id PlayerID, rounds []int) error {
	rounds = slices.Compact(slices.Sorted(slices.Values(rounds)))
	return d.changeAttendance(id, func(p *Player) { p.RoundsOff = rounds })
}

// SetCheckedIn records whether a player is in the hall. It changes no posted
// game, but one who arrives during a round robin takes the bye's place.
func (d *Division) SetCheckedIn(id PlayerID, in bool) error {
	p, err := d.find(id)
	if err != nil {
		return err
	}
	p.CheckedIn = in
	if in && d.CheckIn && !p.StandBy {
		d.seatLateEntrant(id)
	}
	return nil
}

func (d *Division) changeAttendance(id PlayerID, change func(*Player)) error {
	p, err := d.find(id)
	if err != nil {
		return err
	}
	before, ahead, current := *p, d.roundsAhead(id), d.CurrentRound()
	change(p)
	if err := p.validate(); err != nil {
		return err
	}
	for i := range d.Rounds {
		n, g := i+1, d.Rounds[i].GameOf(id)
		switch r := &d.Rounds[i]; {
		case d.present(&before, n) == d.present(p, n):
		case len(r.Ties) > 0:
			if ahead[i] || g != nil && g.Outcome == Pending {
				d.followAttendance(n, p)
			}
		case g == nil:
			if d.Available(&before, n) && (ahead[i] || r.Count(Pending) > 0) {
				r.Add(d.event.Settings.NewAbsence(id))
			}
		case g.Outcome == Pending || ahead[i] && g.Outcome != Played && (r.Block.Scheduled || n > current):
			d.settleByAttendance(n, id)
		}
	}
	if before.Withdrawn && !p.Withdrawn && !p.StandBy {
		d.seatLateEntrant(id)
	}
	return nil
}

// roundsAhead reports for each round whether the player has yet to reach it.
func (d *Division) roundsAhead(id PlayerID) []bool {
	ahead := make([]bool, len(d.Rounds))
	lastPlayed := 0
	for i := range d.Rounds {
		if d.Rounds[i].Count(Played) > 0 {
			lastPlayed = i + 1
		}
	}
	waiting := false
	for i := range d.Rounds {
		r := &d.Rounds[i]
		ahead[i] = waiting || i >= lastPlayed || r.Count(Played) == 0 && r.Count(Pending) > 0
		if g := r.GameOf(id); ahead[i] || g != nil && g.Outcome == Pending {
			waiting = true
		}
	}
	return ahead
}

// settleByAttendance makes a player's unplayed game agree with whether they will
// be there. An absence that the director gave stays, as does the opponent's forfeit.
func (d *Division) settleByAttendance(n int, id PlayerID) {
	settings, g := &d.event.Settings, d.Round(n).GameOf(id)
	first := g.Seats[0].Player
	away := [2]bool{!d.present(d.Player(first), n)}
	if g.Outcome == Absent && g.ByHand {
		return
	}
	if !g.Paired() {
		settled := settings.NewAbsence(first)
		if !away[0] && d.inSchedule(d.Round(n).Block, first) {
			settled = settings.NewBye(first)
		}
		g.Seats, g.Outcome, g.ByHand = settled.Seats, settled.Outcome, false
		return
	}
	away[1] = !d.present(d.Player(g.Seats[1].Player), n)
	if other := 1 - g.SeatOf(id); g.Outcome == Forfeit && g.Seats[other].Award == Loss {
		away[other] = true
	}
	if away[0] || away[1] {
		g.SetForfeit(away, settings.ForfeitMargin)
	} else {
		g.Reopen()
	}
}

func (d *Division) inSchedule(b Block, id PlayerID) bool {
	for n := b.First; n <= b.Last() && d.Round(n) != nil; n++ {
		if g := d.Round(n).GameOf(id); g != nil && g.Paired() {
			return true
		}
	}
	return false
}

// WithdrawAfter withdraws a player who will first finish their game in round n.
func (d *Division) WithdrawAfter(id PlayerID, n int) error {
	r, err := d.findRound(n)
	if err != nil {
		return err
	}
	g := r.GameOf(id)
	if g == nil {
		return d.Withdraw(id)
	}
	last := r.Clone()
	err = d.Withdraw(id)
	*r = last
	return err
}
