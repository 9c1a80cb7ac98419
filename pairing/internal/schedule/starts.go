package schedule

import "slices"

// Balance turns games round until the players' starts less replies are as even
// as they can be. surplus is that figure for games not listed, and tilt decides
// who has the extra start where someone must: those with less of it.
func Balance(games []*Pair, surplus, tilt []int) {
	const start = 1 << 16 // outweighs any tilt
	b := balancer{load: make([]int, len(surplus)), games: make([][]*Pair, len(surplus))}
	for v := range b.load {
		b.load[v] = start*surplus[v] + tilt[v]
	}
	for _, g := range games {
		if b.load[g[0]] > b.load[g[1]] {
			*g = g.Reversed()
		}
		b.load[g[0]] += start
		b.load[g[1]] -= start
		b.games[g[0]], b.games[g[1]] = append(b.games[g[0]], g), append(b.games[g[1]], g)
	}
	for improved := true; improved; {
		improved = false
		for u := range b.load {
			if b.load[u]-slices.Min(b.load) > 2*start && b.passOn(u, 2*start) {
				improved = true
			}
		}
	}
}

type balancer struct {
	load  []int
	games [][]*Pair
}

// passOn moves a start from u to a player who is better off with it, by turning
// round a chain of games, which leaves everyone between them unchanged.
func (b *balancer) passOn(u, shift int) bool {
	via := map[int]*Pair{u: nil}
	for queue := []int{u}; len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		if b.load[u]-b.load[v] > shift {
			b.load[u] -= shift
			b.load[v] += shift
			for g := via[v]; g != nil; g = via[g[1]] {
				*g = g.Reversed()
			}
			return true
		}
		for _, g := range b.games[v] {
			if _, seen := via[g[1]]; !seen {
				via[g[1]] = g
				queue = append(queue, g[1])
			}
		}
	}
	return false
}
