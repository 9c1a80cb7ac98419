package matching

import "slices"

// arc is one end's view of an edge of the sparse graph.
type arc struct {
	to   int
	cost Cost
}

// forest grows a tree from every unmatched vertex at once, over a sparse graph.
// Outer prices rise with the time and inner ones fall, so while it runs, each
// price and outermost dual is held as what it would have been at time zero.
type forest struct {
	*solver
	arcs [][]arc
	now  Cost
	// timers say when to look again at each vertex. An edge that is getting
	// tighter is watched by the end that last began to make it so.
	timers timers
	// trees lists, by root, the blossoms that have been labelled in each.
	trees [][]*blossom
	free  int
}

// complete matches every vertex, starting from prices that no arc undercuts and
// matched edges that are tight. The arcs must hold a perfect matching.
func (s *solver) complete(arcs [][]arc) {
	f := forest{solver: s, arcs: arcs, timers: newTimers(len(arcs)), trees: make([][]*blossom, len(arcs))}
	for v, mate := range s.mate {
		if mate == none {
			// With every root even, so is the slack between any two outer vertices.
			s.price[v] = Cost{s.price[v].Major &^ 1, s.price[v].Minor &^ 1}
			f.free++
			f.mark(s.top[v], outer, edge{none, v}, v)
		}
	}
	for f.free > 0 {
		var v int
		v, f.now = f.timers.first()
		f.visit(v)
	}
}

// drift is how far a price with that label has moved since time zero.
func (f *forest) drift(l label) Cost {
	switch l {
	case outer:
		return f.now
	case inner:
		return Cost{}.minus(f.now)
	}
	return Cost{}
}

// visit acts on whatever is due at a vertex, or else notes when something will be.
func (f *forest) visit(v int) {
	b := f.top[v]
	if b.label == inner {
		switch {
		case b.children == nil:
			f.timers.set(v, never)
		case b.dual == f.now:
			f.open(b)
		default:
			f.timers.set(v, b.dual)
		}
		return
	}
	w, when := f.nextTight(v)
	if when != f.now {
		f.timers.set(v, when)
		return
	}
	e := edge{v, w}
	if b.label != outer {
		e = e.reversed()
	}
	switch from, to := f.top[e.from], f.top[e.to]; {
	case to.label != outer:
		mate := f.mate[to.base]
		f.mark(to, inner, e, from.root)
		f.mark(f.top[mate], outer, edge{to.base, mate}, from.root)
	case from.root == to.root:
		f.merge(e, from.root)
	default:
		if to.via.from != none {
			f.augment(f.top[to.via.from].via)
		}
		f.augment(e)
		f.dropTree(from.root)
		f.dropTree(to.root)
	}
}

// nextTight returns the neighbour whose edge to v is first to become tight, and when.
func (f *forest) nextTight(v int) (w int, when Cost) {
	b, price := f.top[v], f.price[v]
	// An edge tightens twice as fast between outer vertices, and never towards an inner one.
	delay, halved := [4]int64{unlabelled: never.Major, inner: never.Major}, [4]uint8{}
	if b.label == outer {
		delay[unlabelled], halved[outer] = 0, 1
	}
	when = never.half()
	for _, a := range f.arcs[v] {
		side, t := f.side[a.to]&3, a.cost.minus(price).minus(f.price[a.to])
		t = Cost{t.Major>>(halved[side]&1) + delay[side], t.Minor >> (halved[side] & 1)}
		if !when.less(t) && f.top[a.to] != b && (t != when || side == outer && f.top[a.to].root != b.root) {
			w, when = a.to, t
		}
	}
	return w, when
}

func (f *forest) mark(b *blossom, l label, via edge, root int) {
	b.via, b.root, f.trees[root] = via, root, append(f.trees[root], b)
	f.relabel(b, l)
}

// relabel changes the way an outermost blossom's prices move.
func (f *forest) relabel(b *blossom, l label) {
	b.dual = b.dual.plus(f.drift(b.label)).minus(f.drift(l))
	b.label = l
	for v := range f.vertices(b) {
		was := f.side[v]
		if was == l {
			continue
		}
		f.price[v], f.side[v] = f.price[v].plus(f.drift(was)).minus(f.drift(l)), l
		if l == outer || was == inner {
			f.timers.set(v, f.now)
		}
	}
	if l == inner && b.children != nil {
		f.timers.set(b.base, b.dual)
	}
}

func (f *forest) merge(e edge, root int) {
	b := f.shrink(e)
	for _, child := range b.children {
		child.dual, child.label = child.dual.plus(f.drift(child.label)), unlabelled
	}
	f.mark(b, outer, b.via, root)
}

func (f *forest) open(b *blossom) {
	b.label = unlabelled
	f.expand(b, func(child *blossom, l label, via edge) { f.mark(child, l, via, b.root) })
	for _, child := range b.children {
		if child.label == unlabelled {
			f.relabel(child, unlabelled)
		}
	}
}

// dropTree unlabels a tree whose root has been matched.
func (f *forest) dropTree(root int) {
	for _, b := range f.trees[root] {
		if b.label != unlabelled && b.root == root {
			f.relabel(b, unlabelled)
		}
	}
	f.trees[root] = nil
	f.free--
}

// timers holds a time for each vertex, and finds the earliest with a tournament tree.
type timers struct {
	when []Cost
	// winner[i] is the earlier of winner[2i] and winner[2i+1]. Its second half is the vertices.
	winner []int32
}

func newTimers(n int) timers {
	a := timers{slices.Repeat([]Cost{never}, n), make([]int32, 2*n)}
	for v := range n {
		a.winner[n+v] = int32(v)
	}
	for i := n - 1; i > 0; i-- {
		a.winner[i] = a.winner[2*i]
	}
	return a
}

func (a *timers) first() (v int, when Cost) { return int(a.winner[1]), a.when[a.winner[1]] }

func (a *timers) set(v int, when Cost) {
	if a.when[v] == when {
		return
	}
	a.when[v] = when
	for i := (len(a.when) + v) / 2; i > 0; i /= 2 {
		w := a.winner[2*i]
		if other := a.winner[2*i+1]; a.when[other].less(a.when[w]) {
			w = other
		}
		if w == a.winner[i] && int(w) != v {
			return
		}
		a.winner[i] = w
	}
}
