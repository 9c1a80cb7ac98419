// Package rating estimates new ratings from a division's played games, as each
// association computes them. The association's own run is the official one.
package rating

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/standing"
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
	// EventOnly marks a system whose New rates this event alone, and does not replace Old.
	EventOnly bool

	// assumedGames and assumedDeviation say what is assumed for a player who lacks them, if the system needs them.
	assumedGames, assumedDeviation string
	// newcomers says how an unrated player is rated.
	newcomers string
	// rate fills in each entrant's result.
	rate func(*field)
}

// systems lists every system, the default first.
var systems = []System{sa, wespa, naspa, coco, absp, australia}

// Systems returns every system, the default first.
func Systems() []System { return slices.Clone(systems) }

// Named returns the system of that name, in any letter case.
func Named(name model.RatingSystem) (System, error) {
	names := make([]string, len(systems))
	for i, s := range systems {
		names[i] = string(s.Name)
		if name == "" || strings.EqualFold(names[i], strings.TrimSpace(string(name))) {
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
	f := s.newField(d, round)
	s.rate(f)
	standings := standing.Of(d, round)
	estimates := make([]Estimate, len(standings))
	for i, line := range standings {
		estimates[i] = f.byID[line.Player.ID].estimate(f.lastDay)
	}
	return estimates
}

// rounded rounds a rating and keeps it within the limits. It never returns 0, which means unrated.
func rounded(rating float64) int { return max(1, min(model.MaxRating, int(math.Round(rating)))) }

// Carried returns the players, in standings order, as they would enter their next event at their new ratings.
// Stand-bys are left out.
func Carried(d *model.Division) []model.Player {
	s := Of(d.Event())
	return s.Carry(d, s.Estimates(d, len(d.Rounds)))
}

// Carry is Carried for estimates already made.
func (s System) Carry(d *model.Division, estimates []Estimate) []model.Player {
	onWESPA, players := s.OnWESPARatings(d), make([]model.Player, len(estimates))
	for i, e := range estimates {
		players[i] = e.Player.Entrant()
		if d.Event().Settings.Unrated {
			continue
		}
		rating, career := &players[i].Rating, &players[i].Career
		if onWESPA {
			rating, career = &players[i].WESPARating, &players[i].WESPACareer
		}
		*career = e.Career
		if !s.EventOnly || e.Provisional {
			*rating = e.New
		}
	}
	return players
}

// Caption says which system made the estimates, and how far to trust it.
func (s System) Caption() string {
	return fmt.Sprintf("%s system, %s. "+
		"Estimates from played games only: the association's own ratings are the official ones.", s.Title, s.Checked)
}

// Assumptions returns a sentence for each input that the system lacked in rounds 1 to round, saying what it
// assumed.
func (s System) Assumptions(d *model.Division, round int) []string {
	var notes, noGames, noDeviation []string
	f := s.newField(d, round)
	for _, e := range f.active() {
		if e.old != 0 && s.assumedGames != "" && !e.career.GamesKnown {
			noGames = append(noGames, e.player.Name)
		}
		if e.old != 0 && s.assumedDeviation != "" && e.career.Deviation == 0 {
			noDeviation = append(noDeviation, e.player.Name)
		}
	}
	if s.OnWESPARatings(d) && s.Name != wespa.Name {
		notes = append(notes, "These start from the players' WESPA ratings.")
	}
	if len(noGames) > 0 {
		notes = append(notes, "Career games are not given for "+words.ShortList(noGames)+": assumed "+s.assumedGames+".")
	}
	if len(noDeviation) > 0 {
		notes = append(notes, "No deviation is given for "+words.ShortList(noDeviation)+": assumed "+s.assumedDeviation+".")
	}
	hasLastPlayed := func(e *entrant) bool { return e.career.LastPlayed != "" }
	if s.Name == coco.Name && f.firstDay == "" && slices.ContainsFunc(f.entrants, hasLastPlayed) {
		notes = append(notes, "The event has no date, so no deviation grows with idle time.")
	}
	return notes
}

// Newcomers says how the system rates an unrated player.
func (s System) Newcomers() string { return s.newcomers }
