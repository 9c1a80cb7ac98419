// Package layout sets tables and forms on pages and writes them as a PDF. It
// knows nothing of tournaments, and is the only package that knows of gofpdf.
//
// Pages are planned first and drawn later, so that each can say how many there are.
package layout

import (
	"bytes"
	"fmt"
	"image/png"
	"io"
	"maps"
	"slices"
	"time"

	"github.com/jung-kurt/gofpdf"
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
}

// New starts a document.
func New(stationery Stationery) *Document {
	d := &Document{stationery: stationery, typesetter: newTypesetter()}
	if logo, err := png.DecodeConfig(bytes.NewReader(stationery.Logo)); err == nil {
		d.logoShape = float64(logo.Width) / float64(logo.Height)
	}
	return d
}

// Write draws the sheets, numbering the pages of each from 1, and reports the
// characters that no font could draw. It uses the pages up, and writes nothing
// unless all is well.
func (d *Document) Write(w io.Writer, sheets [][]Page, progress func(done, total int)) ([]Missing, error) {
	c := &Canvas{Document: d, pdf: d.newPDF(), glyphs: map[glyphKey]string{}, missing: map[Missing]bool{}}
	// Compressing and writing the pages is the last step.
	done, total := 0, len(slices.Concat(sheets...))+1
	for _, pages := range sheets {
		for i, page := range pages {
			c.pdf.AddPageFormat("P", gofpdf.SizeType{Wd: page.size.W, Ht: page.size.H})
			c.height = page.size.H
			page.draw(c)
			pages[i] = Page{} // frees the plan, since gofpdf holds every page in memory
			c.drawFooter(page.size, i+1, len(pages))
			done++
			progress(done, total)
		}
	}
	if err := c.pdf.Output(w); err != nil {
		return nil, fmt.Errorf("the PDF could not be written: %w", err)
	}
	progress(total, total)
	return slices.Sorted(maps.Keys(c.missing)), nil
}

const logoName = "logo"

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

// Logo draws the logo, if there is one, at the right of a box and as large as fits.
func (c *Canvas) Logo(box Box) {
	if w := c.LogoWidth(box.W, box.H); w > 0 {
		h := w / c.logoShape
		c.pdf.ImageOptions(logoName, box.Right()-w, box.Y+(box.H-h)/2, w, h, false, gofpdf.ImageOptions{}, 0, "")
	}
}

// LogoWidth returns how wide the logo is in a box of that size, or 0 with no logo.
func (d *Document) LogoWidth(w, h float64) float64 { return min(w, h*d.logoShape) }
