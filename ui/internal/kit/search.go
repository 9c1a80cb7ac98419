package kit

import "fyne.io/fyne/v2"

// NewSearchBox returns a field that fills a grid as the user types. The arrow
// keys move through the grid without leaving the field.
func NewSearchBox(placeholder string, grid *Grid, search func(query string)) *Entry {
	entry := NewEntry("", placeholder)
	entry.OnChanged = func(query string) {
		search(query)
		grid.Select(0)
	}
	entry.OnKey = func(key *fyne.KeyEvent) bool { return grid.Navigate(key) }
	entry.OnChanged("")
	return entry
}
