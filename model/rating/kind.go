package rating

import (
	"slices"

	"wallchart/model"
)

// Kind names the list that a rating belongs to, as in "NASPA" or "Local".
type Kind string

// The kinds of rating that any event can hold.
const (
	Local Kind = "Local"
	WESPA Kind = "WESPA"
)

// Label is the kind as a form asks for it, such as "NASPA rating".
func (k Kind) Label() string { return string(k) + " rating" }

// OwnKind returns the kind of rating in Player.Rating: that of the event's system, or Local for the default
// system. In an event rated by WESPA it is WESPA, unless Player.WESPARating is in use too.
func OwnKind(t *model.Tournament) Kind {
	s := Of(t)
	if s.Name == sa.Name || s.Name == wespa.Name && slices.ContainsFunc(t.Divisions, s.OnWESPARatings) {
		return Local
	}
	return Kind(s.Title)
}

// SeedKind returns the kind of rating that seeds a division.
func SeedKind(d *model.Division) Kind {
	if d.SeedByWESPA {
		return WESPA
	}
	return OwnKind(d.Event())
}

// Kind returns the kind of rating that the system's estimates for a division start from.
func (s System) Kind(d *model.Division) Kind {
	if s.OnWESPARatings(d) {
		return WESPA
	}
	return OwnKind(d.Event())
}

// OnWESPARatings reports whether the system starts from Player.WESPARating and not Player.Rating. The default
// system uses whichever seeds the division. Any other uses its own kind, unless only the other was given.
func (s System) OnWESPARatings(d *model.Division) bool {
	local := slices.ContainsFunc(d.Players, func(p model.Player) bool { return p.Rating != 0 })
	world := slices.ContainsFunc(d.Players, func(p model.Player) bool { return p.WESPARating != 0 })
	switch {
	case s.Name == sa.Name || !local && !world:
		return d.SeedByWESPA
	case local && world:
		return s.Name == wespa.Name
	}
	return world
}

// WithRatings returns the division, only to be read, with a rating and a career from known for each player
// who has none of the kind that the system starts from, or only their ClubRating.
func (s System) WithRatings(d *model.Division, known func(model.PlayerID) (int, model.Career)) *model.Division {
	rated, onWESPA := *d, s.OnWESPARatings(d)
	rated.Players = slices.Clone(d.Players)
	for i := range rated.Players {
		p := &rated.Players[i]
		if onWESPA && p.WESPARating == 0 {
			p.WESPARating, p.WESPACareer = known(p.ID)
		} else if !onWESPA && (p.Rating == 0 || p.Rating == p.ClubRating) {
			p.Rating, p.Career = known(p.ID)
		}
	}
	return &rated
}
