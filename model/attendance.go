package model

import (
	"fmt"
	"slices"
)

// Available reports whether p is to be paired in a round.
func (d *Division) Available(p *Player, round int) bool {
	return !p.StandBy && d.present(p, round)
}

// present reports whether a player or stand-by is in the hall for a round.
func (d *Division) present(p *Player, round int) bool {
	return !p.Withdrawn && (p.CheckedIn || p.StandBy || !d.CheckIn) && !slices.Contains(p.RoundsOff, round)
}

// Withdraw takes a player out of the rounds to come. Their results stay, and
// their open games become forfeits, except in a drop-in evening. No other game moves.
func (d *Division) Withdraw(id PlayerID) error {
	if p := d.Player(id); p != nil && p.Withdrawn {
		return fmt.Errorf("%s has already withdrawn", p.Name)
	}
	return d.changeAttendance(id, func(p *Player) { p.Withdrawn = true })
}

// WithdrawAfter withdraws a player who will first finish their game in round n.
func (d *Division) WithdrawAfter(id PlayerID, n int) error {
	r, err := d.findRound(n)
	if err != nil {
		return err
	}
	if r.GameOf(id) != nil {
		kept := r.Clone()
		defer func() { *r = kept }()
	}
	return d.Withdraw(id)
}

// Return brings back a withdrawn player, and reopens their games in the rounds
// of a fixed schedule that are still to come.
func (d *Division) Return(id PlayerID) error {
	if p := d.Player(id); p != nil && p.IsDisqualified() {
		return fmt.Errorf("%s is disqualified: lift that ruling first", p.Name)
	}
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
	if in && !p.CheckedIn {
		p.Came = d.nextTurn()
	}
	p.CheckedIn = in
	if in && d.CheckIn && !p.StandBy {
		d.seatLateEntrant(id)
	}
	return nil
}

// changeAttendance applies a change to a player, and brings the rounds already paired into line with it.
func (d *Division) changeAttendance(id PlayerID, change func(*Player)) error {
	p, err := d.find(id)
	if err != nil {
		return err
	}
	before, ahead, current := *p, d.roundsAhead(id), d.CurrentRound()
	change(p)
	if before.Withdrawn && !p.Withdrawn {
		p.Came = d.nextTurn()
	}
	if err := p.validate(); err != nil || d.DropsIn() {
		return err
	}
	for i := range d.Rounds {
		n, g := i+1, d.Rounds[i].GameOf(id)
		switch r := &d.Rounds[i]; {
		case d.present(&before, n) == d.present(p, n):
		case len(r.Ties) > 0:
			if ahead[i] || g != nil && g.Outcome == Pending {
				d.applyAttendanceToTies(n, p)
			}
		case g == nil:
			if d.Available(&before, n) && (ahead[i] || r.Count(Pending) > 0) {
				r.Add(d.event.Settings.NewAbsence(id))
			}
		case g.Outcome == Pending || ahead[i] && g.Outcome != Played && (r.Block.Scheduled || n > current):
			d.applyAttendance(n, id)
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

// applyAttendance makes a player's unplayed game in round n a forfeit or an absence if they will be away, and
// reopens it if not. It leaves alone an absence that the director gave, and the opponent's own forfeit.
func (d *Division) applyAttendance(n int, id PlayerID) {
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
		g.Seats, g.Outcome, g.ByHand, g.OwnWorth = settled.Seats, settled.Outcome, false, false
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

// inSchedule reports whether a player has an opponent in any round of a block.
func (d *Division) inSchedule(b Block, id PlayerID) bool {
	for n := b.First; n <= b.Last() && d.Round(n) != nil; n++ {
		if g := d.Round(n).GameOf(id); g != nil && g.Paired() {
			return true
		}
	}
	return false
}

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
		return fmt.Errorf("%s has no open game in round %d", d.NameOf(missing), n)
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
		if g.Paired() && !d.hasFixedTable(g, g.Table) && r.gameAt(table) == nil {
			g.Table = table
		}
		g.Reason = fmt.Sprintf("The opponent first drawn for %s did not come, and the director chose the %s.",
			d.NameOf(opponent), remedy)
	}
	return d.MarkAbsent(n, missing)
}
