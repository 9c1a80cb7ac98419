package ui

import (
	"fmt"

	"wallchart/model"
	"wallchart/pairing"
	"wallchart/ui/internal/kit"
)

// step is the one thing that the window offers to do next.
type step struct {
	label string
	// ready is false while the division is only waiting for results.
	ready bool
	take  func()
}

func (s *shell) nextStep() step {
	d := s.division()
	if d == nil {
		return step{"Add a division", true, s.addDivision}
	}
	if len(d.Rounds) == 0 && len(d.Seeded()) < 2 {
		return step{"Add players", true, s.pastePlayers}
	}
	if d.TotalRounds() == 0 {
		return step{"Choose a format", true, s.suggestPlan}
	}
	round, _, more := pairing.Next(d)
	if open := d.Round(d.CurrentRound()); open != nil && open.Count(model.Pending) > 0 && !pairing.Ready(d) {
		return s.pairElsewhereOr(step{"Enter " + count(open.Count(model.Pending), "result"), false, s.enterResults})
	}
	if more {
		return step{fmt.Sprintf("Pair round %d", round), true, s.pairNext}
	}
	if len(d.Plan) == 0 {
		return step{"Carry on or finish…", true, s.carryOnOrFinish}
	}
	for _, other := range s.event().Divisions {
		if len(other.Players) > 1 && !finished(other) {
			return s.pairElsewhereOr(step{"Go to an unfinished division", false, func() { s.showDivision(other.ID) }})
		}
	}
	return step{"Finish the event", true, s.finishEvent}
}

// pairElsewhereOr puts first any division whose players are waiting to be paired.
func (s *shell) pairElsewhereOr(otherwise step) step {
	for _, d := range s.event().Divisions {
		if last := d.Round(len(d.Rounds)); len(d.Players) < 2 || last != nil && last.Count(model.Pending) > 0 {
			continue
		}
		if _, _, more := pairing.Next(d); more && pairing.Ready(d) {
			return step{"Pair " + clip(divisionTitle(d)), true, func() {
				s.showDivision(d.ID)
				s.pairNext()
			}}
		}
	}
	return otherwise
}

// carryOnOrFinish is for an event brought in from a file that does not give its length.
func (s *shell) carryOnOrFinish() {
	kit.Choose(s.win, "Carry on or finish?", "The file did not say how many rounds there are.",
		kit.Then(fmt.Sprintf("Pair round %d", len(s.division().Rounds)+1), s.pairNext),
		kit.Then("Plan the rounds to come", s.addStage),
		kit.Then("Finish the event", s.finishEvent))
}

func (s *shell) takeNextStep() { s.nextStep().take() }

func (s *shell) enterResults() {
	s.frame.round.follow()
	s.frame.show(roundTab)
}

func finished(d *model.Division) bool {
	_, _, more := pairing.Next(d)
	return !more && len(d.Rounds) > 0 && d.Round(d.CurrentRound()).Count(model.Pending) == 0
}
