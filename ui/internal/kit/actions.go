package kit

import (
	"runtime"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Offer is a labelled action, shown as a button or a menu item.
type Offer struct {
	Label string
	Run   func()
}

// ActionBar shows the first few offers as buttons, and the rest under More.
type ActionBar struct {
	Root    fyne.CanvasObject
	buttons []*Button
	more    *Button
	hint    *Text
	offers  []Offer
}

// NewActionBar returns a bar with no offers.
func NewActionBar(win fyne.Window) *ActionBar {
	const shown = 4
	b := &ActionBar{hint: NewText("", Style{Tone: Muted, Fit: Shorten})}
	row := Across()
	for i := range shown {
		b.buttons = append(b.buttons, NewButton("", nil, func() { b.offers[i].Run() }))
		row.Add(b.buttons[i])
	}
	b.more = NewButton("More", theme.MenuDropUpIcon(), func() {
		menu := widget.NewPopUpMenu(fyne.NewMenu("", MenuItems(b.offers[shown:])...), win.Canvas())
		menu.ShowAtRelativePosition(fyne.NewPos(0, -menu.MinSize().Height), b.more)
	})
	row.Add(b.more)
	row.Add(Grow(b.hint))
	b.Root = AtLeast(0, b.more.MinSize().Height, row)
	return b
}

// Set shows the offers, or the hint if there are none.
func (b *ActionBar) Set(offers []Offer, hint string) {
	sameLabel := func(x, y Offer) bool { return x.Label == y.Label }
	unchanged := b.offers != nil && slices.EqualFunc(offers, b.offers, sameLabel)
	b.offers = append([]Offer{}, offers...)
	if len(offers) > 0 {
		hint = ""
	}
	b.hint.Set(hint)
	if unchanged {
		return
	}
	for i, button := range b.buttons {
		SetVisible(button, i < len(offers))
		if i < len(offers) {
			button.SetText(offers[i].Label)
		}
	}
	SetVisible(b.more, len(offers) > len(b.buttons))
	b.Root.Refresh()
}

// MenuItems returns the offers as a menu.
func MenuItems(offers []Offer) []*fyne.MenuItem {
	items := make([]*fyne.MenuItem, len(offers))
	for i, o := range offers {
		items[i] = fyne.NewMenuItem(o.Label, func() { Guard(o.Run) })
	}
	return items
}

// ShortcutText returns a shortcut as the manual writes it, such as "Ctrl+Shift+R".
func ShortcutText(shortcut fyne.KeyboardShortcut) string {
	text := "Ctrl+"
	if runtime.GOOS == "darwin" {
		text = "Cmd+"
	}
	if shortcut.Mod()&fyne.KeyModifierShift != 0 {
		text += "Shift+"
	}
	return text + string(shortcut.Key())
}

// NewMenu returns a menu whose shortcuts can be read. Fyne draws them at a fifth of full strength,
// whatever the theme, so each is put into its item's label, after tabs. A Mac draws its own menus.
func NewMenu(title string, items []*fyne.MenuItem) *fyne.Menu {
	var widest float32
	for _, item := range items {
		widest = max(widest, Style{}.measure(item.Label).Width)
	}
	for _, item := range items {
		if shortcut, ok := item.Shortcut.(fyne.KeyboardShortcut); ok && runtime.GOOS != "darwin" {
			for (Style{}).measure(item.Label).Width <= widest+BodySize {
				item.Label += "\t"
			}
			item.Label += ShortcutText(shortcut)
			item.Shortcut = struct{ fyne.Shortcut }{shortcut} // It still fires, but Fyne sees no keys to draw.
		}
	}
	return fyne.NewMenu(title, items...)
}
