package setup

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"wallchart/model"
	"wallchart/model/rating"
	"wallchart/model/words"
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
			Summary: "A few rounds for whoever has come, or an evening at which people come and go.", ListExample: rated,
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

// kindOf returns an event's kind. One from another program or an earlier release has
// none saved, and is taken for the kind whose settings it has.
func kindOf(t *model.Tournament) model.EventKind {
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
	f.Get = func(t *event) string { return string(kindOf(t)) }
	return f.then(followKind)
}

// followKind gives the new kind's default to each setting that still has the old kind's.
func followKind(before, t *event) error {
	for _, s := range Settings() {
		if s.Defaults != nil && s.Get(t) == s.defaultFor(kindOf(before)) {
			if err := s.set(t, s.defaultFor(kindOf(t))); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s Setting) defaultFor(kind model.EventKind) string {
	return cmp.Or(s.Defaults[kind], s.Get(model.New("")))
}

// Submission is the kind of file that an association takes.
type Submission int

// The submissions.
const (
	TOUFile Submission = iota
	NASPAFile
	TshFolder
)

var submissionTitles = [...]string{"a .TOU file", "one text file in tsh's form", "a tsh folder"}

// association is a preset: it fills in ordinary settings, which can then be changed.
type association struct {
	name   model.Association
	title  string
	system model.RatingSystem
	takes  Submission
	paper  model.Paper
	// margin is the spread of a bye and of an absence.
	margin int
}

var associations = []association{
	{"sa", "SA (Singapore)", "sa", TOUFile, model.A4, 50},
	{"wespa", "WESPA", "wespa", TOUFile, model.A4, 100},
	{"naspa", "NASPA", "naspa", NASPAFile, model.Letter, 50},
	{"coco", "CoCo", "coco", TOUFile, model.Letter, 50},
	{"absp", "ABSP", "absp", TshFolder, model.A4, 100},
	{"australia", "Scrabble Australia", "australia", TOUFile, model.A4, 50},
}

// associationOf returns the zero value for an event with none.
func associationOf(t *model.Tournament) association {
	for _, a := range associations {
		if strings.EqualFold(string(a.name), string(t.Sanction.Association)) {
			return a
		}
	}
	return association{}
}

// SubmissionOf returns the file that the event's association takes, or with none a .TOU.
func SubmissionOf(t *model.Tournament) Submission { return associationOf(t).takes }

func associationField() Field {
	options := []Choice{option("none", "None", model.Association(""))}
	for _, a := range associations {
		o := option(string(a.name), a.title, a.name)
		o.Help = fmt.Sprintf("It takes %s. Its preset is %s paper and byes of %d, which can be changed afterwards.",
			submissionTitles[a.takes], words.Capital(string(a.paper)), a.margin)
		options = append(options, o)
	}
	return oneOf(func(t *event) *model.Association { return &t.Sanction.Association }, options...).then(followAssociation)
}

func followAssociation(_, t *event) error {
	if a := associationOf(t); a.name != "" {
		t.Sanction.System, t.Stationery.Paper, t.Settings.Unrated = a.system, a.paper, false
		SetByeMargin(t, a.margin)
	}
	return nil
}

func systemField() Field {
	var options []Choice
	for _, s := range rating.Systems() {
		o := option(string(s.Name), s.Title, s.Name)
		o.Help = words.Capital(s.Checked) + ". The players' ratings are taken as " + s.Title + " ratings."
		options = append(options, o)
	}
	return oneOf(func(t *event) *model.RatingSystem { return &t.Sanction.System }, options...)
}
