package model

import "slices"

// This file says who and what counts. Standings, matches, teams, prizes, records, ratings and the season ask it.

// Status is how far a player counts.
type Status int

// The statuses, in the order in which they are listed.
const (
	// InTheRunning has a place, and whatever their games earn, even after withdrawing.
	InTheRunning Status = iota
	// NoShow has not come, or left without a game.
	NoShow
	ThrownOut
	// Unranked is a stand-by.
	Unranked
)

// Statuses returns each player's as of a round.
func (d *Division) Statuses(round int) map[PlayerID]Status {
	round = min(round, len(d.Rounds))
	var first map[PlayerID]*Game
	if round > 0 {
		first = d.Round(1).GamesByPlayer()
	}
	statuses, current := make(map[PlayerID]Status, len(d.Players)), d.CurrentRound()
	for i := range d.Players {
		switch p, g := &d.Players[i], first[d.Players[i].ID]; {
		case p.StandBy:
			statuses[p.ID] = Unranked
		case p.IsDisqualified():
			statuses[p.ID] = ThrownOut
		case round <= 0 || g != nil && g.IsMeeting() || d.hasCome(p, round, current):
			statuses[p.ID] = InTheRunning
		default:
			statuses[p.ID] = NoShow
		}
	}
	return statuses
}

// hasCome reports whether a player has had a game by a round, or is there and has had only wins without one.
func (d *Division) hasCome(p *Player, round, current int) bool {
	waiting := false
	for n := 1; n <= round; n++ {
		r := d.Round(n)
		switch g := r.GameOf(p.ID); {
		case g == nil || !d.HasBegun(n, current):
		case g.IsMeeting():
			return true
		case !g.IsRest():
			waiting = g.TookPart(p.ID)
		case r.LevelInPlay() != nil && r.LevelInPlay().placeOf(p.ID) >= 0:
			waiting = waiting || n == 1
		}
	}
	return waiting && !d.WithdrawnBy(p, round)
}

// HasBegun reports whether round n counts yet, given the CurrentRound. It does once no earlier round has a game
// open, or one of its own has been played. So a bye late in a printed schedule is not a win at once.
func (d *Division) HasBegun(n, current int) bool {
	return n <= current || d.DropsIn() || d.Round(n).Count(Played) > 0
}

// TookPart reports whether a player was there for the game: they had it to play, had a bye, or won without playing.
func (g *Game) TookPart(id PlayerID) bool {
	award := g.Seats[g.SeatOf(id)].Award
	return g.IsMeeting() || award == Win || g.Outcome == Bye && award == Tie
}

// WithdrawnBy reports whether a player had withdrawn by the end of a round: they are withdrawn now, and took
// no part in any later round.
func (d *Division) WithdrawnBy(p *Player, round int) bool {
	for n := max(round, 0) + 1; p.Withdrawn && n <= len(d.Rounds); n++ {
		if g := d.Round(n).GameOf(p.ID); g != nil && g.TookPart(p.ID) {
			return false
		}
	}
	return p.Withdrawn
}

// MissedARound reports whether a player has missed a round that they were meant to play, since their last game.
func (d *Division) MissedARound(id PlayerID) bool {
	for _, r := range slices.Backward(d.Rounds) {
		if g := r.GameOf(id); g != nil && (!g.IsRest() || !r.hasMatches()) {
			return !g.TookPart(id)
		}
	}
	return false
}

// Counted returns round n as it counts, which is only to be read. It differs from the round as played in the
// games of anyone who is disqualified, which become forfeits with that Ruling.
func (d *Division) Counted(n int) *Round {
	r := d.Round(n)
	for i := 0; r != nil && i < len(d.Players); i++ {
		if p := &d.Players[i]; p.IsDisqualified() && r.GameOf(p.ID) != nil {
			if r == d.Round(n) {
				r = new(*r)
				r.Games = slices.Clone(r.Games)
			}
			d.strike(r.GameOf(p.ID), p, n)
		}
	}
	return r
}

// strike gives a disqualified player's game to the opponent, or in a round robin to nobody.
func (d *Division) strike(g *Game, p *Player, n int) {
	if !g.Paired() {
		if g.Seats[0].Award != Loss {
			g.Outcome, g.Seats[0] = Absent, Seat{Player: p.ID}
		}
		return
	}
	s, seat := &d.event.Settings, g.SeatOf(p.ID)
	_, wonBy := g.Result(1 - seat)
	margin, bothLose := max(s.Margin(Disqualified), wonBy), g.forfeits()[1-seat]
	if g.Outcome != Played && !g.Ruling.Played && n > p.Disqualification.Round {
		margin = s.ByeMargin
	}
	if g.Ruling.Kind != Disqualified {
		g.Ruling = GameRuling{Kind: Disqualified, Against: seat, Scores: g.scores(), Played: g.Outcome == Played}
	}
	own, other := Seat{Player: p.ID, Score: -margin, Award: Loss}, Seat{Player: g.Opponent(p.ID), Score: margin, Award: Win}
	if r := d.Round(n); r.Block.Scheduled && len(r.Ties) == 0 {
		own, other = Seat{Player: own.Player}, Seat{Player: other.Player}
	} else if bothLose {
		other = g.Seats[1-seat]
	}
	g.Outcome, g.Seats[seat], g.Seats[1-seat] = Forfeit, own, other
}

// hasMatches reports whether the round is part of a final or a knock-out.
func (r *Round) hasMatches() bool { return r.Block.Finalists[0] != 0 || len(r.Levels) > 0 }

// PlayoffSuffix follows an event's name, to name its play-off where that is sent as an event of its own.
const PlayoffSuffix = " play-off"

// IsPlayoff reports whether the round is part of a final or a knock-out that follows other rounds.
func (r *Round) IsPlayoff() bool { return r.hasMatches() && r.Block.First > 1 }

// Rivals gives each player who has a match in the round their opponent in it, or 0 if they have none.
func (r *Round) Rivals() map[PlayerID]PlayerID {
	f := r.Block.Finalists
	rivals := map[PlayerID]PlayerID{f[0]: f[1], f[1]: f[0]}
	if l := r.LevelInPlay(); l != nil {
		for i, e := range l.Places {
			rivals[e.Player] = l.Places[i^1].Player
		}
	}
	delete(rivals, 0)
	return rivals
}

// MainEvent returns the division without the rounds of its play-off, only to be read, unless the event counts
// them for that scope. The games of others who played on go too, or reaching a final would cost a player games.
func (d *Division) MainEvent(scope PlayoffScope) *Division {
	counts := d.event.Settings.PlayoffCounts
	if counts == ForEverything || counts == scope || !slices.ContainsFunc(d.Rounds, func(r Round) bool { return r.IsPlayoff() }) {
		return d
	}
	main, last := *d, 0
	main.Rounds = make([]Round, len(d.Rounds))
	for i, r := range d.Rounds {
		if main.Rounds[i].Method = r.Method; !r.IsPlayoff() {
			main.Rounds[i], last = r, i+1
		}
	}
	main.Rounds = main.Rounds[:last]
	main.Adjustments = slices.DeleteFunc(slices.Clone(d.Adjustments), func(a Adjustment) bool { return d.Round(d.RoundOf(a)).IsPlayoff() })
	return &main
}

// RoundOf returns the round that an adjustment counts in: its own, or the nearest if that was removed.
func (d *Division) RoundOf(a Adjustment) int { return min(max(a.Round, 1), len(d.Rounds)) }

// Gain returns what an adjustment adds to a record.
func (a Adjustment) Gain() Record { return Record{Spread: a.Spread, Points: a.Spread} }

// Part returns some of the rounds as a division of their own, only to be read, with the players who have a game
// in them. Its games are as they count.
func (d *Division) Part(keep func(n int) bool) *Division {
	part, plays := *d, map[PlayerID]bool{}
	part.Plan, part.Rounds, part.Adjustments, part.Players = nil, nil, nil, nil
	for n := 1; n <= len(d.Rounds); n++ {
		if !keep(n) {
			continue
		}
		r := d.Counted(n).Clone()
		r.Block.Finalists, r.Levels = [2]PlayerID{}, nil
		part.Rounds = append(part.Rounds, r)
		for _, a := range d.Adjustments {
			if d.RoundOf(a) == n {
				a.Round = len(part.Rounds)
				part.Adjustments = append(part.Adjustments, a)
			}
		}
		for _, g := range r.Games {
			if g.Outcome != Absent || n == 1 {
				plays[g.Seats[0].Player], plays[g.Seats[1].Player] = true, true
			}
		}
	}
	for _, p := range d.Players {
		if p.Disqualification = (Disqualification{}); plays[p.ID] {
			part.Players = append(part.Players, p)
		}
	}
	for i := range part.Rounds {
		part.Rounds[i].Games = slices.DeleteFunc(part.Rounds[i].Games, func(g Game) bool { return !plays[g.Seats[0].Player] })
	}
	part.Adjustments = slices.DeleteFunc(part.Adjustments, func(a Adjustment) bool { return !plays[a.Player] })
	return &part
}
