package paper

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/internal/layout"
	"wallchart/reports/logo"
	"wallchart/reports/region"
)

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
		Paper: size, Title: dotted(t.Name, strings.Join(titles, ", ")),
		Event: t.Name, Place: dotted(t.Venue, reports.EventDates(t)),
		Footer: []string{t.Stationery.Footer, reports.RulesLine(t)}, Printed: cmp.Or(job.Now, time.Now()),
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
		return cmp.Or(when(n == len(p.event.Divisions), "All divisions"), words.Count(n, "division"))
	}
	return divisionTitle(divisions[0])
}

// dotted joins the parts that are not empty.
func dotted(parts ...string) string { return words.Join(" · ", parts...) }

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
