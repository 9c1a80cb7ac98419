package matching

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

const (
	// Each vertex starts with some edges drawn by lot, which get the prices roughly
	// right, and in each pass gains those that the prices undercut most.
	drawnEdges  = 12
	pricedEdges = 8
	// The prices of the first passes are too far out to be worth starting from.
	roughPasses = 2
	// After those passes and one more, each vertex keeps only this many of its tightest edges.
	keptEdges = 6
)

// searchByPricing solves a sparse graph, and adds the edges that its prices show
// to matter, until no edge of the complete graph is cheaper than its prices.
func (s *solver) searchByPricing() {
	n := len(s.mate)
	arcs := make([][]arc, n)
	join := func(u, v int) {
		if u != v && !slices.ContainsFunc(arcs[u], func(a arc) bool { return a.to == v }) {
			cost := s.cost(u, v)
			arcs[u], arcs[v] = append(arcs[u], arc{v, cost}), append(arcs[v], arc{u, cost})
		}
	}
	lots := rand.NewPCG(1, 1)
	for u := range n {
		join(u, u^1)
		for range drawnEdges {
			join(u, int(lots.Uint64()%uint64(n)))
		}
	}
	for pass := 1; ; pass++ {
		s.complete(arcs)
		undercut := s.undercutEdges()
		if len(undercut) == 0 {
			return
		}
		if pass <= roughPasses+1 {
			undercut = append(s.tightest(arcs), undercut...)
			clear(arcs)
		}
		for _, e := range undercut {
			join(e.from, e.to)
		}
		if pass <= roughPasses {
			*s = *newSolver(n, s.costs)
		} else {
			s.loosen(arcs)
		}
	}
}

// tightest returns the matched edges, which keep a perfect matching possible, and each vertex's few of least slack.
func (s *solver) tightest(arcs [][]arc) (edges []edge) {
	for u := range arcs {
		slices.SortStableFunc(arcs[u], func(a, b arc) int {
			x, y := a.cost.minus(s.price[a.to]), b.cost.minus(s.price[b.to])
			return cmp.Or(cmp.Compare(x.Major, y.Major), cmp.Compare(x.Minor, y.Minor))
		})
		edges = append(edges, edge{u, s.mate[u]})
		for _, a := range arcs[u][:min(keptEdges, len(arcs[u]))] {
			edges = append(edges, edge{u, a.to})
		}
	}
	return edges
}

// undercutEdges returns, for each vertex, its few edges of most negative slack.
func (s *solver) undercutEdges() []edge {
	order, shared := s.nesting()
	n := len(order)
	var edges []edge
	row, worst := make([]Cost, n), make([]candidate, 0, pricedEdges+1)
	for i, u := range order {
		s.costs(u, 0, row)
		worst = worst[:0]
		limit := s.price[u]
		for _, step := range [...]int{1, -1} {
			around := never
			for k := i + step; k >= 0 && k < n; k += step {
				if both := shared[k-(step+1)/2]; both.less(around) {
					around = both
				}
				v := order[k]
				slack := row[v].plus(around).minus(s.price[v])
				if !slack.less(limit) {
					continue
				}
				at := len(worst)
				for at > 0 && slack.less(worst[at-1].slack) {
					at--
				}
				worst = slices.Insert(worst, at, candidate{edge{u, v}, slack})
				if len(worst) >= pricedEdges {
					worst = worst[:pricedEdges]
					limit = worst[pricedEdges-1].slack
				}
			}
		}
		for _, c := range worst {
			edges = append(edges, c.edge)
		}
	}
	return edges
}

// nesting lists the vertices blossom by blossom. shared[i] is twice the duals of the blossoms
// around both order[i] and order[i+1]. For any two vertices it is the least shared between them.
func (s *solver) nesting() (order []int, shared []Cost) {
	var walk func(b *blossom, around Cost)
	walk = func(b *blossom, around Cost) {
		if b.children == nil {
			order, shared = append(order, b.base), append(shared, Cost{})
		}
		for _, child := range b.children {
			walk(child, around.plus(b.dual))
		}
		shared[len(shared)-1] = around.doubled()
	}
	for v, b := range s.top {
		if b.base == v {
			walk(b, Cost{})
		}
	}
	return order, shared
}

// loosen takes apart the blossoms, lowers prices until no arc is undercut, and
// unmatches the edges that are then no longer tight.
func (s *solver) loosen(arcs [][]arc) {
	var dissolve func(b *blossom, around Cost)
	dissolve = func(b *blossom, around Cost) {
		if b.children == nil {
			s.price[b.base] = s.price[b.base].minus(around)
			s.makeTop(b)
		}
		for _, child := range b.children {
			dissolve(child, around.plus(b.dual))
		}
	}
	for _, b := range s.top {
		if b.children != nil {
			dissolve(b, Cost{})
		}
	}
	for u := range arcs {
		s.price[u] = never
		for _, a := range arcs[u] {
			if most := a.cost.minus(s.price[a.to]); most.less(s.price[u]) {
				s.price[u] = most
			}
		}
	}
	for u, v := range s.mate {
		if v != none && s.slack(u, v) != (Cost{}) {
			s.mate[u], s.mate[v] = none, none
		}
	}
}
