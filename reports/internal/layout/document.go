// Package layout sets tables and forms on pages, and draws them as a PDF or a picture. It is the
// only package that imports gofpdf. Pages are planned first and drawn later, so that each can
// say how many there are.
package layout

import (
	"bytes"
	"image/png"
	"time"
)

// Size is a sheet of paper, in points.
type Size struct{ W, H float64 }

// The paper sizes, upright.
var (
	A4     = Size{595.28, 841.89}
	A3     = Size{841.89, 1190.55}
	Letter = Size{612, 792}
)

func (s Size) turned() Size { return Size{s.H, s.W} }

// margin is 10 mm, which every office printer can reach.
const margin = 28.35

// Stationery is what all the pages of a document share.
type Stationery struct {
	Paper Size
	// Title names the document in a viewer.
	Title string
	// Event heads each page, with Place after it in lighter type.
	Event, Place string
	// Footer is a paragraph each at the foot of every page.
	Footer []string
	// Logo is empty, or an 8-bit PNG that is not interlaced.
	Logo    []byte
	Printed time.Time
}

// Document plans pages and then writes them. It is for one goroutine.
type Document struct {
	stationery Stationery
	typesetter *typesetter
	// logoShape is the logo's width over its height, or 0 with no logo.
	logoShape float64
}

// Page is a page that is planned but not yet drawn.
type Page struct {
	size Size
	draw func(c *Canvas)
	// bare leaves out the footer.
	bare bool
}

// New starts a document.
func New(stationery Stationery) *Document {
	d := &Document{stationery: stationery, typesetter: newTypesetter()}
	if logo, err := png.DecodeConfig(bytes.NewReader(stationery.Logo)); err == nil {
		d.logoShape = float64(logo.Width) / float64(logo.Height)
	}
	return d
}

// draw draws a page, given its number and how many pages its sheet has.
func (c *Canvas) draw(page Page, number, pages int) {
	page.draw(c)
	if !page.bare {
		c.drawFooter(page.size, number, pages)
	}
}

func (d *Document) paper(turned bool) Size {
	if turned {
		return d.stationery.Paper.turned()
	}
	return d.stationery.Paper
}

// Page plans an upright or a turned page of any design. draw is given the part above the footer.
func (d *Document) Page(turned bool, draw func(c *Canvas, body Box)) Page {
	return Page{size: d.paper(turned), draw: func(c *Canvas) { draw(c, d.body(d.paper(turned))) }}
}

// BarePage is a Page with no footer, for certificates, badges and the like. draw is given its Inside.
func (d *Document) BarePage(turned bool, draw func(c *Canvas, inside Box)) Page {
	return Page{size: d.paper(turned), bare: true, draw: func(c *Canvas) { draw(c, d.Inside(turned)) }}
}

// Inside returns the part of a page that is inside the margins.
func (d *Document) Inside(turned bool) Box {
	paper := d.paper(turned)
	return Box{0, 0, paper.W, paper.H}.Inset(margin, margin)
}
