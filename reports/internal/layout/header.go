package layout

import (
	"fmt"

	"wallchart/reports"
)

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
	event, place, title, division, subtitle Text
	qr                                      string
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
	fitted := header{width: width, qr: h.QR}
	fitted.event, fitted.place = d.fitPair(d.stationery.Event, titleSize/4+6, d.stationery.Place, 9, width)
	fitted.title, fitted.division = d.fitPair(h.Title, titleSize, h.Division, titleSize, width)
	fitted.subtitle = d.wrap(h.Subtitle, Style{Size: titleSize/4 + 4.5, Bold: h.Caution}, width, 4)
	return fitted
}

// fitPair fits a bold text beside a plain one. Each can have half of the width, and whatever the other leaves.
func (d *Document) fitPair(left string, leftSize float64, right string, rightSize, width float64) (Text, Text) {
	leftStyle, rightStyle := Style{Size: leftSize, Bold: true}, Style{Size: rightSize}
	width -= headerGap
	leftWidth := min(d.Width(left, leftStyle), max(width/2, width-d.Width(right, rightStyle)))
	return d.Fit(left, leftStyle, leftWidth), d.Fit(right, rightStyle, width-leftWidth)
}

func (h header) rows() [3][2]Text {
	return [3][2]Text{{h.event, h.place}, {h.title, h.division}, {h.subtitle}}
}

func (h header) height() float64 {
	const aboveRule = 6
	height := aboveRule + Heavy/2
	for _, row := range h.rows() {
		height += max(row[0].Height(), row[1].Height())
	}
	if h.qr != "" {
		return max(height, qrSide+qrMargin+Heavy)
	}
	return height
}

func (c *Canvas) drawHeader(h header, box Box) {
	y := box.Y
	for _, row := range h.rows() {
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
		footer.lines = append(footer.lines, d.wrap(paragraph, footerStyle, width-headerGap, mostLines).lines...)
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
