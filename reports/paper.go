package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"wallchart/model"
	"wallchart/model/prize"
	"wallchart/reports/internal/layout"
	"wallchart/reports/internal/region"
)

var paperSizes = map[model.Paper]layout.Size{model.A4: layout.A4, model.A3: layout.A3, model.Letter: layout.Letter}

// LocalCurrency returns the sign of the money in this computer's region.
func LocalCurrency() string { return prize.CurrencyOf(region.Here()) }

func regionPaper(country string) model.Paper {
	letterRegions := []string{"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}
	if slices.Contains(letterRegions, strings.ToUpper(country)) {
		return model.Letter
	}
	return model.A4
}

func stationeryFor(t *model.Tournament, job Job, chosen []sheet) (s layout.Stationery, warnings []string, err error) {
	paper := cmp.Or(job.Paper, t.Stationery.Paper)
	if paper == "" {
		paper = regionPaper(region.Here())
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
		Event: t.Name, Place: dotted(t.Venue, eventDates(t)),
		Footer: []string{t.Stationery.Footer, rulesLine(t)}, Printed: job.Now,
	}
	if s.Printed.IsZero() {
		s.Printed = time.Now()
	}
	if len(t.Stationery.Logo) > 0 {
		// Another program may have put any picture in the file.
		if s.Logo, err = PrepareLogo(t.Stationery.Logo); err != nil {
			warnings = append(warnings, "the logo is left out: "+err.Error())
		}
	}
	return s, warnings, nil
}

// noTable stands for the table of a player with no game.
const noTable = "–"

// roomyRows is the most rows of two lines that a page holds in large type.
const roomyRows = 16

var paperAligns = map[Align]layout.Align{Left: layout.Left, Right: layout.Right, Centre: layout.Centre}

// onPaper returns the table for the layout layer, ready for a sheet's own touches.
func (t *Table) onPaper() *layout.Table {
	paper := &layout.Table{Notes: t.Notes, Rows: make([]layout.Row, len(t.Rows))}
	for _, c := range t.Columns {
		paper.Columns = append(paper.Columns, layout.Column{Title: c.Title, Align: paperAligns[c.Align], Wide: c.Wide, Minor: c.Minor})
	}
	for i, row := range t.Rows {
		paper.Rows[i].Heading = row.Heading
		if row.Cells == nil {
			continue
		}
		paper.Rows[i].Cells = make([]layout.Cell, len(row.Cells))
		for j, c := range row.Cells {
			paper.Rows[i].Cells[j] = layout.Cell{Text: c.Text, Detail: c.Detail, Strong: c.Strong, Shaded: c.Mark == Won}
			// Side by side, a player's number and a table's must look different.
			if cell := &paper.Rows[i].Cells[j]; c.Text != "" && c.Text != noTable {
				cell.Text = when(t.Columns[j].role == numberRole, "#") + c.Text
				cell.Boxed = t.Columns[j].role == tableRole
			}
		}
	}
	return paper
}

// onGrid is onPaper for a table that ends in equal columns, from first on.
func (t *Table) onGrid(first int) *layout.Table {
	paper := t.onPaper()
	paper.GridFrom, paper.Ruled = first, true
	return paper
}

func (t *Table) headingIn(d *model.Division) layout.Heading {
	return layout.Heading{Title: t.Title, Division: divisionTitle(d), Subtitle: t.Subtitle, Caution: t.Caution}
}

// list plans the pages of a table that needs no touches.
func (p *printer) list(d *model.Division, t Table) []layout.Page {
	return p.doc.Table(t.headingIn(d), t.onPaper())
}

// forTheWall plans a table that is to be posted. Where it helps, the columns in
// the given roles go under their neighbours. It uses the table up.
func (p *printer) forTheWall(heading layout.Heading, t Table, stackable ...role) []layout.Page {
	forms := []*layout.Table{t.onPaper()}
	for _, r := range stackable {
		t.stack(r)
	}
	if len(t.Columns) < len(forms[0].Columns) {
		forms = append(forms, t.onPaper())
	}
	for _, form := range forms {
		form.Large = p.LargeType
	}
	return p.doc.Table(heading, forms...)
}
