package layout

import (
	"slices"

	"wallchart/reports"
)

// gutter is the space between two pieces, with the cut line down its middle.
const gutter = 16

// piecePaper returns the paper for pieces and how many go across it. A3 is turned
// and used as two sheets of A4.
func (d *Document) piecePaper() (paper Size, across int) {
	if d.stationery.Paper == A3 {
		return A3.turned(), 2
	}
	return d.stationery.Paper, 1
}

// piece returns the i-th place on a page that has so many pieces down it.
func (d *Document) piece(down, i int) Box {
	paper, across := d.piecePaper()
	body := d.body(paper)
	w := (body.W - float64(across-1)*2*margin) / float64(across)
	h := (body.H - float64(down-1)*gutter) / float64(down)
	return Box{body.X + float64(i/down)*(w+2*margin), body.Y + float64(i%down)*(h+gutter), w, h}
}

// PieceWidth returns the width of the boxes that Pieces gives out.
func (d *Document) PieceWidth() float64 { return d.piece(1, 0).W }

// PiecesPerPage returns how many forms of a height fill a page.
func (d *Document) PiecesPerPage(height float64) int {
	_, across := d.piecePaper()
	return across * max(1, int((d.piece(1, 0).H+gutter)/(height+gutter)))
}

// Pieces plans pages of equal forms to be cut apart, so many to a page.
func (d *Document) Pieces(perPage int, draws []func(*Canvas, Box)) []Page {
	paper, across := d.piecePaper()
	var pages []Page
	down := perPage / across
	for own := range slices.Chunk(draws, perPage) {
		pages = append(pages, Page{size: paper, draw: func(c *Canvas) {
			for i, draw := range own {
				box := d.piece(down, i)
				draw(c, box)
				if y := box.Bottom() + gutter/2; i%down < down-1 {
					c.CutLine(box.X, y, box.Right(), y)
				}
			}
			if body := d.body(paper); across > 1 {
				c.CutLine(paper.W/2, body.Y, paper.W/2, body.Bottom())
			}
		}})
	}
	return pages
}

// Card is a small table with a heading of its own, to be cut out.
type Card struct {
	Heading Heading
	Table   *reports.Table
}

// Cards plans cards two down the page if all of them fit, and otherwise one.
func (d *Document) Cards(cards []Card) []Page {
	_, across := d.piecePaper()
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
		return d.Pieces(2*across, draws)
	}
	planAll(1)
	return d.Pieces(across, draws)
}
