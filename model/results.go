package model

import (
	"errors"
	"fmt"
)

// ErrHasResult marks a refusal to replace what is already recorded.
var ErrHasResult = errors.New("that would change what is already recorded")

// FindGame returns the game between two players in a round, in either order.
// With b 0 it returns a's bye or absence. Edits name a game by its players, so
// that a result cannot land on a table that was paired again meanwhile.
func (d *Division) FindGame(round int, a, b PlayerID) (*Game, error) {
	r, err := d.findRound(round)
	if err != nil {
		return nil, err
	}
	if g := r.GameOf(a); g != nil && g.Opponent(a) == b {
		return g, nil
	}
	return nil, fmt.Errorf("%s is not paired with %s in round %d", d.nameOf(a), d.nameOf(b), round)
}

// CheckScore refuses a score outside the limits.
func CheckScore(score int) error {
	if score < MinScore || score > MaxScore {
		return fmt.Errorf("a score of %d is out of range: scores run from %d to %d", score, MinScore, MaxScore)
	}
	return nil
}

// SetScores makes the game a played one, with scores in seat order.
func (g *Game) SetScores(first, second int) error {
	if !g.Paired() {
		return errors.New("a bye or an absence has no scores")
	}
	if err := errors.Join(CheckScore(first), CheckScore(second)); err != nil {
		return err
	}
	g.Outcome = Played
	g.Seats[0].Score, g.Seats[1].Score = first, second
	g.Seats[0].Award, g.Seats[1].Award = Neutral, Neutral
	return nil
}

// SetForfeit records that the seats marked in forfeited did not play.
func (g *Game) SetForfeit(forfeited [2]bool, margin int) {
	g.Outcome = Forfeit
	for i := range g.Seats {
		g.Seats[i] = Seat{Player: g.Seats[i].Player, Score: margin, Award: Win}
		if forfeited[i] {
			g.Seats[i].Score, g.Seats[i].Award = -margin, Loss
		}
	}
}

// Reopen takes back the result of a game between two players.
func (g *Game) Reopen() {
	if g.Paired() {
		g.Outcome = Pending
		g.Seats = [2]Seat{{Player: g.Seats[0].Player}, {Player: g.Seats[1].Player}}
	}
}

// Record enters a game reported from outside: a result, a bye, or (Pending) a
// bare pairing. It finds the game by its players, or creates it if they are
// unpaired in that round or the round is the next. Repeating what is known is
// fine. Changing it fails with ErrHasResult unless correct is set. Call Arrange
// afterwards to give new games their tables.
func (d *Division) Record(round int, g Game, correct bool) error {
	if err := d.validateGame(&g, func(id PlayerID) bool { return d.Player(id) != nil }); err != nil {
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
	if known := r.GameOf(a); known != nil && known.Opponent(a) == b {
		return d.merge(round, known, g, correct)
	}
	for _, id := range []PlayerID{a, b} {
		known := r.GameOf(id)
		switch {
		case known == nil:
		case known.Paired():
			return fmt.Errorf("in round %d %s is paired with %s", round, d.nameOf(id), d.nameOf(known.Opponent(id)))
		case !correct:
			return fmt.Errorf("round %d has %s: %w", round, known.Describe(d.nameOf), ErrHasResult)
		default:
			r.removeGameOf(id)
		}
	}
	g.ByHand, g.Reason = true, byHandReason
	r.Add(g)
	return nil
}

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
	same := g.Outcome == known.Outcome
	for i, seat := range g.Seats {
		same = same && seat.Score == known.Seats[i].Score && seat.Award == known.Seats[i].Award
	}
	if !same && known.Outcome != Pending && !correct {
		return fmt.Errorf("round %d has %s: %w", round, known.Describe(d.nameOf), ErrHasResult)
	}
	known.Outcome = g.Outcome
	for i, seat := range g.Seats {
		if seat.Word == "" && g.Outcome == Played {
			seat.Word, seat.WordScore = known.Seats[i].Word, known.Seats[i].WordScore
		}
		known.Seats[i] = seat
	}
	return nil
}
