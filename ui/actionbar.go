package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"wallchart/ui/internal/kit"
)

// offer is something that can be done to what is selected.
type offer struct {
	label string
	run   func()
}

func menuItems(offers []offer) []*fyne.MenuItem {
	items := make([]*fyne.MenuItem, len(offers))
	for i, o := range offers {
		items[i] = fyne.NewMenuItem(o.label, func() { kit.Guard(o.run) })
	}
	return items
}

// actionBar shows the first few offers as buttons, and the rest under More.
type actionBar struct {
	root    fyne.CanvasObject
	buttons []*kit.Button
	more    *kit.Button
	hint    *kit.Text
	offers  []offer
}

func newActionBar(win fyne.Window) *actionBar {
	const shown = 4
	b := &actionBar{hint: kit.NewText("", kit.Style{Tone: kit.Muted, Fit: kit.Shorten})}
	row := kit.Across()
	for i := range shown {
		b.buttons = append(b.buttons, kit.NewButton("", nil, func() { b.offers[i].run() }))
		row.Add(b.buttons[i])
	}
	b.more = kit.NewButton("More", theme.MenuDropUpIcon(), func() {
		menu := widget.NewPopUpMenu(fyne.NewMenu("", menuItems(b.offers[shown:])...), win.Canvas())
		menu.ShowAtRelativePosition(fyne.NewPos(0, -menu.MinSize().Height), b.more)
	})
	row.Add(b.more)
	row.Add(kit.Grow(b.hint))
	b.root = kit.AtLeast(0, b.more.MinSize().Height, row)
	return b
}

// set shows the offers, or the hint if there are none.
func (b *actionBar) set(offers []offer, hint string) {
	unchanged := b.offers != nil && slices.EqualFunc(offers, b.offers, func(x, y offer) bool { return x.label == y.label })
	b.offers = append([]offer{}, offers...)
	if len(offers) > 0 {
		hint = ""
	}
	b.hint.Set(hint)
	if unchanged {
		return
	}
	for i, button := range b.buttons {
		kit.SetVisible(button, i < len(offers))
		if i < len(offers) {
			button.SetText(offers[i].label)
		}
	}
	kit.SetVisible(b.more, len(offers) > len(b.buttons))
	b.root.Refresh()
}
