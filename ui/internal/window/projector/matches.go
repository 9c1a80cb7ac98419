package projector

import (
	"fmt"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/ui/internal/kit"
)

// matchSlides returns the ties of round n and of the last to have results, or the
// parts of a bracket that are in play.
func matchSlides(d *model.Division, n int) []slide {
	var slides []slide
	for _, part := range reports.BracketParts(d, n) {
		if part.InPlay {
			slides = append(slides, slide{title: words.Join(" · ", "Knock-out", part.Title), bracket: &part})
		}
	}
	if latest := d.LatestResults(); latest != n {
		slides = append(slides, tieSlide(d, latest))
	}
	return append(slides, tieSlide(d, n))
}

// tieSlide has no rows if the round has no ties.
func tieSlide(d *model.Division, n int) slide {
	s, table := slide{title: fmt.Sprintf("Round %d matches", n)}, reports.Ties(d, n, n)
	for _, column := range table.Columns {
		if !column.Minor {
			s.columns = append(s.columns, kit.Column{Title: column.Title, Grow: column.Wide})
		}
	}
	for _, row := range table.Rows {
		cells := make([]kit.Cell, len(s.columns))
		for i := range cells {
			cells[i] = kit.Cell{Text: row.Cells[i].Text, Bold: row.Cells[i].Strong}
		}
		s.rows = append(s.rows, kit.Row{Cells: cells})
	}
	return s
}
