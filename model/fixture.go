package model

import (
	"errors"
	"fmt"
	"slices"
)

// Fixture names a game by its round and its players, in the order in which their scores are given. So a
// result cannot land on a table that was paired again, or on someone who has since been given a player's ID.
// The zero Fixture names no game.
type Fixture struct {
	Division DivisionID
	Round    int
	// Players has a zero second for a bye or an absence.
	Players [2]Identity
}

// Fixture names a game in the order of its seats.
func (d *Division) Fixture(round int, g *Game) Fixture {
	f := Fixture{Division: d.ID, Round: round}
	for i, seat := range g.Seats {
		if seat.Player != 0 {
			f.Players[i] = d.Player(seat.Player).Identity()
		}
	}
	return f
}

// In finds the game in a tournament. It fails if the pairing has since changed.
func (f Fixture) In(t *Tournament) (*Division, *Game, error) {
	d := t.Division(f.Division)
	if d == nil {
		return nil, nil, errors.New("that division has been removed")
	}
	for _, who := range f.Players {
		if who.ID != 0 && d.playerWho(who) == nil {
			return nil, nil, fmt.Errorf("%s is no longer in division %s", who.Name, d.Name)
		}
	}
	g, err := d.FindGame(f.Round, f.Players[0].ID, f.Players[1].ID)
	return d, g, err
}

// Reversed names the same game with the other player first.
func (f Fixture) Reversed() Fixture {
	slices.Reverse(f.Players[:])
	return f
}

// SameGame reports whether two fixtures name one game, in either order.
func (f Fixture) SameGame(other Fixture) bool { return f == other || f == other.Reversed() }

func (d *Division) playerWho(who Identity) *Player {
	if p := d.Player(who.ID); p != nil && p.Identity() == who {
		return p
	}
	return nil
}

// Entry is a player in their division.
type Entry struct {
	Division *Division
	Player   *Player
}

// Entries returns where a person is entered, their own division first. A stand-by is also in each division
// that they have visited. It is empty if the person is not in the tournament.
func (t *Tournament) Entries(who Identity) []Entry {
	var entries []Entry
	for _, d := range t.Divisions {
		if p := d.playerWho(who); p != nil && p.StandBy {
			return t.standByEntries(p.Name)
		} else if p != nil {
			entries = append(entries, Entry{d, p})
		}
	}
	return entries
}

func (t *Tournament) standByEntries(name string) []Entry {
	var home, visits []Entry
	for _, d := range t.Divisions {
		if p := d.PlayerNamed(name); p != nil && p.Visitor {
			visits = append(visits, Entry{d, p})
		} else if p != nil && p.StandBy {
			home = append(home, Entry{d, p})
		}
	}
	return append(home, visits...)
}

// WithGame returns the tournament with another result, starter or words for one game. It shares all else
// with t, so its cost does not grow with the event, and neither may be edited afterwards.
func (t *Tournament) WithGame(f Fixture, g Game) (*Tournament, error) {
	d, old, err := f.In(t)
	if err != nil {
		return nil, err
	}
	if g.ID != old.ID || g.Seats[0].Player != old.Seats[0].Player || g.Seats[1].Player != old.Seats[1].Player {
		return nil, errors.New("that is another game")
	}
	if err := d.validateGame(&g, func(PlayerID) bool { return true }); err != nil {
		return nil, err
	}
	d.noteEnd(&g)
	next := t.WithDivisions(t.Divisions)
	d = next.Division(d.ID)
	d.Rounds = slices.Clone(d.Rounds)
	r := d.Round(f.Round)
	r.Games = slices.Clone(r.Games)
	*r.GameOf(g.Seats[0].Player) = g
	return next, nil
}
