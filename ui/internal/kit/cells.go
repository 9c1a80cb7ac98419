package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// NumberColumn returns a column aligned for figures.
func NumberColumn(title string) Column { return Column{Title: title, Align: fyne.TextAlignTrailing} }

// TickCell returns a cell that shows a tick box.
func TickCell(ticked bool) Cell {
	if ticked {
		return Cell{Icon: theme.NewPrimaryThemedResource(theme.CheckButtonCheckedIcon())}
	}
	return Cell{Icon: theme.CheckButtonIcon()}
}
