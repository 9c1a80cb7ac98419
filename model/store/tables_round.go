package store

import (
	"slices"

	"wallchart/model"
)

// roundOf returns a round of t, or nil if t, the division or the round is missing.
func roundOf(t *model.Tournament, division model.DivisionID, n int) *model.Round {
	if d := divisionOf(t, division); d != nil {
		return d.Round(n)
	}
	return nil
}

func sameGroups(a, b *model.Round) bool {
	return slices.EqualFunc(a.Groups, b.Groups, slices.Equal[[]model.PlayerID])
}

func sameLevels(a, b *model.Round) bool {
	return slices.EqualFunc(a.Levels, b.Levels, model.Level.Equal)
}

func sameTies(a, b *model.Round) bool  { return slices.EqualFunc(a.Ties, b.Ties, model.TeamTie.Equal) }
func sameGames(a, b *model.Round) bool { return slices.Equal(a.Games, b.Games) }

// A sameList reports whether two rounds agree in one of their lists.
type sameList = func(a, b *model.Round) bool

// eachChangedRound visits the rounds of t that are missing or different in other.
// Skipping the rest keeps saving a result quick in a large event.
func eachChangedRound(t, other *model.Tournament, same sameList, visit func(model.DivisionID, int, *model.Round)) {
	for _, d := range t.Divisions {
		for i := range d.Rounds {
			if twin := roundOf(other, d.ID, i+1); twin == nil || !same(&d.Rounds[i], twin) {
				visit(d.ID, i+1, &d.Rounds[i])
			}
		}
	}
}

// An inRound is the nth member of one of a round's lists. In a nested list, such as
// a tie's boards, parent is the position of the tie.
type inRound[T any] struct {
	division         model.DivisionID
	round, parent, n int
	value            T
}

// roundList maps a list that each round keeps, such as its games.
func roundList[T any](m mapping[inRound[T]], same sameList, of func(*model.Round) *[]T) mapping[inRound[T]] {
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
		return r != nil && appendAt(of(r), row.n, row.value)
	}
	return m
}

// innerList maps a list within each member of a round's list, such as each tie's boards.
func innerList[P, T any](
	m mapping[inRound[T]], same sameList, parents func(*model.Round) *[]P, of func(*P) *[]T,
) mapping[inRound[T]] {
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
		return appendAt(of(&(*parents(r))[row.parent-1]), row.n, row.value)
	}
	return m
}

type roundRow struct {
	division  model.DivisionID
	n, groups int
	round     model.Round
}

var roundsTable = mapping[roundRow]{
	name: "rounds", keys: 2,
	columns: func(r *roundRow) []column {
		m, b := &r.round.Method, &r.round.Block
		return []column{
			col("division", &r.division), col("round", &r.n), col("method", &m.Name), col("options", &m.Options),
			col("block_first", &b.First), col("block_length", &b.Length), col("scheduled", &b.Scheduled),
			col("move", &b.Move), optional("finalist1", &b.Finalists[0]), optional("finalist2", &b.Finalists[1]),
			col("group_count", &r.groups), col("groups_by_hand", &r.round.GroupsByHand),
		}
	},
	list: func(t, _ *model.Tournament, emit func(roundRow)) {
		for _, d := range t.Divisions {
			for i, r := range d.Rounds {
				emit(roundRow{d.ID, i + 1, len(r.Groups), r})
			}
		}
	},
	place: func(t *model.Tournament, r *roundRow) bool {
		d := t.Division(r.division)
		if d == nil || r.groups < 0 || r.groups > model.MaxPlayers {
			return false
		}
		round := r.round
		if r.groups > 0 {
			round.Groups = make([][]model.PlayerID, r.groups)
		}
		return appendAt(&d.Rounds, r.n, round)
	},
}

var gamesTable = roundList(mapping[inRound[model.Game]]{
	name: "games", order: "division, round, position",
	columns: func(r *inRound[model.Game]) []column {
		g, a, b := &r.value, &r.value.Seats[0], &r.value.Seats[1]
		return []column{
			col("division", &r.division), col("round", &r.round), col("id", &g.ID), col("position", &r.n),
			col("table_number", &g.Table), col("outcome", &g.Outcome), col("starts", &g.Starts),
			col("player1", &a.Player), col("score1", &a.Score), col("award1", &a.Award),
			col("word1", &a.Word), col("word_score1", &a.WordScore),
			optional("player2", &b.Player), col("score2", &b.Score), col("award2", &b.Award),
			col("word2", &b.Word), col("word_score2", &b.WordScore),
			col("by_hand", &g.ByHand), col("reason", &g.Reason),
		}
	},
}, sameGames, func(r *model.Round) *[]model.Game { return &r.Games })

var groupMembersTable = innerList(mapping[inRound[model.PlayerID]]{
	name: "group_members",
	columns: func(r *inRound[model.PlayerID]) []column {
		return []column{
			col("division", &r.division), col("round", &r.round), col("group_number", &r.parent),
			col("position", &r.n), col("player", &r.value),
		}
	},
}, sameGroups, groupsOf, func(group *[]model.PlayerID) *[]model.PlayerID { return group })

func groupsOf(r *model.Round) *[][]model.PlayerID { return &r.Groups }
func levelsOf(r *model.Round) *[]model.Level      { return &r.Levels }
func tiesOf(r *model.Round) *[]model.TeamTie      { return &r.Ties }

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
			col("division", &r.division), col("round", &r.round), col("tie", &r.n), col("team1", &t.Teams[0]),
			col("team2", &t.Teams[1]), col("first_table", &t.Table), col("reason", &t.Reason),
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
