package matching

import "slices"

// stepsInOrder bounds the search in order, a step being one vertex looked at. A
// larger field has fewer, as it needs longer for pricing. Changing this changes
// which of several least matchings a hard case gets.
func stepsInOrder(n int) int { return 260_000_000 - 100_000*n }

// candidate is the edge of least slack seen so far.
type candidate struct {
	edge
	slack Cost
}

// lookout is what the search in order keeps of a blossom's edges.
type lookout struct {
	// nearest is, for each vertex outside, the vertex inside with least slack to
	// it. Prices inside move together, so it holds as long as the blossom does.
	nearest []int32
	// margins, kept only while the blossom is outermost, are the costs of
	// those edges, less the price of the inner end, plus the dual and the rebate.
	margins []Cost
	rebate  Cost
	// closing is the least slack edge to a blossom that was outer before this one.
	closing candidate
}

func (b *blossom) nearestTo(v int) int {
	if b.children == nil {
		return b.base
	}
	return int(b.nearest[v])
}

// search grows one alternating tree at a time over the complete graph.
type search struct {
	*solver
	steps int
	// tree holds the blossoms labelled so far, some since shrunk or expanded.
	tree []*blossom
	// reach is, for each vertex that is not outer, its least slack to one that is,
	// and from is that vertex.
	reach []Cost
	from  []int32
	// row holds the costs from the vertex rowOf.
	row   []Cost
	rowOf int
	spare [][]Cost
}

// searchInOrder matches the vertices from the first, and is false if the steps run out.
func (s *solver) searchInOrder(steps int) bool {
	n := len(s.mate)
	o := search{solver: s, steps: steps, reach: make([]Cost, n), from: make([]int32, n), row: make([]Cost, n), rowOf: none}
	o.matchFreeEdges()
	for v := range n {
		if s.mate[v] == none && !o.grow(v) {
			return false
		}
	}
	return true
}

// matchFreeEdges gives each vertex in turn the first mate left that costs nothing.
func (s *search) matchFreeEdges() {
	const stride = 32
	for u := range s.mate {
		for first := u + 1; first < len(s.mate) && s.mate[u] == none; first += stride {
			row := s.row[:min(stride, len(s.mate)-first)]
			s.costs(u, first, row)
			for i, cost := range row {
				if v := first + i; cost == (Cost{}) && s.mate[v] == none {
					s.mate[u], s.mate[v] = v, u
					break
				}
			}
		}
	}
}

// grow grows a tree from an unmatched vertex, changing prices until the tree
// reaches another, and then augments along the path between them.
func (s *search) grow(root int) bool {
	for _, b := range s.tree {
		b.label = unlabelled
	}
	s.tree = s.tree[:0]
	clear(s.side)
	for v := range s.reach {
		s.reach[v] = never
	}
	s.mark(s.top[root], outer, edge{none, root})
	for s.steps > 0 {
		next, expanding := s.nextEvent()
		s.reprice(next.slack)
		if expanding != nil {
			s.open(expanding)
			continue
		}
		target := s.top[next.to]
		switch mate := s.mate[target.base]; {
		case target.label == outer:
			b := s.shrink(next.edge)
			s.findNearest(b)
			s.mark(b, outer, b.via)
		case mate == none:
			s.augment(next.edge)
			return true
		default:
			s.mark(target, inner, next.edge)
			s.mark(s.top[mate], outer, edge{target.base, mate})
		}
	}
	return false
}

// nextEvent returns the edge that a rise in prices makes tight first, with that
// rise as its slack, or the inner blossom whose dual runs out before then.
func (s *search) nextEvent() (next candidate, expanding *blossom) {
	s.steps -= len(s.side)
	least, to := never, 0
	side := s.side[:len(s.reach)]
	for v, slack := range s.reach {
		if side[v] == unlabelled && !least.less(slack) && (slack != least || s.mate[s.top[v].base] == none) {
			least, to = slack, v
		}
	}
	next = candidate{edge{int(s.from[to]), to}, least}
	s.tree = slices.DeleteFunc(s.tree, func(b *blossom) bool { return b.label == unlabelled })
	for _, b := range s.tree {
		switch {
		case b.label == outer && b.closing.from != none && b.closing.slack.half().less(next.slack):
			next, expanding = candidate{b.closing.edge, b.closing.slack.half()}, nil
		case b.label == inner && b.children != nil && b.dual.less(next.slack):
			next.slack, expanding = b.dual, b
		}
	}
	return next, expanding
}

func (s *search) reprice(rise Cost) {
	if rise == (Cost{}) {
		return
	}
	prices, reaches := [4]Cost{outer: rise, inner: Cost{}.minus(rise)}, [4]Cost{unlabelled: rise}
	price, reach := s.price[:len(s.side)], s.reach[:len(s.side)]
	for v, side := range s.side {
		price[v], reach[v] = price[v].plus(prices[side&3]), reach[v].minus(reaches[side&3])
	}
	for _, b := range s.tree {
		if b.label == outer {
			b.dual = b.dual.plus(rise)
			b.closing.slack = b.closing.slack.minus(rise.doubled())
		} else {
			b.dual = b.dual.minus(rise)
		}
	}
}

func (s *search) open(b *blossom) {
	s.setSide(b, unlabelled)
	s.release(b)
	s.expand(b, s.mark)
}

func (s *search) setSide(b *blossom, l label) {
	b.label = l
	for v := range s.vertices(b) {
		s.side[v] = l
	}
}

// mark adds a blossom to the tree. An outer one offers its edges to every other vertex.
func (s *search) mark(b *blossom, l label, via edge) {
	s.setSide(b, l)
	b.via, s.tree = via, append(s.tree, b)
	if l == outer {
		s.offerEdges(b)
	}
}
