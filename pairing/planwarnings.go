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
	// Round 0 is nobody's round off, so this leaves out only the withdrawn and those not checked in.
	players := slices.DeleteFunc(d.Seeded(), func(p *model.Player) bool { return !d.Available(p, 0) })
	if len(players) < 2 {
		return nil
	}
	var warnings []string
	first := 1
	for i, stage := range plan {
		m, values, err := readMethod(stage.Method.String())
		last := first + stage.Rounds - 1
		if err == nil && last > len(d.Rounds) {
			s := stageCheck{players, m.Name, values, first, last}
			for _, text := range s.warnings(i == len(plan)-1) {
				warnings = append(warnings, fmt.Sprintf("%s, %s: %s.", Title(m.Name), span(first, last), text))
			}
		}
		first = last + 1
	}
	return warnings
}

type stageCheck struct {
	players     []*model.Player
	method      model.MethodName
	options     options
	first, last int
}

func (s stageCheck) warnings(isLast bool) []string {
	n, rounds := len(s.players), s.last-s.first+1
	var texts []string
	switch s.method {
	case roundRobin:
		texts = s.checkCycle(cycleLength(n))
	case teamRoundRobin:
		teams, err := teamsOf(s.players)
		if err != nil {
			return []string{err.Error()}
		}
		texts = s.checkCycle(teamCycleLength(teams))
	case progressive:
		size := s.options.number(groupOption)
		if len(cut(make([]model.PlayerID, n), size)) == 1 {
			texts = append(texts, fmt.Sprintf("%d players make only one group of %d, so nobody can go up or down", n, size))
		}
	case final:
		if rounds%2 == 0 {
			texts = append(texts, fmt.Sprintf("a best of %d can end level, and then goes to spread", rounds))
		}
		if !isLast {
			texts = append(texts, "the final settles first and second place, whatever happens in the rounds after it")
		}
	case australian, swiss, random:
		texts = s.checkRepeats()
	}
	if s.options.has(apartOption) && !slices.ContainsFunc(s.players, func(p *model.Player) bool { return p.Team+p.Club != "" }) {
		texts = append(texts, "no player has a team or club to be kept apart from")
	}
	return texts
}

func (s stageCheck) checkCycle(length int) []string {
	switch rounds := s.last - s.first + 1; {
	case rounds < length:
		return []string{fmt.Sprintf("%d players need %d rounds, not %d, so some will not meet", len(s.players), length, rounds)}
	case rounds%length != 0:
		return []string{fmt.Sprintf("%d players take %d rounds to meet once, so some will meet more often than others", len(s.players), length)}
	}
	return nil
}

func (s stageCheck) checkRepeats() []string {
	n, since := len(s.players), s.options.number(sinceOption)
	enough := cycleLength(n) * (s.options.number(repeatsOption) + 1)
	switch counted := s.last - since + 1; {
	case counted > enough:
		return []string{fmt.Sprintf("%d players run out of opponents after round %d, so there will be repeats", n, since+enough-1)}
	case s.method == australian && !s.options.has(lookaheadOption) && n > 4 && s.last > s.first && counted-enough+cycleLength(n) > n/2:
		return []string{fmt.Sprintf("%d players may be cornered into a repeat over so many rounds, which looking ahead would avoid", n)}
	}
	return nil
}
