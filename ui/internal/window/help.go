package window

import (
	"cmp"
	"regexp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"wallchart/docs"
	"wallchart/model/store"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/kit"
)

var screenKeys = []struct {
	heading string
	keys    [][2]string
}{
	{"Entering results", [][2]string{
		{"7, Enter, 412, Enter, 389, Enter", "Table 7, scores in the slip's order"},
		{"Letters of a name, or # and a number", "That player's game, their score first (keypad: * for #)"},
		{"3/7, or B#12", "Table 7 in round 3, or player 12 of division B"},
		{"Down, Up (keypad: +)", "Choose, when several games match"},
		{"] and [", "Take the next round in hand, or the one before"},
		{"+ or =, straight after a query", "Save that slip as it is"},
		{"Backspace, straight after a query", "Change that slip"},
		{"F, then 1, 2 or 3, Enter (keypad: /)", "The first player forfeits, the second, or both"},
		{"N", "No-show"},
		{"S (keypad: *)", "The second player started"},
		{"W, then 2 RETAINS 74, Enter", "A bingo or high word of the second player's"},
		{"W, then 1 3, Enter", "The first player had three bingos"},
		{"Space, in a drop-in evening", "Pair those who are free"},
		{"X (keypad: +)", "Swap a saved game's scores"},
		{"Backspace (keypad: .)", "Erase, or go back a field"},
		{"Esc", "Start again"},
	}},
	{"The inbox", [][2]string{
		{"Enter", "Accept a result that is not in doubt"}, {"F or +, S", "Accept the first scores shown, or the second"},
		{"A", "Accept all that both players agree on"}, {"C", "Change a slip"}, {"B", "Discard it, or send it back to the players"},
		{"U", "Bring that back"},
	}},
	{"The word judge", [][2]string{{"Space or Enter", "Begin the next word"}, {"Tab, or Enter twice", "Give the verdict"}, {"Esc", "Clear the screen"}}},
	{"Checking pairings", [][2]string{{"1, 2", "Pick the row's first or second player, to swap"}, {"Space", "Keep this game"}}},
	{"Dialogs and lists", [][2]string{{"Enter, Esc", "Do it, or cancel"}, {"Tab", "Next control"}, {"Space", "Tick a box, or check a player in"}}},
}

func (s *shell) showShortcuts() {
	var rows []kit.Row
	add := func(keys, does string) {
		rows = append(rows, kit.Row{Cells: []kit.Cell{{Text: keys, Bold: true}, {Text: does}}})
	}
	for _, section := range screenKeys {
		rows = append(rows, kit.Row{Heading: section.heading})
		for _, key := range section.keys {
			add(key[0], key[1])
		}
	}
	for _, m := range s.menus() {
		rows = append(rows, kit.Row{Heading: m.title + " menu"})
		for _, a := range m.actions {
			if shortcut, ok := a.shortcut.(fyne.KeyboardShortcut); ok {
				add(kit.ShortcutText(shortcut), strings.TrimSuffix(a.label, "…"))
			}
		}
	}
	grid := kit.NewGrid()
	grid.Set([]kit.Column{{Title: "Keys"}, {Title: "What they do", Grow: true}}, rows)
	kit.Show(s.win, kit.Spec{Title: "Keyboard shortcuts", Width: 780, Height: 680, Content: grid, Dismiss: "Close"})
}

type helpPage struct{ title, markdown string }

// helpPages are the pages of the manual that Help shows, in its order.
var helpPages = []helpPage{
	{"Getting started", docs.GettingStarted}, {"Glossary", docs.Glossary}, {"Pairing methods", docs.Pairing},
}

// pictureOrLink matches what a page of the manual has and a dialog cannot follow.
var pictureOrLink = regexp.MustCompile(`!\[[^]]*]\([^)]*\)|\[([^]]*)]\([^)]*\)`)

func (s *shell) showHelp(page int) {
	text := widget.NewRichText()
	text.Wrapping = fyne.TextWrapWord
	scroll := container.NewVScroll(text)
	turnTo := func(page int) {
		_, body, _ := strings.Cut(helpPages[page].markdown, "\n") // The tab has the title.
		body = strings.ReplaceAll(body, "→", "›")                 // Fyne draws the space after an arrow as a missing glyph.
		text.ParseMarkdown(pictureOrLink.ReplaceAllString(body, "$1"))
		scroll.ScrollToTop()
	}
	tabs := kit.NewSegments(kit.Titles(helpPages, func(p helpPage) string { return p.title }), turnTo)
	turnTo(0)
	tabs.Choose(page)
	kit.Show(s.win, kit.Spec{Title: "Help", Width: 820, Height: 680,
		Content: kit.Down(tabs, kit.Grow(scroll)), Dismiss: "Close", Scroll: scroll})
}

func (s *shell) helpActions() []action {
	var actions []action
	for i, page := range helpPages {
		actions = append(actions, action{page.title, nil, needsNothing, func() { s.showHelp(i) }})
	}
	if desktop.CanAssociate {
		actions = append(actions, action{"Open tournaments by double-click…", nil, needsNothing, s.offerAssociation})
	}
	return append(actions,
		action{"Keyboard shortcuts", key(fyne.KeySlash), needsNothing, s.showShortcuts},
		action{"About Wallchart", nil, needsNothing, s.showAbout})
}

func (s *shell) showAbout() {
	text := "Version " + cmp.Or(s.app.Metadata().Version, "unknown") +
		"\n\nWallchart runs a Scrabble tournament. It works offline, and sends nothing anywhere until you switch that on."
	if home, err := store.Home(); err == nil {
		text += "\n\nAutomatic backups and the error log are in " + home
	}
	if s.file != nil {
		text += "\n\nThis tournament is " + s.file.Path()
	}
	kit.Tell(s.win, "Wallchart", text)
}
