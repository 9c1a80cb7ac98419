// Package rating estimates new ratings from a division's played games, as each
// association computes them. The association's own run is the official one.
package rating

import (
	"fmt"
	"math"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
)

// System is one association's way of rating.
type System struct {
	Name model.RatingSystem
	// Title is the name that its ratings go by, as in "NASPA rating".
	Title string
	// Checked says how far the estimates are known to agree with the association's.
	Checked string
	// Unchecked marks one that has never been compared with any of its figures.
	Unchecked bool
	// UsesGames and UsesDeviation say what it needs of a player's Career.
	UsesGames, UsesDeviation bool
	// EventOnly marks a system whose New rates this event alone, and does not replace Old.
	EventOnly bool

	// assumed is what stands in for the career games or the deviation that a player lacks.
	assumedGames, assumedDeviation string
	// newcomers says how an unrated player is rated.
	newcomers string
	// rate fills in each entrant's result.
	rate func(*field)
}

// systems lists every system, the default first.
var systems = []System{sa, wespa, naspa, coco, absp, australia}

// Systems returns every system, the default first.
func Systems() []System { return append([]System(nil), systems...) }

// Named returns the system of that name, in any letter case.
func Named(name model.RatingSystem) (System, error) {
	names := make([]string, len(systems))
	for i, s := range systems {
		if names[i] = string(s.Name); name == "" || strings.EqualFold(names[i], strings.TrimSpace(string(name))) {
			return s, nil
		}
	}
	return systems[0], fmt.Errorf("“%s” is not a rating system: choose %s", name, words.List(names, "or"))
}

// Of returns the system that an event is rated by.
func Of(t *model.Tournament) System {
	s, _ := Named(t.Sanction.System)
	return s
}

// Estimate is what the event so far does to one player's rating.
type Estimate struct {
	Player *model.Player
	// Old is 0 for an unrated player. Performance is 0 with no played game, or
	// where no chain of games leads to anyone rated.
	Old, New, Performance int
	// Games, Wins and Expected count played games only. Expected is 0 in a system that expects no wins.
	Games    int
	Wins     model.Halves
	Expected float64
	// Provisional marks an unrated player, whose New rests on this event alone.
	Provisional bool
	// Career is the player's after these games.
	Career model.Career
}

// Estimates rates rounds 1 to round by the event's system, and returns the
// players in standings order.
func Estimates(d *model.Division, round int) []Estimate { return Of(d.Event()).Estimates(d, round) }

// Estimates rates rounds 1 to round, and returns the players in standings order.
func (s System) Estimates(d *model.Division, round int) []Estimate {
	f := s.gather(d, round)
	s.rate(f)
	standings := d.Standings(round)
	estimates := make([]Estimate, len(standings))
	for i, standing := range standings {
		estimates[i] = f.byID[standing.Player.ID].estimate(f.lastDay)
	}
	return estimates
}

// whole rounds a rating, never to the 0 that means unrated.
func whole(rating float64) int { return max(1, min(model.MaxRating, int(math.Round(rating)))) }
