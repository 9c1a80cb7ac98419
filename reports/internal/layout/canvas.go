package layout

// Box is a rectangle in points, measured from the page's top left corner.
type Box struct{ X, Y, W, H float64 }

// Right returns the box's right edge.
func (b Box) Right() float64 { return b.X + b.W }

// Bottom returns the box's lower edge.
func (b Box) Bottom() float64 { return b.Y + b.H }

// Inset returns the box less a margin at the sides and another above and below.
func (b Box) Inset(x, y float64) Box { return Box{b.X + x, b.Y + y, b.W - 2*x, b.H - 2*y} }

// Align is where text sits in its box.
type Align int

// The alignments. Split is for a table's cells: each line goes on the right, with
// what comes Before it on the left in smaller type.
const (
	Left Align = iota
	Right
	Centre
	Split
)

// The weights of rules, and the greys, from 0 for black. Type is always black,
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

// Point is a place on the page.
type Point struct{ X, Y float64 }

// Colour has parts from 0 to 1. The zero Colour is black.
type Colour struct{ R, G, B float64 }

// Pen is how a line is drawn.
type Pen struct {
	Weight        float64
	Colour        Colour
	Dashed, Round bool
}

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
	missing map[Missing]bool
}

// Missing is a character that no font could draw.
type Missing string

// Draw puts fitted text in a box, midway down.
func (c *Canvas) Draw(text Text, box Box, align Align) {
	baseline := box.Y + (box.H-text.Height())/2 + ascent*text.style.Size
	for _, line := range text.lines {
		c.line(line, text.style, box, baseline, align)
		baseline += Leading * text.style.Size
	}
}

// Label puts one line that is known to fit in a box, midway down.
func (c *Canvas) Label(text string, style Style, box Box, align Align) {
	c.Draw(Text{[]string{text}, style}, box, align)
}

func (c *Canvas) line(text string, style Style, box Box, baseline float64, align Align) {
	x := box.X
	switch align {
	case Right:
		x = box.Right() - c.Width(text, style)
	case Centre:
		x += (box.W - c.Width(text, style)) / 2
	case Left, Split:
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
			key := glyphKey{r.face, g.GlyphID, style.Bold && r.face != c.typesetter.builtIn[true]}
			c.surface.glyph(key, style.sized(size), Point{pen + toEms(g.XOffset)*size, at.Y - toEms(g.YOffset)*size})
			pen += toEms(g.XAdvance) * size
		}
	}
	c.surface.transcribe(r, style, at)
}

func (c *Canvas) drawSymbol(symbol string, size float64, at Point) {
	em := func(x, y float64) Point { return Point{at.X + x*size, at.Y - y*size} }
	switch symbol {
	case Up:
		c.Shape(Colour{}, em(0.02, 0.04), em(0.68, 0.04), em(0.35, 0.68))
	case Down:
		c.Outline(Pen{Weight: 0.06 * size}, em(0.07, 0.64), em(0.63, 0.64), em(0.35, 0.08))
	default:
		c.missing[Missing(symbol)] = true
		c.Outline(Pen{Weight: 0.05 * size}, em(0.1, 0), em(0.65, 0), em(0.65, 0.7), em(0.1, 0.7))
	}
}
