package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// focusKeeper lets a widget be clicked without disturbing what is being typed. Fyne takes the focus
// away on any click outside the focused control, and whenever a button is pressed, even by a key.
// A widget embeds a focusKeeper, and calls restoreFocus when it is tapped.
type focusKeeper struct {
	focusCanvas fyne.Canvas
	hadFocus    fyne.Focusable
}

// MouseDown notes which control has the focus. Fyne calls it before taking the focus away.
func (k *focusKeeper) MouseDown(*desktop.MouseEvent) {
	for _, win := range fyne.CurrentApp().Driver().AllWindows() {
		k.focusCanvas, k.hadFocus = win.Canvas(), win.Canvas().Focused()
		if k.hadFocus != nil {
			return
		}
	}
}

// MouseUp is part of desktop.Mouseable.
func (k *focusKeeper) MouseUp(*desktop.MouseEvent) {}

func (k *focusKeeper) restoreFocus() {
	if k.hadFocus != nil {
		k.focusCanvas.Focus(k.hadFocus)
		k.hadFocus = nil
	}
}
