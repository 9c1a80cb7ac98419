// Package intake reviews a roster before anyone is added: what it holds, what in it
// could be mended, and what the import would do.
package intake

import (
	"regexp"
	"slices"

	"wallchart/model"
	"wallchart/model/exchange/entrants"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/headings"
	"wallchart/model/exchange/rosterfile"
	"wallchart/model/words"
)

// Review is a roster on its way into a tournament, with the director's choices so far.
type Review struct {
	// Roster's Columns may be changed between calls of Findings.
	Roster *rosterfile.Roster
	event  *model.Tournament
	chosen map[Topic]bool
}

// Topic identifies an Offer from one call of Findings to the next.
type Topic string

// Offer is a change to the roster that the director can take or leave.
type Offer struct {
	Topic Topic
	Text  string
	// Question marks one that is not safe to take until the director says so.
	Question, Taken bool
}

// Tally is how many players have one value, such as a school.
type Tally struct {
	Name    string
	Players int
}

// Findings are what a roster gives under its present columns and the offers taken.
type Findings struct {
	Entries                 []entrants.Entry
	Divisions, Clubs, Teams []Tally
	Offers                  []Offer
	Warnings                []flaw.Warning
}

var (
	ageHeading = regexp.MustCompile(`(?i)\bage[ _-]?(?:group|categor|band|range|section|bracket)|^\s*(?:school )?year(?:[ _-]?group)?\s*$`)
	ageValue   = regexp.MustCompile(`(?i)^(?:u|under)[ -]?\d\d?s?\b`)
	mobility   = regexp.MustCompile(`(?i)wheel ?chair|crutches|mobility`)
)

// New begins a review. In a schools event, age groups become divisions.
func New(t *model.Tournament, roster *rosterfile.Roster) *Review {
	for c, heading := range roster.Headers {
		free := roster.Columns[c] == headings.Ignored || roster.Columns[c] == headings.Class
		if t.Settings.Schools && free && !slices.Contains(roster.Columns, headings.Division) &&
			(ageHeading.MatchString(heading) || ageValue.MatchString(roster.Sample(c))) {
			roster.Columns[c] = headings.Division
		}
	}
	findExtras(t, roster)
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
	f.entered = slices.Collect(r.event.Everyone)
	f.Entries, f.Warnings = r.Roster.Entries()
	entrants.Recognise(r.event, f.Entries)
	for _, g := range []grouping{divisions, clubs, teams, classes} {
		f.mergeNearMisses(g)
	}
	f.mendNames("turn", "Turn %s round", words.GivenFirst)
	f.mendNames("case", "Mend the capitals of %s", words.MendCase)
	if IsForm(f.Entries) {
		f.joinResponses()
		f.markNamesakes()
		f.noteSharedAddresses()
		f.offerToOverrule()
	} else {
		f.dropRepeats()
		f.markNamesakes()
	}
	f.noteLookalikes()
	f.noteMissingSchools()
	f.noteMobility()
	f.Divisions, f.Clubs, f.Teams = f.tally(divisions), f.tally(clubs), f.tally(teams)
	return f.Findings
}

func (f *finder) noteMissingSchools() {
	for _, e := range f.Entries {
		if f.event.Settings.Schools && slices.Contains(f.Roster.Columns, headings.Club) && f.event.TeamOf(&e.Player) == "" {
			f.warn(e.Line, "%s has no school, and will count for none", e.Player.Name)
		}
	}
}

func (f *finder) noteMobility() {
	for _, e := range f.Entries {
		if word := mobility.FindString(e.Player.Note); word != "" && e.Player.FixedTable == 0 && e.Known == nil {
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

// offer lists a change, and reports whether to make it. A safe change is made unless the director
// unticks it.
func (f *finder) offer(topic Topic, safe bool, text string) bool {
	taken, chosen := f.chosen[topic]
	taken = taken || safe && !chosen
	f.Offers = append(f.Offers, Offer{topic, text, !safe, taken})
	return taken
}

// WithoutDivision returns the positions of the entries that need a division, name none and are not yet in the tournament.
func WithoutDivision(t *model.Tournament, entries []entrants.Entry) (positions []int) {
	entered := map[string]bool{}
	for p := range t.Everyone {
		entered[entrants.Key(p.Name)] = true
	}
	for i, e := range entries {
		placed := e.Skipped || e.Known != nil || e.Signup != nil && e.Signup.Status != "" && e.Signup.Status != model.Entered
		if e.Division == "" && !placed && !entered[entrants.Key(e.Player.Name)] {
			positions = append(positions, i)
		}
	}
	return positions
}

// NamesDivisions reports whether any entry has a division of its own.
func NamesDivisions(entries []entrants.Entry) bool {
	return slices.ContainsFunc(entries, func(e entrants.Entry) bool { return e.Division != "" })
}

// IsPlain reports whether a roster has only names and ratings, and nothing doubtful, so needs no review.
func IsPlain(roster *rosterfile.Roster) bool {
	entries, warnings := roster.Entries()
	return len(warnings) == 0 && !slices.ContainsFunc(entries, func(e entrants.Entry) bool {
		return e.Duplicate || e.Signup != nil || e.Division+e.Player.Team+e.Player.Club+e.Player.Class != ""
	})
}
