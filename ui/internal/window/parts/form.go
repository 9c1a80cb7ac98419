package parts

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/model/exchange/headings"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
)

// Form describes a dialog of fields with a button that saves them.
type Form struct {
	// Button is "Save" if it is left empty.
	Title, Button string
	Width, Height float32
	// Change reads the fields. If it returns an error, the dialog shows that and saves nothing.
	// Saved, if set, is called after the save. A form that does more than this sets Start in place of both.
	Change func() (director.Change, error)
	Saved  func()
	Start  func() *kit.Work
	// Others are any more buttons.
	Others []kit.Action
}

// Show opens the dialog, with its rows one below another.
func (f Form) Show(h host.Host, rows ...fyne.CanvasObject) *kit.Dialog {
	if f.Start == nil {
		f.Start = func() *kit.Work {
			change, err := f.Change()
			return kit.Ended(err).Chain(func() *kit.Work { return h.Save(change) }).Then(func() { kit.Guard(f.Saved) })
		}
	}
	return kit.Show(h.Window(), kit.Spec{
		Title: f.Title, Width: f.Width, Height: f.Height, Content: kit.Down(rows...),
		Actions: append([]kit.Action{{Label: cmp.Or(f.Button, "Save"), Start: f.Start}}, f.Others...),
	})
}

// RoundsIn reads a field as a number of rounds, blank being 0.
func RoundsIn(entry *kit.Entry) (int, error) {
	rounds, err := entry.Number("the number of rounds")
	if err == nil && (rounds < 0 || rounds > model.MaxRounds) {
		err = fmt.Errorf("a division plays from 1 to %d rounds", model.MaxRounds)
	}
	return rounds, err
}

// Selected returns the item of a grid's selected row, or the zero value if there is none.
func Selected[T any](grid *kit.Grid, items []T) (item T) {
	if row := grid.Selected(); row >= 0 && row < len(items) {
		return items[row]
	}
	return item
}

// OnTick calls toggle for a click on a row of a grid, or for Space on the selected row.
func OnTick(grid *kit.Grid, toggle func(row int)) {
	grid.OnTap = func(row, _ int) { toggle(row) }
	grid.OnRune = func(r rune) {
		if r == ' ' && grid.Selected() >= 0 {
			toggle(grid.Selected())
		}
	}
}

// RowActions is a bar of what can be done to a grid's selected row. Call Update after filling the grid.
type RowActions struct {
	Root   fyne.CanvasObject
	Update func()
}

// NewRowActions returns the bar, and gives the grid a right-click menu of the same offers.
func NewRowActions(h host.Host, grid *kit.Grid, hint string, offers func() []kit.Offer) *RowActions {
	bar := kit.NewActionBar(h.Window())
	grid.OnSelect = func(int) { bar.Set(offers(), hint) }
	grid.Menu = func(int) []*fyne.MenuItem { return kit.MenuItems(offers()) }
	return &RowActions{bar.Root, func() { bar.Set(offers(), hint) }}
}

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
		// The arrow keys pass through every field, so a field taken from another column is later given back.
		takenFrom := -1
		selects[i] = kit.NewSelect(kit.Titles(c.Offered, c.Title), slices.Index(c.Offered, c.Holds[i]), func(chosen int) {
			left, owner := c.Holds[i], takenFrom
			c.Holds[i], takenFrom = c.Offered[chosen], -1
			if owner >= 0 && c.Holds[owner] == headings.Ignored && left != headings.Ignored {
				selects[owner].SetSelectedIndex(slices.Index(c.Offered, left))
			}
			for other, field := range c.Holds[:len(selects)] {
				if other != i && field == c.Holds[i] && field != headings.Ignored && !headings.TakesSeveral(field) {
					selects[other].SetSelectedIndex(slices.Index(c.Offered, headings.Ignored))
					takenFrom = other
				}
			}
			c.Changed()
		})
		strip.Add(kit.AtLeast(138, 0, kit.Tight(kit.Down(kit.NewText(c.Headers[i],
			kit.Style{Bold: true, Fit: kit.Shorten}), kit.Pad(3, 0, selects[i]),
			kit.NewText(c.Sample(i), kit.Style{Size: kit.SmallSize, Tone: kit.Muted, Fit: kit.Shorten})))))
	}
	return container.NewHScroll(kit.Pad(5, 0, strip))
}

// HeldByInbox reports whether a slip keeps a round of a division from being complete. If so, it says that under
// title, and offers the inbox.
func HeldByInbox(h host.Host, d *model.Division, title string) bool {
	err := h.Inbox().CheckComplete(d)
	if err != nil {
		kit.Ask(h.Window(), title, kit.Sentence(err.Error()), kit.Then("Open the inbox", func() { h.ShowTab(host.InboxTab) }))
	}
	return err != nil
}
