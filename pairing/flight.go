package pairing

import (
	"math"
	"slices"

	"wallchart/model"
	"wallchart/pairing/internal/matching"
)

const (
	// largestFlight is as many rivals as are ever paired among themselves.
	largestFlight = 12
	// A leader meets the next player in each of the last duelRounds that the latter must win.
	duelRounds = 4
)

// flight is a player and the rivals near them, who are paired among themselves.
type flight struct {
	// members are in order. Those past the first rivals make the number even.
	members []int
	rivals  int
	// duel marks a leader and the one player who is left to challenge them.
	duel bool
}

// pairFlights goes down the standings for as long as the top unpaired player is in the race.
func (c *contest) pairFlights() {
	for len(c.left) > 0 && c.leadsAFlight(c.left[0]) {
		f := c.nextFlight()
		for _, p := range c.pairWithin(f) {
			if c.join(p.u, p.v, c.flightReason(f, p)) != p.v {
				break
			}
		}
	}
}

// leadsAFlight reports whether a player is in a prize place or, in the last
// round, near one. A leaver whom they can pass does not count as holding one.
func (c *contest) leadsAFlight(u int) bool {
	above := 0
	for k := range u {
		if k == c.phantom || c.runners[k].gone && c.canCatch(u, k) {
			continue
		}
		if above++; above == c.places {
			return c.rounds == 1 && c.isNear(u, k)
		}
	}
	return u != c.phantom
}

// isNear reports whether v can catch u, and is no more wins behind than the square root of the games left.
func (c *contest) isNear(v, u int) bool {
	most := model.Halves(2 * math.Ceil(math.Sqrt(float64(c.runners[v].left))))
	return v != c.phantom && c.canCatch(v, u) && c.runners[u].wins-c.runners[v].wins <= most
}

func (c *contest) nextFlight() flight {
	top, f := c.left[0], flight{rivals: 1}
	for f.rivals < min(len(c.left), 1<<min(c.rounds, 4), largestFlight) && c.isNear(c.left[f.rivals], top) {
		f.rivals++
	}
	if f.duel = top == 0 && f.rivals > 1 && c.rounds <= duelRounds && c.winsToPass(c.left[1], top) >= c.runners[top].left; f.duel {
		f.rivals = 2
	}
	f.members = slices.Clone(c.left[:f.rivals+f.rivals%2])
	return f
}

// winsToPass returns how many more games v must win than u, to pass on present spreads.
func (c *contest) winsToPass(v, u int) int {
	gap := int(c.runners[u].wins - c.runners[v].wins)
	if c.runners[v].tiebreak > c.runners[u].tiebreak {
		return (gap + 1) / 2
	}
	return gap/2 + 1
}

// pairWithin has the fewest repeats, and then from the top down the lowest-placed
// opponent. Of draws with as few repeats it avoids the method's own last games.
func (c *contest) pairWithin(f flight) []pair {
	const repeatCost, strangerCost = 8, 1 << 16
	n, followsItself := len(f.members), c.round > 1 && c.d.Round(c.round-1).Method.Name == c.method.Name
	chooser := matching.NewChooser(n, func(i, k int) int64 {
		u, v := f.members[min(i, k)], f.members[max(i, k)]
		cost := c.barrier(u, v) + repeatCost*int64(c.repeats(u, v))
		if followsItself && int(c.opponents[u][c.round-2]) == v && c.round > c.since {
			cost++
		}
		if min(i, k) == 0 && max(i, k) >= f.rivals {
			cost += strangerCost
		}
		return cost
	})
	var pairs []pair
	paired := make([]bool, n)
	for i := range n {
		if !paired[i] {
			k := chooser.Choose(i, func(k int) int64 { return int64(n - k) })
			pairs, paired[k] = append(pairs, pair{u: f.members[i], v: f.members[k]}), true
		}
	}
	return pairs
}
