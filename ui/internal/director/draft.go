package director

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/pairing"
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

	// drawn is set once a method has paired, and the standings matter.
	drawn bool
	// settled stay true whatever is changed by hand, and warnings are the method's.
	settled  []Note
	warnings []string
	// kept overrules, by its players, whether a game stays when the rest are paired again.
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

// DraftNext pairs the next round, or all the rounds of a fixed schedule. A nil
// method is the plan's, and a division with no plan is carried on by a usual one.
// A played round that lacks only its bye gets that first.
func DraftNext(d *model.Division, method *model.Method) (Draft, error) {
	w := Reopen(d, 0)
	if p := omittedBye(d, method != nil); p != nil {
		n := len(d.Rounds)
		var err error
		if w, err = w.Edit(func(d *model.Division) error { return d.GiveBye(n, p.ID) }); err != nil {
			return w, err
		}
		w = w.noting(Remark, "%s had no game in round %d, and is given the bye.", p.Name, n)
	}
	round, _, planned := pairing.Next(w.Division)
	switch {
	case planned || method != nil:
	case len(d.Plan) > 0:
		return w, fmt.Errorf("division %s %w", d.Name, ErrPlanFinished)
	default:
		usual := pairing.CarryOn(d)
		method = &usual
		w = w.noting(NoPlan, "There is no plan, so round %d is paired by %s.", round, usual)
	}
	drawn, err := w.Propose(pairing.Request{Method: method})
	return drawn, waitingOr(err, w.Division, round, method)
}

// waitingOr marks a failure to pair a round as a WaitingError, if it lacks results.
func waitingOr(err error, d *model.Division, round int, method *model.Method) error {
	if err == nil || round > len(d.Rounds)+1 {
		return err
	}
	before := *d
	before.Rounds = d.Rounds[:round-1]
	if method != nil {
		before.Plan = model.Plan{{Method: *method, Rounds: round}}
	}
	if StatusOf(&before).Phase == Waiting {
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
	w.Division = scratch(d)
	w.Division.Rounds, w.drawn, w.warnings = w.Division.Rounds[:round-1], true, proposal.Warnings
	return w, proposal.Apply(w.Division)
}

// Propose has a method pair as requested. It fails with an *InTheWayError if that
// would lose results.
func (w Draft) Propose(request pairing.Request) (Draft, error) {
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
	next, err := w.Edit(proposal.Apply)
	if err == nil {
		next.First = min(cmp.Or(w.First, proposal.First), proposal.First)
		next.Round, next.warnings, next.drawn = proposal.First, proposal.Warnings, true
	}
	return next, err
}

// Edit changes the draft by hand, after which the method's warnings may no longer hold.
func (w Draft) Edit(edit func(*model.Division) error) (Draft, error) {
	next := w
	next.Division, next.warnings = scratch(w.Division), nil
	if err := edit(next.Division); err != nil {
		return w, err
	}
	return next, nil
}

// IsNew reports whether the draft adds rounds, as opposed to changing posted ones.
func (w Draft) IsNew() bool { return w.First > len(w.Saved.Rounds) }

// Last returns the last round to look over.
func (w Draft) Last() int {
	if r := w.Division.Round(w.First); r.Block.Scheduled {
		return min(len(w.Division.Rounds), r.Block.Last())
	}
	return w.First
}

// FreshDrawFrom returns the first round of the fixed schedule that ends the
// division's rounds, if none of its games has been played. Proposing that round
// draws it afresh.
func FreshDrawFrom(d *model.Division) (first int, ok bool) {
	last := d.Round(len(d.Rounds))
	if last == nil || !last.Block.Scheduled ||
		slices.ContainsFunc(d.Rounds[last.Block.First-1:], func(r model.Round) bool { return r.Count(model.Played) > 0 }) {
		return 0, false
	}
	return last.Block.First, true
}

// Drafts are the next rounds of several divisions, to be accepted as one step.
type Drafts struct {
	Paired []Draft
	// Passed say why each of the other divisions was passed over.
	Passed []error
}

// DraftEach drafts each division in turn, so that they share the tables and the
// stand-bys. It fails if none can be paired, or if one is waiting for results.
func DraftEach(divisions []*model.Division, draft func(*model.Division) (Draft, error)) (Drafts, error) {
	if len(divisions) == 0 {
		return Drafts{}, errors.New("there is nobody to pair: the tournament has no players")
	}
	var all Drafts
	t := divisions[0].Event()
	for _, d := range divisions {
		switch w, err := draft(t.Division(d.ID)); {
		case errors.As(err, &WaitingError{}):
			return Drafts{}, err
		case err != nil:
			all.Passed = append(all.Passed, err)
		default:
			all.Paired, t = append(all.Paired, w), w.Division.Event()
		}
	}
	if len(all.Paired) == 0 {
		return Drafts{}, errors.Join(all.Passed...)
	}
	return all, nil
}

// Accept saves every draft, or none.
func (all Drafts) Accept() Change {
	var changes []Change
	var rounds []int
	for _, w := range all.Paired {
		changes, rounds = append(changes, w.Accept()), append(rounds, w.First)
	}
	switch {
	case len(changes) == 1 && all.Paired[0].IsNew():
		return changes[0]
	case len(slices.Compact(rounds)) == 1:
		return Together(fmt.Sprint("Pair round ", rounds[0]), changes...)
	}
	return Together("Pair the next round", changes...)
}
