package model

// PostedRound returns the round whose pairings the players need, or 0. That is
// CurrentRound, except where the next is paired early, as with lag: once a round
// has a result everyone has found their table, and looks for the one after.
func (d *Division) PostedRound() int {
	posted := d.CurrentRound()
	for n := posted + 1; n <= len(d.Rounds); n++ {
		if d.Round(n).Block.Scheduled {
			break
		}
		if d.Round(n-1).Count(Played) > 0 || d.Round(n).Count(Played) > 0 {
			posted = n
		}
	}
	return posted
}

// WithdrawnBy reports whether a player had withdrawn as things stood after a
// round: they have withdrawn, and took no part in any later one.
func (d *Division) WithdrawnBy(p *Player, round int) bool {
	if !p.Withdrawn {
		return false
	}
	for n := max(round, 0) + 1; n <= len(d.Rounds); n++ {
		if g := d.Round(n).GameOf(p.ID); g != nil && (g.IsMeeting() || g.Seats[g.SeatOf(p.ID)].Award == Win) {
			return false
		}
	}
	return true
}
