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
	// Decided is set once the remaining games cannot change the winner.
	Decided bool
}

// count adds a finished game of round n between the match's players.
func (m *Match) count(g *Game, n int, settings *Settings) {
	for i, id := range m.Players {
		m.Records[i].Add(g.Gain(g.SeatOf(id), settings.SpreadCap(n)))
	}
}

// settle puts the leader first, by wins and then spread, and works out Decided. Level players keep their
// order.
func (m *Match) settle(gamesLeft int) {
	if a, b := m.Records[0], m.Records[1]; b.Wins > a.Wins || b.Wins == a.Wins && b.Spread > a.Spread {
		slices.Reverse(m.Players[:])
		slices.Reverse(m.Records[:])
	}
	m.Decided = gamesLeft == 0 || m.Records[0].Wins > m.Records[1].Wins+Halves(2*gamesLeft)
}

// Final returns the state of a block's final after a round.
func (d *Division) Final(block Block, round int) Match {
	match, left := Match{Players: block.Finalists}, block.Length
	for n := block.First; n <= round; n++ {
		if g := d.gameBetween(n, match.Players[0], match.Players[1]); g != nil && g.Outcome != Pending {
			left--
			match.count(g, n, &d.event.Settings)
		}
	}
	match.settle(left)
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
	// Games are those played or in play, in order.
	Games []*Game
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
	if !b.Decided {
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
			games := gamesOf(r, l.Places)
			for i := range bouts {
				if bouts[i].Contested() && !d.countRound(&bouts[i], games, n) {
					open[i]++
				}
			}
		}
	}
	for i := range bouts {
		bouts[i].Decided = true
		if bouts[i].Contested() {
			bouts[i].settle(left + open[i])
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
	b.Games = append(b.Games, g)
	if g.Outcome != Pending {
		b.count(g, n, &d.event.Settings)
	}
	return g.Outcome != Pending
}
