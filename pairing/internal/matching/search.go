package matching

import "slices"

type edge struct{ from, to int }

func (e edge) reversed() edge { return edge{e.to, e.from} }

// candidate is the edge of least slack seen so far.
type candidate struct {
	edge
	slack Cost
	found bool
}

func (c *candidate) offer(e edge, slack Cost) {
	if !c.found || slack.less(c.slack) {
		*c = candidate{e, slack, true}
	}
}

// search grows an alternating tree from an unmatched vertex, changing prices
// until the tree reaches another, and then augments along the path between them.
func (s *solver) search(root int) {
	for _, b := range s.tree {
		b.label = unlabelled
	}
	s.tree = s.tree[:0]
	clear(s.reach)
	s.markOuter(s.top[root], edge{none, root})
	for {
		next, opening := s.nextEvent()
		s.reprice(next.slack)
		if opening != nil {
			s.open(opening)
			continue
		}
		target := s.top[next.to]
		switch mate := s.mate[target.base]; {
		case target.label == outer:
			s.merge(next.edge)
		case mate == none:
			s.augment(next.edge)
			return
		default:
			s.mark(target, inner, next.edge)
			s.markOuter(s.top[mate], edge{target.base, mate})
		}
	}
}

// nextEvent returns the edge that a rise in prices makes tight first, with that
// rise as its slack, or the inner blossom whose dual runs out before then.
func (s *solver) nextEvent() (next candidate, opening *blossom) {
	for v := range s.reach {
		r, b := &s.reach[v], s.top[v]
		if b.label != unlabelled {
			continue
		}
		if !next.found || r.slack.less(next.slack) || r.slack == next.slack && s.mate[b.base] == none {
			next = *r
		}
	}
	s.tree = slices.DeleteFunc(s.tree, func(b *blossom) bool { return b.label == unlabelled })
	for _, b := range s.tree {
		switch {
		case b.label == outer && b.closing.found && b.closing.slack.half().less(next.slack):
			next, opening = candidate{b.closing.edge, b.closing.slack.half(), true}, nil
		case b.label == inner && b.children != nil && b.dual.less(next.slack):
			next.slack, opening = b.dual, b
		}
	}
	return next, opening
}

func (s *solver) reprice(rise Cost) {
	if rise == (Cost{}) {
		return
	}
	for v, b := range s.top {
		switch b.label {
		case outer:
			s.price[v] = s.price[v].plus(rise)
		case inner:
			s.price[v] = s.price[v].minus(rise)
		case unlabelled:
			s.reach[v].slack = s.reach[v].slack.minus(rise)
		}
	}
	for _, b := range s.tree {
		if b.label == outer {
			b.dual = b.dual.plus(rise)
			b.closing.slack = b.closing.slack.minus(rise).minus(rise)
		} else {
			b.dual = b.dual.minus(rise)
		}
	}
}

func (s *solver) mark(b *blossom, l label, via edge) {
	b.label, b.via = l, via
	s.tree = append(s.tree, b)
}

// markOuter adds a blossom to the tree, and offers its edges to every other vertex.
func (s *solver) markOuter(b *blossom, via edge) {
	s.mark(b, outer, via)
	b.closing = candidate{}
	for v, other := range s.top {
		if other == b {
			continue
		}
		u := b.nearestTo(v)
		if other.label == outer {
			b.closing.offer(edge{u, v}, s.slack(u, v))
		} else {
			s.reach[v].offer(edge{u, v}, s.slack(u, v))
		}
	}
}

// augment matches e, which leaves the tree, and flips the path back to the root.
func (s *solver) augment(e edge) {
	for {
		from := s.top[e.from]
		s.match(from, s.top[e.to], e)
		if from.via.from == none {
			return
		}
		e = s.top[from.via.from].via
	}
}

// match pairs the ends of e, which lie in blossoms a and b.
func (s *solver) match(a, b *blossom, e edge) {
	s.rebase(a, e.from)
	s.rebase(b, e.to)
	s.mate[e.from], s.mate[e.to] = e.to, e.from
}
