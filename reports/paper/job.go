// Package paper prints sheets as a PDF or a preview: the tables of package reports, and forms
// such as result slips and certificates. sheets.go lists them.
package paper

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/internal/layout"
	"wallchart/reports/logo"
	"wallchart/reports/public"
	"wallchart/reports/region"
)

// Job says what to print.
type Job struct {
	Sheets []model.SheetName
	// Divisions is empty for all of them.
	Divisions []model.DivisionID
	// Round is 0 for each division's own: the round in play for pairings and slips,
	// and the latest results for standings and the like. In a job with both kinds,
	// results are those before the round in play.
	Round int
	// Paper is empty for the tournament's, or failing that the region's.
	Paper model.Paper
	// Blank leaves the wall chart, slips, score cards, badges and certificates to be filled in by hand.
	Blank bool
	// ByRank sorts the wall chart by rank in place of number.
	ByRank bool
	// PagePerClub gives each club its own pages of pairings by name, and of the roster.
	PagePerClub bool
	// NextOpponent adds the next round's game to the standings, if it is paired.
	NextOpponent bool
	// LargeType sets the sheets for the wall to be read from two metres, as the
	// tournament's stationery may too.
	LargeType bool
	// Certificates chooses who gets one.
	Certificates Recipients
	// Player is whose race to chart, or 0 for the leaders'.
	Player model.PlayerID
	// Club is the table that the club sheet prints.
	Club *reports.Table
	// Links are for the poster and the score cards.
	Links Links
	// Now is the time of printing. Zero is the present.
	Now time.Time
	// Progress, if not nil, is called as pages are drawn.
	Progress func(done, total int)
}

// printer plans the pages of one job.
type printer struct {
	Job
	event *model.Tournament
	doc   *layout.Document
	// forPlay is set when the job has a sheet for the round in play.
	forPlay bool
	// planned has the pages of each sheet.
	planned  [][]layout.Page
	warnings []string
}

// WritePDF prints a job's sheets, one kind after another. A division to which a
// sheet does not apply is left out with a warning; if that leaves nothing, or on
// any other fault in the job, nothing is written.
func WritePDF(w io.Writer, t *model.Tournament, job Job) (warnings []string, err error) {
	p, err := newPrinter(t, job)
	if err != nil {
		return nil, err
	}
	if job.Progress == nil {
		job.Progress = func(int, int) {}
	}
	missing, err := p.doc.Write(w, p.planned, job.Progress)
	if err != nil {
		return nil, err
	}
	return append(p.warnings, missingWarnings(t.Divisions, missing)...), nil
}

// newPrinter plans a job's pages.
func newPrinter(t *model.Tournament, job Job) (*printer, error) {
	chosen, err := findSheets(job.Sheets)
	if err != nil {
		return nil, err
	}
	divisions, err := findDivisions(t, job.Divisions)
	if err != nil {
		return nil, err
	}
	if job.Round < 0 {
		return nil, fmt.Errorf("there is no round %d", job.Round)
	}
	stationery, warnings, err := stationeryFor(t, job, chosen)
	if err != nil {
		return nil, err
	}
	job.LargeType = job.LargeType || t.Stationery.LargeType
	p := &printer{Job: job, event: t, doc: layout.New(stationery), warnings: warnings}
	p.forPlay = slices.ContainsFunc(chosen, func(s Sheet) bool { return s.timing == inPlay })
	reasons := p.planSheets(chosen, divisions)
	if len(p.planned) == 0 {
		return nil, errors.New("there is nothing to print: " + strings.Join(reasons, "; "))
	}
	for _, reason := range reasons {
		p.warnings = append(p.warnings, "not printed: "+reason)
	}
	return p, nil
}

func findDivisions(t *model.Tournament, ids []model.DivisionID) ([]*model.Division, error) {
	if len(t.Divisions) == 0 {
		return nil, errors.New("there is nothing to print: the tournament has no players")
	}
	if slices.ContainsFunc(ids, func(id model.DivisionID) bool { return t.Division(id) == nil }) {
		return nil, errors.New("that division is no longer in the tournament")
	}
	return slices.DeleteFunc(slices.Clone(t.Divisions), func(d *model.Division) bool {
		return len(ids) > 0 && !slices.Contains(ids, d.ID)
	}), nil
}

// planSheets plans each sheet for each division, and returns the reasons why any has no pages.
func (p *printer) planSheets(chosen []Sheet, divisions []*model.Division) (reasons []string) {
	keep := func(pages []layout.Page, err error) {
		if len(pages) > 0 {
			p.planned = append(p.planned, pages)
		} else if err != nil && !slices.Contains(reasons, err.Error()) {
			reasons = append(reasons, err.Error())
		}
	}
	for _, s := range chosen {
		if s.whole != nil {
			keep(s.whole(p, divisions))
		}
		if s.pages == nil {
			continue
		}
		for _, d := range divisions {
			keep(p.planSheet(s, d))
		}
	}
	return reasons
}

func (p *printer) planSheet(s Sheet, d *model.Division) ([]layout.Page, error) {
	switch {
	case p.Blank && s.hasBlank && (len(d.Players) > 0 || s.timing == inPlay):
		return s.pages(p, d, 0)
	case len(d.Players) == 0:
		return nil, fmt.Errorf("division %s has no players", d.Name)
	case s.timing == anyTime:
		return s.pages(p, d, 0)
	}
	round := cmp.Or(p.Round, d.PostedRound())
	switch {
	case round > len(d.Rounds) || round == 0 && s.timing == inPlay:
		return nil, fmt.Errorf("round %d of division %s is not paired", max(1, round), d.Name)
	case s.timing == inPlay:
	case d.DropsIn():
		round = cmp.Or(p.Round, len(d.Rounds))
	case p.forPlay:
		round = max(0, round-1)
	case p.Round == 0:
		round = d.LatestResults()
	}
	return s.pages(p, d, round)
}

// missingWarnings names the characters that printed as boxes, and the players whose names have them.
func missingWarnings(divisions []*model.Division, characters []string) []string {
	const mostNamed = 10
	if len(characters) == 0 {
		return nil
	}
	var names []string
	for _, d := range divisions {
		for _, p := range d.Players {
			if slices.ContainsFunc(characters, func(c string) bool { return strings.Contains(p.Name, c) }) {
				names = append(names, p.Name)
			}
		}
	}
	some := func(all []string, separator string) string {
		more := words.When(len(all) > mostNamed, fmt.Sprintf(" and %d more", len(all)-mostNamed))
		return strings.Join(all[:min(len(all), mostNamed)], separator) + more
	}
	return []string{"this computer has no font for “" + some(characters, " ") + "”, so a box is printed instead" +
		words.When(len(names) > 0, " (in "+some(names, ", ")+")") + ": install a font that has it, or change the spelling"}
}

// Preview is a job's pages, to be looked at before they are printed.
type Preview struct {
	// Pages is how many the PDF will have.
	Pages int
	// Warnings are WritePDF's, less those about fonts.
	Warnings []string

	drawing sync.Mutex
	printer *printer
}

// NewPreview plans a job, and fails where WritePDF would.
func NewPreview(t *model.Tournament, job Job) (*Preview, error) {
	p, err := newPrinter(t, job)
	if err != nil {
		return nil, err
	}
	return &Preview{Pages: len(slices.Concat(p.planned...)), Warnings: p.warnings, printer: p}, nil
}

// Picture draws a page, counted from 0, as large as fits in so many pixels. It is
// nil if there is no such page.
func (v *Preview) Picture(page, width, height int) image.Image {
	v.drawing.Lock()
	defer v.drawing.Unlock()
	for _, sheet := range v.printer.planned {
		if page >= 0 && page < len(sheet) {
			return v.printer.doc.Picture(sheet, page, width, height)
		}
		page -= len(sheet)
	}
	return nil
}

var paperSizes = map[model.Paper]layout.Size{model.A4: layout.A4, model.A3: layout.A3, model.Letter: layout.Letter}

func stationeryFor(t *model.Tournament, job Job, chosen []Sheet) (s layout.Stationery, warnings []string, err error) {
	paper := cmp.Or(job.Paper, t.Stationery.Paper)
	if paper == "" {
		paper = region.Paper()
	}
	size, known := paperSizes[paper]
	if !known {
		return s, nil, fmt.Errorf("“%s” is not a paper size: choose a4, a3 or letter", paper)
	}
	var titles []string
	for _, c := range chosen {
		titles = append(titles, c.Title)
	}
	s = layout.Stationery{
		Paper: size, Title: words.Dotted(t.Name, strings.Join(titles, ", ")),
		Event: t.Name, Place: words.Dotted(t.Venue, reports.EventDates(t)),
		Footer: []string{t.Stationery.Footer, reports.RulesLine(t)}, Printed: cmp.Or(job.Now, time.Now()),
	}
	if slices.Equal(job.Sheets, []model.SheetName{FrontPageSheet}) {
		s.Title = public.NamesOf(t).Mask(s.Title)
	}
	if job.Club != nil && t.Season.Club != "" {
		s.Event, s.Place = t.Season.Club, t.Venue
	}
	if len(t.Stationery.Logo) > 0 {
		// Another program may have put any picture in the file.
		s.Logo, err = logo.Prepare(t.Stationery.Logo)
		if err != nil {
			warnings = append(warnings, "the logo is left out: "+err.Error())
		}
	}
	return s, warnings, nil
}

func divisionTitle(d *model.Division) string { return words.Division(d.Name) }

// divisionsTitle heads a table that may cover several divisions.
func (p *printer) divisionsTitle(divisions []*model.Division) string {
	if n := len(divisions); n > 1 {
		return cmp.Or(words.When(n == len(p.event.Divisions), "All divisions"), words.Count(n, "division"))
	}
	return divisionTitle(divisions[0])
}
