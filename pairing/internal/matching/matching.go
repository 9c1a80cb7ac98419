// Package matching finds perfect matchings of least cost in a complete graph, by
// Edmonds' blossom algorithm. Costs are computed on demand, so a large field
// needs little memory.
//
// Many matchings may share the least cost, and saved events depend on which is
// chosen. The search in search.go therefore decides, and its order must never
// change. Where it would be slow, after a count of steps that is the same on
// every machine, the sparse search in pricing.go takes over.
package matching

import "slices"

// Cost is compared on Major, and on Minor only where that is level.
type Cost struct{ Major, Minor int64 }

func (c Cost) plus(d Cost) Cost  { return Cost{c.Major + d.Major, c.Minor + d.Minor} }
func (c Cost) minus(d Cost) Cost { return Cost{c.Major - d.Major, c.Minor - d.Minor} }
func (c Cost) doubled() Cost     { return c.plus(c) }
func (c Cost) half() Cost        { return Cost{c.Major / 2, c.Minor / 2} }

func (c Cost) less(d Cost) bool {
	if c.Major == d.Major {
		return c.Minor < d.Minor
	}
	return c.Major < d.Major
}

const none = -1

// never is above any slack.
var never = Cost{Major: 1 << 60}

// Costs fills row with twice the costs from u to first and the vertices after it,
// which keeps prices whole. They are symmetric and never below zero. That from u
// to itself is not used.
type Costs func(u, first int, row []Cost)

// Each returns the Costs that ask for one edge at a time.
func Each(cost func(u, v int) Cost) Costs {
	return func(u, first int, row []Cost) {
		for i := range row {
			if first+i != u {
				row[i] = cost(u, first+i).doubled()
			}
		}
	}
}

// Least pairs an even number n of vertices at the least total cost, and returns each one's mate.
func Least(n int, costs Costs) []int { return solve(n, costs, stepsInOrder(n)).mate }

// solver holds a matching and the dual prices that prove it least.
type solver struct {
	costs Costs
	mate  []int
	// price is a vertex's own dual plus those of the blossoms around it.
	price []Cost
	leaf  []blossom
	// top is the outermost blossom around each vertex, and side its label.
	top  []*blossom
	side []label
	// next lists the vertices so that those of any blossom follow one another.
	next []int
	one  [1]Cost
}

func newSolver(n int, costs Costs) *solver {
	s := &solver{
		costs: costs, mate: slices.Repeat([]int{none}, n), price: make([]Cost, n),
		leaf: make([]blossom, n), top: make([]*blossom, n), side: make([]label, n), next: make([]int, n),
	}
	for v := range n {
		s.leaf[v] = blossom{base: v, first: v, last: v}
		s.top[v] = &s.leaf[v]
	}
	return s
}

// solve searches in order for so many steps, and then by pricing.
func solve(n int, costs Costs, steps int) *solver {
	s := newSolver(n, costs)
	if !s.searchInOrder(steps) {
		s = newSolver(n, costs)
		s.searchByPricing()
	}
	return s
}

func (s *solver) cost(u, v int) Cost {
	s.costs(u, v, s.one[:])
	return s.one[0]
}

// slack is by how much an edge between two outermost blossoms costs more than its prices.
func (s *solver) slack(u, v int) Cost {
	return s.cost(u, v).minus(s.price[u]).minus(s.price[v])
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
			slack = slack.plus(b.dual.doubled())
		}
		return slack == Cost{}
	}
}
