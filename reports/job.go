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
	// Blank leaves the wall chart, slips and score cards to be filled in by hand.
	Blank bool
	// ByRank sorts the wall chart by rank in place of number.
	ByRank bool
	// PagePerClub gives each club its own pages of pairings by name, and of the roster.
	PagePerClub bool
	// NextOpponent adds the next round's game to the standings, if it is paired.
	NextOpponent bool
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
}

// WritePDF prints a job's sheets, one kind after another. A division to which a
// sheet does not apply is left out with a warning; if that leaves nothing, or on
// any other fault in the job, nothing is written.
func WritePDF(w io.Writer, t *model.Tournament, job Job) (warnings []string, err error) {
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
	p := &printer{Job: job, event: t, doc: layout.New(stationery)}
	p.forPlay = slices.ContainsFunc(chosen, func(s sheet) bool { return s.timing == inPlay })
	planned, reasons := p.plan(chosen, divisions)
	if len(planned) == 0 {
		return nil, errors.New("there is nothing to print: " + strings.Join(reasons, "; "))
	}
	if job.Progress == nil {
		job.Progress = func(int, int) {}
	}
	missing, err := p.doc.Write(w, planned, job.Progress)
	if err != nil {
		return nil, err
	}
	for _, reason := range reasons {
		warnings = append(warnings, "not printed: "+reason)
	}
	return append(warnings, missingWarnings(divisions, missing)...), nil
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
		if err == nil {
			planned = append(planned, pages)
		} else if !slices.Contains(reasons, err.Error()) {
			reasons = append(reasons, err.Error())
		}
	}
	for _, s := range chosen {
		if s.timing == wholeEvent {
			keep(p.prizes(divisions))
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
	round := cmp.Or(p.Round, d.CurrentRound())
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
