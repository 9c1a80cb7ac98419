package store

import (
	"slices"

	"wallchart/model"
)

func sameLevels(a, b *model.Round) bool {
	return slices.EqualFunc(a.Levels, b.Levels, model.Level.Equal)
}
func sameTies(a, b *model.Round) bool { return slices.EqualFunc(a.Ties, b.Ties, model.TeamTie.Equal) }

// An inRound is the nth member of a round's list or, with parent set, of a list
// within that member of it.
type inRound[T any] struct {
	division         model.DivisionID
	round, parent, n int
	value            T
}

// roundList completes the mapping of a list of each round.
func roundList[T any](m mapping[inRound[T]], same func(a, b *model.Round) bool, of func(*model.Round) *[]T) mapping[inRound[T]] {
	m.keys = 3
	m.list = func(t, other *model.Tournament, emit func(inRound[T])) {
		eachChangedRound(t, other, same, func(division model.DivisionID, n int, r *model.Round) {
			for i, value := range *of(r) {
				emit(inRound[T]{division, n, 0, i + 1, value})
			}
		})
	}
	m.place = func(t *model.Tournament, row *inRound[T]) bool {
		r := roundOf(t, row.division, row.round)
		if r == nil {
			return false
		}
		*of(r) = append(*of(r), row.value)
		return row.n == len(*of(r))
	}
	return m
}

// innerList completes the mapping of a list within each member of a round's list.
func innerList[P, T any](m mapping[inRound[T]], same func(a, b *model.Round) bool, parents func(*model.Round) *[]P, of func(*P) *[]T) mapping[inRound[T]] {
	m.keys = 4
	m.list = func(t, other *model.Tournament, emit func(inRound[T])) {
		eachChangedRound(t, other, same, func(division model.DivisionID, n int, r *model.Round) {
			for p := range *parents(r) {
				for i, value := range *of(&(*parents(r))[p]) {
					emit(inRound[T]{division, n, p + 1, i + 1, value})
				}
			}
		})
	}
	m.place = func(t *model.Tournament, row *inRound[T]) bool {
		r := roundOf(t, row.division, row.round)
		if r == nil || row.parent < 1 || row.parent > len(*parents(r)) {
			return false
		}
		list := of(&(*parents(r))[row.parent-1])
		*list = append(*list, row.value)
		return row.n == len(*list)
	}
	return m
}

func levelsOf(r *model.Round) *[]model.Level { return &r.Levels }
func tiesOf(r *model.Round) *[]model.TeamTie { return &r.Ties }

var levelsTable = roundList(mapping[inRound[model.Level]]{
	name: "levels",
	columns: func(r *inRound[model.Level]) []column {
		return []column{
			col("division", &r.division), col("round", &r.round), col("level", &r.n),
			col("first_round", &r.value.First), col("best_of", &r.value.BestOf), col("third", &r.value.Third),
		}
	},
}, sameLevels, levelsOf)

var levelPlacesTable = innerList(mapping[inRound[model.Entrant]]{
	name: "level_places",
	columns: func(r *inRound[model.Entrant]) []column {
		return []column{
			col("division", &r.division), col("round", &r.round), col("level", &r.parent), col("position", &r.n),
			optional("player", &r.value.Player), col("seed", &r.value.Seed),
		}
	},
}, sameLevels, levelsOf, func(l *model.Level) *[]model.Entrant { return &l.Places })

var tiesTable = roundList(mapping[inRound[model.TeamTie]]{
	name: "ties",
	columns: func(r *inRound[model.TeamTie]) []column {
		t := &r.value
		return []column{
			col("division", &r.division), col("round", &r.round), col("tie", &r.n),
			col("team1", &t.Teams[0]), col("team2", &t.Teams[1]), col("first_table", &t.Table), col("reason", &t.Reason),
		}
	},
}, sameTies, tiesOf)

var boardsTable = innerList(mapping[inRound[[2]model.PlayerID]]{
	name: "boards",
	columns: func(r *inRound[[2]model.PlayerID]) []column {
		return []column{
			col("division", &r.division), col("round", &r.round), col("tie", &r.parent), col("board", &r.n),
			optional("player1", &r.value[0]), optional("player2", &r.value[1]),
		}
	},
}, sameTies, tiesOf, func(t *model.TeamTie) *[][2]model.PlayerID { return &t.Boards })
