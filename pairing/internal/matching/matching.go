// Package matching finds perfect matchings of least cost in a complete graph, by
// Edmonds' blossom algorithm. Costs are computed on demand and never stored, so
// a large field needs little memory.
package matching

import "slices"

// Cost is compared on Major, and on Minor only where that is level.
type Cost struct{ Major, Minor int64 }

func (c Cost) plus(d Cost) Cost  { return Cost{c.Major + d.Major, c.Minor + d.Minor} }
func (c Cost) minus(d Cost) Cost { return Cost{c.Major - d.Major, c.Minor - d.Minor} }
func (c Cost) half() Cost        { return Cost{c.Major / 2, c.Minor / 2} }

func (c Cost) less(d Cost) bool {
	return c.Major < d.Major || c.Major == d.Major && c.Minor < d.Minor
}

const none = -1

// Least pairs vertices 0 to n-1 at the least total cost, and returns each one's
// mate. n must be even, and cost symmetric and never below zero.
func Least(n int, cost func(u, v int) Cost) []int { return solve(n, cost).mate }

// solver holds a matching and the dual prices that prove it least.
type solver struct {
	cost func(u, v int) Cost
	mate []int
	// price is a vertex's own dual plus those of the blossoms around it. Prices
	// are against doubled costs, which keeps them whole.
	price []Cost
	leaf  []blossom
	// top is the outermost blossom around each vertex.
	top []*blossom
	// tree holds the blossoms labelled in this search, some since merged or opened.
	tree []*blossom
	// reach is, for each vertex that is not outer, its least slack edge from one that is.
	reach []candidate
}

func solve(n int, cost func(u, v int) Cost) *solver {
	s := &solver{
		cost: cost, mate: slices.Repeat([]int{none}, n), price: make([]Cost, n),
		leaf: make([]blossom, n), top: make([]*blossom, n), reach: make([]candidate, n),
	}
	for v := range n {
		s.leaf[v].base = v
		s.top[v] = &s.leaf[v]
	}
	for u := range n {
		for v := u + 1; v < n && s.mate[u] == none; v++ {
			if s.mate[v] == none && cost(u, v) == (Cost{}) {
				s.mate[u], s.mate[v] = v, u
			}
		}
	}
	for v := range n {
		if s.mate[v] == none {
			s.search(v)
		}
	}
	return s
}

// slack is by how much an edge between two outermost blossoms costs more than its prices.
func (s *solver) slack(u, v int) Cost {
	c := s.cost(u, v)
	return c.plus(c).minus(s.price[u]).minus(s.price[v])
}

// tightEdges returns a test that every edge of every least matching passes.
func (s *solver) tightEdges() func(u, v int) bool {
	around := make([][]*blossom, len(s.leaf))
	for v := range s.leaf {
		for b := s.leaf[v].parent; b != nil; b = b.parent {
			if b.dual != (Cost{}) {
				around[v] = append(around[v], b)
			}
		}
		slices.Reverse(around[v])
	}
	return func(u, v int) bool {
		slack := s.slack(u, v)
		for i, b := range around[u] {
			if i == len(around[v]) || around[v][i] != b {
				break
			}
			slack = slack.plus(b.dual).plus(b.dual)
		}
		return slack == Cost{}
	}
}
