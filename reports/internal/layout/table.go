package layout

// Column is one column of a Table.
type Column struct {
	Title string
	Align Align
	// Wide marks text of any length. It takes the spare room, and an entry far
	// longer than the rest shrinks or wraps, so that it does not shrink the sheet.
	Wide bool
	// Prose makes a wide column wrap its text without shrinking it.
	Prose bool
	// Minor is set in smaller type.
	Minor bool
	// Room is the least width in ems, for writing in by hand.
	Room float64
	// Boxes draws a box in each row, ticked if its cell has any text.
	Boxes bool
}

// Cell is one entry of a Row, with an optional second line.
type Cell struct {
	Text, Detail   string
	Strong, Shaded bool
	// Void fills in a cell that can hold nothing.
	Void bool
}

// Row is a Heading, or else has a cell for each column. It never splits.
type Row struct {
	Heading string
	Cells   []Cell
	// Leads marks a row that sums up those after it, and stays with them.
	Leads bool
}

// Table is rows to be set in type as large as the page allows.
type Table struct {
	Columns []Column
	Rows    []Row
	// Notes are repeated under the table on every page.
	Notes []string
	// GridFrom, if not 0, is the first of the equal columns that end the table.
	// Where they are too many they are tiled over pages that repeat the others.
	GridFrom int
	// Ruled draws lines round every cell in place of stripes.
	Ruled bool
	// RowRoom is the least height of a row in points, for writing in by hand.
	RowRoom float64
	// MaxSize, if not 0, limits the size of type.
	MaxSize float64
}

// Table plans a table's pages. Given other forms of the same table, it takes one of
// those, or turns the paper, if that saves pages or gives clearly larger type.
func (d *Document) Table(h Heading, forms ...*Table) []Page {
	const clearlyLarger = 1.1
	upright := d.stationery.Paper
	titleSize := 26 * upright.W / A4.W
	var best *plan
	var paper Size
	measured := make([]*measured, len(forms))
	for i, form := range forms {
		measured[i] = d.measure(form)
	}
	for _, size := range []Size{upright, upright.turned()} {
		for _, m := range measured {
			p := d.plan(h, m, d.body(size), titleSize)
			if best == nil || p.parts() < best.parts() || p.parts() == best.parts() && p.size > clearlyLarger*best.size {
				best, paper = p, size
			}
		}
	}
	pages := make([]Page, best.parts())
	for i := range pages {
		pages[i] = Page{paper, func(c *Canvas) { c.drawPart(best, i, d.body(paper)) }}
	}
	return pages
}

// Card is a small table with a heading of its own, to be cut out.
type Card struct {
	Heading Heading
	Table   *Table
}

// Cards plans two cards to a page if all fit, and otherwise one.
func (d *Document) Cards(cards []Card) []Page {
	const titleSize = 18
	var draws []func(*Canvas, Box)
	planAll := func(down int) (whole bool) {
		draws = nil
		for _, card := range cards {
			p := d.plan(card.Heading, d.measure(card.Table), d.piece(down, 0), titleSize)
			if down > 1 && p.parts() > 1 {
				return false
			}
			for i := range p.parts() {
				draws = append(draws, func(c *Canvas, box Box) { c.drawPart(p, i, box) })
			}
		}
		return true
	}
	if planAll(2) {
		return d.cutOut(2, draws)
	}
	planAll(1)
	return d.cutOut(1, draws)
}
