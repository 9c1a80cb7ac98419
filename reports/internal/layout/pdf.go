package layout

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"

	"github.com/jung-kurt/gofpdf"
)

// Write draws the sheets, numbering the pages of each from 1, and reports the
// characters that no font could draw. It uses the pages up, and writes nothing
// unless all is well.
func (d *Document) Write(w io.Writer, sheets [][]Page, progress func(done, total int)) ([]Missing, error) {
	s := &pdfSurface{pdf: d.newPDF(), glyphs: map[glyphKey]string{}}
	c := &Canvas{Document: d, surface: s, missing: map[Missing]bool{}}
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
	pdf.AddUTF8FontFromBytes(family, weightName(false), slices.Clone(regularFile))
	pdf.AddUTF8FontFromBytes(family, weightName(true), slices.Clone(boldFile))
	if d.logoShape > 0 {
		pdf.RegisterImageOptionsReader(logoName, gofpdf.ImageOptions{ImageType: "png"}, bytes.NewReader(s.Logo))
	}
	return pdf
}

func weightName(bold bool) string {
	if bold {
		return "B"
	}
	return ""
}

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
		s.pdf.SetFont(family, weightName(style.Bold), style.Size)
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
		out = append(out, "[4 4] 0 d "...)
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
