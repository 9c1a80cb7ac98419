package rating

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
)

// Caption says which system made the estimates, and how far to trust it.
func (s System) Caption() string {
	return fmt.Sprintf("%s system, %s. Estimates from played games only: the association's own ratings are the official ones.", s.Title, s.Checked)
}

// Assumptions says what the system lacked for rounds 1 to round, and what it took instead.
func (s System) Assumptions(d *model.Division, round int) []string {
	var notes, noGames, noDeviation []string
	f := s.gather(d, round)
	for _, e := range f.active() {
		if e.old != 0 && s.UsesGames && !e.career.GamesKnown {
			noGames = append(noGames, e.player.Name)
		}
		if e.old != 0 && s.UsesDeviation && e.career.Deviation == 0 {
			noDeviation = append(noDeviation, e.player.Name)
		}
	}
	if s.OnWESPARatings(d) && s.Name != wespa.Name {
		notes = append(notes, "These start from the players' WESPA ratings.")
	}
	if len(noGames) > 0 {
		notes = append(notes, fmt.Sprintf("Career games are not given for %s: assumed %s.", words.ShortList(noGames), s.assumedGames))
	}
	if len(noDeviation) > 0 {
		notes = append(notes, fmt.Sprintf("No deviation is given for %s: assumed %s.", words.ShortList(noDeviation), s.assumedDeviation))
	}
	if s.Name == coco.Name && f.firstDay == "" && slices.ContainsFunc(f.entrants, func(e *entrant) bool { return e.career.LastPlayed != "" }) {
		notes = append(notes, "The event has no date, so no deviation grows with idle time.")
	}
	return notes
}

// Newcomers says how the system rates an unrated player.
func (s System) Newcomers() string { return s.newcomers }

// Kind names the list that a rating belongs to, as in "NASPA" or "Local".
type Kind string

// The kinds of rating that any event can hold.
const (
	Local Kind = "Local"
	WESPA Kind = "WESPA"
)

// Label is the kind as a form asks for it, such as "NASPA rating".
func (k Kind) Label() string { return string(k) + " rating" }

// OwnKind returns what Player.Rating holds in an event: a rating in its system,
// or a local one if it has chosen none. In an event rated by WESPA that is the
// WESPA rating, unless Player.WESPARating is in use beside it.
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

// Carried returns the players who took a rank, in standings order, as they would
// enter their next event: at their new ratings, with nothing that belongs to this one.
func Carried(d *model.Division) []model.Player {
	s := Of(d.Event())
	return s.Carry(d, s.Estimates(d, len(d.Rounds)))
}

// Carry is Carried for estimates already made.
func (s System) Carry(d *model.Division, estimates []Estimate) []model.Player {
	onWESPA, players := s.OnWESPARatings(d), make([]model.Player, len(estimates))
	for i, e := range estimates {
		if players[i] = e.Player.Entrant(); d.Event().Settings.Unrated {
			continue
		}
		rating, career := &players[i].Rating, &players[i].Career
		if onWESPA {
			rating, career = &players[i].WESPARating, &players[i].WESPACareer
		}
		if *career = e.Career; !s.EventOnly || e.Provisional {
			*rating = e.New
		}
	}
	return players
}
