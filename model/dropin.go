package model

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// An evening of DropIn has no rounds that anyone sees. Each game takes the round after both its players' latest, so
// files and sheets hold it as they do any other. A round that a player is not in counts for nothing. The games
// are numbered through the evening in place of tables, so that a number never means two of them.

// DropIn is the method of an evening at which people come, play and leave as they like. It is a whole plan.
const DropIn MethodName = "drop-in"

// DropsIn reports whether the plan is an evening without rounds.
func (p Plan) DropsIn() bool { return len(p) == 1 && p[0].Method.Name == DropIn }

// DropsIn reports whether the division is an evening without rounds. It may be nil.
func (d *Division) DropsIn() bool { return d != nil && d.Plan.DropsIn() }

// DropsIn reports whether every division is an evening without rounds.
func (t *Tournament) DropsIn() bool {
	return len(t.Divisions) > 0 && !slices.ContainsFunc(t.Divisions, func(d *Division) bool { return !d.DropsIn() })
}

// Closeness is what makes two free people a good pair, after the fewest repeats.
type Closeness string

// The kinds of closeness.
const (
	ByRating   Closeness = ""
	ByLadder   Closeness = "ladder"
	ByLeastMet Closeness = "least-met"
)

// Attendance is where everyone is during an evening.
type Attendance struct {
	// Free are in the order in which they became so. Playing includes anyone who has gone without giving a result.
	Free, Playing, Gone []*Player
	// FreeSince has the turn at which each person last came or finished a game.
	FreeSince map[PlayerID]int
}

// Attendance returns who is free, playing or gone. Someone who has yet to check in is among the gone.
func (d *Division) Attendance() Attendance {
	a, playing := Attendance{FreeSince: map[PlayerID]int{}}, map[PlayerID]bool{}
	for _, g := range d.Games() {
		for _, seat := range g.Seats {
			playing[seat.Player] = playing[seat.Player] || g.Outcome == Pending
			a.FreeSince[seat.Player] = max(a.FreeSince[seat.Player], g.Ended)
		}
	}
	for i := range d.Players {
		p := &d.Players[i]
		a.FreeSince[p.ID] = max(a.FreeSince[p.ID], p.Came)
		switch {
		case playing[p.ID]:
			a.Playing = append(a.Playing, p)
		case d.IsHere(p):
			a.Free = append(a.Free, p)
		default:
			a.Gone = append(a.Gone, p)
		}
	}
	slices.SortStableFunc(a.Free, func(p, q *Player) int { return a.FreeSince[p.ID] - a.FreeSince[q.ID] })
	return a
}

// IsHere reports whether someone has come to the evening and not gone.
func (d *Division) IsHere(p *Player) bool { return d.present(p, 0) }

// nextTurn counts the arrivals and the results of an evening, which have no times. It is 0 in any other division.
func (d *Division) nextTurn() (turn int) {
	if !d.DropsIn() {
		return 0
	}
	for i := range d.Players {
		turn = max(turn, d.Players[i].Came)
	}
	for _, g := range d.Games() {
		turn = max(turn, g.Ended)
	}
	return turn + 1
}

// noteEnd gives a game of an evening its turn, once it has a result.
func (d *Division) noteEnd(g *Game) {
	if g.Outcome != Pending && g.Ended == 0 {
		g.Ended = d.nextTurn()
	}
}

// SetHere records that someone has come to an evening, or gone. A game that they are in still waits for its result.
func (d *Division) SetHere(id PlayerID, here bool) error {
	p, err := d.find(id)
	switch {
	case err != nil || d.IsHere(p) == here:
		return err
	case !here:
		return d.Withdraw(id)
	}
	return cmp.Or(d.Return(id), d.SetCheckedIn(id, true))
}

// When says when a game of a round was, as its players know it: "round 3", or in an evening "game 7".
func (d *Division) When(round int, g *Game) string {
	if d.DropsIn() {
		return d.Place(round, g)
	}
	return fmt.Sprint("round ", round)
}

// RoundFreeFor returns the round that a new game between two people takes.
func (d *Division) RoundFreeFor(a, b PlayerID) int {
	return max(d.LastRoundOf(a), d.LastRoundOf(b)) + 1
}

// StartGame adds an open game to an evening, and returns its round. Either player may be in another already.
func (d *Division) StartGame(g Game) (round int, err error) {
	a, b := g.Seats[0].Player, g.Seats[1].Player
	if !d.DropsIn() {
		return 0, fmt.Errorf("division %s is played in rounds", d.Name)
	} else if open := d.OpenRoundOf(a, b); open != 0 {
		return 0, fmt.Errorf("%s and %s are playing %s already: enter its result first",
			d.NameOf(a), d.NameOf(b), d.Place(open, d.Round(open).GameOf(a)))
	}
	round = d.RoundFreeFor(a, b)
	if err := d.Record(round, g, false); err != nil {
		return 0, err
	}
	if added := d.Round(round).GameOf(a); g.Reason != "" {
		added.Reason, added.ByHand = g.Reason, g.ByHand
	}
	d.Arrange(round)
	return round, nil
}

// CancelGame removes an open game from an evening. Its players keep their places in the queue.
func (d *Division) CancelGame(round int, player PlayerID) error {
	if err := d.Unpair(round, player); err != nil {
		return err
	}
	for n := len(d.Rounds); n > 0 && len(d.Round(n).Games) == 0; n-- {
		if err := d.RemoveRoundsFrom(n); err != nil {
			return err
		}
	}
	return nil
}

// CheckCounts refuses a bye, an absence or a forfeit in an evening.
func (d *Division) CheckCounts(g *Game) error {
	if d.DropsIn() && !g.IsMeeting() {
		return errors.New("only played games count in a drop-in evening, so it has no byes, absences or forfeits")
	}
	return nil
}

// numberGames numbers a round's new games after every game of the evening, in any division.
func (d *Division) numberGames(r *Round) {
	last, taken := max(0, d.FirstTable-1), d.TablesInUseElsewhere()
	for _, other := range d.event.Divisions {
		for _, g := range other.Games() {
			if other.DropsIn() {
				last = max(last, g.Table)
			}
		}
	}
	for i := range r.Games {
		for g := &r.Games[i]; g.Table == 0; {
			if last++; !taken[last] {
				g.Table = last
			}
		}
	}
}

// WithRests returns the division with a neutral round for everyone who is not in a round of an evening, as other
// programs need. It is only to be read.
func (d *Division) WithRests() *Division {
	if !d.DropsIn() {
		return d
	}
	filled := *d
	filled.Rounds = make([]Round, len(d.Rounds))
	for i, r := range d.Rounds {
		filled.Rounds[i] = r.Clone()
		for _, p := range d.Players {
			if r.GameOf(p.ID) == nil {
				filled.Rounds[i].Add(NewRest(p.ID, ""))
			}
		}
	}
	return &filled
}
