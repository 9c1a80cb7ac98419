package matching

import "slices"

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
	// nearest is, for each vertex outside, the vertex inside with least slack to
	// it. Prices inside move together, so it holds as long as the blossom does.
	nearest []int32

	label label
	// via is the edge by which the tree entered, and closing the least slack
	// edge to a blossom that was outer before this one.
	via     edge
	closing candidate
}

func (b *blossom) nearestTo(v int) int {
	if b.children == nil {
		return b.base
	}
	return int(b.nearest[v])
}

func (s *solver) setTop(b, top *blossom) {
	if b.children == nil {
		s.top[b.base] = top
	}
	for _, child := range b.children {
		s.setTop(child, top)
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

// merge makes one outer blossom of the cycle that e closes in the tree.
func (s *solver) merge(e edge) {
	down, up := s.pathToRoot(s.top[e.from]), s.pathToRoot(s.top[e.to])
	var fork *blossom
	for len(down) > 0 && len(up) > 0 && down[len(down)-1] == up[len(up)-1] {
		fork, down, up = down[len(down)-1], down[:len(down)-1], up[:len(up)-1]
	}
	slices.Reverse(down)
	b := &blossom{base: fork.base, children: slices.Concat([]*blossom{fork}, down, up)}
	for _, child := range down {
		b.links = append(b.links, child.via)
	}
	b.links = append(b.links, e)
	for _, child := range up {
		b.links = append(b.links, child.via.reversed())
	}
	for _, child := range b.children {
		child.parent, child.label = b, unlabelled
	}
	s.setTop(b, b)
	s.findNearest(b)
	s.markOuter(b, fork.via)
}

func (s *solver) findNearest(b *blossom) {
	b.nearest = make([]int32, len(s.top))
	for v, other := range s.top {
		if other == b {
			continue
		}
		var least Cost
		for i, child := range b.children {
			u := child.nearestTo(v)
			if slack := s.slack(u, v); i == 0 || slack.less(least) {
				least, b.nearest[v] = slack, int32(u)
			}
		}
	}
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

// open replaces an inner blossom by its children. Those on the even path through
// it stay in the tree.
func (s *solver) open(b *blossom) {
	path, links := s.evenPath(b, b.via.to)
	b.label = unlabelled
	for _, child := range b.children {
		child.parent = nil
		s.setTop(child, child)
	}
	s.mark(path[0], inner, b.via)
	for i := 1; i < len(path); i += 2 {
		s.mark(path[i+1], inner, links[i])
		s.markOuter(path[i], links[i-1])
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
