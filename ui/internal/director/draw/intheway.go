package draw

import (
	"fmt"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/ui/internal/director"
)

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
	return fmt.Sprintf("%s (%s)", director.Place(p.round, &p.game), p.game.Describe(director.NamesIn(e.draft.Division)))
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
