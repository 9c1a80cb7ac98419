package pairing

import (
	"math/bits"

	"wallchart/model"
)

// largestRoundRobin is the largest field for which Suggest, left to choose the
// rounds, has everyone play everyone.
const largestRoundRobin = 10

// Suggest returns a plan for a field: round robins where the rounds allow, and
// otherwise a Swiss round and an Australian Draw, with King of the Hill to
// finish. With rounds 0 it chooses their number too.
func Suggest(players, rounds int) model.Plan {
	if rounds <= 0 {
		rounds = usualRounds(players)
	}
	rounds = min(rounds, model.MaxRounds)
	var plan model.Plan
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
		add(roundRobin, rounds-left, "")
		add(australian, left-finish, "")
		add(koth, finish, "")
		return plan
	}
	finish := min(rounds/4, 2)
	var options model.MethodOptions
	if players >= 2 && 2*(rounds-finish) > players {
		options = model.MethodOptions(lookaheadOption.Name)
	}
	add(swiss, 1, "")
	add(australian, rounds-finish-1, options)
	add(koth, finish, "")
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
