package window

import (
	"slices"

	"fyne.io/fyne/v2"

	"wallchart/ui/internal/kit"
)

// syncMenu builds the menu bar, unless it already has the items that menus gives.
func (s *shell) syncMenu() {
	menus := s.menus()
	var labels []string
	for _, m := range menus {
		labels = append(append(labels, m.title), kit.Titles(m.actions, func(a action) string { return a.label })...)
	}
	if slices.Equal(labels, s.menuLabels) {
		return
	}
	s.menuLabels = labels
	bar := fyne.NewMainMenu()
	for _, m := range menus {
		items := make([]*fyne.MenuItem, len(m.actions))
		for i, a := range m.actions {
			if items[i] = fyne.NewMenuItemSeparator(); a.run != nil {
				items[i] = &fyne.MenuItem{Label: a.label, Shortcut: a.shortcut, Action: func() { kit.InTurn(func() { s.choose(m.title, a.label) }) }}
			}
		}
		bar.Items = append(bar.Items, fyne.NewMenu(m.title, items...))
	}
	s.win.SetMainMenu(bar)
}

// choose looks a menu item up when it is chosen, since the screens are made again for each tournament.
func (s *shell) choose(title, label string) {
	for _, m := range s.menus() {
		if i := slices.IndexFunc(m.actions, func(a action) bool { return a.label == label }); m.title == title && i >= 0 {
			s.performInFront(m.actions[i])
		}
	}
}

// perform runs a menu action. Fyne fires shortcuts even behind a dialog, where
// they belong to the field being typed in, as Undo does in any field with text.
func (s *shell) perform(a action) {
	typing, _ := s.win.Canvas().Focused().(*kit.Entry)
	_, undoing := a.shortcut.(*fyne.ShortcutUndo)
	switch {
	case kit.TopDialog() != nil, undoing && typing != nil && typing.Text != "":
		if field, ok := s.win.Canvas().Focused().(fyne.Shortcutable); ok && a.shortcut != nil {
			field.TypedShortcut(a.shortcut)
		}
	case a.need&needsEvent != 0 && s.file == nil:
		kit.Tell(s.win, "No tournament is open", "Start a new tournament or open one first.")
	case a.need&needsDivision == needsDivision && s.Division() == nil:
		kit.Tell(s.win, "There is no division yet", "Add a division first, from the Division menu.")
	default:
		a.run()
	}
}
