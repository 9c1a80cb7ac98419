package matching

import "slices"

// agenda keeps a time for each vertex, and finds the earliest by a knock-out.
type agenda struct {
	when []Cost
	// winner[i] is the earlier of winner[2i] and winner[2i+1]. Its second half is the vertices.
	winner []int32
}

func newAgenda(n int) agenda {
	a := agenda{slices.Repeat([]Cost{never}, n), make([]int32, 2*n)}
	for v := range n {
		a.winner[n+v] = int32(v)
	}
	for i := n - 1; i > 0; i-- {
		a.winner[i] = a.winner[2*i]
	}
	return a
}

func (a *agenda) first() (v int, when Cost) { return int(a.winner[1]), a.when[a.winner[1]] }

func (a *agenda) set(v int, when Cost) {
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
