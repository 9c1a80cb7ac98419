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

// edgeCache is what the search in order keeps of a blossom's edges.
type edgeCache struct {
	// nearest is, for each vertex outside, the vertex inside with least slack to
	// it. Prices inside move together, so it holds as long as the blossom does.
	nearest []int32
	// margins, kept only while the blossom is outermost, are the costs of
	// those edges, less the price of the inner end, plus the dual and the offset.
	margins []Cost
	offset  Cost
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

// marginsOf returns, for each vertex outside a blossom, the slack of the nearest
// edge to it plus that vertex's price, as margins[v] less the offset. Those of a
// single vertex last until the next call.
func (s *search) marginsOf(b *blossom) (margins []Cost, offset Cost) {
	s.steps -= len(s.row)
	if b.children == nil {
		if s.rowOf != b.base {
			s.costs(b.base, 0, s.row)
			s.rowOf = b.base
		}
		return s.row, s.price[b.base]
	}
	if b.margins == nil {
		s.steps -= 4 * len(s.row)
		b.margins = s.newMargins()
		for v, u := range b.nearest {
			if int(u) != v {
				b.margins[v] = s.cost(int(u), v).minus(s.price[u]).plus(b.dual).plus(b.offset)
			}
		}
	}
	return b.margins, b.dual.plus(b.offset)
}

func (s *search) newMargins() []Cost {
	last := len(s.spare) - 1
	if last < 0 {
		return make([]Cost, len(s.row))
	}
	margins := s.spare[last]
	s.spare = s.spare[:last]
	return margins
}

func (s *search) release(b *blossom) {
	if b.margins != nil {
		s.spare, b.margins = append(s.spare, b.margins), nil
	}
}

// findNearest works out a new blossom's edges from those of its children, the
// earliest of which wins a tie.
func (s *search) findNearest(b *blossom) {
	first := b.children[0]
	least, offset := s.marginsOf(first)
	if first.children == nil {
		row := least
		least, b.nearest = s.newMargins(), slices.Repeat([]int32{int32(first.base)}, len(row))
		copy(least, row)
	} else {
		b.nearest, first.margins = slices.Clone(first.nearest), nil
	}
	b.margins, b.offset, first.label = least, offset, unlabelled
	for _, child := range b.children[1:] {
		margins, offset := s.marginsOf(child)
		least, offset := least[:len(margins)], offset.minus(b.offset)
		for v, margin := range margins {
			if margin := margin.minus(offset); margin.less(least[v]) {
				least[v], b.nearest[v] = margin, int32(child.nearestTo(v))
			}
		}
		child.label = unlabelled
		s.release(child)
	}
}

// offerEdges notes where a blossom that has become outer is the nearest to a
// vertex, and finds its own nearest among the other outer ones.
func (s *search) offerEdges(b *blossom) {
	margins, offset := s.marginsOf(b)
	price, reach := s.price[:len(margins)], s.reach[:len(margins)]
	for v, margin := range margins {
		if slack := margin.minus(offset).minus(price[v]); slack.less(reach[v]) {
			reach[v], s.from[v] = slack, int32(b.nearestTo(v))
		}
	}
	b.closing = candidate{edge{none, none}, never}
	for _, other := range s.tree {
		if other.label != outer || other == b {
			continue
		}
		for v := range s.vertices(other) {
			slack := margins[v].minus(offset).minus(price[v])
			if slack.less(b.closing.slack) || slack == b.closing.slack && v < b.closing.to {
				b.closing = candidate{edge{b.nearestTo(v), v}, slack}
			}
		}
	}
}
