// Package model holds a tournament and every edit to it. It knows nothing of files, windows or the clock.
// Package standing ranks its players and teams.
//
// An edit that fails may leave the tournament half changed, so edit a Clone and keep it only on success, as
// the store does.
package model

import (
	"cmp"
	"fmt"
	"slices"
)

// Tournament is one event.
type Tournament struct {
	Name       string
	Venue      string
	Start, End Date
	RuleBook   string
	WordList   string
	// Seed drives every random draw, so that a file pairs alike on every machine.
	Seed       int64
	Settings   Settings
	Stationery Stationery
	Sanction   Sanction
	Season     Season
	// Timetable has the start of round n at n-1. It may be shorter than the event.
	Timetable []RoundTime
	// Divisions are made by AddDivision, never by a literal.
	Divisions []*Division
	Prizes    []Prize
	Books     Books
}

// Association names the body that rates an event. It is empty if there is none.
type Association string

// RatingSystem names one of the systems in package rating. The empty name means the default.
type RatingSystem string

// Sanction says which association rates an event, and by which system.
type Sanction struct {
	Association Association
	System      RatingSystem
	// DirectorID and TournamentID are the association's numbers for them.
	DirectorID, TournamentID string
	// ClubTournament marks one that NASPA rates as a club's own.
	ClubTournament bool
}

// Season is how a club's year is scored. The club is the folder that the event is saved in.
type Season struct {
	// Club is the club's name. Empty is that of its folder.
	Club string
	// Kept is set once the director has asked for the club's register.
	Kept bool
	// Published puts the season table on the event's published site.
	Published bool
	// From and To are the first and last day. Either may be empty.
	From, To Date
	// Best counts each player's best so many events. 0 is all of them.
	Best int
	// Points are those for each place, such as "10, 8, 6". Empty counts wins.
	Points string
}

// New returns an empty tournament with the default settings.
func New(name string) *Tournament {
	return &Tournament{Name: CleanText(name), Settings: defaultSettings()}
}

// Clone returns a copy that shares nothing an edit can change.
func (t *Tournament) Clone() *Tournament {
	c := *t
	c.Settings.SpreadCaps = slices.Clone(t.Settings.SpreadCaps)
	c.Stationery.RoundSheets = slices.Clone(t.Stationery.RoundSheets)
	c.Timetable = slices.Clone(t.Timetable)
	c.Prizes, c.Books = slices.Clone(t.Prizes), t.Books.clone()
	c.Divisions = slices.Clone(t.Divisions)
	for i, d := range t.Divisions {
		c.Divisions[i] = d.cloneInto(&c)
	}
	return &c
}

// WithDivisions returns the tournament with shallow copies of those divisions as its own. It is only to be read.
func (t Tournament) WithDivisions(divisions []*Division) *Tournament {
	t.Divisions = make([]*Division, len(divisions))
	for i, shared := range divisions {
		copied := *shared
		copied.event, t.Divisions[i] = &t, &copied
	}
	return &t
}

// Division returns the division with that ID, or nil.
func (t *Tournament) Division(id DivisionID) *Division {
	for _, d := range t.Divisions {
		if d.ID == id {
			return d
		}
	}
	return nil
}

// DivisionNamed returns the division of that name in any letter case, or nil.
func (t *Tournament) DivisionNamed(name string) *Division {
	key := NameKey(name)
	for _, d := range t.Divisions {
		if NameKey(d.Name) == key {
			return d
		}
	}
	return nil
}

// AddDivision appends an empty division.
func (t *Tournament) AddDivision(name string) (*Division, error) {
	if len(t.Divisions) >= MaxDivisions {
		return nil, fmt.Errorf("a tournament holds at most %d divisions", MaxDivisions)
	}
	d := &Division{ID: 1, PrizePlaces: usualPrizePlaces, event: t}
	for _, other := range t.Divisions {
		d.ID = max(d.ID, other.ID+1)
	}
	if err := d.Rename(name); err != nil {
		return nil, err
	}
	t.Divisions = append(t.Divisions, d)
	return d, nil
}

// RemoveDivision deletes a division with its players, their payments, its games and its prizes.
func (t *Tournament) RemoveDivision(id DivisionID) {
	defer t.pinTables()()
	for _, p := range cmp.Or(t.Division(id), &Division{}).Players {
		t.Books.forget(p.ID)
	}
	for i := range t.Books.Reserves {
		if r := &t.Books.Reserves[i]; r.Division == id {
			r.Division = 0
		}
	}
	t.Divisions = slices.DeleteFunc(t.Divisions, func(d *Division) bool { return d.ID == id })
	t.Prizes = slices.DeleteFunc(t.Prizes, func(p Prize) bool { return p.Division == id })
}

// UnusedDivisionName returns the first of A to Z, then A2 and so on, that is free.
func (t *Tournament) UnusedDivisionName() string {
	for i := 0; ; i++ {
		name := string(rune('A' + i%26))
		if i >= 26 {
			name += fmt.Sprint(i/26 + 1)
		}
		if t.DivisionNamed(name) == nil {
			return name
		}
	}
}

func (t *Tournament) playerCount() int {
	n := 0
	for _, d := range t.Divisions {
		n += len(d.Players)
	}
	return n
}

func (t *Tournament) nextPlayerID() PlayerID {
	next := PlayerID(1)
	for p := range t.Everyone {
		next = max(next, p.ID+1)
	}
	return next
}
