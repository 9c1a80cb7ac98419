package model

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
)

// TeamMatches is the method whose rounds are ties between teams.
const TeamMatches MethodName = "team-matches"

// Team is a team's players in the order in which they take the boards.
type Team struct {
	Name    string
	Players []*Player
}

// TeamOf returns the team that a player's results count for. It is empty if there is none.
func (t *Tournament) TeamOf(p *Player) string {
	if p.Team == "" && t.Settings.Schools {
		return p.Club
	}
	return p.Team
}

// PlaysFor returns the school or team to show beside a player's name. It is empty if there is none.
func (t *Tournament) PlaysFor(p *Player) string {
	if t.Settings.Schools && p.Club != "" {
		return p.Club
	}
	return p.Team
}

// Teams returns the teams, in the order of their best seeds.
func (d *Division) Teams() []Team {
	var teams []Team
	index := map[string]int{"": -1}
	for _, p := range d.Seeded() {
		name := d.event.TeamOf(p)
		i, seen := index[NameKey(name)]
		if !seen {
			i, teams = len(teams), append(teams, Team{Name: name})
			index[NameKey(name)] = i
		}
		if i >= 0 {
			teams[i].Players = append(teams[i].Players, p)
		}
	}
	for _, t := range teams {
		slices.SortStableFunc(t.Players, func(a, b *Player) int {
			return cmp.Compare(cmp.Or(a.LineUp, math.MaxInt), cmp.Or(b.LineUp, math.MaxInt))
		})
	}
	return teams
}

// Team returns the team of that name in any letter case. It has no players if there is none.
func (d *Division) Team(name string) Team {
	for _, t := range d.Teams() {
		if NameKey(t.Name) == NameKey(name) {
			return t
		}
	}
	return Team{Name: name}
}

// PlaysTeamMatches reports whether the division has ties between teams, paired or planned.
func (d *Division) PlaysTeamMatches() bool {
	return slices.ContainsFunc(d.Plan, func(s Stage) bool { return s.Method.Name == TeamMatches }) ||
		slices.ContainsFunc(d.Rounds, func(r Round) bool { return len(r.Ties) > 0 })
}

// TeamTie is two teams' meeting in one round, board against board.
type TeamTie struct {
	// Teams[0] starts on board 1. Teams[1] is empty when Teams[0] has the bye.
	Teams [2]string
	// Boards hold each team's player, or 0 for an empty board. A board's result
	// is whatever its players' games come to in that round.
	Boards [][2]PlayerID
	// Table is the first of the tie's tables, or 0.
	Table  int
	Reason string
}

// IsBye reports whether the tie has only one team.
func (t TeamTie) IsBye() bool { return t.Teams[1] == "" }

// Equal reports whether two ties are drawn and seated alike.
func (t TeamTie) Equal(other TeamTie) bool {
	return t.Teams == other.Teams && t.Table == other.Table && t.Reason == other.Reason &&
		slices.Equal(t.Boards, other.Boards)
}

// tieOf returns a team's tie and its index in the tie's Teams, or nil.
func (r *Round) tieOf(team string) (tie *TeamTie, side int) {
	key := NameKey(team)
	for i := range r.Ties {
		for side, name := range r.Ties[i].Teams {
			if name != "" && NameKey(name) == key {
				return &r.Ties[i], side
			}
		}
	}
	return nil, 0
}

// boardOf returns the tie in which a player has a board, or nil.
func (r *Round) boardOf(id PlayerID) (tie *TeamTie, board, side int) {
	for i := range r.Ties {
		for b, players := range r.Ties[i].Boards {
			if side := slices.Index(players[:], id); side >= 0 {
				return &r.Ties[i], b, side
			}
		}
	}
	return nil, 0, 0
}

// inOrder returns the named team, with the given players moved to the front in that order.
func (d *Division) inOrder(name string, order []PlayerID) (Team, error) {
	team := d.Team(name)
	if team.Players == nil {
		return team, fmt.Errorf("division %s has no team named “%s”", d.Name, name)
	}
	for i, id := range order {
		at := slices.IndexFunc(team.Players, func(p *Player) bool { return p.ID == id })
		switch {
		case at < 0:
			return team, fmt.Errorf("%s does not play for %s", d.NameOf(id), team.Name)
		case at < i:
			return team, fmt.Errorf("%s is in the line-up twice", d.NameOf(id))
		}
		p := team.Players[at]
		team.Players = slices.Insert(slices.Delete(team.Players, at, at+1), i, p)
	}
	return team, nil
}

// SetLineUp sets a team's board order from round first on, in the ties already paired and those to come.
// Players who are not listed keep their order after those who are. Boards that have been played do not
// change.
func (d *Division) SetLineUp(name string, order []PlayerID, first int) error {
	team, err := d.inOrder(name, order)
	if err != nil {
		return err
	}
	for i, p := range team.Players {
		p.LineUp = i + 1
	}
	for n := max(first, 1); n <= len(d.Rounds); n++ {
		d.reseat(n, team, nobodyStays)
	}
	return nil
}

// SetLineUpIn is SetLineUp for one paired round alone.
func (d *Division) SetLineUpIn(round int, name string, order []PlayerID) error {
	team, err := d.inOrder(name, order)
	if err != nil {
		return err
	}
	r, err := d.findRound(round)
	if err != nil {
		return err
	}
	if t, _ := r.tieOf(name); t == nil {
		return fmt.Errorf("%s has no tie in round %d", team.Name, round)
	}
	if !d.reseat(round, team, nobodyStays) {
		return errors.New("every board of that tie has been played: clear a result to change who played it")
	}
	return nil
}

// LineUpIn returns a team in the order of its boards in a round, the others after.
func (d *Division) LineUpIn(round int, name string) Team {
	team, board := d.Team(name), map[PlayerID]int{}
	if r := d.Round(round); r != nil {
		if t, side := r.tieOf(name); t != nil {
			for b := range t.Boards {
				board[t.Boards[b][side]] = b - len(t.Boards)
			}
		}
	}
	slices.SortStableFunc(team.Players, func(a, b *Player) int { return cmp.Compare(board[a.ID], board[b.ID]) })
	return team
}

// applyTeamChange updates the ties after a player has left the team from. If the last player of a team moves
// to a new name, the team is renamed in its ties.
func (d *Division) applyTeamChange(p *Player, from string) {
	to := d.event.TeamOf(p)
	if NameKey(from) == NameKey(to) {
		return
	}
	p.LineUp = 0
	if !slices.ContainsFunc(d.Rounds, func(r Round) bool { return len(r.Ties) > 0 }) {
		return
	}
	left, joined := d.Team(from), d.Team(to)
	for i := range d.Rounds {
		old, side := d.Rounds[i].tieOf(from)
		if other, _ := d.Rounds[i].tieOf(to); old != nil && other == nil && left.Players == nil && to != "" {
			old.Teams[side] = joined.Name
		}
	}
	for n := d.CurrentRound() + 1; n <= len(d.Rounds); n++ {
		d.reseat(n, left, func(holder *Player, _ *Game) bool { return holder != p })
		d.reseat(n, joined, pairedByHand)
	}
}
