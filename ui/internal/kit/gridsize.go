package kit

import "slices"

const (
	detailScale = 0.84
	// A growing column is shortened to no less than this many times the type size.
	narrowestGrow = 9
	// It gains at most this many times the type size, since a wider gap makes rows hard to follow.
	mostGrowth = 11
)

func (g *Grid) cellPadding() float32  { return g.TextSize * 0.7 }
func (g *Grid) headerHeight() float32 { return float32(int(g.TextSize * 2)) }

func (g *Grid) rowHeight() float32 {
	if g.twoLines {
		return float32(int(g.TextSize * 3))
	}
	return float32(int(g.TextSize * 2))
}

func (g *Grid) headerStyle() Style { return Style{Size: g.TextSize * 0.9, Bold: true, Tone: Muted} }

// measure finds each column's natural width. Measuring is slow, so only the
// texts nearly as long as the longest are measured, and only some of those.
func (g *Grid) measure() {
	g.natural, g.twoLines = make([]float32, len(g.columns)), false
	for c, column := range g.columns {
		var texts, details []string
		width := g.headerStyle().measure(column.Title).Width
		if g.OnHeader != nil {
			width += g.TextSize * 0.6 // room for an icon, so that sorting moves no column
		}
		for _, row := range g.rows {
			if c >= len(row.Cells) {
				continue
			}
			cell := &row.Cells[c]
			texts, details = keepLongest(texts, cell.Text), keepLongest(details, cell.Detail)
			g.twoLines = g.twoLines || cell.Detail != ""
			if cell.Icon != nil {
				width = max(width, g.TextSize*1.4)
			}
		}
		for _, text := range texts {
			width = max(width, Style{Size: g.TextSize, Bold: true}.measure(text).Width)
		}
		for _, text := range details {
			width = max(width, Style{Size: g.TextSize * detailScale}.measure(text).Width)
		}
		g.natural[c] = float32(int(width + 2*g.cellPadding() + 3))
	}
}

func keepLongest(kept []string, text string) []string {
	const most = 12
	if text == "" || len(kept) == most && len(text) <= len(kept[most-1]) || slices.Contains(kept, text) {
		return kept
	}
	at, _ := slices.BinarySearchFunc(kept, text, func(a, b string) int { return len(b) - len(a) })
	kept = slices.Insert(kept, at, text)
	return kept[:min(most, len(kept))]
}

// widths fits the columns to the grid.
func (g *Grid) widths() []float32 {
	widths := slices.Clone(g.natural)
	spare := g.Size().Width - 4
	var growing, slack float32
	floor := g.TextSize * narrowestGrow
	for c, column := range g.columns {
		spare -= widths[c]
		if column.Grow {
			growing++
			slack += max(0, widths[c]-floor)
		}
	}
	for c, column := range g.columns {
		if given := min(-spare, widths[c]-floor); column.Yields && given > 0 {
			widths[c], spare, slack = widths[c]-given, spare+given, slack-given
		}
	}
	for c, column := range g.columns {
		switch {
		case !column.Grow:
		case spare >= 0:
			widths[c] += float32(int(min(spare/growing, g.TextSize*mostGrowth)))
		case slack >= -spare:
			widths[c] = float32(int(widths[c] + spare*max(0, widths[c]-floor)/slack))
		default:
			// It will scroll sideways whatever is done, so keep names readable.
			widths[c] = min(widths[c], 2*floor)
		}
	}
	return widths
}
