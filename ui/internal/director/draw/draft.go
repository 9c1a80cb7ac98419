// Package draw pairs a round as a draft, which the director looks over, changes and accepts.
package draw

import (
	"cmp"
	"errors"
	"fmt"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/pairing"
	"wallchart/pairing/planning"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/internal/change"
)

// ErrPlanFinished is the answer to pairing past the end of a plan with no method.
var ErrPlanFinished = errors.New("has paired every round of its plan")

// WaitingError is a refusal to pair until more results are in.
type WaitingError struct{ error }

// Draft is a division with pairings that are not saved yet. It is a value: its
// methods return another, or on an error the same one.
type Draft struct {
	// Saved is the division that it was made from, and Division the same with
	// the pairings. Neither may be changed.
	Saved, Division *model.Division
	// First is the first round drawn or reopened, and Round the one in view.
	First, Round int
	// Started lists the new games of a drop-in evening: as drafted, and once it is accepted as saved.
	Started *[]model.Fixture

	// pairFree takes the place of the drafted rounds in such an evening.
	pairFree director.Change
	// drawn is set once a method has paired, so that the draft depends on the standings.
	drawn bool
	// lasting notes stay true whatever is changed by hand. The method's warnings do not.
	lasting  []Note
	warnings []string
	// kept has the director's ticks: whether each game stays when the rest are paired again.
	kept map[pair]bool
}

// pair is the players of a game in a fixed order. One alone is paired with 0.
type pair [2]model.PlayerID

func pairOf(g *model.Game) pair {
	a, b := g.Seats[0].Player, g.Seats[1].Player
	return pair{max(a, b), min(a, b)}
}

// HasResult reports whether a game between two players is played or forfeited.
func HasResult(g *model.Game) bool { return g.Outcome == model.Played || g.Outcome == model.Forfeit }

// Reopen returns a posted round as a draft, to be changed.
func Reopen(d *model.Division, round int) Draft {
	return Draft{Saved: d, Division: d, First: round, Round: round}
}

// Next pairs the next round, or all the rounds of a fixed schedule. A nil method means the plan's, or
// a usual one if there is no plan. If the last round lacks only its bye, that is given first.
func Next(d *model.Division, method *model.Method) (Draft, error) {
	w := Reopen(d, 0)
	if p := director.OmittedBye(d, method != nil); p != nil {
		n := len(d.Rounds)
		var err error
		if w, err = w.edit(func(d *model.Division) error { return d.GiveBye(n, p.ID) }); err != nil {
			return w, err
		}
		w = w.noting(omittedBye{p.Name, n})
	}
	round, _, planned := pairing.Next(w.Division)
	switch {
	case planned || method != nil:
	case len(d.Plan) > 0:
		return w, fmt.Errorf("division %s %w", d.Name, ErrPlanFinished)
	default:
		usual := planning.CarryOn(d)
		method = &usual
		w = w.noting(NoPlan{round, usual})
	}
	drawn, err := w.propose(pairing.Request{Method: method})
	return drawn, waitingOr(err, w.Division, round, method)
}

// Free pairs those who are free in a drop-in evening. It calls readClub only if the evening's setting needs the club.
func Free(d *model.Division, readClub func() (*club.Club, error)) (w Draft, err error) {
	var c *club.Club
	if director.NeedsClub(d) {
		if c, err = readClub(); err != nil {
			return w, err
		}
	}
	w = Draft{Saved: d, Division: change.Scratch(d), Started: new([]model.Fixture)}
	w.pairFree = director.PairFree(d, c, w.Started)
	return w, w.pairFree.Apply(w.Division.Event())
}

// waitingOr returns err as a WaitingError if the round could not be paired for lack of results, and
// otherwise as it is.
func waitingOr(err error, d *model.Division, round int, method *model.Method) error {
	if err == nil || round > len(d.Rounds)+1 {
		return err
	}
	before := *d
	before.Rounds = d.Rounds[:round-1]
	if method != nil {
		before.Plan = model.Plan{{Method: *method, Rounds: round}}
	}
	if director.StatusOf(&before).Phase == director.Waiting {
		return WaitingError{err}
	}
	return err
}

// Replay shows what a round would be, given the rounds before it. The draft is
// for looking at, not for accepting.
func Replay(d *model.Division, round int, method *model.Method) (Draft, error) {
	w := Reopen(d, round)
	proposal, err := pairing.Replay(d, round, method)
	if err != nil {
		return w, waitingOr(err, d, round, method)
	}
	w.Division = change.Scratch(d)
	w.Division.Rounds, w.drawn, w.warnings = w.Division.Rounds[:round-1], true, proposal.Warnings
	return w, proposal.Apply(w.Division)
}

// Afresh draws again the whole of the fixed schedule that starts at round first.
func Afresh(d *model.Division, first int) (Draft, error) {
	return Reopen(d, first).propose(pairing.Request{Round: first})
}

// propose has a method pair as requested. It fails with an *InTheWayError if that
// would lose results.
func (w Draft) propose(request pairing.Request) (Draft, error) {
	proposal, err := pairing.Propose(w.Division, request)
	if err != nil {
		return w, err
	}
	if lost := resultsLost(w.Division, proposal); len(lost) > 0 {
		return w, &InTheWayError{w, proposal, lost}
	}
	return w.apply(proposal)
}

func (w Draft) apply(proposal pairing.Proposal) (Draft, error) {
	next, err := w.edit(proposal.Apply)
	if err == nil {
		next.First = min(cmp.Or(w.First, proposal.First), proposal.First)
		next.Round, next.warnings, next.drawn = proposal.First, proposal.Warnings, true
	}
	return next, err
}

// edit changes the draft by hand, after which the method's warnings may no longer hold.
func (w Draft) edit(edit func(*model.Division) error) (Draft, error) {
	next := w
	next.Division, next.warnings = change.Scratch(w.Division), nil
	if err := edit(next.Division); err != nil {
		return w, err
	}
	return next, nil
}

// IsNew reports whether the draft adds rounds, as opposed to changing posted ones.
func (w Draft) IsNew() bool { return w.First > len(w.Saved.Rounds) }

// Last returns the last round of the draft: First, unless that begins a fixed schedule.
func (w Draft) Last() int {
	if r := w.Division.Round(w.First); r.Block.Scheduled {
		return min(len(w.Division.Rounds), r.Block.Last())
	}
	return w.First
}

// RecordsAfter returns the last round counted in the players' records. Under lag, it is the one that the draw used.
func (w Draft) RecordsAfter() int {
	if first, last := pairing.RoundsRead(w.Division, w.First); first <= last {
		return last
	}
	if r := w.Division.Round(w.First - 1); r != nil && r.Count(model.Pending) > 0 {
		return w.Division.CurrentRound() - 1
	}
	return w.First - 1
}
