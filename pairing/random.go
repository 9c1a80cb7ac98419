package pairing

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"wallchart/model/words"
	"wallchart/pairing/internal/draw"
)

var random = MethodInfo{
	Name: "random", Title: "Random", Options: standingsOptions(),
	Summary: "Opponents are drawn by lot, without repeats where possible.",
	rule:    draw.Rule{Pair: pairByLot, AvoidRepeats: true}, check: checkRepeats,
}

// pairByLot shuffles the players, and pairs down that order with the fewest repeats. A player's lot
// depends only on the event's seed, the round and their ID, and PCG gives the same on every machine.
func pairByLot(f *draw.Field, open []int) []draw.Pair {
	lots := make([]uint64, len(f.Players)+1) // by place, with room for the phantom
	for _, u := range open {
		source := rand.NewPCG(uint64(f.Div.Event().Seed), uint64(f.Round)<<32|uint64(f.Player(u).ID))
		source.Uint64()
		lots[u] = source.Uint64()
	}
	slices.SortStableFunc(open, func(u, v int) int { return cmp.Compare(lots[u], lots[v]) })
	pairs := f.InOrder(open)
	for i, p := range pairs {
		drawn := fmt.Sprintf("The lot drew %s against %s.", f.Player(p.U).Name, f.Player(p.V).Name)
		pairs[i].Reason = words.Join(" ", drawn, f.WhyUnavoidable(p))
	}
	return pairs
}
