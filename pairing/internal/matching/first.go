package matching

import "slices"

// First returns, of all the least matchings of vertices 0 to n-1, the one in
// which each vertex in turn takes the cheapest, and then the lowest, mate that
// still allows the least total. Only the first turns pairs are chosen so: the
// rest are some least matching.
func First(n, turns int, cost func(u, v int) int64) []int {
	c := chooser{cost: cost, mate: make([]int, n), left: make([]int, n)}
	for v := range c.left {
		c.left[v] = v
	}
	c.solveLeft(nil)
	for range min(turns, n/2) {
		c.choose()
		mate := c.mate[c.left[0]]
		c.left = slices.DeleteFunc(c.left[1:], func(v int) bool { return v == mate })
	}
	return c.mate
}

// chooser keeps a least matching while it gives each vertex its choice.
type chooser struct {
	cost func(u, v int) int64
	mate []int
	// left are the vertices still to be settled. The first is choosing.
	left []int
	// possible are tests, one from each solution so far, that rule out edges.
	possible []func(u, v int) bool
}

// choose gives left[0] the best mate it can have. A small exchange nearly always
// does it, so the blossom algorithm is seldom needed.
func (c *chooser) choose() {
	u := c.left[0]
	best, bestCost := c.mate[u], c.cost(u, c.mate[u])
	for _, v := range c.left[1:] {
		if bestCost == 0 && v >= best {
			break
		}
		if cost := c.cost(u, v); (cost < bestCost || cost == bestCost && v < best) && c.isPossible(u, v) {
			best, bestCost = v, cost
		}
	}
	if best == c.mate[u] || c.exchange(u, best) {
		return
	}
	n := int64(len(c.mate))
	c.solveLeft(func(v int) int64 { return c.cost(u, v)*n + int64(v) })
}

func (c *chooser) isPossible(u, v int) bool {
	return !slices.ContainsFunc(c.possible, func(possible func(u, v int) bool) bool { return !possible(u, v) })
}

// exchange pairs u with v if their mates can then meet each other, or the two
// of one other pair, at no more cost.
func (c *chooser) exchange(u, v int) bool {
	a, b := c.mate[u], c.mate[v]
	spare := c.cost(u, a) + c.cost(v, b) - c.cost(u, v)
	if c.cost(a, b) == spare {
		c.join(u, v)
		c.join(a, b)
		return true
	}
	for _, x := range c.left {
		if y := c.mate[x]; x != u && x != v && x != a && x != b && c.cost(a, x)+c.cost(b, y) == spare+c.cost(x, y) {
			c.join(u, v)
			c.join(a, x)
			c.join(b, y)
			return true
		}
	}
	return false
}

func (c *chooser) join(u, v int) { c.mate[u], c.mate[v] = v, u }

// solveLeft matches the vertices left at the least cost, and then gives the
// first of them the mate with the lowest rank.
func (c *chooser) solveLeft(rank func(v int) int64) {
	vertices := slices.Clone(c.left)
	s := solve(len(vertices), func(i, j int) Cost {
		cost := Cost{Major: c.cost(vertices[i], vertices[j])}
		if rank != nil && min(i, j) == 0 {
			cost.Minor = rank(vertices[i+j])
		}
		return cost
	})
	index := make([]int, len(c.mate))
	for i, v := range vertices {
		index[v], c.mate[v] = i, vertices[s.mate[i]]
	}
	tight := s.tightEdges()
	c.possible = append(c.possible, func(u, v int) bool { return tight(index[u], index[v]) })
}
