package layout

import (
	"image/color"
	"math"

	"github.com/boombuler/barcode/qr"

	"wallchart/reports"
)

// The weights of lines in points, and the greys, from 0 for black. Type is never grey,
// since an office printer turns grey type to dots.
const (
	Hairline = 0.4
	Medium   = 0.9
	Heavy    = 2.0

	paleGrey  = 0.93
	lightGrey = 0.89
	midGrey   = 0.85
	darkGrey  = 0.45
)

// Colour has parts from 0 to 1. The zero Colour is black.
type Colour struct{ R, G, B float64 }

// Pen is how a line is drawn.
type Pen struct {
	Weight        float64
	Colour        Colour
	Dashed, Round bool
}

// dash is the length of a dash, and of the gap after it.
func (p Pen) dash() float64 { return max(4, 3*p.Weight) }

// surface is what pages are drawn on: a PDF, or a picture for the preview.
type surface interface {
	// text draws what the built-in font can set without shaping.
	text(text string, style Style, at Point)
	glyph(key glyphKey, style Style, at Point)
	// transcribe records what a run of glyphs says, for searching.
	transcribe(r run, style Style, at Point)
	fill(colour Colour, points []Point)
	stroke(pen Pen, closed bool, points []Point)
	logo(box Box)
	// upsideDown turns what draw draws about a point.
	upsideDown(about Point, draw func())
}

// Canvas is the page being drawn.
type Canvas struct {
	*Document
	surface surface
	// missing collects the characters that no font could draw.
	missing map[string]bool
}

// Draw puts fitted text in a box, midway down.
func (c *Canvas) Draw(text Text, box Box, align reports.Align) {
	baseline := box.Y + (box.H-text.Height())/2 + ascent*text.style.Size
	for _, line := range text.lines {
		c.line(line, text.style, box, baseline, align)
		baseline += Leading * text.style.Size
	}
}

// Label puts one line that is known to fit in a box, midway down.
func (c *Canvas) Label(text string, style Style, box Box, align reports.Align) {
	c.Draw(Text{[]string{text}, style}, box, align)
}

// Centre puts text in the middle of a box, shrunk to fit on so many lines at most.
func (c *Canvas) Centre(text string, style Style, box Box, most int) {
	c.Draw(c.Squeeze(text, style, box.W, most), box, reports.Centre)
}

func (c *Canvas) line(text string, style Style, box Box, baseline float64, align reports.Align) {
	x := box.X
	switch align {
	case reports.Right:
		x = box.Right() - c.Width(text, style)
	case reports.Centre:
		x += (box.W - c.Width(text, style)) / 2
	}
	if _, plain := builtInFont(style.Bold).width(text); plain && !style.Serif {
		c.surface.text(text, style, Point{x, baseline})
		return
	}
	for _, r := range c.typesetter.runs(styledText{text, style.Bold && !style.Serif, style.Serif}) {
		c.drawRun(r, style, Point{x, baseline})
		x += r.width * style.Size
	}
}

func (c *Canvas) drawRun(r run, style Style, at Point) {
	switch r.kind {
	case builtInRun:
		c.surface.text(r.text, style, at)
		return
	case symbolRun:
		c.drawSymbol(r.text, style.Size, at)
	case outlineRun:
		pen, size := at.X, r.scale*style.Size
		for _, g := range r.glyphs {
			key := glyphKey{r.face, g.GlyphID, style.Bold && r.face != c.typesetter.sans[true]}
			c.surface.glyph(key, style.sized(size), Point{pen + toEms(g.XOffset)*size, at.Y - toEms(g.YOffset)*size})
			pen += toEms(g.Advance) * size
		}
	}
	c.surface.transcribe(r, style, at)
}

func (c *Canvas) drawSymbol(symbol string, size float64, at Point) {
	em := func(x, y float64) Point { return Point{at.X + x*size, at.Y - y*size} }
	switch symbol {
	case reports.Up:
		c.Shape(Colour{}, em(0.02, 0.04), em(0.68, 0.04), em(0.35, 0.68))
	case reports.Down:
		c.Outline(Pen{Weight: 0.06 * size}, em(0.07, 0.64), em(0.63, 0.64), em(0.35, 0.08))
	default:
		c.missing[symbol] = true
		c.Outline(Pen{Weight: 0.05 * size}, em(0.1, 0), em(0.65, 0), em(0.65, 0.7), em(0.1, 0.7))
	}
}

// Shape fills the figure that has those corners.
func (c *Canvas) Shape(colour Colour, corners ...Point) { c.surface.fill(colour, corners) }

// Outline draws round the figure that has those corners.
func (c *Canvas) Outline(pen Pen, corners ...Point) { c.surface.stroke(pen, true, corners) }

// Line draws from point to point.
func (c *Canvas) Line(pen Pen, points ...Point) { c.surface.stroke(pen, false, points) }

// Rule draws a straight black line.
func (c *Canvas) Rule(x1, y1, x2, y2, weight float64) {
	c.Line(Pen{Weight: weight}, Point{x1, y1}, Point{x2, y2})
}

// CutLine draws a dashed line.
func (c *Canvas) CutLine(x1, y1, x2, y2 float64) {
	c.Line(Pen{Weight: 0.5, Dashed: true}, Point{x1, y1}, Point{x2, y2})
}

// Frame draws the outline of a box.
func (c *Canvas) Frame(box Box, weight float64) { c.Outline(Pen{Weight: weight}, box.Corners()...) }

// Fill paints a box in a grey, from 0 for black to 1 for white.
func (c *Canvas) Fill(box Box, grey float64) { c.Shape(Colour{grey, grey, grey}, box.Corners()...) }

// TickBox draws a white square in the middle of a cell, with or without a tick.
func (c *Canvas) TickBox(cell Box, side float64, ticked bool) {
	box := cell.Inset((cell.W-side)/2, (cell.H-side)/2)
	c.Fill(box, 1)
	c.Frame(box, Medium)
	if ticked {
		at := func(x, y float64) Point { return Point{box.X + x*box.W, box.Y + y*box.H} }
		c.Line(Pen{Weight: box.W / 7, Round: true}, at(0.2, 0.5), at(0.42, 0.75), at(0.8, 0.22))
	}
}

// UpsideDown turns what draw draws in a box, for the far side of a folded card.
func (c *Canvas) UpsideDown(box Box, draw func()) { c.surface.upsideDown(box.Middle(), draw) }

// Logo draws the logo, if there is one, at the right of a box and as large as fits.
func (c *Canvas) Logo(box Box) {
	if w := c.LogoWidth(box.W, box.H); w > 0 {
		h := w / c.logoShape
		c.surface.logo(Box{box.Right() - w, box.Y + (box.H-h)/2, w, h})
	}
}

// LogoWidth returns how wide the logo is in a box of that size, or 0 with no logo.
func (d *Document) LogoWidth(w, h float64) float64 { return min(w, h*d.logoShape) }

// QR draws text as a QR code that fills a square, which needs a white margin of
// a seventh of its side. Text too long for any code draws nothing.
func (c *Canvas) QR(text string, square Box) {
	code, err := qr.Encode(text, qr.M, qr.Auto)
	if err != nil {
		return
	}
	side := code.Bounds().Dx()
	unit := square.W / float64(side)
	dark := func(x, y int) bool { return x < side && color.GrayModel.Convert(code.At(x, y)) == color.Gray{} }
	for y := range side {
		for x := 0; x < side; x++ {
			from := x
			for dark(x, y) {
				x++
			}
			if x > from { // rows overlap a little, or a viewer shows seams between them
				c.Fill(Box{square.X + float64(from)*unit, square.Y + float64(y)*unit, float64(x-from) * unit, 1.04 * unit}, 0)
			}
		}
	}
}

// Point is a place on the page.
type Point struct{ X, Y float64 }

// Box is a rectangle in points, measured from the page's top left corner.
type Box struct{ X, Y, W, H float64 }

// Right returns the box's right edge.
func (b Box) Right() float64 { return b.X + b.W }

// Bottom returns the box's lower edge.
func (b Box) Bottom() float64 { return b.Y + b.H }

// Middle returns the box's centre.
func (b Box) Middle() Point { return Point{b.X + b.W/2, b.Y + b.H/2} }

// Inset returns the box less a margin at the sides and another above and below.
func (b Box) Inset(x, y float64) Box { return Box{b.X + x, b.Y + y, b.W - 2*x, b.H - 2*y} }

// Strip returns a box with the same sides, and that top and height.
func (b Box) Strip(y, h float64) Box { return Box{b.X, y, b.W, h} }

// Corners returns a box's corners, clockwise from the top left.
func (b Box) Corners() []Point {
	return []Point{{b.X, b.Y}, {b.Right(), b.Y}, {b.Right(), b.Bottom()}, {b.X, b.Bottom()}}
}

// Rounded returns the outline of a box with round corners.
func (b Box) Rounded(radius float64) []Point {
	steps := 3 + int(radius/2)
	var points []Point
	for i, centre := range b.Inset(radius, radius).Corners() {
		for step := range steps + 1 {
			sin, cos := math.Sincos((float64(i+2) + float64(step)/float64(steps)) * math.Pi / 2)
			points = append(points, Point{centre.X + radius*cos, centre.Y + radius*sin})
		}
	}
	return points
}
