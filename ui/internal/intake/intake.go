// Package intake reviews a roster before anyone is added: what it holds, what in it
// could be mended, and what the import would do.
package intake

import (
	"cmp"
	"regexp"
	"slices"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
)

// Review is a roster on its way into a tournament, with the director's choices so far.
type Review struct {
	// Roster's Columns may be changed between calls of Findings.
	Roster *exchange.Roster
	event  *model.Tournament
	chosen map[Topic]bool
}

// Topic identifies an Offer from one call of Findings to the next.
type Topic string

// Offer is a change to the roster that the director can take or leave.
type Offer struct {
	Topic Topic
	Text  string
	Taken bool
}

// Tally is how many players have one value, such as a school.
type Tally struct {
	Name    string
	Players int
}

// Findings are what a roster gives under its present columns and the offers taken.
type Findings struct {
	Entries                 []exchange.Entry
	Divisions, Clubs, Teams []Tally
	Offers                  []Offer
	Warnings                []exchange.Warning
}

var (
	ageHeading = regexp.MustCompile(`(?i)\bage[ _-]?(?:group|categor|band|range|section|bracket)|^\s*(?:school )?year(?:[ _-]?group)?\s*$`)
	ageValue   = regexp.MustCompile(`(?i)^(?:u|under)[ -]?\d\d?s?\b`)
	mobility   = regexp.MustCompile(`(?i)wheel ?chair|crutches|mobility`)
)

// New begins a review. In a schools event, age groups become divisions.
func New(t *model.Tournament, roster *exchange.Roster) *Review {
	for c, heading := range roster.Headers {
		free := roster.Columns[c] == exchange.FieldIgnored || roster.Columns[c] == exchange.FieldClass
		if t.Settings.Schools && free && !slices.Contains(roster.Columns, exchange.FieldDivision) &&
			(ageHeading.MatchString(heading) || ageValue.MatchString(roster.Sample(c))) {
			roster.Columns[c] = exchange.FieldDivision
		}
	}
	return &Review{Roster: roster, event: t, chosen: map[Topic]bool{}}
}

// Choose takes an offer or leaves it.
func (r *Review) Choose(topic Topic, taken bool) { r.chosen[topic] = taken }

// finder gathers Findings.
type finder struct {
	*Review
	Findings
	entered []*model.Player
}

// Findings reads the roster afresh.
func (r *Review) Findings() Findings {
	f := finder{Review: r}
	for _, d := range r.event.Divisions {
		for i := range d.Players {
			f.entered = append(f.entered, &d.Players[i])
		}
	}
	f.Entries, f.Warnings = r.Roster.Entries()
	for _, g := range []grouping{divisions, clubs, teams, classes} {
		f.mergeNearMisses(g)
	}
	f.mendNames("turn", "Turn %s round", words.GivenFirst)
	f.mendNames("case", "Mend the capitals of %s", words.MendCase)
	f.dropRepeats()
	f.markNamesakes()
	f.noteLookalikes()
	f.noteMissingSchools()
	f.noteMobility()
	f.Divisions, f.Clubs, f.Teams = f.tally(divisions), f.tally(clubs), f.tally(teams)
	return f.Findings
}

func (f *finder) noteMissingSchools() {
	for _, e := range f.Entries {
		if f.event.Settings.Schools && slices.Contains(f.Roster.Columns, exchange.FieldClub) && f.event.TeamOf(&e.Player) == "" {
			f.Warnings = append(f.Warnings, exchange.Warning{Line: e.Line, Text: e.Player.Name + " has no school, and will count for none"})
		}
	}
}

func (f *finder) noteMobility() {
	for _, e := range f.Entries {
		if word := mobility.FindString(e.Player.Note); word != "" && e.Player.FixedTable == 0 {
			f.warn(e.Line, "%s has the note “%s”: once they are in, Edit can give them a fixed table", e.Player.Name, word)
		}
	}
}

// Unanswered counts the offers that wait for a tick, and that the director has not touched.
func (r *Review) Unanswered(offers []Offer) (n int) {
	for _, o := range offers {
		_, chosen := r.chosen[o.Topic]
		n += count(!o.Taken && !chosen)
	}
	return n
}

// offer lists a change, and reports whether it is taken. Until the director
// chooses, a safe one is.
func (f *finder) offer(topic Topic, safe bool, text string) bool {
	taken, chosen := f.chosen[topic]
	taken = taken || safe && !chosen
	f.Offers = append(f.Offers, Offer{topic, text, taken})
	return taken
}

// Import adds and updates players, those with no division of their own going into
// one given. It counts them in merged, and gives new divisions a plan.
func Import(entries []exchange.Entry, into model.DivisionID, merged *exchange.Merged) director.Change {
	return director.Change{Label: "Import " + words.Count(len(entries), "player"), Edit: func(t *model.Tournament) (err error) {
		only := len(t.Divisions) == 1
		if err := addDivisions(t, entries); err != nil {
			return err
		}
		if *merged, err = exchange.MergeRoster(t, into, entries); err != nil {
			return err
		}
		// A roster that names its own divisions leaves the starting one with no use.
		if d := t.Division(into); d != nil && len(d.Players) == 0 && only && len(t.Divisions) > 1 {
			t.RemoveDivision(d.ID)
		}
		return director.SuggestMissingPlans(t, cmp.Or(t.Settings.RoundsWanted, t.Divisions[0].Plan.Rounds()))
	}}
}

// addDivisions puts a schools event's age groups in order, whoever entered first.
func addDivisions(t *model.Tournament, entries []exchange.Entry) error {
	if !t.Settings.Schools {
		return nil
	}
	f := finder{Findings: Findings{Entries: entries}}
	for _, group := range f.tally(divisions) {
		if t.DivisionNamed(group.Name) == nil {
			if _, err := t.AddDivision(group.Name); err != nil {
				return err
			}
		}
	}
	return nil
}

// Homeless returns the positions of the newcomers who have no division, in a
// roster that gives the others one.
func Homeless(t *model.Tournament, entries []exchange.Entry) []int {
	if !slices.ContainsFunc(entries, func(e exchange.Entry) bool { return e.Division != "" }) {
		return nil
	}
	var homeless []int
	for i, e := range entries {
		if e.Division == "" && !slices.ContainsFunc(t.Divisions, func(d *model.Division) bool { return d.PlayerNamed(e.Player.Name) != nil }) {
			homeless = append(homeless, i)
		}
	}
	return homeless
}
