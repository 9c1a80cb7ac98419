package reports

import (
	"image"
	"slices"
	"sync"

	"wallchart/model"
)

// Preview is a job's pages, to be looked at before they are printed.
type Preview struct {
	// Pages is how many the PDF will have.
	Pages int
	// Warnings are WritePDF's, less those about fonts.
	Warnings []string

	drawing sync.Mutex
	printer *printer
}

// NewPreview plans a job, and fails where WritePDF would.
func NewPreview(t *model.Tournament, job Job) (*Preview, error) {
	p, err := newPrinter(t, job)
	if err != nil {
		return nil, err
	}
	return &Preview{Pages: len(slices.Concat(p.planned...)), Warnings: p.warnings, printer: p}, nil
}

// Picture draws a page, counted from 0, as large as fits in so many pixels. It is
// nil if there is no such page.
func (v *Preview) Picture(page, width, height int) image.Image {
	v.drawing.Lock()
	defer v.drawing.Unlock()
	for _, sheet := range v.printer.planned {
		if page >= 0 && page < len(sheet) {
			return v.printer.doc.Picture(sheet, page, width, height)
		}
		page -= len(sheet)
	}
	return nil
}
