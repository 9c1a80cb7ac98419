// Package planning helps a director make a plan: it reads one, checks it against
// the field, suggests one, and offers a method's options for a form to fill in.
package planning

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/pairing/internal/league"
	"wallchart/pairing/option"
)

// Parse reads stages of method, rounds and options, such as "swiss 1, australian 6 lookahead, koth 2".
func Parse(text string) (model.Plan, error) {
	var plan model.Plan
	for stage := range strings.SplitSeq(text, ",") {
		fields := strings.Fields(stage)
		if len(fields) == 0 {
			continue
		}
		if m, err := pairing.ParseMethod(fields[0]); err != nil {
			return nil, err
		} else if m.Name == model.DropIn && len(fields) == 1 {
			fields = append(fields, "0")
		}
		rounds, err := strconv.Atoi(strings.Join(fields[1:min(2, len(fields))], ""))
		if err != nil {
			return nil, fmt.Errorf("“%s” needs a number of rounds after the method, as in “%s 3”",
				strings.Join(fields, " "), fields[0])
		}
		m := model.Method{Name: model.MethodName(fields[0])}
		m.Options = model.MethodOptions(strings.Join(fields[2:], " "))
		plan = append(plan, model.Stage{Method: m, Rounds: rounds})
	}
	return check(plan)
}

// Set changes a division's plan. It refuses one that makes no sense, cannot work with
// today's players, or has fewer rounds than are paired. Paired rounds stay as they were made.
func Set(d *model.Division, plan model.Plan) error {
	plan, err := check(plan)
	if err != nil {
		return err
	}
	if len(d.Rounds) > 0 && plan.DropsIn() != d.DropsIn() {
		return fmt.Errorf("division %s has begun, so it cannot change between rounds and drop-in", d.Name)
	}
	if plan.Rounds() < len(d.Rounds) && !plan.DropsIn() {
		return fmt.Errorf("the plan has %s, but division %s is paired up to round %d: "+
			"lengthen the plan, or remove the later rounds first", words.Count(plan.Rounds(), "round"), d.Name, len(d.Rounds))
	}
	for _, stage := range stagesToCome(d, plan) {
		if _, err := stage.Check(); err != nil {
			return err
		}
	}
	d.Plan = plan
	return nil
}

// check returns a copy of a plan in the standard spelling, or says why it makes no sense for any field.
func check(plan model.Plan) (model.Plan, error) {
	if len(plan) == 0 {
		return nil, errors.New("a plan needs at least one stage, such as “swiss 1, australian 6, koth 2”")
	}
	plan = slices.Clone(plan)
	for i, stage := range plan {
		m, err := pairing.ParseMethod(stage.Method.String())
		if err != nil {
			return nil, err
		}
		if m.Name == model.DropIn && len(plan) > 1 {
			return nil, errors.New("drop-in is a whole evening, so it cannot share a plan with other stages")
		} else if m.Name == model.DropIn {
			return model.Plan{{Method: m}}, nil
		}
		if stage.Rounds < 1 || stage.Rounds > model.MaxRounds {
			return nil, fmt.Errorf("a stage has from 1 to %d rounds, not %d", model.MaxRounds, stage.Rounds)
		}
		alone := pairing.Stage{Method: pairing.Info(m.Name), Options: pairing.OptionsOf(m), First: 1, Last: stage.Rounds}
		if _, err := alone.Check(); err != nil {
			return nil, err
		}
		plan[i].Method = m
	}
	if plan.Rounds() > model.MaxRounds {
		return nil, fmt.Errorf("the plan has %d rounds, but a division plays at most %d", plan.Rounds(), model.MaxRounds)
	}
	return plan, nil
}

// stagesToCome returns the stages not yet wholly paired, if there are players to pair.
func stagesToCome(d *model.Division, plan model.Plan) []pairing.Stage {
	// Round 0 is nobody's round off, so this leaves out only the withdrawn and those not checked in.
	players := slices.DeleteFunc(d.Seeded(), func(p *model.Player) bool { return !d.Available(p, 0) })
	var stages []pairing.Stage
	first := 1
	for i, stage := range plan {
		m, err := pairing.ParseMethod(stage.Method.String())
		last := first + stage.Rounds - 1
		if err == nil && last > len(d.Rounds) && len(players) >= 2 {
			stages = append(stages, pairing.Stage{
				Div: d, Players: players, Method: pairing.Info(m.Name), Options: pairing.OptionsOf(m),
				First: first, Last: last, EndsPlan: i == len(plan)-1,
			})
		}
		first = last + 1
	}
	return stages
}

// Warnings returns what a director should know about the stages still to be paired,
// given today's players, such as forced repeats. None of them forbids the plan.
func Warnings(d *model.Division, plan model.Plan) []string {
	var warnings []string
	for _, s := range stagesToCome(d, plan) {
		texts, err := s.Check()
		if err != nil {
			texts = []string{err.Error()}
		}
		for _, text := range append(texts, apartWarnings(s, d.Event().Settings.KeepApart)...) {
			warnings = append(warnings, fmt.Sprintf("%s, %s: %s.", s.Method.Title, league.Span(s.First, s.Last), text))
		}
	}
	return warnings
}

// apartWarnings says where teams and clubs are to be kept apart and will not be.
// everywhere is the event's setting that keeps them apart in every stage.
func apartWarnings(s pairing.Stage, everywhere bool) []string {
	team, club := func(p *model.Player) string { return p.Team }, func(p *model.Player) string { return p.Club }
	shared := cmp.Or(firstShared(s.Players, team), firstShared(s.Players, club))
	affiliated := slices.ContainsFunc(s.Players, func(p *model.Player) bool { return p.Team+p.Club != "" })
	switch {
	case s.Options.Has(option.Apart) && !affiliated:
		return []string{"no player has a team or club to be kept apart from"}
	case everywhere && s.Method.Scheduled && !s.Method.ByTeams && shared != "":
		return []string{"the schedule is fixed, so it cannot keep apart players from " + shared +
			" or any other team or club"}
	}
	return nil
}

// firstShared returns the first team or club that two of the players share, if any.
func firstShared(players []*model.Player, nameOf func(*model.Player) string) string {
	seen := map[string]bool{}
	for _, p := range players {
		key := model.NameKey(nameOf(p))
		if key != "" && seen[key] {
			return nameOf(p)
		}
		seen[key] = true
	}
	return ""
}
