package layout

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/jung-kurt/gofpdf"
)

// Write draws the sheets, numbering the pages of each from 1, and returns the characters that no
// font could draw. The pages cannot be drawn again afterwards. If drawing fails, nothing is written.
func (d *Document) Write(w io.Writer, sheets [][]Page, progress func(done, total int)) ([]string, error) {
	s := &pdfSurface{pdf: d.newPDF(), glyphs: map[glyphKey]string{}}
	c := &Canvas{Document: d, surface: s, missing: map[string]bool{}}
	// Compressing and writing the pages is the last step.
	done, total := 0, len(slices.Concat(sheets...))+1
	for _, pages := range sheets {
		for i, page := range pages {
			s.pdf.AddPageFormat("P", gofpdf.SizeType{Wd: page.size.W, Ht: page.size.H})
			s.height = page.size.H
			c.draw(page, i+1, len(pages))
			pages[i] = Page{} // frees the plan, since gofpdf holds every page in memory
			done++
			progress(done, total)
		}
	}
	if err := s.pdf.Output(w); err != nil {
		return nil, fmt.Errorf("the PDF could not be written: %w", err)
	}
	progress(total, total)
	return slices.Sorted(maps.Keys(c.missing)), nil
}

const logoName, family = "logo", "noto"

func (d *Document) newPDF() *gofpdf.Fpdf {
	s := &d.stationery
	pdf := gofpdf.NewCustom(&gofpdf.InitType{UnitStr: "pt", Size: gofpdf.SizeType{Wd: s.Paper.W, Ht: s.Paper.H}})
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetCatalogSort(true)
	pdf.SetCreationDate(s.Printed)
	pdf.SetModificationDate(s.Printed)
	pdf.SetCreator("Wallchart", false)
	pdf.SetTitle(utf16Text(s.Title), false)
	// gofpdf writes into a font's bytes as it cuts it down.
	pdf.AddUTF8FontFromBytes(family, "", slices.Clone(regularFile))
	pdf.AddUTF8FontFromBytes(family, "B", slices.Clone(boldFile))
	if d.logoShape > 0 {
		pdf.RegisterImageOptionsReader(logoName, gofpdf.ImageOptions{ImageType: "png"}, bytes.NewReader(s.Logo))
	}
	return pdf
}

var weightNames = map[bool]string{true: "B"}

type pdfSurface struct {
	pdf    *gofpdf.Fpdf
	height float64
	style  Style
	glyphs map[glyphKey]string
}

func (s *pdfSurface) text(text string, style Style, at Point) {
	if text == "" {
		return
	}
	s.setStyle(style)
	if ink := style.Colour; ink != (Colour{}) {
		s.operate("q # # # rg", ink.R, ink.G, ink.B)
		defer s.operate("Q")
	}
	s.pdf.Text(at.X, at.Y, text)
}

func (s *pdfSurface) setStyle(style Style) {
	if style != s.style {
		s.pdf.SetFont(family, weightNames[style.Bold], style.Size)
		s.style = style
	}
}

func (s *pdfSurface) fill(colour Colour, points []Point) {
	s.trace(appendOperators(make([]byte, 0, 160), "q # # # rg ", colour.R, colour.G, colour.B), points, "f Q")
}

func (s *pdfSurface) stroke(pen Pen, closed bool, points []Point) {
	out, end := appendOperators(make([]byte, 0, 160), "q # w 0 J ", pen.Weight), "S Q"
	if ink := pen.Colour; ink != (Colour{}) {
		out = appendOperators(out, "# # # RG ", ink.R, ink.G, ink.B)
	}
	if pen.Dashed {
		out = appendOperators(out, "[#] 0 d ", pen.dash())
	}
	if pen.Round {
		out = append(out, "1 J 1 j "...)
	}
	if closed {
		end = "s Q"
	}
	s.trace(out, points, end)
}

func (s *pdfSurface) trace(out []byte, points []Point, end string) {
	operator := "# # m "
	for _, p := range points {
		out, operator = appendOperators(out, operator, p.X, s.height-p.Y), "# # l "
	}
	s.pdf.RawWriteStr(string(append(out, end...)))
}

func (s *pdfSurface) logo(box Box) {
	s.pdf.ImageOptions(logoName, box.X, box.Y, box.W, box.H, false, gofpdf.ImageOptions{}, 0, "")
}

func (s *pdfSurface) upsideDown(about Point, draw func()) {
	s.operate("q -1 0 0 -1 # # cm", 2*about.X, 2*(s.height-about.Y))
	draw()
	s.operate("Q")
	s.style = Style{} // Q has put back the font as well.
}

// operate writes PDF operators, with a number in place of each #. Drawing within
// q and Q leaves gofpdf's own idea of the colours true.
func (s *pdfSurface) operate(operators string, numbers ...float64) {
	s.pdf.RawWriteStr(string(appendOperators(make([]byte, 0, 96), operators, numbers...)))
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
	s.operate("q # # # rg # # # RG # 0 0 # # # cm "+s.glyphName(key)+" Do Q",
		ink.R, ink.G, ink.B, ink.R, ink.G, ink.B, style.Size, style.Size, at.X, s.height-at.Y)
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
	form := fmt.Appendf(nil, "<</Type /XObject /Subtype /Form /Resources <<>> /BBox [%[1]d %[1]d %[2]d %[2]d] "+
		"/Matrix [%.9[3]f 0 0 %.9[3]f 0 0] /Length %[4]d>>\nstream\n%[5]s\nendstream\nendobj",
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
