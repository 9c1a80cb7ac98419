// Package layout sets tables and forms on pages, and draws them as a PDF or a picture. It is the
// only package that imports gofpdf. Pages are planned first and drawn later, so that each can
// say how many there are.
package layout

import (
	"bytes"
	"fmt"
	"image/png"
	"time"

	"wallchart/reports"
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

// Heading is what the top of a page says, under the event's name.
type Heading struct {
	Title, Division, Subtitle string
	// Caution sets the subtitle in bold.
	Caution bool
	// QR, if not empty, is drawn as a QR code at the right.
	QR string
}

// header is a Heading fitted to a width.
type header struct {
	// rows each have a text on the left and one on the right.
	rows [3][2]Text
	qr   string
	// width leaves room for the logo and the QR code.
	width float64
}

const (
	headerGap          = 14
	logoWide, logoTall = 120, 56
	qrSide, qrMargin   = 60, 9
)

func (d *Document) fitHeader(h Heading, width, titleSize float64) header {
	if logo := d.LogoWidth(logoWide, logoTall); logo > 0 {
		width -= logo + headerGap
	}
	if h.QR != "" {
		width -= qrSide + headerGap
	}
	return header{width: width, qr: h.QR, rows: [3][2]Text{
		d.fitPair(d.stationery.Event, titleSize/4+6, d.stationery.Place, 9, width),
		d.fitPair(h.Title, titleSize, h.Division, titleSize, width),
		{d.Wrap(h.Subtitle, Style{Size: titleSize/4 + 4.5, Bold: h.Caution}, width, 4)},
	}}
}

// fitPair fits a bold text beside a plain one. Each can have half of the width, and whatever the other leaves.
func (d *Document) fitPair(left string, leftSize float64, right string, rightSize, width float64) [2]Text {
	leftStyle, rightStyle := Style{Size: leftSize, Bold: true}, Style{Size: rightSize}
	width -= headerGap
	leftWidth := min(d.Width(left, leftStyle), max(width/2, width-d.Width(right, rightStyle)))
	return [2]Text{d.Fit(left, leftStyle, leftWidth), d.Fit(right, rightStyle, width-leftWidth)}
}

func (h header) height() float64 {
	const aboveRule = 6
	height := aboveRule + Heavy/2
	for _, row := range h.rows {
		height += max(row[0].Height(), row[1].Height())
	}
	if h.qr != "" {
		return max(height, qrSide+qrMargin+Heavy)
	}
	return height
}

func (c *Canvas) drawHeader(h header, box Box) {
	y := box.Y
	for _, row := range h.rows {
		line := Box{box.X, y, h.width, max(row[0].Height(), row[1].Height())}
		c.Draw(row[0], line, reports.Left)
		c.Draw(row[1], line, reports.Right)
		y += line.H
	}
	right := box.Right()
	if h.qr != "" {
		c.QR(h.qr, Box{right - qrSide, box.Y, qrSide, qrSide})
		right -= qrSide + headerGap
	}
	c.Logo(Box{right - logoWide, box.Y + 2, logoWide, min(logoTall, y-box.Y-2)})
	y = box.Y + h.height() - Heavy/2
	c.Rule(box.X, y, box.Right(), y, Heavy)
}

var footerStyle = Style{Size: MinSize}

func (d *Document) stamp(page, pages int) string {
	return fmt.Sprintf("Printed %s · page %d of %d", d.stationery.Printed.Format("2 Jan 2006 15:04"), page, pages)
}

// footer returns the director's lines, which stand to the left of the stamp.
func (d *Document) footer(page Size) Text {
	const mostLines, mostPages = 3, 9999
	width := page.W - 2*margin - d.Width(d.stamp(mostPages, mostPages), footerStyle)
	footer := Text{style: footerStyle}
	for _, paragraph := range d.stationery.Footer {
		footer.lines = append(footer.lines, d.Wrap(paragraph, footerStyle, width-headerGap, mostLines).lines...)
	}
	return footer
}

// body returns the part of a page that is inside the margins and above the footer.
func (d *Document) body(page Size) Box {
	const aboveFooter = 8
	box := Box{0, 0, page.W, page.H}.Inset(margin, margin)
	box.H -= max(d.footer(page).Height(), Leading*footerStyle.Size) + aboveFooter
	return box
}

func (c *Canvas) drawFooter(page Size, number, pages int) {
	footer, line := c.footer(page), Leading*footerStyle.Size
	width, bottom := page.W-2*margin, page.H-margin
	c.Draw(footer, Box{margin, bottom - footer.Height(), width, footer.Height()}, reports.Left)
	c.Label(c.stamp(number, pages), footerStyle, Box{margin, bottom - line, width, line}, reports.Right)
}

// titleSize is the size of a page's title, which grows with the paper.
func titleSize(upright Size) float64 { return 26 * upright.W / A4.W }

// Head draws the usual heading at the top of a page's body, and returns the rest.
func (c *Canvas) Head(h Heading, body Box) Box {
	fitted := c.fitHeader(h, body.W, titleSize(c.stationery.Paper))
	c.drawHeader(fitted, body)
	return body.Strip(body.Y+fitted.height(), body.H-fitted.height())
}
