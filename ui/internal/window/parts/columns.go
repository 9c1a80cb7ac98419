package parts

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"wallchart/model/exchange/headings"
	"wallchart/ui/internal/kit"
)

// Columns is a strip that shows each column of a file, and lets the director say what it holds.
type Columns struct {
	Headers []string
	// Holds is changed in place.
	Holds   []headings.Field
	Offered []headings.Field
	Title   func(headings.Field) string
	Sample  func(column int) string
	Changed func()
}

// View returns the strip. Giving a field to one column takes it from any other.
func (c Columns) View() fyne.CanvasObject {
	const most = 60
	strip, selects := kit.Across(), make([]*kit.Select, min(len(c.Headers), most))
	for i := range selects {
		// takenFrom gets its field back when this column moves on, as the arrow keys pass over every field.
		takenFrom := -1
		selects[i] = kit.NewSelect(kit.Titles(c.Offered, c.Title), slices.Index(c.Offered, c.Holds[i]), func(chosen int) {
			left, owner := c.Holds[i], takenFrom
			c.Holds[i], takenFrom = c.Offered[chosen], -1
			if owner >= 0 && c.Holds[owner] == headings.Ignored && left != headings.Ignored {
				selects[owner].SetSelectedIndex(slices.Index(c.Offered, left))
			}
			for other, field := range c.Holds[:len(selects)] {
				if other != i && field == c.Holds[i] && field != headings.Ignored && field != headings.Note {
					selects[other].SetSelectedIndex(slices.Index(c.Offered, headings.Ignored))
					takenFrom = other
				}
			}
			c.Changed()
		})
		strip.Add(kit.AtLeast(138, 0, kit.Tight(kit.Down(kit.NewText(c.Headers[i], kit.Style{Bold: true, Fit: kit.Shorten}), kit.Pad(3, 0, selects[i]),
			kit.NewText(c.Sample(i), kit.Style{Size: kit.SmallSize, Tone: kit.Muted, Fit: kit.Shorten})))))
	}
	return container.NewHScroll(kit.Pad(5, 0, strip))
}
