package model

import (
	"fmt"
	"slices"
)

// seatLateEntrant marks a player absent in each paired round that lacks them. In a round robin that they are
// not yet part of, they take the place of the bye.
func (d *Division) seatLateEntrant(id PlayerID) {
	if d.DropsIn() {
		return
	}
	ahead := d.roundsAhead(id)
	outside := map[Block]bool{}
	for i := range d.Rounds {
		if r := &d.Rounds[i]; r.Block.First == i+1 && r.Block.Scheduled && len(r.Groups) == 0 && len(r.Ties) == 0 {
			outside[r.Block] = !d.inSchedule(r.Block, id) && !d.Player(id).Withdrawn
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
	// If the newcomer took over from a removed player, they also get that player's bye.
	for n := d.CurrentRound() + 1; n <= len(d.Rounds); n++ {
		if g := d.Round(n).GameOf(id); outside[d.Round(n).Block] && g != nil && !g.Paired() && !g.ByHand {
			d.applyAttendance(n, id)
		}
	}
}

// beingPairedByHand reports whether the director is still pairing round n, so that the newcomer can be left
// unpaired in it too.
func (d *Division) beingPairedByHand(n int, newcomer PlayerID) bool {
	if n < len(d.Rounds) || d.Round(n).Count(Played) > 0 {
		return false
	}
	return d.Available(d.Player(newcomer), n) &&
		slices.ContainsFunc(d.Unpaired(n), func(p *Player) bool { return p.ID < newcomer })
}

// takeByePlace pairs a late entrant with the player whom the schedule left without an opponent in round n.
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
		game.Reason = fmt.Sprintf("%s entered late and took the bye's place in the schedule.", d.NameOf(id))
		r.Add(game)
		d.Arrange(n)
		d.applyAttendance(n, id)
		return
	}
}

// isEmptySeat reports whether g exists because the schedule gave holder no opponent: it is their bye, or an
// open game against a stand-by.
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
	if p == nil || r == nil || p.StandBy || p.Withdrawn {
		return ""
	}
	switch tie, _ := r.tieOf(d.event.TeamOf(p)); {
	case !r.Block.Scheduled || r.Count(Pending) == 0 || d.inSchedule(r.Block, id) || tie != nil:
		return ""
	case len(r.Ties) > 0:
		return p.Name + " is in none of the teams of the schedule, so has no game. Give them one of those teams or, " +
			"to bring in a new team, remove the rounds not yet played and pair them again."
	case len(r.Groups) > 0:
		return fmt.Sprintf("%s joins the bottom group when this segment ends, after round %d, and is absent until then.",
			p.Name, r.Block.Last())
	}
	return fmt.Sprintf("The round robin has no bye for %s to take, so they are absent until it ends, after round %d. "+
		"The other choices are to give them the place of a player who has withdrawn, "+
		"to remove the round robin's rounds and draw it afresh, or to move them to another division.",
		p.Name, r.Block.Last())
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
		if ahead && r.Block.Scheduled && len(r.Ties) == 0 && own != nil && theirs != nil &&
			theirs.Outcome != Played && !d.inSchedule(r.Block, newcomer) {
			taken = append(taken, i+1)
		}
	}
	if len(taken) == 0 {
		return fmt.Errorf("%s has no games to come that %s could take", d.NameOf(leaver), d.NameOf(newcomer))
	}
	for _, n := range taken {
		r := d.Round(n)
		own, theirs := r.GameOf(newcomer), r.GameOf(leaver)
		own.Seats[0].Player, theirs.Seats[theirs.SeatOf(leaver)].Player = leaver, newcomer
		theirs.Reason = fmt.Sprintf("%s took the place of %s in the schedule.", d.NameOf(newcomer), d.NameOf(leaver))
		own.Reason, own.ByHand = theirs.Reason, true
		for _, group := range r.Groups {
			if i := slices.Index(group, leaver); i >= 0 {
				group[i] = newcomer
			}
		}
	}
	// This needs a second pass: the newcomer gets the schedule's bye only once they have games in it.
	for _, n := range taken {
		d.applyAttendance(n, newcomer)
	}
	return nil
}
