package director

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/pairing/option"
	"wallchart/pairing/planning"
	"wallchart/ui/internal/director/internal/change"
)

// UsePlan replaces a division's plan with a suggested one.
func UsePlan(seen *model.Division, plan model.Plan) Change {
	return setPlan(seen, "Use the suggested plan", plan)
}

// UsePlans gives each division its plan, as one step.
func UsePlans(seen []*model.Division, plans []model.Plan) Change {
	changes := make([]Change, len(seen))
	for i, d := range seen {
		changes[i] = UsePlan(d, plans[i])
	}
	if len(changes) == 1 {
		return changes[0]
	}
	return change.Together("Use the suggested plans", changes...)
}

// SetStage replaces the stage at an index of the plan. Past its end, it adds the
// stage after any rounds that were paired beyond the plan.
func SetStage(seen *model.Division, index int, stage model.Stage) Change {
	plan := slices.Clone(seen.Plan)
	if index >= len(plan) {
		return setPlan(seen, "Add a stage", append(padded(plan, len(seen.Rounds)), stage))
	}
	plan[index] = stage
	return setPlan(seen, "Edit stage", plan)
}

// RemoveStage removes the stage at an index of the plan.
func RemoveStage(seen *model.Division, index int) Change {
	return setPlan(seen, "Remove a stage", slices.Delete(slices.Clone(seen.Plan), index, index+1))
}

// SwapStages has two stages of the plan change places.
func SwapStages(seen *model.Division, i, j int) Change {
	plan := slices.Clone(seen.Plan)
	plan[i], plan[j] = plan[j], plan[i]
	return setPlan(seen, "Move a stage", plan)
}

// setPlan replaces the plan that was seen. Before round 1 it may be empty.
func setPlan(seen *model.Division, label string, plan model.Plan) Change {
	return change.In(seen, label, func(d *model.Division) error {
		if !slices.Equal(seen.Plan, d.Plan) {
			return change.Stale("the plan was changed")
		}
		if len(plan) == 0 && len(d.Rounds) == 0 {
			d.Plan = nil
			return nil
		}
		return planning.Set(d, plan)
	})
}

// padded lengthens a plan to so many rounds with ones paired by hand.
func padded(plan model.Plan, rounds int) model.Plan {
	if extra := rounds - plan.Rounds(); extra > 0 {
		return append(plan, model.Stage{Method: model.Method{Name: model.Manual}, Rounds: extra})
	}
	return plan
}

// TurnedOnWith returns the options that a form should set when another changes from was to now, in a stage that
// starts at round first. Lag pairs twice from much the same standings, so it needs no-rematch. In round 2 it would
// pair from the seeding, so it needs an opening in groups.
func TurnedOnWith(d *model.Division, first int, was, now planning.OptionValue) option.Values {
	set := func(v planning.OptionValue) bool { return len(v.Numbers) > 0 && v.Numbers[0] > 0 }
	if now.Name != option.Lag.Name || !set(now) || set(was) {
		return nil
	}
	values := option.Values{option.NoRematch.Name: ""}
	if first <= 2 && len(d.Rounds) == 0 {
		values[option.Opening.Name] = option.InGroups
	}
	return values
}

// SuggestPlan returns a plan of so many rounds, or with 0 of a length that suits.
// With no method named it chooses the methods too. It keeps any play-off that is planned after them.
func SuggestPlan(d *model.Division, method model.Method, rounds int) (model.Plan, error) {
	plan, err := suggestMain(d, method, rounds)
	if _, playoff := pairing.SplitPlayoff(d.Plan); err == nil && !plan.DropsIn() && !pairing.Info(method.Name).Playoff {
		plan = append(plan, playoff...)
	}
	return plan, err
}

// MainRounds returns the length of a division's plan, without a play-off.
func MainRounds(d *model.Division) int {
	main, _ := pairing.SplitPlayoff(d.Plan)
	return main.Rounds()
}

func suggestMain(d *model.Division, method model.Method, rounds int) (model.Plan, error) {
	usual := usualPlan(d, len(d.Seeded()), rounds)
	if method.Name == "" {
		return usual, nil
	}
	of := func(n int) (model.Plan, error) {
		return planning.Parse(fmt.Sprint(method.Name, " ", n, " ", method.Options))
	}
	switch teams := len(d.Teams()); {
	case rounds != 0:
	case method.Name == model.TeamMatches && teams >= 2:
		return of(min(teams-1+teams%2, model.MaxRounds))
	case pairing.Qualifiers(method) > 2:
		return of(pairing.KnockoutRounds(method, len(d.Seeded())))
	}
	for off := 0; rounds == 0 && off < 2*usual.Rounds(); off++ {
		for _, n := range [...]int{usual.Rounds() + off, usual.Rounds() - off} {
			if plan, err := of(n); err == nil && len(planning.Warnings(d, plan)) == 0 {
				return plan, nil
			}
		}
	}
	return of(usual.Rounds())
}

// BetterPlan checks, before round 1, that the plan still suits the field. If it does not, it returns a
// plan of the same length that does, and what is wrong with the old one.
func BetterPlan(d *model.Division) (better model.Plan, why []string) {
	main, playoff := pairing.SplitPlayoff(d.Plan)
	why, better = planning.Warnings(d, d.Plan), append(usualPlan(d, len(d.Unpaired(1)), main.Rounds()), playoff...)
	if len(why) == 0 || len(planning.Warnings(d, better)) > 0 {
		return nil, nil
	}
	return better, why
}

// suggestMissingPlans gives a plan to each division that has players and none yet.
func suggestMissingPlans(t *model.Tournament, rounds int) error {
	for _, d := range t.Divisions {
		if StatusOf(d).Phase == NeedsPlan {
			plan := usualPlan(d, len(d.Seeded()), rounds)
			if first := t.Divisions[0]; first.DropsIn() {
				plan = first.Plan
			}
			if err := planning.Set(d, plan); err != nil {
				return err
			}
		}
	}
	return nil
}

// RemoveRounds deletes the rounds from first on, as they were seen.
func RemoveRounds(seen *model.Division, first int) Change {
	return change.In(seen, "Remove "+words.Span("round", first, len(seen.Rounds)), func(d *model.Division) error {
		if err := checkRemovable(seen, d, first); err != nil {
			return err
		}
		return d.RemoveRoundsFrom(first)
	})
}

// checkRemovable refuses to remove the rounds from first on if they have gained a round or a result
// since they were seen.
func checkRemovable(seen, d *model.Division, first int) error {
	if len(d.Rounds) != len(seen.Rounds) {
		return change.Stale("a round was paired or removed")
	}
	if ResultsFrom(d, first) > ResultsFrom(seen, first) {
		return change.Stale("a result was entered")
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

// PlannedRounds returns the length of the longest plan or, before any, the length wanted.
func PlannedRounds(t *model.Tournament) int {
	longest := 0
	for _, d := range t.Divisions {
		longest = max(longest, MainRounds(d))
	}
	return cmp.Or(longest, t.Settings.RoundsWanted)
}

// usualPlan returns the plan for a field of so many players under the event's settings. With rounds 0
// it also chooses the length.
func usualPlan(d *model.Division, players, rounds int) model.Plan {
	if teams := len(standing.Teams(d, 0)); d.Event().Settings.TeamMatches && teams >= 2 {
		cycle := teams - 1 + teams%2
		rounds = cmp.Or(rounds, min(cycle, planning.Suggest(teams, 0).Rounds()))
		text := fmt.Sprint("team-matches ", rounds)
		if rounds < cycle {
			text += " draw=swiss"
		}
		if plan, err := planning.Parse(text); err == nil && planning.Set(change.Scratch(d), plan) == nil {
			return plan
		}
	}
	return planning.Suggest(players, rounds)
}
