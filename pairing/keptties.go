package pairing

import (
	"slices"

	"wallchart/model"
)

// keptTies returns the ties that the games to keep belong to, as games between teams.
func (t *teamField) keptTies(settings *model.Settings) []model.Game {
	var games []model.Game
	seated := map[model.PlayerID]bool{0: true}
	keep := func(a, b model.PlayerID) {
		if !seated[a] && !seated[b] && a != b {
			games, seated[a], seated[b] = append(games, model.NewGame(a, b)), true, true
			games[len(games)-1].Starts = model.FirstSeat
		}
	}
	if r := t.d.Round(t.round); r != nil {
		for _, tie := range r.Ties {
			a := t.id(tie.Teams[0])
			switch {
			case !slices.ContainsFunc(tie.Boards, t.isKept):
			case tie.IsBye() && !seated[a]:
				games, seated[a] = append(games, settings.NewBye(a)), true
			default:
				keep(a, t.id(tie.Teams[1]))
			}
		}
	}
	for _, g := range t.keep {
		keep(t.teamOf(g.Seats[0].Player), t.teamOf(g.Seats[1].Player))
	}
	return games
}

func (t *teamField) isKept(board [2]model.PlayerID) bool {
	return t.taken[board[0]] || t.taken[board[1]]
}

// seatKeptGames puts the games that stay on their boards: as posted, or else the top ones.
func (t *teamField) seatKeptGames(ties []model.TeamTie) {
	if len(t.keep) == 0 {
		return
	}
	tieOf, seated := map[model.PlayerID]*model.TeamTie{}, map[model.PlayerID]bool{}
	for i := range ties {
		tieOf[t.id(ties[i].Teams[0])], tieOf[t.id(ties[i].Teams[1])] = &ties[i], &ties[i]
	}
	delete(tieOf, 0)
	if r := t.d.Round(t.round); r != nil {
		for _, posted := range r.Ties {
			tie := tieOf[t.id(posted.Teams[0])]
			if tie == nil || t.id(tie.Teams[0]) != t.id(posted.Teams[0]) || t.id(tie.Teams[1]) != t.id(posted.Teams[1]) {
				continue
			}
			for b, board := range posted.Boards[:min(len(posted.Boards), len(tie.Boards))] {
				if t.holdsKeptGame(board) {
					tie.Table = posted.Table
					for side, id := range board {
						if t.taken[id] {
							tie.Boards[b][side], seated[id] = id, true
						}
					}
				}
			}
		}
	}
	for _, g := range t.keep {
		board := [2]model.PlayerID{g.Seats[0].Player, g.Seats[1].Player}
		tie := tieOf[t.teamOf(board[0])]
		if tie == nil || tie != tieOf[t.teamOf(board[1])] || t.teamOf(board[0]) == t.teamOf(board[1]) || seated[board[0]] || seated[board[1]] {
			continue
		}
		if t.teamOf(board[0]) != t.id(tie.Teams[0]) {
			slices.Reverse(board[:])
		}
		if b := slices.Index(tie.Boards, [2]model.PlayerID{}); b >= 0 {
			tie.Boards[b] = board
		}
	}
}

// holdsKeptGame reports whether a board has a game or a bye that stays. An absence frees its board.
func (t *teamField) holdsKeptGame(board [2]model.PlayerID) bool {
	return t.isKept(board) && slices.ContainsFunc(t.keep, func(g model.Game) bool {
		return g.Outcome != model.Absent && (g.SeatOf(board[0]) >= 0 || g.SeatOf(board[1]) >= 0)
	})
}
