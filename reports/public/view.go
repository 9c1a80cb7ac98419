// Package public decides what the public may see of a tournament. Every page, file and feed for the public
// is made from a View, by a package that cannot import the tournament.
package public

import (
	"sync"
	"time"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/club"
	"wallchart/model/exchange/listings"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/reports"
)

// PlayerID identifies a player within a View.
type PlayerID = model.PlayerID

// Source is what a View is made from. Only Event is needed.
type Source struct {
	Event *model.Tournament
	// Names saves work if they are those of an earlier state of the event.
	Names  *Names
	Notice string
	Clock  Clock
	// Club, if it is given, makes the season's table.
	Club *club.Club
	// Updated is when the event last changed.
	Updated time.Time
}

// Clock is the round clock: when it Ends if it is running, or what it Holds if it is paused.
type Clock struct {
	Ends  time.Time
	Holds time.Duration
}

// View is one state of an event, with nothing private in it. Its tables are made when they are asked for. It
// is safe for use by several goroutines, and nobody may change what it returns.
type View struct {
	Name, Place, Footer, Rules, Notice string
	// Logo is a PNG image, or nil.
	Logo    []byte
	Clock   Clock
	Updated time.Time
	// Divisions are those that have players.
	Divisions []*Division
	// Prizes and Season are nil if there are none to show.
	Prizes, Season *reports.Table
	// PrizesHeld is set if the event is over, and its winners wait for the prize-giving.
	PrizesHeld bool
	Mark       Mark

	// event is the copy that a redactor made.
	event *model.Tournament
	// Overall returns the teams' table over all divisions, and Entries the entry list. Each is nil if there is none.
	Overall, Entries func() reports.Table
}

// Of returns what the public may see. The caller must not change the tournament afterwards.
func Of(from Source) *View {
	names := from.Names.For(from.Event)
	r := newRedactor(from.Event, names)
	t := r.tournament()
	v := &View{
		Name: t.Name, Place: words.Dotted(t.Venue, reports.EventDates(t)), Footer: t.Stationery.Footer,
		Rules: reports.RulesLine(t), Notice: names.Mask(from.Notice), Logo: t.Stationery.Logo,
		Clock: from.Clock, Updated: from.Updated, event: t,
	}
	for _, d := range t.Divisions {
		if len(d.Players) > 0 {
			v.Divisions = append(v.Divisions, newDivision(d, r.estimates(d)))
		}
	}
	if over := len(v.Divisions) > 0 && reports.AllOver(t.Divisions); over && t.HoldsPrizes() {
		v.PrizesHeld = true
	} else if over {
		v.Prizes = r.prizes(t)
	}
	if booking.InUse(from.Event) {
		listed := r.withQueue(t)
		v.Entries = sync.OnceValue(func() reports.Table {
			table := reports.EntryList(listed)
			table.Stack(reports.PlaysForRole)
			return table
		})
	}
	if from.Club != nil {
		v.Season = seasonTable(from.Club, from.Event)
	}
	v.addOverall()
	v.Mark = MarkOf(from.Event)
	v.Mark.Name, v.Mark.Place = v.Name, v.Place
	return v
}

// addOverall offers the overall table if some team has players in several divisions.
func (v *View) addOverall() {
	round, home, spread := model.MaxRounds, map[string]*Division{}, false
	for _, d := range v.Divisions {
		if d.held {
			round = min(round, d.Ranked)
		}
		for i := range d.division.Players {
			if team := v.event.TeamOf(&d.division.Players[i]); team != "" && len(v.Divisions) > 1 {
				key := model.NameKey(team)
				spread, home[key] = spread || home[key] != nil && home[key] != d, d
			}
		}
	}
	if spread {
		v.Overall = sync.OnceValue(func() reports.Table {
			table := forPhone(topPlaces(reports.OverallTeams(v.event, round), v.event.Settings.Privacy.Places))
			if round < model.MaxRounds {
				table.Subtitle = heldNote
			}
			return table
		})
	}
}

// OverallTitle names the Overall table.
func (v *View) OverallTitle() string { return reports.TeamsTitle(v.event) + " overall" }

// Listings returns the games and the standings, as the commands list them.
func (v *View) Listings() (games, standings listings.Listing) {
	return listings.Games(v.event.Divisions, 0, 0), listings.Placings(v.event.Divisions, func(d *model.Division) []standing.Placing {
		if HoldsPlaces(d) {
			return shownPlacings(d, rankedRound(d))
		}
		return shownPlacings(d, len(d.Rounds))
	})
}
