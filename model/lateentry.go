package model

import "fmt"

// seatLateEntrant makes a player absent from each paired round that lacks them,
// and gives them the bye's place in a round robin that they are not yet part of.
func (d *Division) seatLateEntrant(id PlayerID) {
	ahead := d.roundsAhead(id)
	outside := map[Block]bool{}
	for i := range d.Rounds {
		if b := d.Rounds[i].Block; b.First == i+1 && b.Scheduled && len(d.Rounds[i].Groups) == 0 && len(d.Rounds[i].Ties) == 0 {
			outside[b] = !d.inSchedule(b, id) && !d.Player(id).Withdrawn
		}
	}
	for i := range d.Rounds {
		r := &d.Rounds[i]
		if len(r.Ties) > 0 {
			d.joinTeam(i+1, d.Player(id))
		} else if r.GameOf(id) == nil && !d.beingPairedByHand(i+1, id) {
			absence := d.event.Settings.NewAbsence(id)
			absence.Reason = "Entered after this round was paired."
			r.Add(absence)
		}
		if outside[r.Block] && (ahead[i] || r.Count(Pending) > 0) {
			d.takeByePlace(i+1, id)
		}
	}
	// The place of a player who was removed may include a bye of its own.
	for n := d.CurrentRound() + 1; n <= len(d.Rounds); n++ {
		if g := d.Round(n).GameOf(id); outside[d.Round(n).Block] && g != nil && !g.Paired() && !g.ByHand {
			d.settleByAttendance(n, id)
		}
	}
}

// beingPairedByHand reports whether round n is the last and still has others to pair.
func (d *Division) beingPairedByHand(n int, newcomer PlayerID) bool {
	if n < len(d.Rounds) || d.Round(n).Count(Played) > 0 {
		return false
	}
	for _, p := range d.Unpaired(n) {
		if p.ID < newcomer && d.Available(d.Player(newcomer), n) {
			return true
		}
	}
	return false
}

func (d *Division) takeByePlace(n int, id PlayerID) {
	r := d.Round(n)
	if own := r.GameOf(id); own != nil && own.Paired() {
		return
	}
	for _, g := range r.Games {
		holder := g.Seats[0].Player
		if g.Paired() && g.Outcome == Pending && d.Player(holder).StandBy {
			holder = g.Seats[1].Player
		}
		if holder == id || !d.isEmptySeat(r, &g, holder) {
			continue
		}
		r.removeGameOf(id)
		r.removeGameOf(holder)
		game := NewGame(holder, id)
		game.Table = g.Table
		game.Reason = fmt.Sprintf("%s entered late and took the bye's place in the schedule.", d.nameOf(id))
		r.Add(game)
		d.Arrange(n)
		d.settleByAttendance(n, id)
		return
	}
}

// isEmptySeat reports whether g is where the schedule gave holder no opponent.
func (d *Division) isEmptySeat(r *Round, g *Game, holder PlayerID) bool {
	if g.Paired() {
		return g.Outcome == Pending && r.Count(Played) == 0 && d.Player(g.Opponent(holder)).StandBy
	}
	return !g.ByHand && (g.Outcome == Bye || d.inSchedule(r.Block, holder))
}

// LeftOut explains the choices when a fixed schedule has no place for a player.
// It is empty when there is nothing to choose.
func (d *Division) LeftOut(id PlayerID) string {
	p, r := d.Player(id), d.Round(len(d.Rounds))
	if p == nil || r == nil || p.StandBy || p.Withdrawn || !r.Block.Scheduled || r.Count(Pending) == 0 || d.inSchedule(r.Block, id) {
		return ""
	}
	if len(r.Ties) > 0 {
		return d.leftOutOfTies(p, r)
	}
	if len(r.Groups) > 0 {
		return fmt.Sprintf("%s joins the bottom group when this segment ends, after round %d, and is absent until then.", p.Name, r.Block.Last())
	}
	return fmt.Sprintf("The round robin has no bye for %s to take, so they are absent until it ends, after round %d. "+
		"The other choices are to give them the place of a player who has withdrawn, "+
		"to remove the round robin's rounds and draw it afresh, or to move them to another division.", p.Name, r.Block.Last())
}

// TakePlace gives a player outside a fixed schedule the games still to come of
// one who has withdrawn from it.
func (d *Division) TakePlace(newcomer, leaver PlayerID) error {
	if p := d.Player(leaver); p == nil || !p.Withdrawn || d.Player(newcomer) == nil {
		return fmt.Errorf("only the place of a withdrawn player can be taken")
	}
	var taken []int
	for i, ahead := range d.roundsAhead(leaver) {
		r := &d.Rounds[i]
		own, theirs := r.GameOf(newcomer), r.GameOf(leaver)
		if ahead && r.Block.Scheduled && len(r.Ties) == 0 && own != nil && theirs != nil && theirs.Outcome != Played && !d.inSchedule(r.Block, newcomer) {
			taken = append(taken, i+1)
		}
	}
	if len(taken) == 0 {
		return fmt.Errorf("%s has no games to come that %s could take", d.nameOf(leaver), d.nameOf(newcomer))
	}
	for _, n := range taken {
		r := d.Round(n)
		own, theirs := r.GameOf(newcomer), r.GameOf(leaver)
		own.Seats[0].Player, theirs.Seats[theirs.SeatOf(leaver)].Player = leaver, newcomer
		theirs.Reason = fmt.Sprintf("%s took the place of %s in the schedule.", d.nameOf(newcomer), d.nameOf(leaver))
		own.Reason, own.ByHand = theirs.Reason, true
		r.joinGroupOf(newcomer, leaver)
	}
	// Only now is the newcomer in the schedule, and so due its bye.
	for _, n := range taken {
		d.settleByAttendance(n, newcomer)
	}
	return nil
}

func (r *Round) joinGroupOf(newcomer, leaver PlayerID) {
	for _, group := range r.Groups {
		for i := range group {
			if group[i] == leaver {
				group[i] = newcomer
			}
		}
	}
}
