package planning

import (
	"math/bits"
	"slices"

	"wallchart/model"
	"wallchart/pairing/internal/schedule"
)

const (
	largestRoundRobin = 10 // players, where the number of rounds is left to Suggest
	longEvent         = 12 // rounds
)

// Suggest returns a plan for a field: round robins where the rounds allow, and otherwise
// a Swiss round and an Australian Draw. A long event finishes with contenders, and a
// short one with King of the Hill. With rounds 0 it chooses their number too.
func Suggest(players, rounds int) model.Plan {
	if rounds <= 0 {
		rounds = usualRounds(players)
	}
	rounds = min(rounds, model.MaxRounds)
	// The plan opens with one method, goes on with the Australian Draw, and has finish rounds of another.
	opening, finish := stage("swiss", 1, ""), min(rounds/4, 2)
	if rounds >= longEvent {
		finish = rounds / 2
	}
	var options model.MethodOptions
	if cycle := schedule.CycleLength(players); players >= 2 && rounds >= cycle {
		opening, finish = stage("round-robin", rounds-rounds%cycle, ""), rounds%cycle
		if finish > 3 && rounds < longEvent {
			finish = 2
		}
	} else if players >= 2 && 2*(rounds-finish) > players {
		options = "lookahead"
	}
	plan := model.Plan{opening, stage("australian", rounds-opening.Rounds-finish, options), stage("koth", finish, "gibson")}
	if rounds >= longEvent {
		plan[2] = stage("contenders", finish, "")
	}
	return slices.DeleteFunc(plan, func(s model.Stage) bool { return s.Rounds <= 0 })
}

func stage(name model.MethodName, rounds int, options model.MethodOptions) model.Stage {
	return model.Stage{Method: model.Method{Name: name, Options: options}, Rounds: rounds}
}

func usualRounds(players int) int {
	switch {
	case players < 2:
		return 7
	case players == 2:
		return 3
	case players <= 4:
		return 2 * schedule.CycleLength(players)
	case players <= largestRoundRobin:
		return schedule.CycleLength(players) + 2
	}
	return bits.Len(uint(players-1)) + 3
}

// CarryOn returns the method for the next round of a division with no plan,
// such as one brought in from a file that does not give its length.
func CarryOn(d *model.Division) model.Method {
	if len(d.Rounds) == 0 {
		return model.Method{Name: "swiss"}
	}
	return model.Method{Name: "australian"}
}
