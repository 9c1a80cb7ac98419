package setup

import (
	"cmp"
	"time"

	"wallchart/model"
)

// Kind describes a kind of event. Its settings are the Defaults in the list of Settings.
type Kind struct {
	Name           model.EventKind
	Title, Summary string
	// ListExample shows how its players are listed.
	ListExample string
	// Hours is how long such an event usually has, to start the form from.
	Hours Hours
	// SeveralDays is set where that is common enough to ask.
	SeveralDays bool
	// Sanctioned is set where an association is worth asking for.
	Sanctioned bool
}

// Kinds lists the kinds of event, the simplest first.
func Kinds() []Kind {
	const rated = "Paste or type one player a line, with a rating if there is one:\nAda Anagram 1850\nBo Bingo 1620"
	const columns = "Paste cells from a spreadsheet, headings and all, or choose its file below:\n"
	return []Kind{
		{
			Name: model.ClubNight, Title: "Club night",
			Summary: "A few rounds for whoever has come.", ListExample: rated,
			Hours: Hours{Days: 1, Length: 3 * time.Hour, Round: 45 * time.Minute},
		},
		{
			Name: model.SchoolsEvent, Title: "Schools event",
			Summary:     "A division for each age group. Children of one school are kept apart, and schools are ranked as teams.",
			ListExample: columns + "Name, School, Age group\nAda Anagram, Hilltop Primary, Under 11",
			Hours:       Hours{Days: 1, Length: 5 * time.Hour, Round: 40 * time.Minute},
		},
		{
			Name: model.RatedOpen, Title: "Rated open",
			Summary: "Seeded by rating, with a checked file for the ratings officer at the end.", ListExample: rated,
			Hours: Hours{Days: 1, Length: 9 * time.Hour, Round: time.Hour}, SeveralDays: true, Sanctioned: true,
		},
		{
			Name: model.TeamEvent, Title: "Team event",
			Summary:     "Team against team, board by board. The list of players needs a Team column.",
			ListExample: columns + "Name, Team, Rating\nAda Anagram, Blanks, 1850",
			Hours:       Hours{Days: 1, Length: 8 * time.Hour, Round: time.Hour}, SeveralDays: true,
		},
	}
}

// KindOf returns an event's kind. One from another program or an earlier release has
// none saved, and is taken for the kind whose settings it has.
func KindOf(t *model.Tournament) model.EventKind {
	switch s := &t.Settings; {
	case s.Kind != "":
		return s.Kind
	case s.Schools:
		return model.SchoolsEvent
	case s.TeamMatches:
		return model.TeamEvent
	}
	return model.RatedOpen
}

func kindField() Field {
	var options []Choice
	for _, kind := range Kinds() {
		options = append(options, option(string(kind.Name), kind.Title, kind.Name))
	}
	f := oneOf(func(t *event) *model.EventKind { return &t.Settings.Kind }, options...)
	f.Get = func(t *event) string { return string(KindOf(t)) }
	return f.then(followKind)
}

// followKind gives the new kind's default to each setting that still has the old kind's.
func followKind(before, t *event) error {
	for _, s := range Settings() {
		if s.Defaults != nil && s.Get(t) == s.defaultFor(KindOf(before)) {
			if err := s.set(t, s.defaultFor(KindOf(t))); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s Setting) defaultFor(kind model.EventKind) string {
	return cmp.Or(s.Defaults[kind], s.Get(model.New("")))
}
