package layout

import (
	"encoding/binary"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

// gofpdf takes few of a machine's fonts and shapes none, so text in them is drawn
// as outlines, each glyph stored once, over hidden text that keeps it searchable.

// Missing is a character that no font could draw.
type Missing string

type glyphKey struct {
	face *font.Face
	id   font.GID
	// thicken stands in for a bold face.
	thicken bool
}

func (c *Canvas) drawRun(r run, style Style, x, baseline float64) {
	switch r.kind {
	case builtInRun:
		c.builtInText(r.text, style, x, baseline)
		return
	case symbolRun:
		c.drawSymbol(r.text, style.Size, x, baseline)
	case outlineRun:
		pen, size := x, r.scale*style.Size
		for _, g := range r.glyphs {
			name := c.glyphName(glyphKey{r.face, g.GlyphID, style.Bold && r.face != c.typesetter.builtIn[true]})
			c.operate("q # 0 0 # # # cm "+name+" Do Q", size, size, pen+toEms(g.XOffset)*size, c.height-baseline+toEms(g.YOffset)*size)
			pen += toEms(g.XAdvance) * size
		}
	}
	c.hiddenText(r, style, x, baseline)
}

func (c *Canvas) drawSymbol(symbol string, size, x, baseline float64) {
	const place = "q # 0 0 # # # cm "
	shape := "0.05 w 0.1 0 0.55 0.7 re S Q"
	switch symbol {
	case Up:
		shape = "0.02 0.04 m 0.68 0.04 l 0.35 0.68 l f Q"
	case Down:
		shape = "0.06 w 0.07 0.64 m 0.63 0.64 l 0.35 0.08 l s Q"
	default:
		c.missing[Missing(symbol)] = true
	}
	c.operate(place+shape, size, size, x, c.height-baseline)
}

// hiddenText lays the run's characters, unseen, over exactly the room it takes.
func (c *Canvas) hiddenText(r run, style Style, x, baseline float64) {
	// gofpdf panics on a character above U+FFFF, so those go in as ActualText.
	standIn := strings.Map(func(r rune) rune {
		if r >= 0xFFFE {
			return unicode.ReplacementChar
		}
		return r
	}, r.text)
	c.setStyle(style)
	natural := c.pdf.GetStringWidth(standIn)
	if natural <= 0 || r.width <= 0 {
		return
	}
	c.operate("q 3 Tr # Tz", 100*r.width*style.Size/natural)
	if standIn == r.text {
		c.pdf.Text(x, baseline, standIn)
	} else {
		c.pdf.RawWriteStr(fmt.Sprintf("/Span <</ActualText <%X>>> BDC", utf16Text(r.text)))
		c.pdf.Text(x, baseline, standIn)
		c.pdf.RawWriteStr("EMC")
	}
	c.pdf.RawWriteStr("100 Tz 0 Tr Q")
}

// utf16Text encodes any text as a PDF holds it, which gofpdf cannot.
func utf16Text(text string) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		encoded = binary.BigEndian.AppendUint16(encoded, unit)
	}
	return string(encoded)
}

// glyphName returns the name of a form that draws a glyph one unit to the em.
func (c *Canvas) glyphName(key glyphKey) string {
	name, known := c.glyphs[key]
	if known {
		return name
	}
	name = fmt.Sprintf("/Glyph%d", len(c.glyphs))
	c.glyphs[key] = name
	em := int(key.face.Upem())
	path := outlinePath(outlineOf(key.face, key.id))
	if len(path) > 0 && key.thicken {
		path = append(appendOperators(nil, "# w 1 j ", 0.03*float64(em)), append(path, 'B')...)
	} else if len(path) > 0 {
		path = append(path, 'f')
	}
	form := fmt.Appendf(nil, "<</Type /XObject /Subtype /Form /Resources <<>> /BBox [%[1]d %[1]d %[2]d %[2]d] /Matrix [%.9[3]f 0 0 %.9[3]f 0 0] /Length %[4]d>>\nstream\n%[5]s\nendstream\nendobj",
		-4*em, 12*em, 1/float64(em), len(path), path)
	c.pdf.ImportObjects(map[string][]byte{name: form})
	c.pdf.ImportTemplates(map[string]string{name: name})
	return name
}

func outlinePath(segments []font.Segment) []byte {
	var path []byte
	var penX, penY float64
	for _, s := range segments {
		var x, y [3]float64
		points := s.ArgsSlice()
		for i, p := range points {
			x[i], y[i] = float64(p.X), float64(p.Y)
		}
		switch s.Op {
		case opentype.SegmentOpMoveTo:
			path = appendOperators(path, "# # m ", x[0], y[0])
		case opentype.SegmentOpLineTo:
			path = appendOperators(path, "# # l ", x[0], y[0])
		case opentype.SegmentOpQuadTo:
			// PDF has only cubic curves.
			path = appendOperators(path, "# # # # # # c ", (penX+2*x[0])/3, (penY+2*y[0])/3, (x[1]+2*x[0])/3, (y[1]+2*y[0])/3, x[1], y[1])
		case opentype.SegmentOpCubeTo:
			path = appendOperators(path, "# # # # # # c ", x[0], y[0], x[1], y[1], x[2], y[2])
		}
		penX, penY = x[len(points)-1], y[len(points)-1]
	}
	return path
}
