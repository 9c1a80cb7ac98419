package model

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
)

// Team is a team's players in the order in which they take the boards.
type Team struct {
	Name    string
	Players []*Player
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

// inOrder returns a team with the given players first.
func (d *Division) inOrder(name string, order []PlayerID) (Team, error) {
	team := d.Team(name)
	if team.Players == nil {
		return team, fmt.Errorf("division %s has no team named “%s”", d.Name, name)
	}
	for i, id := range order {
		at := slices.IndexFunc(team.Players, func(p *Player) bool { return p.ID == id })
		switch {
		case at < 0:
			return team, fmt.Errorf("%s does not play for %s", d.nameOf(id), team.Name)
		case at < i:
			return team, fmt.Errorf("%s is in the line-up twice", d.nameOf(id))
		}
		p := team.Players[at]
		team.Players = slices.Insert(slices.Delete(team.Players, at, at+1), i, p)
	}
	return team, nil
}

// SetLineUp gives a team its captain's order from round first on, in the ties
// already paired and those to come. Players left out follow as they stood.
// Boards that have been played stay as they are.
func (d *Division) SetLineUp(name string, order []PlayerID, first int) error {
	team, err := d.inOrder(name, order)
	if err != nil {
		return err
	}
	for i, p := range team.Players {
		p.LineUp = i + 1
	}
	for n := max(first, 1); n <= len(d.Rounds); n++ {
		d.reseat(n, team, func(*Player, *Game) bool { return false })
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
	if !d.reseat(round, team, func(*Player, *Game) bool { return false }) {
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

// followTeamChange mends the ties after a player has moved from one team to
// another. When the last of a team moves to a new name, that is the team renamed.
func (d *Division) followTeamChange(p *Player, from string) {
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
