package layout

import (
	"bytes"
	"strconv"

	"github.com/jung-kurt/gofpdf"
)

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

// The alignments. Split is for a table's cells: a number before a line's first
// space goes on the left in smaller type, and the rest on the right.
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

const family = "noto"

// Canvas is the page being drawn.
type Canvas struct {
	*Document
	pdf     *gofpdf.Fpdf
	height  float64
	style   Style
	glyphs  map[glyphKey]string
	missing map[Missing]bool
}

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
	if _, plain := builtInFont(style.Bold).width(text); plain {
		c.builtInText(text, style, x, baseline)
		return
	}
	for _, r := range c.typesetter.runs(text, style.Bold) {
		c.drawRun(r, style, x, baseline)
		x += r.width * style.Size
	}
}

func (c *Canvas) builtInText(text string, style Style, x, baseline float64) {
	if text != "" {
		c.setStyle(style)
		c.pdf.Text(x, baseline, text)
	}
}

func (c *Canvas) setStyle(style Style) {
	if style != c.style {
		c.pdf.SetFont(family, weightName(style.Bold), style.Size)
		c.style = style
	}
}

func weightName(bold bool) string {
	if bold {
		return "B"
	}
	return ""
}

// Rule draws a straight line.
func (c *Canvas) Rule(x1, y1, x2, y2, weight float64) {
	c.operate("q # w 0 J # # m # # l S Q", weight, x1, c.height-y1, x2, c.height-y2)
}

// Frame draws the outline of a box.
func (c *Canvas) Frame(box Box, weight float64) {
	c.operate("q # w # # # # re S Q", weight, box.X, c.height-box.Bottom(), box.W, box.H)
}

// Tick draws a tick that fills a box.
func (c *Canvas) Tick(box Box) {
	bottom := c.height - box.Bottom()
	c.operate("q # w 1 J 1 j # # m # # l # # l S Q", box.W/7,
		box.X+0.2*box.W, bottom+0.5*box.H, box.X+0.42*box.W, bottom+0.25*box.H, box.X+0.8*box.W, bottom+0.78*box.H)
}

func (c *Canvas) fill(box Box, grey float64) {
	c.operate("q # g # # # # re f Q", grey, box.X, c.height-box.Bottom(), box.W, box.H)
}

func (c *Canvas) cutLine(x1, y1, x2, y2 float64) {
	c.operate("q [4 4] 0 d 0.5 w 0 J # # m # # l S Q", x1, c.height-y1, x2, c.height-y2)
}

// operate writes PDF operators, with a number in place of each #. Drawing within
// q and Q leaves gofpdf's own idea of the colours true.
func (c *Canvas) operate(operators string, numbers ...float64) {
	c.pdf.RawWriteStr(string(appendOperators(make([]byte, 0, 96), operators, numbers...)))
}

func appendOperators(out []byte, operators string, numbers ...float64) []byte {
	for i := range len(operators) {
		if operators[i] != '#' {
			out = append(out, operators[i])
			continue
		}
		out = strconv.AppendFloat(out, numbers[0], 'f', 2, 64)
		out, numbers = bytes.TrimSuffix(out, []byte(".00")), numbers[1:]
	}
	return out
}
