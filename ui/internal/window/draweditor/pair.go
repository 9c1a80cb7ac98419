// Package draweditor is the dialogs that pair a round, and let the director check and change its pairings.
package draweditor

import (
	"errors"
	"fmt"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/draw"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// Dialogs pair a round and change its pairings. The shell sets the fields.
type Dialogs struct {
	host.Host
	// ShowRound goes to a round just saved, and RoundInView is the one on the Round screen.
	ShowRound             func(model.DivisionID, int)
	RoundInView           func(*model.Division) int
	PrintRound            func(round int)
	PrintDivisions        func(round int, divisions []model.DivisionID)
	SuggestPlan, AddStage func()
}

// PairNext drafts the next round of the division on screen.
func (s *Dialogs) PairNext() {
	d := s.Division()
	if parts.HeldByInbox(s, d, "The round cannot be paired yet") {
		return
	}
	if len(d.Rounds) > 0 {
		s.draftNext()
	} else if len(d.Plan) == 0 {
		s.SuggestPlan()
	} else if better, why := director.BetterPlan(d); better == nil {
		s.draftNext()
	} else {
		kit.Choose(s.Window(), "Does the plan still suit "+words.Count(len(d.Unpaired(1)), "player")+"?",
			strings.Join(why, "\n")+"\n\nSuggested: "+parts.DescribePlan(better)+".",
			kit.Then("Pair as planned", s.draftNext),
			kit.Action{Label: "Use the suggested plan", Start: func() *kit.Work {
				return s.Save(director.UsePlan(d, better)).Then(s.draftNext)
			}},
			kit.Then("Edit the plan", func() { s.ShowTab(host.FormatTab) }))
	}
}

func (s *Dialogs) draftNext() {
	d := s.Division()
	s.open(func() (draw.Draft, error) { return draw.Next(d, nil) })
}

// Afresh proposes a new draw of the fixed schedule that starts at round first.
func (s *Dialogs) Afresh(d *model.Division, first int) {
	s.open(func() (draw.Draft, error) { return draw.Afresh(d, first) })
}

// open pairs, and then shows the draft for the director to accept.
func (s *Dialogs) open(pair func() (draw.Draft, error)) {
	s.computeDraft(pair, func(w draw.Draft) { s.edit(w, "") }).Finally(func(err error) {
		if errors.Is(err, draw.ErrPlanFinished) {
			kit.Ask(s.Window(), "The plan is finished",
				"Every planned round is paired. To play more, add a stage to the plan.", kit.Then("Add a stage…", s.AddStage))
		} else {
			s.Complain("The round cannot be paired yet", err)
		}
	})
}

// computeDraft pairs off the window's thread, and calls use. It asks first if results would have to move.
func (s *Dialogs) computeDraft(pair func() (draw.Draft, error), use func(draw.Draft)) *kit.Work {
	var inTheWay *draw.InTheWayError
	return kit.Compute(s.Window(), "Pairing…", func() (draw.Draft, error) {
		w, err := pair()
		if errors.As(err, &inTheWay) {
			err = nil
		}
		return w, err
	}, func(w draw.Draft) {
		if inTheWay == nil {
			use(w)
			return
		}
		kit.Ask(s.Window(), "A result is in the way", kit.Sentence(inTheWay.Error())+" If you go on, "+
			"a result moves to the round in which its players now meet. You see the draw before it is saved.",
			kit.Action{Label: "Go on", Start: func() *kit.Work { return s.computeDraft(inTheWay.GoOn, use) }})
	})
}

// ChangePairings opens the round in view in the editor.
func (s *Dialogs) ChangePairings() {
	d := s.Division()
	if n := s.RoundInView(d); n == 0 {
		kit.Tell(s.Window(), "Nothing is paired yet", "Pair round 1 first. You will see the draw, and can change it, before it is saved.")
	} else {
		s.edit(draw.Reopen(d, n), "")
	}
}

// PairAgain proposes new pairings for a round, keeping its results and the director's own changes.
func (s *Dialogs) PairAgain(d *model.Division, n int) {
	s.open(func() (draw.Draft, error) { return draw.Reopen(d, n).PairTheRest(nil) })
}

// AskToPairAgain asks what to do after a correction by which round n would be paired differently.
func (s *Dialogs) AskToPairAgain(id model.DivisionID, n int) {
	reopened := func(then func(draw.Draft)) func() {
		return func() {
			if d := s.Event().Division(id); d != nil && d.Round(n) != nil {
				then(draw.Reopen(d, n))
			}
		}
	}
	kit.Choose(s.Window(), fmt.Sprintf("Round %d would now be different", n),
		"Your change is saved, and the round has not been paired again. "+
			"Results and your own changes stay whichever you choose, and you see a new draw before it is saved.",
		kit.Action{Label: "Keep the pairings"},
		kit.Then("Pair it again", reopened(func(w draw.Draft) { s.PairAgain(w.Saved, n) })),
		kit.Then("Pair it again, but keep the tables that have started", reopened(func(w draw.Draft) {
			s.edit(w, "Tick the tables that have started, and then choose “Pair the rest again”.")
		})))
}

// RemoveLastRound removes the division's last round, asking first if more than its pairings would go.
func (s *Dialogs) RemoveLastRound() {
	d := s.Division()
	last := len(d.Rounds)
	if last == 0 {
		kit.Tell(s.Window(), "Nothing is paired yet", "There is no round to remove.")
		return
	}
	removeFrom := func(first int) kit.Action {
		return host.Saving(s, "Remove "+words.Span("round", first, last), director.RemoveRounds(d, first))
	}
	if first, ok := director.FreshDrawFrom(d); ok && first < last {
		kit.Ask(s.Window(), "Remove the whole schedule?",
			words.Capital(words.Span("round", first, last))+" were drawn together, and none has been played.",
			removeFrom(first), removeFrom(last))
	} else if results := director.ResultsFrom(d, last); results > 0 {
		kit.Ask(s.Window(), fmt.Sprintf("Remove round %d?", last),
			"It has "+words.Count(results, "result")+", which will go with it. Undo brings them back.", removeFrom(last))
	} else {
		host.Try(s, removeFrom(last).Do())
	}
}
