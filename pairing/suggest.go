package pairing

import (
	"math/bits"

	"wallchart/model"
)

// largestRoundRobin is the largest field for which Suggest, left to choose the
// rounds, has everyone play everyone.
const largestRoundRobin = 10

// longEvent is the least number of rounds whose second half is for contenders.
const longEvent = 12

// Suggest returns a plan for a field: round robins where the rounds allow, and
// otherwise a Swiss round and an Australian Draw. A long event finishes with
// contenders, and a short one with King of the Hill. With rounds 0 it chooses their number too.
func Suggest(players, rounds int) model.Plan {
	if rounds <= 0 {
		rounds = usualRounds(players)
	}
	rounds = min(rounds, model.MaxRounds)
	var plan model.Plan
	gibson := model.MethodOptions(gibsonOption.Name)
	add := func(name model.MethodName, n int, options model.MethodOptions) {
		if n > 0 {
			plan = append(plan, model.Stage{Method: model.Method{Name: name, Options: options}, Rounds: n})
		}
	}
	if cycle := cycleLength(players); players >= 2 && rounds >= cycle {
		left := rounds % cycle
		finish := left
		if left > 3 {
			finish = 2
		}
		if add(roundRobin, rounds-left, ""); rounds >= longEvent {
			add(contenders, left, "")
			return plan
		}
		add(australian, left-finish, "")
		add(koth, finish, gibson)
		return plan
	}
	finish := min(rounds/4, 2)
	if rounds >= longEvent {
		finish = rounds / 2
	}
	var options model.MethodOptions
	if players >= 2 && 2*(rounds-finish) > players {
		options = model.MethodOptions(lookaheadOption.Name)
	}
	add(swiss, 1, "")
	add(australian, rounds-finish-1, options)
	if rounds >= longEvent {
		add(contenders, finish, "")
	} else {
		add(koth, finish, gibson)
	}
	return plan
}

// CarryOn returns the method for the next round of a division with no plan,
// such as one brought in from a file that does not give its length.
func CarryOn(d *model.Division) model.Method {
	if len(d.Rounds) == 0 {
		return model.Method{Name: swiss}
	}
	return model.Method{Name: australian}
}

func usualRounds(players int) int {
	switch {
	case players < 2:
		return 7
	case players == 2:
		return 3
	case players <= 4:
		return 2 * cycleLength(players)
	case players <= largestRoundRobin:
		return cycleLength(players) + 2
	}
	return bits.Len(uint(players-1)) + 3
}
