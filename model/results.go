package model

import (
	"cmp"
	"errors"
	"fmt"

	"wallchart/model/words"
)

// ErrHasResult marks a refusal to replace what is already recorded.
var ErrHasResult = errors.New("that would change what is already recorded")

// FindGame returns the game between two players in a round, in either order.
// With b 0 it returns a's bye or absence.
func (d *Division) FindGame(round int, a, b PlayerID) (*Game, error) {
	if _, err := d.findRound(round); err != nil {
		return nil, err
	}
	if g := d.gameBetween(round, a, b); g != nil {
		return g, nil
	}
	return nil, fmt.Errorf("%s is not paired with %s in round %d", d.NameOf(a), d.NameOf(b), round)
}

// gameBetween is FindGame with nil in place of an error.
func (d *Division) gameBetween(round int, a, b PlayerID) *Game {
	if r := d.Round(round); r != nil {
		if g := r.GameOf(a); g != nil && g.Opponent(a) == b {
			return g
		}
	}
	return nil
}

// Record enters a game reported from outside: a result, a bye, or a pairing that is still Pending. It finds
// the game by its players, or creates it if they are unpaired in that round or the round is the next.
// Repeating what is recorded changes nothing. Changing it fails with ErrHasResult unless correct is set. Call
// Arrange afterwards to give new games their tables.
func (d *Division) Record(round int, g Game, correct bool) error {
	if err := cmp.Or(d.validateGame(&g, func(id PlayerID) bool { return d.Player(id) != nil }), d.CheckCounts(&g)); err != nil {
		return err
	}
	if round == len(d.Rounds)+1 {
		if err := d.AddRoundByHand(); err != nil {
			return err
		}
	}
	r := d.Round(round)
	if r == nil {
		return fmt.Errorf("there is no round %d: the next round of division %s is %d", round, d.Name, len(d.Rounds)+1)
	}
	a, b := g.Seats[0].Player, g.Seats[1].Player
	if known := d.gameBetween(round, a, b); known != nil {
		return d.merge(round, known, g, correct)
	}
	for _, id := range []PlayerID{a, b} {
		known := r.GameOf(id)
		switch {
		case known == nil:
		case known.Paired():
			return fmt.Errorf("in round %d %s is paired with %s", round, d.NameOf(id), d.NameOf(known.Opponent(id)))
		case !correct:
			return fmt.Errorf("round %d has %s: %w", round, known.Describe(d.NameOf), ErrHasResult)
		default:
			r.removeGameOf(id)
		}
	}
	r.Add(d.reported(g, d.Player))
	return nil
}

// reported completes a game that was not paired here.
func (d *Division) reported(g Game, player func(PlayerID) *Player) Game {
	g.ByHand, g.Reason = true, byHandReason
	if g.Paired() && g.Handicap == 0 {
		g.Handicap = d.handicap(player(g.Seats[0].Player), player(g.Seats[1].Player))
	}
	if d.DropsIn() {
		g.Table = 0 // it is numbered with the rest
	}
	d.noteEnd(&g)
	return g
}

// merge copies a reported game into the known game between the same players.
func (d *Division) merge(round int, known *Game, g Game, correct bool) error {
	if g.Seats[0].Player != known.Seats[0].Player {
		g.flip()
	}
	if g.Starts != Unsettled && (known.Starts == Unsettled || known.Outcome == Pending || correct) {
		known.Starts = g.Starts
	}
	if g.Outcome == Pending {
		return nil
	}
	if g.Outcome == Played && known.wasRuledFrom(g.scores()) {
		return nil
	}
	if !known.SameResult(&g) {
		if known.Outcome != Pending && !correct {
			return fmt.Errorf("round %d has %s: %w", round, known.Describe(d.NameOf), ErrHasResult)
		}
		known.Outcome, known.Ruling, known.OwnWorth = g.Outcome, GameRuling{}, false
	}
	for i, seat := range g.Seats {
		if g.Outcome == Played && (!correct || known.Seats[i].Includes(seat.Plays)) {
			seat.Plays = known.Seats[i].With(seat.Plays)
		}
		known.Seats[i] = seat
	}
	d.noteEnd(known)
	return nil
}

// OpenRoundOf returns the first round in which two players have an open game, or 0.
func (d *Division) OpenRoundOf(a, b PlayerID) int {
	for n := 1; n <= len(d.Rounds); n++ {
		if g := d.gameBetween(n, a, b); g != nil && g.Outcome == Pending {
			return n
		}
	}
	return 0
}

// A margin above highestUsualMargin is asked about, for a game not played.
const highestUsualMargin = 200

// UsualScores returns the lowest and the highest score that is not asked about. Children score less.
func (s *Settings) UsualScores() (lowest, highest int) {
	if s.Schools {
		return 50, 800
	}
	return 100, 800
}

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
	// Unusable is a result that cannot be saved as it is, such as one for no game.
	Unusable
)

// Doubt is a reason to look at a result again. Its Text is a whole sentence.
type Doubt struct {
	Kind DoubtKind
	Text string
}

// Doubts returns the reasons to check a result before recording it. The seats may be in either order, and the
// game need not be paired yet. A result that is already recorded raises no doubt.
func (d *Division) Doubts(round int, reported Game) []Doubt {
	known := d.gameBetween(round, reported.Seats[0].Player, reported.Seats[1].Player)
	return d.doubts(round, reported, known, func(n int) []Game { return d.Round(n).Games })
}

// doubts is Doubts, given the game that the players have, and those of any round that may have the same scores.
func (d *Division) doubts(round int, reported Game, known *Game, alike func(n int) []Game) []Doubt {
	if reported.Outcome == Pending {
		return nil
	}
	var doubts []Doubt
	switch {
	case known != nil && known.SameResult(&reported):
		return nil
	case known != nil && known.Outcome != Pending:
		lifts := words.When(known.Ruling.Kind != "", ", and lifts the ruling")
		doubts = append(doubts, Doubt{Replaces, "This replaces " + known.Describe(d.NameOf) + lifts + "."})
	case reported.Outcome == Played:
		if known != nil {
			reported.Table = known.Table
		}
		if other := d.roundWithSlip(round, &reported, alike); other != 0 {
			text := fmt.Sprintf("This is round %d, and round %d has these very scores: is it the same slip?", round, other)
			if d.DropsIn() {
				text = "Another game of theirs has these very scores: is it the same slip?"
			}
			doubts = append(doubts, Doubt{SameSlip, text})
		}
	}
	return append(doubts, d.event.Settings.unusual(&reported)...)
}

func (s *Settings) unusual(g *Game) []Doubt {
	var doubts []Doubt
	lowest, highest := s.UsualScores()
	for _, seat := range g.Seats {
		size := max(seat.Score, -seat.Score)
		switch {
		case g.Outcome == Played && (seat.Score < lowest || seat.Score > highest):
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

// roundWithSlip returns a nearby round that has g's scores for the same table or player, or 0. That is the
// sign of a slip entered twice. It looks two rounds each way, in case a bye lies between, or through a whole evening.
func (d *Division) roundWithSlip(round int, g *Game, alike func(n int) []Game) int {
	first, second := g.Seats[0], g.Seats[1]
	near := []int{round - 1, round + 1, round - 2, round + 2}
	for n := round - 3; n > 0 && d.DropsIn(); n-- {
		near = append(near, n)
	}
	for _, n := range near {
		if d.Round(n) == nil {
			continue
		}
		games := alike(n)
		for i := range games {
			other := &games[i]
			for seat := range other.Seats {
				a, b := &other.Seats[seat], &other.Seats[1-seat]
				if a.Score != first.Score || b.Score != second.Score || other.Outcome != Played {
					continue
				}
				sameTable := seat == 0 && g.Table != 0 && other.Table == g.Table
				if sameTable || a.Player == first.Player || b.Player == second.Player {
					return n
				}
			}
		}
	}
	return 0
}
