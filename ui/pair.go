package ui

import (
	"errors"
	"fmt"
	"strings"

	"wallchart/model"
	"wallchart/pairing"
	"wallchart/ui/internal/kit"
)

var errChangedMeanwhile = errors.New("another program changed this division meanwhile, so nothing was saved: close this and try again")

func (s *shell) pairNext() {
	d := s.division()
	_, _, planned := pairing.Next(d)
	switch {
	case planned && len(d.Rounds) == 0:
		s.pairRoundOne(d)
	case planned:
		s.propose(d, pairing.Request{})
	case len(d.Plan) > 0:
		kit.Ask(s.win, "The plan is finished", "Every planned round is paired. To play more, add a stage to the plan.", kit.Then("Add a stage…", s.addStage))
	case len(d.Rounds) == 0:
		s.suggestPlan()
	default:
		method := pairing.CarryOn(d)
		s.propose(d, pairing.Request{Method: &method})
	}
}

// pairRoundOne first offers a better plan if the field has changed so that this one no longer suits it.
func (s *shell) pairRoundOne(d *model.Division) {
	players := len(d.Unpaired(1))
	warnings, better := pairing.PlanWarnings(d, d.Plan), pairing.Suggest(players, d.Plan.Rounds())
	asPlanned := func() { s.propose(s.division(), pairing.Request{}) }
	if len(warnings) == 0 || len(pairing.PlanWarnings(d, better)) > 0 {
		asPlanned()
		return
	}
	kit.Choose(s.win, "Does the plan still suit "+count(players, "player")+"?", strings.Join(warnings, "\n")+"\n\nSuggested: "+describePlan(better)+".",
		kit.Then("Pair as planned", asPlanned),
		kit.Action{Label: "Use the suggested plan", Run: func() error {
			err := s.changePlan("Use the suggested plan", func(model.Plan) model.Plan { return better })
			if err == nil {
				asPlanned()
			}
			return err
		}},
		kit.Then("Edit the plan", func() { s.frame.show(formatTab) }))
}

func (s *shell) propose(d *model.Division, request pairing.Request) {
	s.showDraw(d, func(w *draw) error { return w.propose(request) })
}

// showDraw pairs off the window's thread, and then shows the draw for the director to accept.
func (s *shell) showDraw(d *model.Division, pair func(*draw) error) {
	if s.pairing {
		return
	}
	s.pairing = true
	file, editor := s.file, newDrawEditor(s, d)
	err := errors.New("the pairing could not be worked out")
	s.background(func() { err = pair(editor.draw) }, func() {
		s.pairing = false
		switch {
		case s.file != file:
		case err != nil:
			s.complain("The round cannot be paired yet", err)
		default:
			editor.show()
		}
	})
}

func (s *shell) changePairings() {
	d := s.division()
	n := s.frame.round.round(d)
	if n == 0 {
		kit.Tell(s.win, "Nothing is paired yet", "Pair round 1 first. You will see the draw, and can change it, before it is saved.")
		return
	}
	s.showPosted(d, n)
}

// showPosted opens a round that is already paired in the editor.
func (s *shell) showPosted(d *model.Division, n int, advice ...string) {
	editor := newDrawEditor(s, d)
	editor.draw.first, editor.draw.round, editor.draw.warnings = n, n, advice
	editor.show()
}

// drawAfresh proposes a new draw of the fixed schedule that starts at round first.
func (s *shell) drawAfresh(d *model.Division, first int) { s.propose(d, pairing.Request{Round: first}) }

// freshDrawFrom returns the first round of the fixed schedule that ends the
// division's rounds, if none of its games has been played.
func freshDrawFrom(d *model.Division) (first int, ok bool) {
	last := d.Round(len(d.Rounds))
	if last == nil || !last.Block.Scheduled {
		return 0, false
	}
	for n := last.Block.First; n <= len(d.Rounds); n++ {
		if d.Round(n).Count(model.Played) > 0 {
			return 0, false
		}
	}
	return last.Block.First, true
}

// freshDraw returns the offer of a fresh draw, where one is possible.
func (s *shell) freshDraw(d *model.Division) []kit.Action {
	first, ok := freshDrawFrom(d)
	if !ok {
		return nil
	}
	return []kit.Action{kit.Then("Draw afresh…", func() { s.drawAfresh(d, first) })}
}

func (s *shell) removeLastRound() {
	d := s.division()
	last := len(d.Rounds)
	if last == 0 {
		kit.Tell(s.win, "Nothing is paired yet", "There is no round to remove.")
		return
	}
	removeFrom := func(first int) kit.Action {
		label := "Remove " + span("round", first, last)
		return kit.Action{Label: label, Run: func() error {
			return s.updateIn(d.ID, label, func(d *model.Division) error {
				if len(d.Rounds) != last {
					return errChangedMeanwhile
				}
				return d.RemoveRoundsFrom(first)
			})
		}}
	}
	results := d.Round(last).Count(model.Played)
	if first, ok := freshDrawFrom(d); ok && first < last {
		kit.Ask(s.win, "Remove the whole schedule?", capital(span("round", first, last))+" were drawn together, and none has been played.",
			removeFrom(first), removeFrom(last))
	} else if results > 0 {
		kit.Ask(s.win, fmt.Sprintf("Remove round %d?", last), "It has "+count(results, "result")+", which will go with it. Undo brings them back.", removeFrom(last))
	} else {
		s.complain("Nothing was changed", removeFrom(last).Run())
	}
}
