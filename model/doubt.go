package model

import "fmt"

// Scores and margins outside these are asked about.
const (
	lowestUsualScore   = 100
	highestUsualScore  = 800
	highestUsualMargin = 200
)

// DoubtKind is what is odd about a reported result.
type DoubtKind int

// The kinds of doubt.
const (
	// Unusual is a score, or the margin of a game not played, that is probably mistyped.
	Unusual DoubtKind = iota
	// SameSlip is a result that a neighbouring round has for that table or player.
	SameSlip
	// Replaces is a result for a game that has another.
	Replaces
)

// Doubt is a reason to look at a result again. Its Text is a whole sentence.
type Doubt struct {
	Kind DoubtKind
	Text string
}

// Doubts returns why a result needs a second look, however it arrives. Ask before
// recording it. The seats may be in either order, and the game need not be paired
// yet. What is already recorded raises no doubt.
func (d *Division) Doubts(round int, reported Game) []Doubt {
	if reported.Outcome == Pending {
		return nil
	}
	var doubts []Doubt
	var known *Game
	if r := d.Round(round); r != nil {
		if g := r.GameOf(reported.Seats[0].Player); g != nil && g.Opponent(reported.Seats[0].Player) == reported.Seats[1].Player {
			known = g
		}
	}
	switch {
	case known != nil && known.SameResult(&reported):
		return nil
	case known != nil && known.Outcome != Pending:
		doubts = append(doubts, Doubt{Replaces, "This replaces " + known.Describe(d.nameOf) + "."})
	case reported.Outcome == Played:
		if known != nil {
			reported.Table = known.Table
		}
		if other := d.roundWithSlip(round, &reported); other != 0 {
			doubts = append(doubts, Doubt{SameSlip, fmt.Sprintf("This is round %d, and round %d has these very scores: is it the same slip?", round, other)})
		}
	}
	return append(doubts, d.event.Settings.unusual(&reported)...)
}

// SameResult reports whether two games between the same players, in either
// order, have the same outcome and scores.
func (g *Game) SameResult(other *Game) bool {
	a, b := g.Seats, other.Seats
	if a[0].Player != b[0].Player {
		b[0], b[1] = b[1], b[0]
	}
	return g.Outcome == other.Outcome &&
		a[0].Score == b[0].Score && a[0].Award == b[0].Award && a[1].Score == b[1].Score && a[1].Award == b[1].Award
}

func (s *Settings) unusual(g *Game) []Doubt {
	var doubts []Doubt
	for _, seat := range g.Seats {
		size := max(seat.Score, -seat.Score)
		switch {
		case g.Outcome == Played && (seat.Score < lowestUsualScore || seat.Score > highestUsualScore):
			doubts = append(doubts, Doubt{Unusual, fmt.Sprintf("%d is an unusual score.", seat.Score)})
		case g.Outcome != Played && size > max(highestUsualMargin, s.ByeMargin, s.ForfeitMargin, s.AbsentMargin):
			return []Doubt{{Unusual, fmt.Sprintf("%d is an unusual margin for a game not played.", size)}}
		}
		if g.Seats[0].Score == g.Seats[1].Score {
			break
		}
	}
	return doubts
}

// roundWithSlip catches a slip entered twice, which lands on another round's game
// of its table or player. It looks two rounds each way, to see past a bye.
func (d *Division) roundWithSlip(round int, g *Game) int {
	first, second := g.Seats[0], g.Seats[1]
	for _, n := range [...]int{round - 1, round + 1, round - 2, round + 2} {
		r := d.Round(n)
		for i := 0; r != nil && i < len(r.Games); i++ {
			other := &r.Games[i]
			for seat := range other.Seats {
				a, b := &other.Seats[seat], &other.Seats[1-seat]
				if a.Score != first.Score || b.Score != second.Score || other.Outcome != Played {
					continue
				}
				if a.Player == first.Player || b.Player == second.Player || seat == 0 && g.Table != 0 && other.Table == g.Table {
					return n
				}
			}
		}
	}
	return 0
}
