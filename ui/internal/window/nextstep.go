package window

import (
	"fmt"

	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

// nextButton is the one thing that the window offers to do next.
type nextButton struct {
	label string
	// ready is false while the division is only waiting for results.
	ready bool
	press func()
}

func (s *shell) nextStep() nextButton {
	step := director.NextStep(s.Division())
	elsewhere := step.Division != nil && step.Division.ID != s.shown
	there := func(act func()) func() {
		return func() {
			if elsewhere {
				s.showDivision(step.Division.ID)
			}
			kit.Guard(act)
		}
	}
	switch step.Action {
	case director.StartDivision:
		return nextButton{"Add a division", true, s.plan.AddDivision}
	case director.AddPlayers:
		return nextButton{"Add players", true, there(s.players.Paste)}
	case director.ChoosePlan:
		return nextButton{"Choose a format", true, there(s.plan.Suggest)}
	case director.Pair:
		if elsewhere {
			return nextButton{"Pair " + kit.Clip(parts.DivisionTitle(step.Division)), true, there(s.draw.PairNext)}
		}
		return nextButton{fmt.Sprintf("Pair round %d", step.Status.Next), true, s.draw.PairNext}
	case director.EnterResults:
		return nextButton{"Enter " + words.Count(step.Status.Open(), "result"), false, there(s.round.EnterResults)}
	case director.CarryOnOrFinish:
		return nextButton{"Carry on or finish…", true, there(s.carryOnOrFinish)}
	case director.Visit:
		return nextButton{"Go to an unfinished division", false, there(nil)}
	default:
		return nextButton{"Finish the event", true, s.output.FinishEvent}
	}
}

// carryOnOrFinish is for an event brought in from a file that does not give its length.
func (s *shell) carryOnOrFinish() {
	kit.Choose(s.win, "Carry on or finish?", "The file did not say how many rounds there are.",
		kit.Then(fmt.Sprintf("Pair round %d", director.StatusOf(s.Division()).Next), s.draw.PairNext),
		kit.Then("Plan the rounds to come", s.plan.AddStage),
		kit.Then("Finish the event", s.output.FinishEvent))
}

func (s *shell) takeNextStep() { s.nextStep().press() }
