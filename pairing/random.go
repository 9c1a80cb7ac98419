package pairing

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
)

// randomDraw shuffles the players, and pairs down that order with the fewest repeats.
var randomDraw = drawer{
	avoidsRepeats: true,
	draw: func(f *field, open []int, _ []pair) []pair {
		bye, rest := f.giveBye(open)
		lots := make([]uint64, len(f.entrants))
		for _, u := range rest {
			lots[u] = f.lot(u)
		}
		slices.SortStableFunc(rest, func(u, v int) int { return cmp.Compare(lots[u], lots[v]) })
		pairs := f.fromTheTop(rest)
		for i, p := range pairs {
			pairs[i].reason = sentences(fmt.Sprintf("The lot drew %s against %s.", f.nameAt(p.u), f.nameAt(p.v)), f.excuse(p))
		}
		return append(pairs, bye...)
	},
}

// lot is a player's number in this round's draw. PCG's output is the same on every machine.
func (f *field) lot(u int) uint64 {
	source := rand.NewPCG(uint64(f.d.Event().Seed), uint64(f.round)<<32|uint64(f.entrants[u].Player.ID))
	source.Uint64()
	return source.Uint64()
}
