package ui

import (
	"reflect"

	"wallchart/model"
	"wallchart/pairing"
)

// draw is a scratch copy of a division in which the director looks over and
// changes pairings. Nothing is saved until it is accepted.
type draw struct {
	saved, draft *model.Division
	// first is the first round that may differ from what is saved, and round the one in view.
	first, round int
	warnings     []string
	// kept overrules, by its players, whether a game stays when the rest are paired again.
	kept map[[2]model.PlayerID]bool
}

func newDraw(d *model.Division) *draw {
	return &draw{saved: d, draft: cloneDivision(d), kept: map[[2]model.PlayerID]bool{}}
}

func cloneDivision(d *model.Division) *model.Division { return d.Event().Clone().Division(d.ID) }

func (w *draw) isNew() bool { return w.first > len(w.saved.Rounds) }

// last is the last round that can be looked at.
func (w *draw) last() int {
	if r := w.draft.Round(w.first); r.Block.Scheduled {
		return min(len(w.draft.Rounds), r.Block.Last())
	}
	return w.first
}

// edit changes the draft, or leaves it as it was on an error.
func (w *draw) edit(change func(*model.Division) error) error {
	next := cloneDivision(w.draft)
	if err := change(next); err != nil {
		return err
	}
	w.draft = next
	return nil
}

func (w *draw) propose(request pairing.Request) error {
	return w.edit(func(d *model.Division) error {
		proposal, err := pairing.Propose(d, request)
		if err == nil {
			err = proposal.Apply(d)
		}
		if err == nil {
			w.first, w.round, w.warnings = proposal.First, proposal.First, proposal.Warnings
		}
		return err
	})
}

func pairKey(g *model.Game) [2]model.PlayerID {
	a, b := g.Seats[0].Player, g.Seats[1].Player
	return [2]model.PlayerID{min(a, b), max(a, b)}
}

func hasResult(g *model.Game) bool { return g.Outcome == model.Played || g.Outcome == model.Forfeit }

func (w *draw) keeps(g *model.Game) bool {
	kept, said := w.kept[pairKey(g)]
	return hasResult(g) || kept || !said && g.ByHand
}

// pairTheRest has a method pair everyone in the round who is not in a kept game.
func (w *draw) pairTheRest(method *model.Method) error {
	request := pairing.Request{Round: w.round, Method: method}
	for _, g := range w.draft.Round(w.round).Games {
		if w.keeps(&g) {
			request.Keep = append(request.Keep, g)
		}
	}
	return w.propose(request)
}

// exchange swaps two players, or seats them together if neither has an opponent.
func (w *draw) exchange(a, b model.PlayerID) error {
	return w.edit(func(d *model.Division) error {
		first, second := d.Round(w.round).GameOf(a), d.Round(w.round).GameOf(b)
		if (first == nil || !first.Paired()) && (second == nil || !second.Paired()) {
			return d.PairByHand(w.round, a, b)
		}
		return d.Swap(w.round, a, b)
	})
}

// accept copies the draft into the division, unless that has changed since the draw was made.
func (w *draw) accept(d *model.Division) error {
	saved, now := cloneDivision(w.saved), cloneDivision(d)
	if !reflect.DeepEqual(saved.Rounds, now.Rounds) || !reflect.DeepEqual(saved.Players, now.Players) {
		return errChangedMeanwhile
	}
	draft := cloneDivision(w.draft)
	d.Rounds, d.Players = draft.Rounds, draft.Players
	return nil
}
