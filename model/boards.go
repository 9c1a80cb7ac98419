package model

import (
	"fmt"
	"slices"

	"wallchart/model/words"
)

// SeatTies fills the empty boards of a round's ties from the teams' line-ups, and
// returns the games that the round lacks. Whoever has no board rests, unless their whole team is away.
func (d *Division) SeatTies(r *Round, teams []Team, present func(*Player) bool) []Game {
	s := seating{&d.event.Settings, d.PlayersByID(), present}
	busy, byName := r.GamesByPlayer(), make(map[string]Team, len(teams))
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
			free := slices.Clone(byName[name].Players)
			s.fill(t.Boards, side, open, slices.DeleteFunc(free, func(p *Player) bool { return busy[p.ID] != nil }))
		}
		for b, board := range t.Boards {
			seated[board[0]], seated[board[1]] = true, true
			if open[b] {
				games = append(games, s.gamesOf(t, b)...)
			}
		}
	}
	for _, team := range teams {
		hasLeft := !slices.ContainsFunc(team.Players, func(p *Player) bool { return seated[p.ID] || present(p) })
		for _, p := range team.Players {
			switch {
			case seated[p.ID] || busy[p.ID] != nil:
			case hasLeft:
				games = append(games, s.settings.NewAbsence(p.ID))
			default:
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

// fill gives one side's open boards to the free players, in order. A player who is away gets a board only if
// it would otherwise be empty, and forfeits it.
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
		boards[b][side] = 0
		if len(away) > 0 {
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

// gamesOf returns the game of board b, or none if the board has no player. The teams take turns to start.
func (s seating) gamesOf(t TeamTie, b int) []Game {
	first, second := t.Boards[b][b%2], t.Boards[b][1-b%2]
	if first == 0 {
		first, second = second, first
	}
	var g Game
	switch p, opponent := s.players[first], s.players[second]; {
	case first == 0:
		return nil
	case second != 0:
		g = NewGame(first, second)
		g.Starts, g.Reason = FirstSeat, fmt.Sprintf("%s and %s are on board %d.", p.Name, opponent.Name, b+1)
		if away := [2]bool{!s.present(p), !s.present(opponent)}; away[0] || away[1] {
			g.SetForfeit(away, s.settings.ForfeitMargin)
		}
	case !s.present(p):
		return []Game{s.rest(first)}
	case t.IsBye():
		g = s.settings.NewBye(first)
		g.Reason = fmt.Sprintf("%s is on board %d.", p.Name, b+1)
	default:
		g = s.settings.NewBye(first)
		g.Seats[0].Score, g.Seats[0].Award = s.settings.ForfeitMargin, Win
		g.Reason = fmt.Sprintf("%s wins board %d by forfeit, as the other team has nobody for it.", p.Name, b+1)
	}
	g.Reason = words.Join(" ", g.Reason, t.Reason)
	return []Game{g}
}

func pairedByHand(_ *Player, g *Game) bool { return g.ByHand }
func nobodyStays(*Player, *Game) bool      { return false }

// reseat refills a team's boards in round n from its line-up. It skips the boards that have been played and
// those for which stays is true, and replaces a game only if its player changes. It reports whether any board
// could be changed.
func (d *Division) reseat(n int, team Team, stays func(holder *Player, g *Game) bool) bool {
	r := d.Round(n)
	t, side := r.tieOf(team.Name)
	if t == nil {
		return false
	}
	s, games, before := d.seatingIn(n), r.GamesByPlayer(), slices.Clone(t.Boards)
	open, released := make([]bool, len(before)), map[PlayerID]bool{}
	for b, board := range before {
		own, other := games[board[side]], games[board[1-side]]
		intact := own == other || (own == nil || !own.Paired()) && (other == nil || !other.Paired())
		open[b] = intact && (own == nil || own.Outcome != Played && !stays(s.players[board[side]], own))
		released[board[side]] = open[b]
	}
	s.fill(t.Boards, side, open, slices.DeleteFunc(slices.Clone(team.Players), func(p *Player) bool {
		seated, _, _ := r.boardOf(p.ID)
		return !released[p.ID] && (seated != nil || games[p.ID] != nil && games[p.ID].Outcome != Absent)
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

// applyAttendanceToTies updates the team matches of round n when a player leaves or comes back. Once the
// round has a result, their game is only forfeited or reopened. Before that, a reserve takes the empty board
// and nobody else moves. In a round that has not begun, a player who comes back gets their place in the
// line-up.
func (d *Division) applyAttendanceToTies(n int, p *Player) {
	r, here := d.Round(n), d.present(p, n)
	g := r.GameOf(p.ID)
	switch {
	case g == nil:
		r.Add(d.seatingIn(n).rest(p.ID))
	case g.Outcome == Played, !here && g.Outcome == Forfeit && g.Seats[g.SeatOf(p.ID)].Award == Loss:
		return
	case g.Paired():
		d.applyAttendance(n, p.ID)
	case !g.ByHand && r.Count(Played) == 0:
		if t, b, _ := r.boardOf(p.ID); t != nil {
			settled := d.seatingIn(n).gamesOf(*t, b)[0]
			if !settled.Paired() {
				settled.ID = g.ID
				*g = settled
			}
		}
	}
	team := d.Team(d.event.TeamOf(p))
	switch {
	case r.Count(Played) > 0:
	case here && n > d.CurrentRound():
		d.reseat(n, team, pairedByHand)
	default:
		d.reseat(n, team, func(holder *Player, _ *Game) bool { return d.present(holder, n) })
	}
}

// seatOpposite gives opponent the same board as a player, if opponent belongs to the other team of the tie.
func (d *Division) seatOpposite(r *Round, id, opponent PlayerID) {
	t, b, side := r.boardOf(id)
	p := d.Player(opponent)
	if t == nil || t.IsBye() || p.StandBy || NameKey(d.event.TeamOf(p)) != NameKey(t.Teams[1-side]) {
		return
	}
	other, k, otherSide := r.boardOf(opponent)
	if other != nil && (other != t || otherSide == side) {
		return
	}
	if other != nil {
		t.Boards[k][otherSide] = t.Boards[b][1-side]
	}
	t.Boards[b][1-side] = opponent
}

// fillEmptyBoards gives a team's empty boards to its reserves, in the rounds with no result.
func (d *Division) fillEmptyBoards(team string) {
	for n := max(1, d.CurrentRound()); n <= len(d.Rounds); n++ {
		if r := d.Round(n); len(r.Ties) > 0 && r.Count(Played) == 0 {
			d.reseat(n, d.Team(team), func(*Player, *Game) bool { return true })
		}
	}
}

// joinTeam makes a player who has arrived a reserve in round n, or gives them a
// board if the round has no result yet.
func (d *Division) joinTeam(n int, p *Player) {
	r := d.Round(n)
	if r.GameOf(p.ID) == nil {
		r.Add(NewRest(p.ID, "Entered after this round was paired."))
	}
	if n >= d.CurrentRound() && r.Count(Played) == 0 && d.present(p, n) {
		d.applyAttendanceToTies(n, p)
	}
}
