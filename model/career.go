package model

import (
	"cmp"
	"fmt"
	"time"
)

// RatingSystem names a way of rating. Package rating owns the list, and the
// empty name is its first.
type RatingSystem string

// Association names the body that rates an event. The empty name is none.
type Association string

// PersonID says who a player is from one event to the next, whatever their name
// becomes. Package club gives it its meaning.
type PersonID string

// MaxCareerGames and MaxDeviation limit a Career.
const (
	MaxCareerGames = 99999
	MaxDeviation   = 1000
)

// Career is what a rating system knows of a player besides the rating.
type Career struct {
	// Games are the rated games before this event. GamesKnown tells none from not given.
	Games      int
	GamesKnown bool
	// Deviation is the uncertainty of the rating, or 0 when not given.
	Deviation  float64
	LastPlayed Date
}

// Fill takes from given whatever it knows.
func (c *Career) Fill(given Career) {
	if given.GamesKnown {
		c.Games, c.GamesKnown = given.Games, true
	}
	if given.Deviation != 0 {
		c.Deviation = given.Deviation
	}
	if given.LastPlayed != "" {
		c.LastPlayed = given.LastPlayed
	}
}

func (c *Career) validate() error {
	if c.Games < 0 || c.Games > MaxCareerGames {
		return fmt.Errorf("career games run from 0 to %d, not %d", MaxCareerGames, c.Games)
	}
	if !(c.Deviation >= 0 && c.Deviation <= MaxDeviation) {
		return fmt.Errorf("a deviation runs from 0 to %d, not %v", MaxDeviation, c.Deviation)
	}
	return c.LastPlayed.Check()
}

// Check returns an error unless the date is a real day or empty.
func (d Date) Check() error {
	if d == "" {
		return nil
	}
	if _, err := time.Parse(time.DateOnly, string(d)); err != nil {
		return fmt.Errorf("“%s” is not a date: write it as year-month-day, such as 2027-03-14", d)
	}
	return nil
}

// SeedCareer returns the career that goes with SeedRating.
func (d *Division) SeedCareer(p *Player) *Career {
	if d.SeedByWESPA {
		return &p.WESPACareer
	}
	return &p.Career
}

// Sanction is who rates an event, and how they know it.
type Sanction struct {
	Association Association
	System      RatingSystem
	// DirectorID and TournamentID are the association's numbers for them.
	DirectorID, TournamentID string
}

// Season is how a club's year is scored. The club is the folder that the event is saved in.
type Season struct {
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

// Entrant returns the player as they would enter another event: who they are,
// without what happened to them in this one.
func (p *Player) Entrant() Player {
	return Player{
		Name: p.Name, RatingsName: p.RatingsName, Membership: p.Membership, Person: cmp.Or(p.Person, PersonID(NameKey(p.Name))),
		Rating: p.Rating, Career: p.Career, WESPARating: p.WESPARating, WESPACareer: p.WESPACareer,
		Team: p.Team, Club: p.Club, Country: p.Country, Class: p.Class, FixedTable: p.FixedTable, StandBy: p.StandBy,
	}
}
