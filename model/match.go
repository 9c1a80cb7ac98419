package model

import (
	"slices"
	"strconv"
)

// Match is the state of a series of games between two players, with the leader first. It is here and not in
// package standing because adding a round to a knock-out depends on who has won.
type Match struct {
	Players [2]PlayerID
	Records [2]Record
	// Games are those played or in play, in order, as they count.
	Games []*Game
	// Decided is set once the remaining games cannot change the winner.
	Decided bool
	// Out marks a player who cannot win it, whatever the score: one who is disqualified, or left before it was
	// decided. Both are out if they forfeited every game.
	Out [2]bool
}

// Winner returns 0 while the match is not decided, or if both players are out.
func (m Match) Winner() PlayerID {
	if !m.Decided || m.Out[0] {
		return 0
	}
	return m.Players[0]
}

// Reverse puts the other player first.
func (m *Match) Reverse() {
	slices.Reverse(m.Players[:])
	slices.Reverse(m.Records[:])
	slices.Reverse(m.Out[:])
}

// count adds a game of round n between the match's players, with any spread given or taken in that round.
func (m *Match) count(d *Division, g *Game, n int) {
	m.Games = append(m.Games, g)
	for i, id := range m.Players {
		if g.Outcome != Pending {
			m.Records[i].Add(g.Gain(g.SeatOf(id), d.event.Settings.SpreadCap(n)))
		}
		for _, a := range d.Adjustments {
			if a.Player == id && d.RoundOf(a) == n {
				m.Records[i].Add(a.Gain())
			}
		}
	}
}

// settle works out who is Out and whether the match is Decided. It puts the leader first, by wins and then
// spread. Level players keep their order.
func (m *Match) settle(gamesLeft int, leavers map[PlayerID]bool) {
	var gone, disqualified [2]bool
	for i, id := range m.Players {
		disqualified[i], gone[i] = leavers[id]
	}
	a, b := m.Records[0], m.Records[1]
	sure := [2]bool{a.Wins > b.Wins+Halves(2*gamesLeft), b.Wins > a.Wins+Halves(2*gamesLeft)}
	m.Decided = gamesLeft == 0 || sure[0] || sure[1]
	last, cutShort := &Game{}, false
	if len(m.Games) > 0 {
		last = m.Games[len(m.Games)-1]
	}
	for i, id := range m.Players {
		forfeited := last.Outcome == Forfeit && last.forfeits()[last.SeatOf(id)]
		cutShort = cutShort || gone[i] && !sure[i] && last.Outcome != Pending && (!m.Decided || forfeited)
	}
	unplayed := m.Decided && a.Wins+b.Wins == 0 && a.Losses > 0 && b.Losses > 0
	for i := range m.Out {
		m.Out[i] = disqualified[i] || gone[i] && cutShort || unplayed
		m.Decided = m.Decided || m.Out[i]
	}
	if m.Out[0] && !m.Out[1] || m.Out[0] == m.Out[1] && (b.Wins > a.Wins || b.Wins == a.Wins && b.Spread > a.Spread) {
		m.Reverse()
	}
}

// leavers returns those who had withdrawn by the end of a round, and says whether each is disqualified.
func (d *Division) leavers(round int) map[PlayerID]bool {
	leavers := map[PlayerID]bool{}
	for i := range d.Players {
		if p := &d.Players[i]; p.IsDisqualified() || d.WithdrawnBy(p, round) {
			leavers[p.ID] = p.IsDisqualified()
		}
	}
	return leavers
}

// Final returns the state of a block's final after a round.
func (d *Division) Final(block Block, round int) Match {
	match, left := Match{Players: block.Finalists}, block.Length
	for n := block.First; n <= min(round, len(d.Rounds)); n++ {
		if g := d.Counted(n).GameOf(match.Players[0]); g != nil && g.Opponent(match.Players[0]) == match.Players[1] {
			match.count(d, g, n)
			if g.Outcome != Pending {
				left--
			}
		}
	}
	match.settle(left, d.leavers(round))
	return match
}

// Bout is one match of a bracket.
type Bout struct {
	// Match has the leader first. It is decided from the start for a player with no opponent.
	Match
	// Sides are in the bracket's order. A side is empty while its player is not known.
	Sides [2]Entrant
	// First is the round in which its level began, or 0.
	First, BestOf int
	// Field is how many players its level has room for, and Third marks the match for third place.
	Field int
	Third bool
}

// Title names the bout's part in the knock-out.
func (b Bout) Title() string {
	switch {
	case b.Third:
		return "Third place"
	case b.Field == 2:
		return "Final"
	case b.Field == 4:
		return "Semi-final"
	case b.Field == 8:
		return "Quarter-final"
	}
	return "Last " + strconv.Itoa(b.Field)
}

// Contested reports whether the bout has two players.
func (b Bout) Contested() bool { return b.Sides[0].Player != 0 && b.Sides[1].Player != 0 }

// WinningSide returns the index in Sides of the winner, or -1 while there is none.
func (b Bout) WinningSide() int {
	if b.Winner() == 0 {
		return -1
	}
	return slices.IndexFunc(b.Sides[:], func(e Entrant) bool { return e.Player == b.Players[0] })
}

// RecordOf returns what one of the Sides has won in the bout.
func (b Bout) RecordOf(side int) Record {
	if b.Sides[side].Player == b.Players[0] {
		return b.Records[0]
	}
	return b.Records[1]
}

// Bouts returns a level's matches after a round. Each round uses up one game of every match, played or not,
// so that a level never takes more than BestOf rounds.
func (d *Division) Bouts(l Level, round int) []Bout {
	bouts, field := make([]Bout, len(l.Places)/2), len(l.Places)
	if l.Third {
		field /= 2
	}
	for i := range bouts {
		a, b := l.Places[2*i], l.Places[2*i+1]
		bouts[i] = Bout{Sides: [2]Entrant{a, b}, First: l.First, BestOf: l.BestOf, Field: field, Third: l.Third && i > 0}
		if a.Player == 0 || b.Player != 0 && b.Seed < a.Seed {
			a, b = b, a
		}
		bouts[i].Players = [2]PlayerID{a.Player, b.Player}
	}
	if l.First == 0 {
		return bouts
	}
	left, open := l.BestOf, make([]int, len(bouts))
	for n := l.First; n <= round && left > 0; n++ {
		if r := d.Round(n); len(r.Levels) > 0 || r.Method.Name == Manual {
			left--
			games := gamesOf(d.Counted(n), l.Places)
			for i := range bouts {
				if bouts[i].Contested() && !d.countRound(&bouts[i], games, n) {
					open[i]++
				}
			}
		}
	}
	leavers := d.leavers(round)
	for i := range bouts {
		if b := &bouts[i]; b.Contested() {
			b.settle(left+open[i], leavers)
		} else {
			b.Decided, b.Out[0] = true, leavers[b.Players[0]]
		}
	}
	return bouts
}

// gamesOf indexes the games of a level's players. In a late level, most of the round is other people's.
func gamesOf(r *Round, places []Entrant) map[PlayerID]*Game {
	const few = 16
	if len(places) > few {
		return r.GamesByPlayer()
	}
	games := make(map[PlayerID]*Game, len(places))
	for _, e := range places {
		if e.Player != 0 {
			games[e.Player] = r.GameOf(e.Player)
		}
	}
	return games
}

// countRound adds round n to a bout, and reports whether its players have finished that round. A player whom
// the director marked absent forfeits the game, whatever their opponent was given instead.
func (d *Division) countRound(b *Bout, games map[PlayerID]*Game, n int) (over bool) {
	g, other := games[b.Players[0]], games[b.Players[1]]
	if g == nil || other == nil {
		return n < len(d.Rounds)
	}
	if g != other {
		missing := [2]bool{g.Outcome == Absent && g.ByHand, other.Outcome == Absent && other.ByHand}
		if missing[0] == missing[1] {
			return true
		}
		forfeit := NewGame(b.Players[0], b.Players[1])
		forfeit.SetForfeit(missing, d.event.Settings.ForfeitMargin)
		g = &forfeit
	}
	b.count(d, g, n)
	return g.Outcome != Pending
}
