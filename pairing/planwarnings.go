package pairing

import (
	"fmt"
	"slices"

	"wallchart/model"
)

// PlanWarnings returns what a director should know about the stages of a plan
// that are still to be paired, given today's players: forced repeats, a round
// robin left incomplete, teams that do not fit. None of them forbids the plan.
func PlanWarnings(d *model.Division, plan model.Plan) []string {
	var warnings []string
	for _, s := range stagesToCome(d, plan) {
		for _, text := range append(s.warnings(), s.apartWarnings(d.Event().Settings.KeepApart)...) {
			warnings = append(warnings, fmt.Sprintf("%s, %s: %s.", s.method.Title, span(s.first, s.last), text))
		}
	}
	return warnings
}

// stageCheck is a stage of a plan, to be looked over before it is paired.
type stageCheck struct {
	// division and players are nil where the field is not known yet.
	division    *model.Division
	players     []*model.Player
	method      method
	options     options
	first, last int
	endsPlan    bool
}

// stagesToCome returns the stages not yet wholly paired, if there are players to pair.
func stagesToCome(d *model.Division, plan model.Plan) []stageCheck {
	// Round 0 is nobody's round off, so this leaves out only the withdrawn and those not checked in.
	players := slices.DeleteFunc(d.Seeded(), func(p *model.Player) bool { return !d.Available(p, 0) })
	var stages []stageCheck
	first := 1
	for i, stage := range plan {
		read, values, err := readMethod(stage.Method.String())
		last := first + stage.Rounds - 1
		if m, _ := methodNamed(read.Name); err == nil && last > len(d.Rounds) && len(players) >= 2 {
			stages = append(stages, stageCheck{d, players, m, values, first, last, i == len(plan)-1})
		}
		first = last + 1
	}
	return stages
}

func (s stageCheck) rounds() int { return s.last - s.first + 1 }

func (s stageCheck) refusal() error {
	if s.method.refuse == nil {
		return nil
	}
	return s.method.refuse(s)
}

func (s stageCheck) warnings() []string {
	var texts []string
	if err := s.refusal(); err != nil {
		return []string{err.Error()}
	}
	if s.method.warn != nil {
		texts = s.method.warn(s)
	}
	return texts
}

func (s stageCheck) roundRobinWarnings() []string { return s.checkCycle(cycleLength(len(s.players))) }

func (s stageCheck) teamCycleWarnings() []string {
	teams, err := teamsOf(s.players)
	if err != nil {
		return []string{err.Error()}
	}
	return s.checkCycle(teamCycleLength(teams))
}

func (s stageCheck) wholeSegments() error {
	group := s.options.number(groupOption)
	if segment := cycleLength(group); s.rounds()%segment != 0 {
		return fmt.Errorf("groups of %d play segments of %d rounds, so the progressive stage needs a multiple of %d rounds, not %d",
			group, segment, segment, s.rounds())
	}
	return nil
}

func (s stageCheck) groupWarnings() []string {
	if n, size := len(s.players), s.options.number(groupOption); len(cut(make([]model.PlayerID, n), size)) == 1 {
		return []string{fmt.Sprintf("%d players make only one group of %d, so nobody can go up or down", n, size)}
	}
	return nil
}

func (s stageCheck) finalWarnings() []string {
	var texts []string
	if s.rounds()%2 == 0 {
		texts = append(texts, fmt.Sprintf("a best of %d can end level, and then goes to spread", s.rounds()))
	}
	if !s.endsPlan {
		texts = append(texts, "the final settles first and second place, whatever happens in the rounds after it")
	}
	return texts
}

func (s stageCheck) checkCycle(length int) []string {
	switch rounds := s.rounds(); {
	case rounds < length:
		return []string{fmt.Sprintf("%d players need %d rounds, not %d, so some will not meet", len(s.players), length, rounds)}
	case rounds%length != 0:
		return []string{fmt.Sprintf("%d players take %d rounds to meet once, so some will meet more often than others", len(s.players), length)}
	}
	return nil
}

func (s stageCheck) repeatWarnings() []string {
	n, since := len(s.players), s.options.number(sinceOption)
	enough := cycleLength(n) * (s.options.number(repeatsOption) + 1)
	switch counted := s.last - since + 1; {
	case counted > enough:
		return []string{fmt.Sprintf("%d players run out of opponents after round %d, so there will be repeats", n, since+enough-1)}
	case s.method.takes(lookaheadOption) && !s.options.has(lookaheadOption) && n > 4 && s.last > s.first && counted-enough+cycleLength(n) > n/2:
		return []string{fmt.Sprintf("%d players may be cornered into a repeat over so many rounds, which looking ahead would avoid", n)}
	}
	return nil
}
