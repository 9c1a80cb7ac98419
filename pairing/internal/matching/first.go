package matching

import "slices"

// stepsWithoutTies is how long to search in order where any least matching will do.
const stepsWithoutTies = 4_000_000

// First returns, of all the least matchings of vertices 0 to n-1, the one in
// which each vertex in turn takes the cheapest, and then the lowest, mate that
// still allows the least total. Only the first turns pairs are chosen so: the
// rest are some least matching.
func First(n, turns int, cost func(u, v int) int64) []int {
	c := NewChooser(n, cost)
	for range min(turns, n/2) {
		u := c.left[0]
		rank := func(v int) int64 { return cost(u, v)*int64(n) + int64(v) }
		c.choose(u, rank, func(v int) int64 { return int64(v) })
	}
	return c.mate
}

// Chooser keeps a least matching while vertices, one at a time, choose their mates.
type Chooser struct {
	cost func(u, v int) int64
	mate []int
	// left are the vertices still to be settled, in order.
	left []int
	// possible are tests, one from each solution so far, that rule out edges.
	possible []func(u, v int) bool
}

// NewChooser starts with none of vertices 0 to n-1 settled.
func NewChooser(n int, cost func(u, v int) int64) *Chooser {
	c := &Chooser{cost: cost, mate: make([]int, n), left: make([]int, n)}
	for v := range c.left {
		c.left[v] = v
	}
	c.solveLeft(none, nil)
	return c
}

// Choose settles u with the mate of lowest rank who still allows the least
// total, and returns that mate. No two ranks may be equal, nor any below zero.
func (c *Chooser) Choose(u int, rank func(v int) int64) int {
	return c.choose(u, rank, func(int) int64 { return 0 })
}

// choose is Choose with a shortcut: floor(v) is a lower bound on the ranks from v on, so the
// scan can stop early. A small exchange nearly always gives the mate without the blossom algorithm.
func (c *Chooser) choose(u int, rank, floor func(v int) int64) int {
	best, bestRank := c.mate[u], rank(c.mate[u])
	for _, v := range c.left {
		if floor(v) >= bestRank {
			break
		}
		if v != u && rank(v) < bestRank && c.isPossible(u, v) {
			best, bestRank = v, rank(v)
		}
	}
	if best != c.mate[u] && !c.exchange(u, best) {
		c.solveLeft(u, rank)
	}
	c.settle(u)
	c.settle(c.mate[u])
	return c.mate[u]
}

// settle removes v from left by moving those before it, who are few when they choose in order.
func (c *Chooser) settle(v int) {
	copy(c.left[1:], c.left[:slices.Index(c.left, v)])
	c.left = c.left[1:]
}

func (c *Chooser) isPossible(u, v int) bool {
	return !slices.ContainsFunc(c.possible, func(possible func(u, v int) bool) bool { return !possible(u, v) })
}

// exchange pairs u with v if their mates can then meet each other, or the two
// of one other pair, at no more cost.
func (c *Chooser) exchange(u, v int) bool {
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

func (c *Chooser) join(u, v int) { c.mate[u], c.mate[v] = v, u }

// solveLeft matches the vertices left at the least cost, and then gives u, if
// any, the mate with the lowest rank.
func (c *Chooser) solveLeft(u int, rank func(v int) int64) {
	vertices := slices.Clone(c.left)
	s := solve(len(vertices), Each(func(i, j int) Cost {
		cost := Cost{Major: c.cost(vertices[i], vertices[j])}
		if vertices[i] == u || vertices[j] == u {
			cost.Minor = rank(vertices[i] + vertices[j] - u)
		}
		return cost
	}), stepsWithoutTies)
	index := make([]int, len(c.mate))
	for i, v := range vertices {
		index[v], c.mate[v] = i, vertices[s.mate[i]]
	}
	tight := s.tightEdges()
	c.possible = append(c.possible, func(u, v int) bool { return tight(index[u], index[v]) })
}
