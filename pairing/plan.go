package pairing

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
)

// ParsePlan reads stages of method, rounds and options, such as
// "swiss 1, australian 6 lookahead, koth 2".
func ParsePlan(text string) (model.Plan, error) {
	var plan model.Plan
	for stage := range strings.SplitSeq(text, ",") {
		fields := strings.Fields(stage)
		if len(fields) == 0 {
			continue
		}
		if _, err := ParseMethod(fields[0]); err != nil {
			return nil, err
		}
		rounds, err := strconv.Atoi(strings.Join(fields[1:min(2, len(fields))], ""))
		if err != nil {
			return nil, fmt.Errorf("“%s” needs a number of rounds after the method, as in “%s 3”", strings.Join(fields, " "), fields[0])
		}
		m := model.Method{Name: model.MethodName(fields[0]), Options: model.MethodOptions(strings.Join(fields[2:], " "))}
		plan = append(plan, model.Stage{Method: m, Rounds: rounds})
	}
	return checkPlan(plan)
}

// SetPlan changes a division's plan. It refuses one that makes no sense, cannot
// work with today's players, or has fewer rounds than are paired. Paired rounds stay as they were made.
func SetPlan(d *model.Division, plan model.Plan) error {
	plan, err := checkPlan(plan)
	if err != nil {
		return err
	}
	if plan.Rounds() < len(d.Rounds) {
		return fmt.Errorf("the plan has %s, but division %s is paired up to round %d: lengthen the plan, or remove the later rounds first",
			words.Count(plan.Rounds(), "round"), d.Name, len(d.Rounds))
	}
	for _, stage := range stagesToCome(d, plan) {
		if err := stage.refusal(); err != nil {
			return err
		}
	}
	d.Plan = plan
	return nil
}

// checkPlan returns a copy of a plan that makes sense, in the standard spelling.
func checkPlan(plan model.Plan) (model.Plan, error) {
	if len(plan) == 0 {
		return nil, errors.New("a plan needs at least one stage, such as “swiss 1, australian 6, koth 2”")
	}
	plan = slices.Clone(plan)
	for i, stage := range plan {
		m, values, err := readMethod(stage.Method.String())
		if err != nil {
			return nil, err
		}
		if stage.Rounds < 1 || stage.Rounds > model.MaxRounds {
			return nil, fmt.Errorf("a stage has from 1 to %d rounds, not %d", model.MaxRounds, stage.Rounds)
		}
		listed, _ := methodNamed(m.Name)
		if err := (stageCheck{method: listed, options: values, first: 1, last: stage.Rounds}).refusal(); err != nil {
			return nil, err
		}
		plan[i].Method = m
	}
	if plan.Rounds() > model.MaxRounds {
		return nil, fmt.Errorf("the plan has %d rounds, but a division plays at most %d", plan.Rounds(), model.MaxRounds)
	}
	return plan, nil
}

// Next returns the round that Propose would pair and its method: the last round
// if it has unpaired players, or else the one after. ok is false when the plan
// is finished, which a decided playoff may bring about early.
func Next(d *model.Division) (round int, method model.Method, ok bool) {
	round = len(d.Rounds)
	if round > 0 && len(d.Unpaired(round)) > 0 {
		method, ok = methodOf(d, round)
		return round, method, ok
	}
	method, ok = methodOf(d, round+1)
	return round + 1, method, ok
}

// Ready reports whether the round that Next names has the results it needs.
// With the option lag, that is so while the round before it is still in play.
func Ready(d *model.Division) bool {
	round, _, _ := Next(d)
	j, err := jobFor(d, round, nil)
	return err == nil && j.needResults(standingsRound(d, round, j.options)) == nil
}

// methodOf returns the method that made a round, or the plan's where the round
// is yet to be paired or was begun by hand.
func methodOf(d *model.Division, round int) (model.Method, bool) {
	r := d.Round(round)
	if r != nil && r.Method.Name != model.Manual && r.Method.Name != "" {
		return r.Method, true
	}
	if stage, _, ok := planAsPlayed(d).StageOf(round); ok {
		return stage.Method, true
	}
	if r != nil {
		return model.Method{Name: model.Manual}, true
	}
	// A knock-out begun outside the plan runs to its end.
	if before := d.Round(round - 1); round-1 > planAsPlayed(d).Rounds() && before != nil && len(before.Levels) > 0 &&
		before.Block.Last() >= round && !d.Bracket(round-1).Decided() {
		return methodOf(d, round-1)
	}
	return model.Method{}, false
}

// planAsPlayed returns the plan less the rounds that a decided playoff did not need.
// Where the others play on, every round is kept for them.
func planAsPlayed(d *model.Division) model.Plan {
	plan := slices.Clone(d.Plan)
	first := 1
	for i, stage := range plan {
		if othersAreResting(stage.Method) {
			m, _ := methodNamed(stage.Method.Name)
			plan[i].Rounds = m.played(d, first, stage.Rounds)
		}
		first += plan[i].Rounds
	}
	return plan
}

// cycleLength returns the rounds of one round robin of n players.
func cycleLength(n int) int { return n - 1 + n%2 }
