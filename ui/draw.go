package ui

import (
	"fmt"
	"reflect"
	"slices"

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
	r := w.draft.Round(w.round)
	for _, g := range r.Games {
		if w.keeps(&g) {
			request.Keep = append(request.Keep, g)
		}
	}
	if method == nil && pairing.GroupsByHand(r) && (len(request.Keep) == 0 || w.round == r.Block.First) {
		request.Groups = r.Groups
	}
	err := w.propose(request)
	if err == nil && request.Groups != nil {
		w.warnings = append(w.warnings, "The groups stay as you chose them, whatever the results. “Groups…” changes them.")
	}
	return err
}

// withChanges adds a flag to each game that differs from the round as posted.
func (w *draw) withChanges(flags map[model.GameID][]string) map[model.GameID][]string {
	posted := w.saved.Round(w.round)
	if posted == nil {
		return flags
	}
	tables := map[[2]model.PlayerID]int{}
	for i := range posted.Games {
		tables[pairKey(&posted.Games[i])] = posted.Games[i].Table
	}
	for _, g := range w.draft.Round(w.round).Games {
		if table, same := tables[pairKey(&g)]; !same {
			flags[g.ID] = append(flags[g.ID], "changed")
		} else if table != g.Table {
			flags[g.ID] = append(flags[g.ID], fmt.Sprintf("was table %d", table))
		}
	}
	return flags
}

// exchangeGroups returns the round's groups with two players exchanged, if they
// are in different groups of a segment that has not begun.
func (w *draw) exchangeGroups(a, b model.PlayerID) ([][]model.PlayerID, bool) {
	groups := w.draft.Round(w.round).Clone().Groups
	from, to := groupOf(groups, a), groupOf(groups, b)
	if first, fresh := freshDrawFrom(w.draft); !fresh || first > w.round || from < 0 || to < 0 || from == to {
		return nil, false
	}
	groups[from][slices.Index(groups[from], a)], groups[to][slices.Index(groups[to], b)] = b, a
	return groups, true
}

// exchange swaps two players, or seats them together if neither has an opponent.
// Players of different groups change groups for the whole segment.
func (w *draw) exchange(a, b model.PlayerID) error {
	if groups, ok := w.exchangeGroups(a, b); ok {
		return w.propose(pairing.Request{Round: w.draft.Round(w.round).Block.First, Groups: groups})
	}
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
