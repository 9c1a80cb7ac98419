package matching

import (
	"iter"
	"slices"
)

type edge struct{ from, to int }

func (e edge) reversed() edge { return edge{e.to, e.from} }

type label int8

const (
	unlabelled label = iota
	outer
	inner
)

// blossom is one vertex, or an odd cycle of blossoms in which every vertex but
// the base is matched inside.
type blossom struct {
	parent *blossom
	// children start with the one that holds the base, and links[i] leads from
	// children[i] to the next. The odd links are matched.
	children []*blossom
	links    []edge
	base     int
	dual     Cost
	// first and last bound the blossom's run of vertices in the solver's list.
	first, last int

	label label
	// via is the edge by which a tree entered.
	via edge
	// root is the unmatched vertex whose tree holds the blossom in a forest.
	root int
	edgeCache
}

func (s *solver) vertices(b *blossom) iter.Seq[int] {
	return func(yield func(int) bool) {
		for v := b.first; yield(v) && v != b.last; {
			v = s.next[v]
		}
	}
}

func (s *solver) makeTop(b *blossom) {
	b.parent = nil
	for v := range s.vertices(b) {
		s.top[v] = b
	}
}

func (s *solver) pathToRoot(b *blossom) []*blossom {
	path := []*blossom{b}
	for b.via.from != none {
		b = s.top[b.via.from]
		path = append(path, b)
	}
	return path
}

// shrink makes one blossom of the cycle that e closes in a tree.
func (s *solver) shrink(e edge) *blossom {
	down, up := s.pathToRoot(s.top[e.from]), s.pathToRoot(s.top[e.to])
	var fork *blossom
	for len(down) > 0 && len(up) > 0 && down[len(down)-1] == up[len(up)-1] {
		fork, down, up = down[len(down)-1], down[:len(down)-1], up[:len(up)-1]
	}
	slices.Reverse(down)
	b := &blossom{base: fork.base, first: fork.first, last: fork.last, via: fork.via, children: slices.Concat([]*blossom{fork}, down, up)}
	b.links = make([]edge, 0, len(b.children))
	for _, child := range down {
		b.links = append(b.links, child.via)
	}
	b.links = append(b.links, e)
	for _, child := range up {
		b.links = append(b.links, child.via.reversed())
	}
	fork.parent = b
	for _, child := range b.children[1:] {
		child.parent, s.next[b.last], b.last = b, child.first, child.last
	}
	s.makeTop(b)
	return b
}

// evenPath returns the children from the one holding v to the base's, the way
// round that has an even number of links, and those links. The first is matched.
func (s *solver) evenPath(b *blossom, v int) ([]*blossom, []edge) {
	child := &s.leaf[v]
	for child.parent != b {
		child = child.parent
	}
	i := slices.Index(b.children, child)
	if i%2 == 1 {
		return slices.Concat(b.children[i:], b.children[:1]), b.links[i:]
	}
	children, links := slices.Clone(b.children[:i+1]), make([]edge, i)
	slices.Reverse(children)
	for k := range links {
		links[k] = b.links[i-1-k].reversed()
	}
	return children, links
}

// expand replaces an inner blossom by its children, and has mark put back in the
// tree those on the even path through it.
func (s *solver) expand(b *blossom, mark func(*blossom, label, edge)) {
	path, links := s.evenPath(b, b.via.to)
	for _, child := range b.children {
		s.makeTop(child)
	}
	mark(path[0], inner, b.via)
	for i := 1; i < len(path); i += 2 {
		mark(path[i+1], inner, links[i])
		mark(path[i], outer, links[i-1])
	}
}

// rebase rematches the inside of a blossom so that v becomes its base.
func (s *solver) rebase(b *blossom, v int) {
	if b.base == v {
		return
	}
	path, links := s.evenPath(b, v)
	s.rebase(path[0], v)
	for i := 1; i < len(links); i += 2 {
		s.match(path[i], path[i+1], links[i])
	}
	first := slices.Index(b.children, path[0])
	b.children = slices.Concat(b.children[first:], b.children[:first])
	b.links = slices.Concat(b.links[first:], b.links[:first])
	b.base = v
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
