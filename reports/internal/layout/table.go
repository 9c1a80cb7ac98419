package layout

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"wallchart/reports"
)

// Good eyes read capitals of 3 mm at two metres. Large type has them 6 mm tall in
// a list, and 4.5 mm in a grid, which would otherwise have one column a page.
const largeList, largeGrid = 24, 18

// Table plans a table's pages, taking as many as large type needs if that is asked for. Given other
// forms of the table, it takes one, or turns the paper, if that saves pages or gives clearly larger type.
func (d *Document) Table(h Heading, large bool, forms ...*reports.Table) []Page {
	measured := make([]*measured, len(forms))
	for i, form := range forms {
		measured[i] = d.measure(form)
	}
	least := 0.0
	if large && forms[0].GridFrom > 0 {
		least = largeGrid
	} else if large {
		least = largeList
	}
	if d.stationery.Paper == A3 {
		// Whoever loads A3 wants larger type first, and fewer pages second.
		onA4, _ := d.bestPlan(h, measured, A4, least)
		least = clearlyLarger * onA4.size
	}
	best, paper := d.bestPlan(h, measured, d.stationery.Paper, least)
	pages := make([]Page, best.parts())
	for i := range pages {
		pages[i] = Page{size: paper, draw: func(c *Canvas) { c.drawPart(best, i, d.body(paper)) }}
	}
	return pages
}

const clearlyLarger = 1.1

func (d *Document) bestPlan(h Heading, forms []*measured, upright Size, least float64) (best *plan, paper Size) {
	least = sizeStep * math.Ceil(least/sizeStep)
	for _, size := range []Size{upright, upright.turned()} {
		for _, m := range forms {
			p := d.plan(h, m, d.body(size), sizes{title: titleSize(upright), least: least, most: m.MaxSize * upright.W / A4.W})
			switch {
			case best == nil:
			case p.size < least || best.size < least:
				if p.size <= best.size {
					continue
				}
			case p.parts() > best.parts(), p.parts() == best.parts() && p.size <= clearlyLarger*best.size:
				continue
			}
			best, paper = p, size
		}
	}
	return best, paper
}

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

// span is the rows from first up to end. If their section began on an earlier part,
// carried is the row of its heading, and otherwise -1.
type span struct {
	first, end, carried int
	height              float64
}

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

// sizes are the size of a table's title, and the least and most for its type, where not 0.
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
			fitted.lines = append(fitted.lines, d.Wrap(note, fitted.style, width, left).lines...)
		}
	}
	return fitted
}

func (d *Document) setSize(p *plan, size, width float64) {
	p.size, p.widths = size, p.measured.widths(size, p.across, width)
	p.heights = slices.Grow(p.heights[:0], len(p.Rows))
	// Rows are all as tall as those with a second line, so that the table looks even.
	usual := Leading * size
	for _, row := range p.Rows {
		for i := range row.Cells {
			if text, detail := lineSizes(&p.Columns[i], size); row.Cells[i].Detail != "" || p.Columns[i].Align == reports.Split {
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

func (d *Document) fitCell(p *plan, cell *reports.Cell, column int, width float64) (text, detail Text) {
	textSize, detailSize := lineSizes(&p.Columns[column], p.size)
	width -= 2*padding(p.size) + p.indent(column, p.size)
	style, detail := Style{Size: textSize, Bold: cell.Strong}, d.Fit(cell.Detail, Style{Size: detailSize}, width)
	if p.Columns[column].Prose {
		return d.Wrap(cell.Text, style, width, maxLines), detail
	}
	return d.Fit(cell.Text, style, width), detail
}

func (p *plan) titleHeight() float64 {
	if !slices.ContainsFunc(p.Columns, func(c reports.Column) bool { return c.Title != "" }) {
		return 0
	}
	return 2 * titleStyle(p.size).Size
}

func (p *plan) rowHeight(i int) float64 {
	if p.Rows[i].Cells == nil {
		return p.heights[i] + p.extra/2
	}
	return p.heights[i] + p.extra
}

// paginate breaks the rows into spans no taller than room. There is always one.
func (p *plan) paginate(room float64) []span {
	room -= p.titleHeight()
	var spans []span
	current, heading := span{carried: -1}, -1
	for i := range p.Rows {
		isHeading := p.Rows[i].Cells == nil
		followsHeading := i > 0 && p.Rows[i-1].Cells == nil && !isHeading
		if i > current.first && !followsHeading && current.height+p.keptHeight(i, room) > room {
			spans = append(spans, current)
			current = span{first: i, carried: -1}
			if !isHeading && heading >= 0 {
				current.carried, current.height = heading, p.rowHeight(heading)
			}
		}
		if isHeading {
			heading = i
		}
		current.end = i + 1
		current.height += p.rowHeight(i)
	}
	return append(spans, current)
}

// overflows reports whether some span is too tall, having no place to break.
func (p *plan) overflows(room float64) bool {
	return slices.ContainsFunc(p.spans, func(s span) bool { return p.titleHeight()+s.height > room+tolerance })
}

// keptHeight is the height of a row with those that must stay on its page. A heading
// keeps all of a short section, or the first row of a long one.
func (p *plan) keptHeight(i int, room float64) float64 {
	height := p.rowHeight(i)
	if p.Rows[i].Cells != nil || i+1 == len(p.Rows) {
		return height
	}
	for next := i + 1; next < len(p.Rows) && p.Rows[next].Cells != nil; next++ {
		height += p.rowHeight(next)
		if height > room/2 {
			return p.rowHeight(i) + p.rowHeight(i+1)
		}
	}
	return height
}
