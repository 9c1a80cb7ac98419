package matching

import "slices"

// marginsOf returns, for each vertex outside a blossom, the slack of the nearest
// edge to it plus that vertex's price, as margins[v] less the rebate. Those of a
// single vertex last until the next call.
func (s *search) marginsOf(b *blossom) (margins []Cost, rebate Cost) {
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
				b.margins[v] = s.cost(int(u), v).minus(s.price[u]).plus(b.dual).plus(b.rebate)
			}
		}
	}
	return b.margins, b.dual.plus(b.rebate)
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
	least, rebate := s.marginsOf(first)
	if first.children == nil {
		row := least
		least, b.nearest = s.newMargins(), slices.Repeat([]int32{int32(first.base)}, len(row))
		copy(least, row)
	} else {
		b.nearest, first.margins = slices.Clone(first.nearest), nil
	}
	b.margins, b.rebate, first.label = least, rebate, unlabelled
	for _, child := range b.children[1:] {
		margins, rebate := s.marginsOf(child)
		least, rebate := least[:len(margins)], rebate.minus(b.rebate)
		for v, margin := range margins {
			if margin = margin.minus(rebate); margin.less(least[v]) {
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
	margins, rebate := s.marginsOf(b)
	price, reach := s.price[:len(margins)], s.reach[:len(margins)]
	for v, margin := range margins {
		if slack := margin.minus(rebate).minus(price[v]); slack.less(reach[v]) {
			reach[v], s.from[v] = slack, int32(b.nearestTo(v))
		}
	}
	b.closing = candidate{edge{none, none}, never}
	for _, other := range s.tree {
		if other.label != outer || other == b {
			continue
		}
		for v := range s.vertices(other) {
			slack := margins[v].minus(rebate).minus(price[v])
			if slack.less(b.closing.slack) || slack == b.closing.slack && v < b.closing.to {
				b.closing = candidate{edge{b.nearestTo(v), v}, slack}
			}
		}
	}
}
