package model

import "slices"

// followAttendance makes the ties of round n agree with a player's coming or
// going. Once the round has a result their game is just forfeited or reopened.
// Before that, a reserve takes an empty board and nobody else moves, except that
// in a round yet to begin one who comes takes their place in the order.
func (d *Division) followAttendance(n int, p *Player) {
	r, here := d.Round(n), d.present(p, n)
	g := r.GameOf(p.ID)
	switch {
	case g == nil:
		r.Add(d.seatingIn(n).rest(p.ID))
	case g.Outcome == Played, !here && g.Outcome == Forfeit && g.Seats[g.SeatOf(p.ID)].Award == Loss:
		return
	case g.Paired():
		d.settleByAttendance(n, p.ID)
	case !g.ByHand && r.Count(Played) == 0:
		if t, b, _ := r.boardOf(p.ID); t != nil {
			settled := d.seatingIn(n).gamesOf(*t, b)[0]
			if settled.ID = g.ID; !settled.Paired() {
				*g = settled
			}
		}
	}
	team := d.Team(d.event.TeamOf(p))
	switch {
	case r.Count(Played) > 0:
	case here && n > d.CurrentRound():
		d.reseat(n, team, pairedByHand)
	default:
		d.reseat(n, team, func(holder *Player, _ *Game) bool { return d.present(holder, n) })
	}
}

// boardOf returns the tie in which a player has a board, or nil.
func (r *Round) boardOf(id PlayerID) (tie *TeamTie, board, side int) {
	for i := range r.Ties {
		for b, players := range r.Ties[i].Boards {
			if side := slices.Index(players[:], id); side >= 0 {
				return &r.Ties[i], b, side
			}
		}
	}
	return nil, 0, 0
}

// exchangePlaces carries a swap of two players in round n to the boards, and to
// the bracket if their matches begin in that round.
func (d *Division) exchangePlaces(n int, a, b PlayerID) {
	r := d.Round(n)
	if d.Player(a).StandBy || d.Player(b).StandBy {
		return
	}
	if l := r.LevelInPlay(); l != nil && l.First == n && n == len(d.Rounds) {
		l.exchange(a, b)
	}
	first, i, firstSide := r.boardOf(a)
	second, k, secondSide := r.boardOf(b)
	if first != nil {
		first.Boards[i][firstSide] = b
	}
	if second != nil {
		second.Boards[k][secondSide] = a
	}
}

// followGames makes the bracket and the boards of round n agree with games made by hand.
func (d *Division) followGames(n int) {
	r := d.Round(n)
	if l := r.LevelInPlay(); l != nil && l.First == n && n == len(d.Rounds) {
		l.Follow(r.Games)
	}
	for i := 0; i < len(r.Games) && len(r.Ties) > 0; i++ {
		if g := &r.Games[i]; g.ByHand && g.Paired() {
			d.followGame(r, g.Seats[0].Player, g.Seats[1].Player)
			d.followGame(r, g.Seats[1].Player, g.Seats[0].Player)
		}
	}
}

// followGame puts opponent across the board from a player, if they are of the other team.
func (d *Division) followGame(r *Round, id, opponent PlayerID) {
	t, b, side := r.boardOf(id)
	if p := d.Player(opponent); t == nil || t.IsBye() || p.StandBy || NameKey(d.event.TeamOf(p)) != NameKey(t.Teams[1-side]) {
		return
	}
	other, k, otherSide := r.boardOf(opponent)
	if other != nil && (other != t || otherSide == side) {
		return
	}
	if other != nil {
		t.Boards[k][otherSide] = t.Boards[b][1-side]
	}
	t.Boards[b][1-side] = opponent
}

// vacate takes a player who is being removed out of a round's bracket and boards.
func (r *Round) vacate(id PlayerID) {
	for _, l := range r.Levels {
		if place := l.placeOf(id); place >= 0 {
			l.Places[place] = Entrant{}
		}
	}
	if t, b, side := r.boardOf(id); t != nil {
		t.Boards[b][side] = 0
	}
}

// fillEmptyBoards gives a team's empty boards to its reserves, in the rounds with no result.
func (d *Division) fillEmptyBoards(team string) {
	for n := max(1, d.CurrentRound()); n <= len(d.Rounds); n++ {
		if r := d.Round(n); len(r.Ties) > 0 && r.Count(Played) == 0 {
			d.reseat(n, d.Team(team), func(*Player, *Game) bool { return true })
		}
	}
}

// joinTeam makes a player who has arrived a reserve in round n, or gives them a
// board if the round has no result yet.
func (d *Division) joinTeam(n int, p *Player) {
	r := d.Round(n)
	if r.GameOf(p.ID) == nil {
		r.Add(NewRest(p.ID, "Entered after this round was paired."))
	}
	if n >= d.CurrentRound() && r.Count(Played) == 0 && d.present(p, n) {
		d.followAttendance(n, p)
	}
}

// leftOutOfTies explains the choices for a player whose team is not in the schedule that ends with r.
func (d *Division) leftOutOfTies(p *Player, r *Round) string {
	if t, _ := r.tieOf(d.event.TeamOf(p)); t != nil {
		return ""
	}
	return p.Name + " is in none of the teams of the schedule, so has no game. Give them one of those teams or, " +
		"to bring in a new team, remove the rounds not yet played and pair them again."
}
