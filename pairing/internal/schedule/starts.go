package schedule

import "slices"

// Balance reverses games until the players' starts less replies are as even as they
// can be. surplus is that figure for the games not listed. Where someone must have an
// extra start, it goes to the player with the lower figure in earlier.
func Balance(games []*Pair, surplus, earlier []int) {
	const start = 1 << 16 // outweighs any figure in earlier
	load, gamesOf := make([]int, len(surplus)), make([][]*Pair, len(surplus))
	for v := range load {
		load[v] = start*surplus[v] + earlier[v]
	}
	for _, g := range games {
		if load[g[0]] > load[g[1]] {
			*g = g.Reversed()
		}
		load[g[0]] += start
		load[g[1]] -= start
		gamesOf[g[0]], gamesOf[g[1]] = append(gamesOf[g[0]], g), append(gamesOf[g[1]], g)
	}
	for improved := true; improved; {
		improved = false
		for u := range load {
			if load[u]-slices.Min(load) > 2*start && passOn(load, gamesOf, u, 2*start) {
				improved = true
			}
		}
	}
}

// passOn moves a start from u to a player who is better off with it, by reversing
// a chain of games, which leaves everyone between them unchanged.
func passOn(load []int, gamesOf [][]*Pair, u, shift int) bool {
	via := map[int]*Pair{u: nil}
	for queue := []int{u}; len(queue) > 0; queue = queue[1:] {
		v := queue[0]
		if load[u]-load[v] > shift {
			load[u] -= shift
			load[v] += shift
			for g := via[v]; g != nil; g = via[g[1]] {
				*g = g.Reversed()
			}
			return true
		}
		for _, g := range gamesOf[v] {
			if _, seen := via[g[1]]; !seen {
				via[g[1]] = g
				queue = append(queue, g[1])
			}
		}
	}
	return false
}
