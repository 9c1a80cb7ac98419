package setup

import (
	"fmt"
	"strings"

	"wallchart/model"
	"wallchart/model/rating"
	"wallchart/model/words"
)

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
