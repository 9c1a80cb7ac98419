package model

import (
	"fmt"
	"slices"

	"wallchart/model/words"
)

// SeatTies fills the empty boards of a round's ties from the teams' line-ups, and
// returns the games that the round lacks. Whoever has no board rests.
func (d *Division) SeatTies(r *Round, teams []Team, present func(*Player) bool) []Game {
	s := seating{&d.event.Settings, d.PlayersByID(), present}
	busy, byName := r.gamesByPlayer(), make(map[string]Team, len(teams))
	for _, team := range teams {
		byName[team.Name] = team
	}
	games, seated := make([]Game, 0, len(d.Players)/2), make(map[PlayerID]bool, len(d.Players))
	for _, t := range r.Ties {
		open := make([]bool, len(t.Boards))
		for b, board := range t.Boards {
			open[b] = board == [2]PlayerID{}
		}
		for side, name := range t.Teams {
			s.fill(t.Boards, side, open, slices.DeleteFunc(slices.Clone(byName[name].Players), func(p *Player) bool { return busy[p.ID] != nil }))
		}
		for b, board := range t.Boards {
			if seated[board[0]], seated[board[1]] = true, true; open[b] {
				games = append(games, s.gamesOf(t, b)...)
			}
		}
	}
	for _, team := range teams {
		for _, p := range team.Players {
			if !seated[p.ID] && busy[p.ID] == nil {
				games = append(games, s.rest(p.ID))
			}
		}
	}
	return games
}

// seating puts players on the boards of one round.
type seating struct {
	settings *Settings
	players  map[PlayerID]*Player
	present  func(*Player) bool
}

func (d *Division) seatingIn(n int) seating {
	return seating{&d.event.Settings, d.PlayersByID(), func(p *Player) bool { return d.present(p, n) }}
}

// fill gives one side's open boards to the free players, in order. Those who are
// away come last, so as to forfeit only a board that would be empty.
func (s seating) fill(boards [][2]PlayerID, side int, open []bool, free []*Player) {
	var here, away []PlayerID
	for _, p := range free {
		switch {
		case s.present(p):
			here = append(here, p.ID)
		case slices.ContainsFunc(boards, func(board [2]PlayerID) bool { return board[side] == p.ID }):
			away = slices.Insert(away, 0, p.ID)
		default:
			away = append(away, p.ID)
		}
	}
	var unfilled []int
	for b := range boards {
		switch i := slices.Index(away, boards[b][side]); {
		case !open[b]:
		case len(here) > 0:
			boards[b][side], here = here[0], here[1:]
		case i >= 0:
			away = slices.Delete(away, i, i+1)
		default:
			unfilled = append(unfilled, b)
		}
	}
	for _, b := range unfilled {
		if boards[b][side] = 0; len(away) > 0 {
			boards[b][side], away = away[0], away[1:]
		}
	}
}

func (s seating) rest(id PlayerID) Game {
	if p := s.players[id]; !s.present(p) {
		return NewRest(id, p.Name+" is away, and holds no board.")
	}
	return NewRest(id, s.players[id].Name+" has no board in this round.")
}

// gamesOf returns the game of a board, if it has a player.
func (s seating) gamesOf(t TeamTie, b int) []Game {
	first, second := t.Boards[b][b%2], t.Boards[b][1-b%2]
	if first == 0 {
		first, second = second, first
	}
	var g Game
	switch {
	case first == 0:
		return nil
	case second != 0:
		g = NewGame(first, second)
		g.Starts, g.Reason = FirstSeat, fmt.Sprintf("%s and %s are on board %d.", s.players[first].Name, s.players[second].Name, b+1)
		if away := [2]bool{!s.present(s.players[first]), !s.present(s.players[second])}; away[0] || away[1] {
			g.SetForfeit(away, s.settings.ForfeitMargin)
		}
	case !s.present(s.players[first]):
		return []Game{s.rest(first)}
	case t.IsBye():
		g = s.settings.NewBye(first)
		g.Reason = fmt.Sprintf("%s is on board %d.", s.players[first].Name, b+1)
	default:
		g = s.settings.NewBye(first)
		g.Seats[0].Score = s.settings.ForfeitMargin
		g.Reason = fmt.Sprintf("%s wins board %d by forfeit, as the other team has nobody for it.", s.players[first].Name, b+1)
	}
	g.Reason = words.Join(" ", g.Reason, t.Reason)
	return []Game{g}
}

func pairedByHand(_ *Player, g *Game) bool { return g.ByHand }

// reseat fills a team's boards in round n from its order, but for those that have
// been played or whose holder stays. Only games whose player changes are made
// anew. It reports whether any board was open to change.
func (d *Division) reseat(n int, team Team, stays func(holder *Player, g *Game) bool) bool {
	r := d.Round(n)
	t, side := r.tieOf(team.Name)
	if t == nil {
		return false
	}
	s, games, before := d.seatingIn(n), r.gamesByPlayer(), slices.Clone(t.Boards)
	open, released := make([]bool, len(before)), map[PlayerID]bool{}
	for b, board := range before {
		own, other := games[board[side]], games[board[1-side]]
		intact := own == other || (own == nil || !own.Paired()) && (other == nil || !other.Paired())
		open[b] = intact && (own == nil || own.Outcome != Played && !stays(s.players[board[side]], own))
		released[board[side]] = open[b]
	}
	held := r.holders()
	s.fill(t.Boards, side, open, slices.DeleteFunc(slices.Clone(team.Players), func(p *Player) bool {
		g := games[p.ID]
		return !released[p.ID] && (held[p.ID] || g != nil && g.Outcome != Absent)
	}))
	var fresh []Game
	for b, board := range t.Boards {
		if board != before[b] {
			for _, id := range []PlayerID{before[b][side], board[0], board[1]} {
				r.removeGameOf(id)
			}
			fresh = append(fresh, s.gamesOf(*t, b)...)
		}
	}
	r.Add(fresh...)
	for _, board := range before {
		if id := board[side]; id != 0 && games[id] != nil && r.GameOf(id) == nil && !s.players[id].StandBy {
			r.Add(s.rest(id))
		}
	}
	d.Arrange(n)
	return slices.Contains(open, true)
}

// holders marks everyone who has a board.
func (r *Round) holders() map[PlayerID]bool {
	held := map[PlayerID]bool{}
	for _, t := range r.Ties {
		for _, board := range t.Boards {
			held[board[0]], held[board[1]] = true, true
		}
	}
	return held
}
