package draw

import (
	"fmt"
	"maps"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/ui/internal/director"
)

// Keeps reports whether a game stays when the rest are paired again.
func (w Draft) Keeps(g *model.Game) bool {
	kept, said := w.kept[pairOf(g)]
	return HasResult(g) || kept || !said && g.ByHand
}

// Keeping returns the draft with a game ticked to stay, or not, when the rest are paired again.
func (w Draft) Keeping(g *model.Game, keep bool) Draft {
	kept := map[pair]bool{}
	maps.Copy(kept, w.kept)
	kept[pairOf(g)], w.kept = keep, kept
	return w
}

// PairTheRest pairs everyone in the round in view who is not in a kept game. A
// nil method is the round's own.
func (w Draft) PairTheRest(method *model.Method) (Draft, error) {
	request := pairing.Request{Round: w.Round, Method: method}
	r := w.Division.Round(w.Round)
	if r == nil {
		return w, fmt.Errorf("round %d is no longer paired", w.Round)
	}
	for _, g := range r.Games {
		if w.Keeps(&g) {
			request.Keep = append(request.Keep, g)
		}
	}
	if method == nil && r.GroupsByHand && (len(request.Keep) == 0 || w.Round == r.Block.First) {
		request.Groups = r.Groups
	}
	next, err := w.propose(request)
	if err == nil && request.Groups != nil {
		next.warnings = append(next.warnings, "The groups stay as you chose them, whatever the results. “Groups…” changes them.")
	}
	return next, err
}

// Regroup pairs the progressive segment in view from the director's groups, top first.
func (w Draft) Regroup(groups [][]model.PlayerID) (Draft, error) {
	return w.propose(pairing.Request{Round: w.Division.Round(w.Round).Block.First, Groups: groups})
}

// Exchange swaps two players, or seats them together if neither has an opponent.
// Players of different groups change groups, if their segment has not begun.
func (w Draft) Exchange(a, b model.PlayerID) (Draft, error) {
	r := w.Division.Round(w.Round)
	from, to := groupOf(r.Groups, a), groupOf(r.Groups, b)
	if first, fresh := director.FreshDrawFrom(w.Division); fresh && first <= w.Round && from >= 0 && to >= 0 && from != to {
		groups := r.Clone().Groups
		groups[from][slices.Index(groups[from], a)], groups[to][slices.Index(groups[to], b)] = b, a
		return w.Regroup(groups)
	}
	return w.edit(func(d *model.Division) error {
		if first, second := r.GameOf(a), r.GameOf(b); (first == nil || !first.Paired()) && (second == nil || !second.Paired()) {
			return d.PairByHand(w.Round, a, b)
		}
		return d.Swap(w.Round, a, b)
	})
}

// groupOf returns the index of a player's group, or -1.
func groupOf(groups [][]model.PlayerID, id model.PlayerID) int {
	return slices.IndexFunc(groups, func(group []model.PlayerID) bool { return slices.Contains(group, id) })
}

// MoveToGroup returns the groups with a player moved up (-1) or down (+1). Below
// the last group is a new one.
func MoveToGroup(groups [][]model.PlayerID, id model.PlayerID, by int) [][]model.PlayerID {
	from := groupOf(groups, id)
	if from < 0 || from+by < 0 {
		return groups
	}
	groups = model.Round{Groups: groups}.Clone().Groups
	groups = append(groups, nil)
	groups[from] = slices.DeleteFunc(groups[from], func(member model.PlayerID) bool { return member == id })
	groups[from+by] = append(groups[from+by], id)
	return slices.DeleteFunc(groups, func(group []model.PlayerID) bool { return len(group) == 0 })
}

// Differences says of each game of the round in view how it differs from the round as posted.
func (w Draft) Differences() map[model.GameID]string {
	posted := w.Saved.Round(w.Round)
	if posted == nil {
		return nil
	}
	before, differences := gamesByPair(posted), map[model.GameID]string{}
	for _, g := range w.Division.Round(w.Round).Games {
		if was := before[pairOf(&g)]; was == nil {
			differences[g.ID] = "changed"
		} else if was.Table != g.Table {
			differences[g.ID] = fmt.Sprintf("was table %d", was.Table)
		}
	}
	return differences
}

// gamesByPair indexes a round, which may be nil.
func gamesByPair(r *model.Round) map[pair]*model.Game {
	if r == nil {
		return nil
	}
	games := make(map[pair]*model.Game, len(r.Games))
	for i := range r.Games {
		games[pairOf(&r.Games[i])] = &r.Games[i]
	}
	return games
}

// HandEdit is a change that the director can make to a draw, by naming one player or two.
type HandEdit struct {
	Title string
	one   func(d *model.Division, round int, id model.PlayerID) error
	two   func(d *model.Division, round int, a, b model.PlayerID) error
}

// TakesTwo reports whether the edit needs a second player.
func (h HandEdit) TakesTwo() bool { return h.two != nil }

// HandEdits returns the edits that suit the round in view.
func (w Draft) HandEdits() []HandEdit {
	edits := []HandEdit{
		{Title: "Fix a pair", two: (*model.Division).PairByHand},
		{Title: "Swap two players", two: (*model.Division).Swap},
		{Title: "Give a player a bye", one: (*model.Division).GiveBye},
		{Title: "Mark a player absent", one: (*model.Division).MarkAbsent},
		{Title: "Unpair a player's game", one: (*model.Division).Unpair},
	}
	if w.Division.FreeStandBy(w.Round) != nil {
		edits = append(edits, HandEdit{Title: "Seat a player with the stand-by", one: (*model.Division).SeatStandBy})
	}
	return edits
}

// ByHand makes an edit to the round in view. second is ignored unless the edit TakesTwo.
func (w Draft) ByHand(h HandEdit, first, second model.PlayerID) (Draft, error) {
	return w.edit(func(d *model.Division) error {
		if h.TakesTwo() {
			return h.two(d, w.Round, first, second)
		}
		return h.one(d, w.Round, first)
	})
}

// InTheWayError is a refusal to pair again because results would be lost, as when a
// game from later in a schedule was played early.
type InTheWayError struct {
	draft    Draft
	proposal pairing.Proposal
	lost     []playedGame
}

type playedGame struct {
	round int
	game  model.Game
}

func (e *InTheWayError) describe(p playedGame) string {
	return fmt.Sprintf("%s (%s)", e.draft.Division.Place(p.round, &p.game), p.game.Describe(e.draft.Division.NameOf))
}

func (e *InTheWayError) Error() string {
	games := make([]string, len(e.lost))
	for i, p := range e.lost {
		games[i] = e.describe(p)
	}
	verb := "have"
	if len(games) == 1 {
		verb = "has"
	}
	return fmt.Sprintf("pairing round %d again also changes %s, which already %s a result",
		e.proposal.First, words.ShortList(games), verb)
}

// GoOn pairs again all the same. Each result moves to the round in which its
// players now meet, and the draft's notes say so, or that it is dropped.
func (e *InTheWayError) GoOn() (Draft, error) {
	cleared, err := e.draft.edit(func(d *model.Division) error {
		for _, p := range e.lost {
			d.Round(p.round).GameOf(p.game.Seats[0].Player).Reopen()
		}
		return nil
	})
	if err != nil {
		return e.draft, err
	}
	w, err := cleared.apply(e.proposal)
	if err != nil {
		return e.draft, err
	}
	for _, p := range e.lost {
		w = w.noting(resultMoved{e.describe(p), p.round, moveResult(w.Division, e.proposal.First, p.game)})
	}
	return w, nil
}

// moveResult gives a result to its players' first open game from a round on, and
// returns that game's round, or 0.
func moveResult(d *model.Division, first int, result model.Game) int {
	for n := first; n <= len(d.Rounds); n++ {
		if g, err := d.FindGame(n, result.Seats[0].Player, result.Seats[1].Player); err == nil && g.Outcome == model.Pending {
			g.Seats, g.Outcome, g.Starts = result.Seats, result.Outcome, result.Starts
			return n
		}
	}
	return 0
}

// resultsLost returns the played games whose results a proposal would discard.
func resultsLost(d *model.Division, p pairing.Proposal) []playedGame {
	var lost []playedGame
	for n := p.First; n <= len(d.Rounds); n++ {
		var held map[pair]*model.Game
		if i := n - p.First; i < len(p.Rounds) {
			held = gamesByPair(&p.Rounds[i])
		}
		for _, g := range d.Round(n).Games {
			if h := held[pairOf(&g)]; g.Outcome == model.Played && (h == nil || !h.SameResult(&g)) {
				lost = append(lost, playedGame{n, g})
			}
		}
	}
	return lost
}
