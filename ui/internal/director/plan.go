package director

import (
	"fmt"
	"math/bits"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing"
)

// SetPlan replaces the plan that was seen. Before round 1 it may be empty.
func SetPlan(seen *model.Division, label string, plan model.Plan) Change {
	return In(seen, label, func(d *model.Division) error {
		if !slices.Equal(seen.Plan, d.Plan) {
			return changed("the plan was changed")
		}
		if len(plan) == 0 && len(d.Rounds) == 0 {
			d.Plan = nil
			return nil
		}
		return pairing.SetPlan(d, plan)
	})
}

// WithStage returns the plan with the stage at an index replaced, or added at its
// end, after any rounds paired past the plan.
func WithStage(d *model.Division, index int, stage model.Stage) model.Plan {
	plan := slices.Clone(d.Plan)
	if index < len(plan) {
		plan[index] = stage
		return plan
	}
	return append(padded(plan, len(d.Rounds)), stage)
}

// padded lengthens a plan to so many rounds with ones paired by hand.
func padded(plan model.Plan, rounds int) model.Plan {
	if extra := rounds - plan.Rounds(); extra > 0 {
		return append(plan, model.Stage{Method: model.Method{Name: model.Manual}, Rounds: extra})
	}
	return plan
}

// TurnedOnWith names the switch that a form turns on when an option changes so,
// or none. Lag pairs twice from much the same standings, so it needs no-rematch.
func TurnedOnWith(was, now pairing.OptionValue) string {
	set := func(v pairing.OptionValue) bool { return len(v.Numbers) > 0 && v.Numbers[0] > 0 }
	if now.Name == "lag" && set(now) && !set(was) {
		return "no-rematch"
	}
	return ""
}

// SuggestPlan returns a plan of so many rounds, or with 0 of a length that suits.
// With no method named it chooses the methods too.
func SuggestPlan(d *model.Division, method model.MethodName, rounds int) (model.Plan, error) {
	usual := usualPlan(d, len(d.Seeded()), rounds)
	if method == "" {
		return usual, nil
	}
	of := func(n int) (model.Plan, error) { return pairing.ParsePlan(fmt.Sprint(method, " ", n)) }
	switch teams := len(d.Teams()); {
	case rounds != 0:
	case method == model.TeamMatches && teams >= 2:
		return of(min(teams-1+teams%2, model.MaxRounds))
	case pairing.Qualifiers(model.Method{Name: method}) > 2:
		return of(bits.Len(uint(max(1, len(d.Seeded())-1))))
	}
	for off := 0; rounds == 0 && off < 2*usual.Rounds(); off++ {
		for _, n := range [...]int{usual.Rounds() + off, usual.Rounds() - off} {
			if plan, err := of(n); err == nil && len(pairing.PlanWarnings(d, plan)) == 0 {
				return plan, nil
			}
		}
	}
	return of(usual.Rounds())
}

// BetterPlan is asked before round 1. If the field has changed so that the plan
// no longer suits it, it returns why, and one of the same length that does.
func BetterPlan(d *model.Division) (better model.Plan, why []string) {
	why, better = pairing.PlanWarnings(d, d.Plan), usualPlan(d, len(d.Unpaired(1)), d.Plan.Rounds())
	if len(why) == 0 || len(pairing.PlanWarnings(d, better)) > 0 {
		return nil, nil
	}
	return better, why
}

// SuggestMissingPlans gives a plan to each division that has players and none yet.
func SuggestMissingPlans(t *model.Tournament, rounds int) error {
	for _, d := range t.Divisions {
		if StatusOf(d).Phase == NeedsPlan {
			if err := pairing.SetPlan(d, usualPlan(d, len(d.Seeded()), rounds)); err != nil {
				return err
			}
		}
	}
	return nil
}

// RemoveRounds deletes the rounds from first on, as they were seen.
func RemoveRounds(seen *model.Division, first int) Change {
	return In(seen, "Remove "+words.Span("round", first, len(seen.Rounds)), func(d *model.Division) error {
		if err := checkRemovable(seen, d, first); err != nil {
			return err
		}
		return d.RemoveRoundsFrom(first)
	})
}

// checkRemovable refuses to drop rounds or results that were not seen.
func checkRemovable(seen, d *model.Division, first int) error {
	if len(d.Rounds) != len(seen.Rounds) {
		return changed("a round was paired or removed")
	}
	if ResultsFrom(d, first) > ResultsFrom(seen, first) {
		return changed("a result was entered")
	}
	return nil
}

// ResultsFrom counts the played games from a round on.
func ResultsFrom(d *model.Division, first int) int {
	results := 0
	for n := first; n <= len(d.Rounds); n++ {
		results += d.Round(n).Count(model.Played)
	}
	return results
}
