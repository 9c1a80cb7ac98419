package store

import (
	"slices"

	"wallchart/model"
)

// An owner is a kind of thing that keeps lists, such as a division or a round.
type owner[O any] struct {
	// keys name the columns that say which one is meant.
	keys []string
	each func(t *model.Tournament, visit func(ownerKey, *O))
	// find returns nil if t has none with that key.
	find func(t *model.Tournament, key ownerKey) *O
}

// An ownerKey holds the values of an owner's keys, padded with zeros.
type ownerKey [3]int

// within describes things that are listed in a parent and have lists of their own, such as a
// division's rounds. Their rows are keyed by the parent's keys and their position in it.
func within[P, O any](parent owner[P], column string, members func(*P) []O) owner[O] {
	last := len(parent.keys)
	return owner[O]{
		keys: slices.Concat(parent.keys, []string{column}),
		each: func(t *model.Tournament, visit func(ownerKey, *O)) {
			parent.each(t, func(key ownerKey, p *P) {
				for i := range members(p) {
					key[last] = i + 1
					visit(key, &members(p)[i])
				}
			})
		},
		find: func(t *model.Tournament, key ownerKey) *O {
			p := parent.find(t, key)
			if p == nil || key[last] < 1 || key[last] > len(members(p)) {
				return nil
			}
			return &members(p)[key[last]-1]
		},
	}
}

// A numbered is a member of a list with its position, counted from 1, or the
// only row of its table.
type numbered[T any] struct {
	owner ownerKey
	n     int
	value T
}

// listTable maps a list that each owner keeps. Its key is the owner's and then the first of columns.
// It skips the members that are the same at the same position, which keeps saving quick in a large event.
func listTable[O, T any](
	name string, in owner[O], field func(*O) *[]T, same func(a, b T) bool, columns func(n *int, value *T) []column,
) *table {
	return mapping[numbered[T]]{
		name: name, keys: len(in.keys) + 1,
		columns: func(r *numbered[T]) (all []column) {
			for i, key := range in.keys {
				all = append(all, col(key, &r.owner[i]))
			}
			return append(all, columns(&r.n, &r.value)...)
		},
		list: func(t, other *model.Tournament, emit func(numbered[T])) {
			in.each(t, func(key ownerKey, o *O) {
				own := *field(o)
				var others []T
				if len(own) > 0 && other != nil {
					if twin := in.find(other, key); twin != nil {
						others = *field(twin)
					}
				}
				if shared(own, others) {
					return
				}
				for i := range own {
					if i >= len(others) || !same(own[i], others[i]) {
						emit(numbered[T]{key, i + 1, own[i]})
					}
				}
			})
		},
		place: func(t *model.Tournament, r *numbered[T]) bool {
			o := in.find(t, r.owner)
			return o != nil && appendAt(field(o), r.n, r.value)
		},
	}.table()
}

func equal[T comparable](a, b T) bool { return a == b }

// shared reports whether two lists are one and the same in memory, as Tournament.WithGame leaves most of them.
func shared[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }
