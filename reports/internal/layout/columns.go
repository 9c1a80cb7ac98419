package layout

import (
	"slices"

	"wallchart/reports"
)

// measured is a table with the widths of its columns' text, in ems.
type measured struct {
	*reports.Table
	needs []need
	// fixed is how many columns every page has, and grid how many are tiled.
	fixed, grid int
}

// need is the room that a column's text asks for, in ems. In a wide column, text and
// detail suit most entries, and longest and longestDetail suit all.
type need struct{ title, text, detail, longest, longestDetail float64 }

// In ems, splitGap parts the halves of a split line, and boxedPadding is inside a frame.
const splitGap, boxedPadding = 0.26, 0.3

func (d *Document) measure(t *reports.Table) *measured {
	m := &measured{Table: t, needs: make([]need, len(t.Columns)), fixed: len(t.Columns)}
	if t.GridFrom > 0 {
		m.fixed, m.grid = t.GridFrom, len(t.Columns)-t.GridFrom
	}
	ems := func(text string, bold bool) float64 { return d.Width(text, Style{Size: 1, Bold: bold}) }
	var texts, details []float64
	for i, column := range t.Columns {
		texts, details = texts[:0], details[:0]
		for _, row := range t.Rows {
			if row.Cells == nil || column.Role == reports.TickRole {
				continue
			}
			if cell := &row.Cells[i]; cell.Text != "" || cell.Detail != "" {
				text, detail := ems(cell.Text, cell.Strong), ems(cell.Detail, false)
				if boxed(&column, cell) {
					text += 2 * boxedPadding
				}
				if cell.Before != nil {
					text += ems(cell.Before[0], cell.Strong) + splitGap
					detail += ems(cell.Before[1], false) + 2*splitGap
				}
				texts, details = append(texts, text), append(details, detail)
			}
		}
		n := need{title: ems(column.Title, true)}
		if len(texts) > 0 {
			n.longest, n.longestDetail = slices.Max(texts), slices.Max(details)
			n.text, n.detail = n.longest, n.longestDetail
			if column.Wide {
				n.text, n.detail = usualWidth(texts), usualWidth(details)
			}
		}
		n.text = max(n.text, column.Room)
		m.needs[i] = n
	}
	m.equaliseGrid()
	return m
}

// usualWidth is the width that suits all but the unusually long.
func usualWidth(widths []float64) float64 {
	const most, leeway, ordinary, limit = 0.8, 1.25, 9.5, 15
	slices.Sort(widths)
	last := len(widths) - 1
	return min(widths[last], max(ordinary, leeway*widths[int(most*float64(last))]), limit)
}

func (m *measured) equaliseGrid() {
	var widest need
	for _, n := range m.needs[m.fixed:] {
		widest = need{title: max(widest.title, n.title), text: max(widest.text, n.text), detail: max(widest.detail, n.detail)}
	}
	for i := m.fixed; i < len(m.needs); i++ {
		m.needs[i] = widest
	}
}

func titleStyle(size float64) Style {
	return Style{Size: max(MinSize, min(size, 0.3*size+5)), Bold: true}
}

// lineSizes returns the sizes of a column's two lines when the table's type is size.
func lineSizes(c *reports.Column, size float64) (text, detail float64) {
	if c.Minor {
		size = smaller(size)
	}
	return size, smaller(size)
}

// padding is the space on each side of a cell's text.
func padding(size float64) float64 { return 1.2 + 0.24*size }

// indent is more space before a column whose words would otherwise seem to run on
// from those to its left.
func (m *measured) indent(column int, size float64) float64 {
	if m.Columns[column].Align == reports.Split {
		return 0.5 * size
	}
	if column == 0 || m.ruled() {
		return 0
	}
	own, before := &m.Columns[column], &m.Columns[column-1]
	if own.Align == reports.Left && (own.Minor && before.Align == reports.Right && column > 1 || !own.Minor && before.Wide) {
		return 0.6 * size
	}
	return 0
}

// naturalWidths returns what the fixed columns and so many of the grid's ask for.
func (m *measured) naturalWidths(size float64, across int) (widths []float64, total float64) {
	widths = make([]float64, m.fixed+across)
	for i := range widths {
		text, detail := lineSizes(&m.Columns[i], size)
		n := m.needs[i]
		widths[i] = max(n.title*titleStyle(size).Size, n.text*text, n.detail*detail) + 2*padding(size) + m.indent(i, size)
		total += widths[i]
	}
	return widths, total
}

func (m *measured) fitsAcross(size float64, across int, width float64) bool {
	_, total := m.naturalWidths(size, across)
	return total <= width
}

// widths shares out a width. If it is too little, the wide columns shrink. Spare room
// goes first to their longest entries, and then to every column.
func (m *measured) widths(size float64, across int, width float64) []float64 {
	widths, total := m.naturalWidths(size, across)
	shares := make([]float64, len(widths))
	share := func(weight func(i int) float64, atMostAll bool) {
		sum := 0.0
		for i := range shares {
			shares[i] = max(0, weight(i))
			sum += shares[i]
		}
		amount := width - total
		if atMostAll {
			amount = max(-sum, min(amount, sum))
		}
		for i := 0; i < len(widths) && sum > 0; i++ {
			widths[i] += amount * shares[i] / sum
		}
		total += amount
	}
	share(func(i int) float64 {
		text, detail := lineSizes(&m.Columns[i], size)
		switch inner := widths[i] - 2*padding(size) - m.indent(i, size); {
		case !m.Columns[i].Wide:
			return 0
		case total > width:
			return inner - m.needs[i].title*titleStyle(size).Size
		default:
			return max(m.needs[i].longest*text, m.needs[i].longestDetail*detail) - inner
		}
	}, true)
	share(func(i int) float64 {
		switch {
		case !m.Columns[i].Wide && (m.grid > 0 && i < m.fixed || i == 0 && m.Columns[i].Align == reports.Right && len(widths) > 1):
			return 0
		case m.Columns[i].Wide:
			return 2
		}
		return 1
	}, false)
	return widths
}

// ruled reports whether every cell has lines round it, in place of striped rows:
// in a grid, and where the rows are to be written in.
func (m *measured) ruled() bool { return m.GridFrom > 0 || m.RowRoom > 0 }

// boxed reports whether a cell has a frame round it. A table's number does, to tell it from a player's.
func boxed(column *reports.Column, cell *reports.Cell) bool {
	return column.Role == reports.TableRole && cell.Text != "" && cell.Text != reports.NoTable
}
