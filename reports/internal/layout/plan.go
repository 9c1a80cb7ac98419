package layout

import (
	"cmp"
	"slices"
	"sort"
)

// plan is a table fitted to a box: its type size, and which rows and columns go
// in each of its parts.
type plan struct {
	*measured
	header header
	notes  Text
	size   float64
	// across is how many of the grid's columns a part has.
	across  int
	widths  []float64
	heights []float64
	// extra is added to each row's height, to fill the box.
	extra float64
	spans []span
}

// span is the rows from first up to end. Its section's heading, if that is on an
// earlier part, is row carried; otherwise carried is -1.
type span struct{ first, end, carried int }

func (p *plan) tiles() int {
	if p.grid == 0 {
		return 1
	}
	return (p.grid + p.across - 1) / p.across
}

func (p *plan) parts() int { return p.tiles() * len(p.spans) }

const (
	sizeStep = 0.25
	// A table takes more pages rather than go below these sizes, unless
	// onePageSize lets it have just one.
	listSize, gridSize, onePageSize = 11, 8.5, 9
	aboveNotes                      = 6
)

// sizes bound a table's type, where they are not 0, and set that of its title.
type sizes struct{ title, least, most float64 }

// plan uses as few parts as comfortable type allows, then grows the type and the
// rows to fill them.
func (d *Document) plan(h Heading, m *measured, box Box, bounds sizes) *plan {
	p := &plan{measured: m, header: d.fitHeader(h, box.W, bounds.title), notes: d.fitNotes(m.Notes, box.W, bounds.title/4+3)}
	room := box.H - p.header.height() - p.notes.Height() - aboveNotes
	comfortable, limit := max(listSize, bounds.least), max(cmp.Or(bounds.most, 1.4*bounds.title), bounds.least)
	if m.grid > 0 {
		comfortable = max(gridSize, bounds.least)
		p.across = max(1, sort.Search(m.grid, func(n int) bool { return !m.fitsAcross(comfortable, n+1, box.W) }))
		p.across = (m.grid + p.tiles() - 1) / p.tiles()
	}
	limit = largest(MinSize, limit, func(size float64) bool { return m.fitsAcross(size, p.across, box.W) })
	spansAt := func(size float64) int {
		if size != p.size {
			d.setSize(p, size, box.W)
		}
		p.spans = p.paginate(room)
		return len(p.spans)
	}
	least := min(limit, comfortable)
	spans := spansAt(least)
	if smallest := max(onePageSize, bounds.least); spans > 1 && least > smallest && spansAt(smallest) == 1 {
		least, spans = smallest, 1
	}
	fits := func(size float64) bool { return spansAt(size) <= spans && !p.overflows(room) }
	spansAt(largest(least, limit, fits))
	p.extra = largest(0, 1.5*p.size+m.RowRoom/2, func(extra float64) bool {
		p.extra = extra
		return fits(p.size)
	})
	spansAt(p.size)
	return p
}

// largest returns the largest value, in steps from least to limit, that is ok;
// or least if none is.
func largest(least, limit float64, ok func(float64) bool) float64 {
	steps := sort.Search(int((limit-least)/sizeStep), func(i int) bool { return !ok(least + float64(i+1)*sizeStep) })
	return least + float64(steps)*sizeStep
}

func (d *Document) fitNotes(notes []string, width, size float64) Text {
	const mostLines = 8
	fitted := Text{style: Style{Size: max(MinSize, size)}}
	for _, note := range notes {
		if left := mostLines - len(fitted.lines); left > 0 {
			fitted.lines = append(fitted.lines, d.wrap(note, fitted.style, width, left).lines...)
		}
	}
	return fitted
}

func (d *Document) setSize(p *plan, size, width float64) {
	p.size, p.widths = size, p.measured.widths(size, p.across, width)
	p.heights = slices.Grow(p.heights[:0], len(p.Rows))
	// Rows are all as tall as those with a second line, to keep an even beat.
	usual := Leading * size
	for _, row := range p.Rows {
		for i := range row.Cells {
			if text, detail := p.Columns[i].sizes(size); row.Cells[i].Detail != "" || p.Columns[i].Align == Split {
				usual = max(usual, Leading*(text+detail))
			}
		}
	}
	space := 1 + 0.12*size
	for _, row := range p.Rows {
		if row.Cells == nil {
			p.heights = append(p.heights, d.fitHeading(row.Heading+continued, size, width).Height()+0.6*size)
			continue
		}
		height := usual
		for i := range p.fixed {
			if p.Columns[i].Wide {
				text, detail := d.fitCell(p, &row.Cells[i], i, p.widths[i])
				height = max(height, text.Height()+detail.Height())
			}
		}
		p.heights = append(p.heights, max(height+space, p.RowRoom))
	}
}

const continued = " (continued)"

func (d *Document) fitHeading(text string, size, width float64) Text {
	return d.Fit(text, Style{Size: max(smaller(size), min(size, 13)), Bold: true}, width-2*padding(size))
}

func (d *Document) fitCell(p *plan, cell *Cell, column int, width float64) (text, detail Text) {
	textSize, detailSize := p.Columns[column].sizes(p.size)
	width -= 2*padding(p.size) + p.indent(column, p.size)
	if p.Columns[column].Prose {
		return d.wrap(cell.Text, Style{Size: textSize, Bold: cell.Strong}, width, maxLines), d.Fit(cell.Detail, Style{Size: detailSize}, width)
	}
	return d.Fit(cell.Text, Style{Size: textSize, Bold: cell.Strong}, width), d.Fit(cell.Detail, Style{Size: detailSize}, width)
}
