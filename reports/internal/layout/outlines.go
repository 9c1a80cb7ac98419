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

type glyphKey struct {
	face *font.Face
	id   font.GID
	// thicken stands in for a bold face.
	thicken bool
}

func (s *pdfSurface) glyph(key glyphKey, style Style, at Point) {
	ink := style.Colour
	s.operate("q # # # rg # # # RG # 0 0 # # # cm "+s.glyphName(key)+" Do Q", ink.R, ink.G, ink.B, ink.R, ink.G, ink.B, style.Size, style.Size, at.X, s.height-at.Y)
}

// transcribe lays the run's characters, unseen, over exactly the room it takes.
func (s *pdfSurface) transcribe(r run, style Style, at Point) {
	// gofpdf panics on a character above U+FFFF, so those go in as ActualText.
	standIn := strings.Map(func(r rune) rune {
		if r >= 0xFFFE {
			return unicode.ReplacementChar
		}
		return r
	}, r.text)
	s.setStyle(style)
	natural := s.pdf.GetStringWidth(standIn)
	if natural <= 0 || r.width <= 0 {
		return
	}
	s.operate("q 3 Tr # Tz", 100*r.width*style.Size/natural)
	if standIn == r.text {
		s.pdf.Text(at.X, at.Y, standIn)
	} else {
		s.pdf.RawWriteStr(fmt.Sprintf("/Span <</ActualText <%X>>> BDC", utf16Text(r.text)))
		s.pdf.Text(at.X, at.Y, standIn)
		s.pdf.RawWriteStr("EMC")
	}
	s.pdf.RawWriteStr("100 Tz 0 Tr Q")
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
func (s *pdfSurface) glyphName(key glyphKey) string {
	name, known := s.glyphs[key]
	if known {
		return name
	}
	name = fmt.Sprintf("/Glyph%d", len(s.glyphs))
	s.glyphs[key] = name
	em := int(key.face.Upem())
	path := outlinePath(outlineOf(key.face, key.id))
	if len(path) > 0 && key.thicken {
		path = append(appendOperators(nil, "# w 1 j ", 0.03*float64(em)), append(path, 'B')...)
	} else if len(path) > 0 {
		path = append(path, 'f')
	}
	form := fmt.Appendf(nil, "<</Type /XObject /Subtype /Form /Resources <<>> /BBox [%[1]d %[1]d %[2]d %[2]d] /Matrix [%.9[3]f 0 0 %.9[3]f 0 0] /Length %[4]d>>\nstream\n%[5]s\nendstream\nendobj",
		-4*em, 12*em, 1/float64(em), len(path), path)
	s.pdf.ImportObjects(map[string][]byte{name: form})
	s.pdf.ImportTemplates(map[string]string{name: name})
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
