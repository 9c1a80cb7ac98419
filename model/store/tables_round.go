package store

import (
	"wallchart/model"
)

var (
	inRound = within(inDivision, "round", func(d *model.Division) []model.Round { return d.Rounds })
	inGroup = within(inRound, "group_number", func(r *model.Round) [][]model.PlayerID { return r.Groups })
	inLevel = within(inRound, "level", func(r *model.Round) []model.Level { return r.Levels })
	inTie   = within(inRound, "tie", func(r *model.Round) []model.TeamTie { return r.Ties })
)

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
}.table()

var gamesTable = listTable("games", inRound,
	func(r *model.Round) *[]model.Game { return &r.Games }, equal,
	func(n *int, g *model.Game) []column {
		a, b, r := &g.Seats[0], &g.Seats[1], &g.Ruling
		return []column{
			col("id", &g.ID), col("position", n),
			col("table_number", &g.Table), col("outcome", &g.Outcome), col("starts", &g.Starts),
			col("player1", &a.Player), col("score1", &a.Score), col("award1", &a.Award),
			col("word1", &a.Word), col("word_score1", &a.WordScore), col("more_words1", &a.MoreWords), col("bingos1", &a.Counted),
			optional("player2", &b.Player), col("score2", &b.Score), col("award2", &b.Award),
			col("word2", &b.Word), col("word_score2", &b.WordScore), col("more_words2", &b.MoreWords), col("bingos2", &b.Counted),
			col("handicap", &g.Handicap), col("ended", &g.Ended),
			col("by_hand", &g.ByHand), col("reason", &g.Reason), col("own_worth", &g.OwnWorth),
			col("ruling", &r.Kind), col("ruled_seat", &r.Against), col("ruling_reason", &r.Reason),
			col("was_played", &r.Played), col("played1", &r.Scores[0]), col("played2", &r.Scores[1]),
		}
	})

var groupMembersTable = listTable("group_members", inGroup,
	func(group *[]model.PlayerID) *[]model.PlayerID { return group }, equal,
	func(n *int, player *model.PlayerID) []column {
		return []column{col("position", n), col("player", player)}
	})

var levelsTable = listTable("levels", inRound,
	func(r *model.Round) *[]model.Level { return &r.Levels }, model.Level.Equal,
	func(n *int, l *model.Level) []column {
		return []column{col("level", n), col("first_round", &l.First), col("best_of", &l.BestOf), col("third", &l.Third)}
	})

var levelPlacesTable = listTable("level_places", inLevel,
	func(l *model.Level) *[]model.Entrant { return &l.Places }, equal,
	func(n *int, e *model.Entrant) []column {
		return []column{col("position", n), optional("player", &e.Player), col("seed", &e.Seed)}
	})

var tiesTable = listTable("ties", inRound,
	func(r *model.Round) *[]model.TeamTie { return &r.Ties }, model.TeamTie.Equal,
	func(n *int, t *model.TeamTie) []column {
		return []column{
			col("tie", n), col("team1", &t.Teams[0]), col("team2", &t.Teams[1]),
			col("first_table", &t.Table), col("reason", &t.Reason),
		}
	})

var boardsTable = listTable("boards", inTie,
	func(t *model.TeamTie) *[][2]model.PlayerID { return &t.Boards }, equal,
	func(n *int, board *[2]model.PlayerID) []column {
		return []column{col("board", n), optional("player1", &board[0]), optional("player2", &board[1])}
	})
