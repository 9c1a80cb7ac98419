package store

import (
	"slices"

	"wallchart/model"
)

// roundOf returns a round of t, or nil if t, the division or the round is missing.
func roundOf(t *model.Tournament, division model.DivisionID, n int) *model.Round {
	if t == nil || t.Division(division) == nil {
		return nil
	}
	return t.Division(division).Round(n)
}

func sameGroups(a, b *model.Round) bool {
	return slices.EqualFunc(a.Groups, b.Groups, slices.Equal[[]model.PlayerID])
}

func sameGames(a, b *model.Round) bool { return slices.Equal(a.Games, b.Games) }

// eachChangedRound visits the rounds of t that other lacks or has otherwise.
// Passing over the rest is what keeps saving a result quick in a large event.
func eachChangedRound(t, other *model.Tournament, same func(a, b *model.Round) bool, visit func(model.DivisionID, int, *model.Round)) {
	for _, d := range t.Divisions {
		for i := range d.Rounds {
			if twin := roundOf(other, d.ID, i+1); twin == nil || !same(&d.Rounds[i], twin) {
				visit(d.ID, i+1, &d.Rounds[i])
			}
		}
	}
}

type roundRow struct {
	division  model.DivisionID
	n, groups int
	round     model.Round
}

var roundsTable = mapping[roundRow]{
	name: "rounds", keys: 2,
	columns: func(r *roundRow) []column {
		b := &r.round.Block
		return []column{
			col("division", &r.division), col("round", &r.n), col("method", &r.round.Method.Name), col("options", &r.round.Method.Options),
			col("block_first", &b.First), col("block_length", &b.Length), col("scheduled", &b.Scheduled), col("move", &b.Move),
			optional("finalist1", &b.Finalists[0]), optional("finalist2", &b.Finalists[1]), col("group_count", &r.groups),
			col("groups_by_hand", &r.round.GroupsByHand),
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
		d.Rounds = append(d.Rounds, round)
		return r.n == len(d.Rounds)
	},
}

type memberRow struct {
	division        model.DivisionID
	round, group, n int
	player          model.PlayerID
}

var groupMembersTable = mapping[memberRow]{
	name: "group_members", keys: 4,
	columns: func(r *memberRow) []column {
		return []column{
			col("division", &r.division), col("round", &r.round), col("group_number", &r.group),
			col("position", &r.n), col("player", &r.player),
		}
	},
	list: func(t, other *model.Tournament, emit func(memberRow)) {
		eachChangedRound(t, other, sameGroups, func(division model.DivisionID, n int, r *model.Round) {
			for i, group := range r.Groups {
				for j, id := range group {
					emit(memberRow{division, n, i + 1, j + 1, id})
				}
			}
		})
	},
	place: func(t *model.Tournament, r *memberRow) bool {
		round := roundOf(t, r.division, r.round)
		if round == nil || r.group < 1 || r.group > len(round.Groups) {
			return false
		}
		group := &round.Groups[r.group-1]
		*group = append(*group, r.player)
		return r.n == len(*group)
	},
}

type gameRow struct {
	division model.DivisionID
	round, n int
	game     model.Game
}

var gamesTable = mapping[gameRow]{
	name: "games", keys: 3, order: "division, round, position",
	columns: func(r *gameRow) []column {
		g, a, b := &r.game, &r.game.Seats[0], &r.game.Seats[1]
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
	list: func(t, other *model.Tournament, emit func(gameRow)) {
		eachChangedRound(t, other, sameGames, func(division model.DivisionID, n int, r *model.Round) {
			for i, g := range r.Games {
				emit(gameRow{division, n, i + 1, g})
			}
		})
	},
	place: func(t *model.Tournament, r *gameRow) bool {
		round := roundOf(t, r.division, r.round)
		if round == nil {
			return false
		}
		round.Games = append(round.Games, r.game)
		return r.n == len(round.Games)
	},
}
