package model

import (
	"errors"
	"fmt"
)

// GameID identifies a game within its round.
type GameID int

// Outcome is what became of a game.
type Outcome string

// The outcomes. A Bye or an Absent has one seat, and the others two.
const (
	Pending Outcome = "pending"
	Played  Outcome = "played"
	Bye     Outcome = "bye"
	Forfeit Outcome = "forfeit"
	Absent  Outcome = "absent"
)

// Award is what a round adds to a player's wins and losses.
type Award string

// The awards. A Tie is half a win and half a loss, and Neutral is neither.
const (
	Neutral Award = ""
	Win     Award = "win"
	Tie     Award = "tie"
	Loss    Award = "loss"
)

// Starter is the seat that starts a game.
type Starter int

// The starters. Unsettled also stands for "draw tiles".
const (
	Unsettled Starter = iota
	FirstSeat
	SecondSeat
)

// Seat is one player's side of a game.
type Seat struct {
	Player PlayerID
	// Score is the score of a played game, or the signed margin of one not played.
	Score int
	// Award is set only for a game not played: otherwise the scores decide.
	Award Award
	Plays
}

// Game is one table of a round, or one player's round without an opponent.
type Game struct {
	ID    GameID
	Table int
	// Seats are in the order of the result slip.
	Seats   [2]Seat
	Outcome Outcome
	Starts  Starter
	// Reason says why these players met, as it stood when they were paired.
	Reason string
	// ByHand marks a pairing that the director made or changed.
	ByHand bool
	// OwnWorth keeps what a round not played is worth when the event's settings change.
	OwnWorth bool
	// Ruling, if it has a Kind, made the result that the Seats hold.
	Ruling GameRuling
	// Handicap is the start that the first seat has, or if negative the second. The scores are without it.
	Handicap int
	// Ended is the turn of a drop-in evening at which the result came, or 0.
	Ended int
}

// NewGame returns a game between two players that is waiting for its result.
func NewGame(a, b PlayerID) Game {
	return Game{Seats: [2]Seat{{Player: a}, {Player: b}}, Outcome: Pending}
}

// NewBye returns a bye worth the event's margin.
func (s *Settings) NewBye(id PlayerID) Game {
	return Game{Seats: [2]Seat{{Player: id, Score: s.ByeMargin, Award: s.ByeAward()}}, Outcome: Bye}
}

// ByeAward returns what a bye counts as.
func (s *Settings) ByeAward() Award {
	if s.ByeIsTie {
		return Tie
	}
	return Win
}

// NewAbsence returns a missed round at the event's cost.
func (s *Settings) NewAbsence(id PlayerID) Game {
	return Game{Seats: [2]Seat{{Player: id, Score: -s.AbsentMargin, Award: s.AbsentAward}}, Outcome: Absent}
}

// NewRest returns a round without a game that adds nothing to a player's record. It is for someone who is
// waiting for a match, or is a team's reserve.
func NewRest(id PlayerID, reason string) Game {
	return Game{Seats: [2]Seat{{Player: id, Award: Neutral}}, Outcome: Absent, Reason: reason}
}

// Paired reports whether the game has two players.
func (g *Game) Paired() bool { return g.Seats[1].Player != 0 }

// IsMeeting reports whether the game is played or to be played. Only these
// count as a meeting or a start.
func (g *Game) IsMeeting() bool { return g.Outcome == Played || g.Outcome == Pending }

// IsRest reports whether the game is an absence that adds nothing to the player's record.
func (g *Game) IsRest() bool {
	return g.Outcome == Absent && g.Seats[0].Award == Neutral && g.Seats[0].Score == 0
}

// SeatOf returns the index of a player's seat, or -1.
func (g *Game) SeatOf(id PlayerID) int {
	for i := range g.Seats {
		if id != 0 && g.Seats[i].Player == id {
			return i
		}
	}
	return -1
}

// Opponent returns whom a player in the game faces, or 0.
func (g *Game) Opponent(id PlayerID) PlayerID {
	if g.Seats[0].Player == id {
		return g.Seats[1].Player
	}
	return g.Seats[0].Player
}

// Started reports whether the player in a seat goes first.
func (g *Game) Started(seat int) bool { return int(g.Starts) == seat+1 }

// Result returns a seat's award and its margin, with any handicap and before any cap.
func (g *Game) Result(seat int) (Award, int) {
	return g.resultWith(seat, g.NetHandicap(seat))
}

// ResultOnTheBoard is Result without the handicap, as ratings take it.
func (g *Game) ResultOnTheBoard(seat int) (Award, int) { return g.resultWith(seat, 0) }

func (g *Game) resultWith(seat, start int) (Award, int) {
	if g.Outcome != Played {
		return g.Seats[seat].Award, g.Seats[seat].Score
	}
	margin := start + g.Seats[seat].Score - g.Seats[1-seat].Score
	switch {
	case margin > 0:
		return Win, margin
	case margin < 0:
		return Loss, margin
	}
	return Tie, 0
}

// flip exchanges the seats, keeping who starts.
func (g *Game) flip() {
	g.Seats[0], g.Seats[1], g.Handicap = g.Seats[1], g.Seats[0], -g.Handicap
	if g.Starts != Unsettled {
		g.Starts = FirstSeat + SecondSeat - g.Starts
	}
	if r := &g.Ruling; r.Kind != "" {
		r.Against, r.Scores = 1-r.Against, [2]int{r.Scores[1], r.Scores[0]}
	}
}

// Describe returns the game in a line, such as "Ann 400–390 Ben".
func (g *Game) Describe(name func(PlayerID) string) string {
	if r := g.Ruling; r.Kind.NeedsScores() {
		return fmt.Sprintf("%s (%s %s)", g.describeResult(name), name(g.Seats[r.Against].Player), r.Kind.Past())
	}
	return g.describeResult(name)
}

func (g *Game) describeResult(name func(PlayerID) string) string {
	a, b := g.Seats[0], g.Seats[1]
	switch {
	case g.Outcome == Pending:
		return fmt.Sprintf("%s v %s", name(a.Player), name(b.Player))
	case g.Outcome == Played:
		return fmt.Sprintf("%s %d–%d %s", name(a.Player), a.Score, b.Score, name(b.Player))
	case g.Outcome != Forfeit:
		return fmt.Sprintf("%s: %s, %s", name(a.Player), g.Outcome, a.describeAward())
	}
	return fmt.Sprintf("forfeit: %s %s, %s %s", name(a.Player), a.describeAward(), name(b.Player), b.describeAward())
}

// Label is the outcome as players read it. An absence that costs nothing, such
// as a rest during a final, is “no game”.
func (g *Game) Label() string {
	switch {
	case g.IsRest():
		return "no game"
	case g.IsVoid():
		return "void"
	case g.Ruling.Kind == Disqualified:
		return "awarded"
	}
	return string(g.Outcome)
}

// IsVoid reports whether a disqualification has left the game counting for neither player.
func (g *Game) IsVoid() bool { return g.Ruling.Kind == Disqualified && g.Seats[0].Award == Neutral }

func (s Seat) describeAward() string {
	if s.Award == Neutral {
		return fmt.Sprintf("no win or loss %+d", s.Score)
	}
	return fmt.Sprintf("%s %+d", s.Award, s.Score)
}

// SetScores makes the game a played one, with scores in seat order. Scores that a ruling was made from, or
// made, change nothing. Any others lift it.
func (g *Game) SetScores(first, second int) error {
	if !g.Paired() {
		return errors.New("a bye or an absence has no scores")
	}
	if err := errors.Join(CheckScore(first), CheckScore(second)); err != nil {
		return err
	}
	if g.wasRuledFrom([2]int{first, second}) {
		return nil
	}
	g.Outcome, g.Ruling, g.OwnWorth = Played, GameRuling{}, false
	g.Seats[0].Score, g.Seats[1].Score = first, second
	g.Seats[0].Award, g.Seats[1].Award = Neutral, Neutral
	return nil
}

// SetForfeit records that the seats marked in forfeited did not play. It leaves a ruling that says so already.
func (g *Game) SetForfeit(forfeited [2]bool, margin int) {
	if g.Ruling.Kind == Forfeited && forfeited == g.forfeits() {
		return
	}
	g.Outcome, g.Ruling, g.OwnWorth = Forfeit, GameRuling{}, false
	for i := range g.Seats {
		g.Seats[i] = Seat{Player: g.Seats[i].Player, Score: margin, Award: Win}
		if forfeited[i] {
			g.Seats[i].Score, g.Seats[i].Award = -margin, Loss
		}
	}
}

// forfeits marks the seats that forfeited the game.
func (g *Game) forfeits() [2]bool {
	return [2]bool{g.Outcome == Forfeit && g.Seats[0].Award == Loss, g.Outcome == Forfeit && g.Seats[1].Award == Loss}
}

// Reopen takes back the result of a game between two players.
func (g *Game) Reopen() {
	if g.Paired() {
		g.Outcome, g.Ruling, g.OwnWorth, g.Ended = Pending, GameRuling{}, false, 0
		g.Seats = [2]Seat{{Player: g.Seats[0].Player}, {Player: g.Seats[1].Player}}
	}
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

// Place returns "round 3, table 7", or in a drop-in evening "game 7". The division may be nil.
func (d *Division) Place(round int, g *Game) string {
	switch {
	case g.Table == 0:
		return fmt.Sprintf("round %d", round)
	case d.DropsIn():
		return fmt.Sprintf("game %d", g.Table)
	}
	return fmt.Sprintf("round %d, table %d", round, g.Table)
}
