package layout

import "math"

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
	// Before is what stands to the left of each line in a Split column.
	Before *[2]string
	// Boxed draws a frame round short text, so that it is not taken for its neighbour.
	Boxed bool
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
	// MaxSize, if not 0, limits the size of type on A4.
	MaxSize float64
	// Large takes as many pages as large type needs.
	Large bool
}

// Good eyes read capitals of 3 mm at two metres. Large type has them 6 mm tall in
// a list, and 4.5 mm in a grid, which would otherwise have one column a page.
const largeList, largeGrid = 24, 18

// Table plans a table's pages. Given other forms of the same table, it takes one of
// those, or turns the paper, if that saves pages or gives clearly larger type.
func (d *Document) Table(h Heading, forms ...*Table) []Page {
	measured := make([]*measured, len(forms))
	for i, form := range forms {
		measured[i] = d.measure(form)
	}
	least := 0.0
	if forms[0].Large && forms[0].GridFrom > 0 {
		least = largeGrid
	} else if forms[0].Large {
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

// Card is a small table with a heading of its own, to be cut out.
type Card struct {
	Heading Heading
	Table   *Table
}

// Cards plans two cards to a page if all fit, and otherwise one.
func (d *Document) Cards(cards []Card) []Page {
	var draws []func(*Canvas, Box)
	planAll := func(down int) (whole bool) {
		draws = nil
		for _, card := range cards {
			p := d.plan(card.Heading, d.measure(card.Table), d.piece(down, 0), sizes{title: 18, most: card.Table.MaxSize})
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
