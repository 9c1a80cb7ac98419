package reports

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/reports/internal/layout"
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
	// Season is what the season sheet prints.
	Season *club.Season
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
	// planned has the pages of each sheet, and warnings what is amiss with them.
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
	p.forPlay = slices.ContainsFunc(chosen, func(s sheet) bool { return s.timing == inPlay })
	var reasons []string
	if p.planned, reasons = p.plan(chosen, divisions); len(p.planned) == 0 {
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

// plan returns the pages of each sheet for each division, and why any has none.
func (p *printer) plan(chosen []sheet, divisions []*model.Division) (planned [][]layout.Page, reasons []string) {
	keep := func(pages []layout.Page, err error) {
		if len(pages) > 0 {
			planned = append(planned, pages)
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
	return planned, reasons
}

func (p *printer) planSheet(s sheet, d *model.Division) ([]layout.Page, error) {
	switch {
	case p.Blank && s.blank != nil && (len(d.Players) > 0 || s.timing == inPlay):
		return s.blank(p, d), nil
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
	case p.forPlay:
		round = max(0, round-1)
	case p.Round == 0:
		round = d.LatestResults()
	}
	return s.pages(p, d, round)
}

// missingWarnings says what printed as a box, and in whose name.
func missingWarnings(divisions []*model.Division, missing []layout.Missing) []string {
	const mostNamed = 10
	if len(missing) == 0 {
		return nil
	}
	var characters, names []string
	for _, m := range missing {
		characters = append(characters, string(m))
	}
	for _, d := range divisions {
		for _, p := range d.Players {
			if slices.ContainsFunc(characters, func(c string) bool { return strings.Contains(p.Name, c) }) {
				names = append(names, p.Name)
			}
		}
	}
	some := func(all []string, separator string) string {
		more := len(all) - mostNamed
		return strings.Join(all[:min(len(all), mostNamed)], separator) + when(more > 0, fmt.Sprintf(" and %d more", more))
	}
	return []string{fmt.Sprintf("this computer has no font for “%s”, so a box is printed instead%s: install a font that has it, or change the spelling",
		some(characters, " "), when(len(names) > 0, " (in "+some(names, ", ")+")"))}
}
