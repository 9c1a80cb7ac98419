package model

import "slices"

// Match is the state of a final, its leader first.
type Match struct {
	Players [2]PlayerID
	Records [2]Record
	// Decided is set once the remaining games cannot change the winner.
	Decided bool
}

// count adds a finished game of round n between the match's players.
func (m *Match) count(g *Game, n int, settings *Settings) {
	for i, id := range m.Players {
		m.Records[i].add(g.gain(g.SeatOf(id), settings.SpreadCap(n)))
	}
}

// settle puts the leader first, by wins and then spread. The player who was
// first to begin with stays so if they are level.
func (m *Match) settle(gamesLeft int) {
	if a, b := m.Records[0], m.Records[1]; b.Wins > a.Wins || b.Wins == a.Wins && b.Spread > a.Spread {
		slices.Reverse(m.Players[:])
		slices.Reverse(m.Records[:])
	}
	m.Decided = gamesLeft == 0 || m.Records[0].Wins > m.Records[1].Wins+Halves(2*gamesLeft)
}

// FinalMatch returns the latest final as of a round, alone or at the end of a
// knock-out. ok is false if there is none, or a knock-out since has yet to reach its own.
func (d *Division) FinalMatch(round int) (match Match, ok bool) {
	round = min(round, len(d.Rounds))
	for n := round; n > 0; n-- {
		r := d.Round(n)
		if last := len(r.Levels) - 1; last >= 0 && r.Levels[last].First > 0 {
			match = d.bouts(r.Levels[last], n)[0].Match
			return match, !slices.Contains(match.Players[:], 0)
		} else if last >= 0 {
			break
		}
		if r.Block.Finalists[0] != 0 {
			return d.final(r.Block, n), true
		}
	}
	return Match{}, false
}

func (d *Division) final(block Block, round int) Match {
	match, left := Match{Players: block.Finalists}, block.Length
	for n := block.First; n <= round; n++ {
		if g, err := d.FindGame(n, match.Players[0], match.Players[1]); err == nil && g.Outcome != Pending {
			left--
			match.count(g, n, &d.event.Settings)
		}
	}
	match.settle(left)
	return match
}

// NewRest returns a round without a game that costs nothing, as for one who
// waits for a match or is a team's reserve.
func NewRest(id PlayerID, reason string) Game {
	return Game{Seats: [2]Seat{{Player: id, Award: Neutral}}, Outcome: Absent, Reason: reason}
}

// IsRest reports whether the game is such a round.
func (g *Game) IsRest() bool {
	return g.Outcome == Absent && g.Seats[0].Award == Neutral && g.Seats[0].Score == 0
}
