package pairing

import (
	"fmt"

	"wallchart/model/words"
	"wallchart/pairing/internal/draw"
)

var random = MethodInfo{
	Name: "random", Title: "Random", Options: standingsOptions(),
	Summary: "Opponents are drawn by lot, without repeats where possible.",
	rule:    draw.Rule{Pair: pairByLot, AvoidRepeats: true}, check: checkRepeats,
}

// pairByLot shuffles the players, and pairs down that order with the fewest repeats.
func pairByLot(f *draw.Field, open []int) []draw.Pair {
	f.Shuffle(open, f.Round)
	pairs := f.InOrder(open)
	for i, p := range pairs {
		drawn := fmt.Sprintf("The lot drew %s against %s.", f.Player(p.U).Name, f.Player(p.V).Name)
		pairs[i].Reason = words.Join(" ", drawn, f.WhyUnavoidable(p))
	}
	return pairs
}
