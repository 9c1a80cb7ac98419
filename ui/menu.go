package ui

import (
	"runtime"

	"fyne.io/fyne/v2"
	fynedesktop "fyne.io/fyne/v2/driver/desktop"

	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/kit"
)

// need is what must exist before an action makes sense.
type need int

const (
	needsNothing need = iota
	needsEvent
	needsDivision
)

// action is a menu item. The zero value is a separator.
type action struct {
	label    string
	shortcut fyne.Shortcut
	need     need
	run      func()
}

type menu struct {
	title   string
	actions []action
}

// key is Ctrl, or Cmd on a Mac, with a key.
func key(name fyne.KeyName) fyne.Shortcut {
	return &fynedesktop.CustomShortcut{KeyName: name, Modifier: fyne.KeyModifierShortcutDefault}
}

func shiftKey(name fyne.KeyName) fyne.Shortcut {
	return &fynedesktop.CustomShortcut{KeyName: name, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

func redoKey() fyne.Shortcut {
	if runtime.GOOS == "darwin" {
		return shiftKey(fyne.KeyZ)
	}
	return &fyne.ShortcutRedo{}
}

func (s *shell) menus() []menu {
	return []menu{
		{"File", s.fileActions()},
		{"Edit", []action{
			{"Undo", &fyne.ShortcutUndo{}, needsEvent, s.undo},
			{"Redo", redoKey(), needsEvent, s.redo},
			{"History…", shiftKey(fyne.KeyH), needsEvent, s.showHistory},
			{},
			{"Find a player…", key(fyne.KeyF), needsDivision, s.findPlayer},
			{},
			{"Event details…", nil, needsEvent, s.editDetails},
			{"Margins and rules…", key(fyne.KeyComma), needsEvent, s.editSettings},
		}},
		{"View", s.viewActions()},
		{"Division", []action{
			{"Add a division…", nil, needsEvent, s.addDivision},
			{"Name and settings…", nil, needsDivision, s.editDivision},
			{"Split into divisions…", shiftKey(fyne.KeyD), needsDivision, s.splitDivision},
			{"Remove this division", nil, needsDivision, s.removeDivision},
			{},
			{"Choose a plan…", nil, needsDivision, s.suggestPlan},
			{"Add a stage…", nil, needsDivision, s.addStage},
			{"Add a prize…", nil, needsDivision, s.addPrize},
			{"Add the usual prizes", nil, needsDivision, s.addUsualPrizes},
		}},
		{"Players", s.playerActions()},
		{"Round", s.roundActions()},
		{"Print", []action{
			{"Print…", key(fyne.KeyP), needsDivision, s.printScreen},
			{"Print round", key(fyne.KeyR), needsDivision, s.printRound},
			{"Print round for all divisions", shiftKey(fyne.KeyR), needsDivision, s.printRoundForAll},
			{"Paper, logo and round sheets…", nil, needsEvent, s.editStationery},
			{},
			{"Finish the event…", nil, needsDivision, s.finishEvent},
		}},
		{"Help", []action{
			{"Keyboard shortcuts", key(fyne.KeySlash), needsNothing, s.showShortcuts},
			{"Pairing methods", nil, needsNothing, s.showMethods},
			{"About Wallchart", nil, needsNothing, s.showAbout},
		}},
	}
}

func (s *shell) fileActions() []action {
	actions := []action{
		{"New tournament…", key(fyne.KeyN), needsNothing, s.newTournament},
		{"Open…", key(fyne.KeyO), needsNothing, s.chooseAndOpen},
		{"Try the sample", nil, needsNothing, s.openSample},
		{"Close", key(fyne.KeyW), needsEvent, s.showStart},
		{},
		{"Save a copy…", key(fyne.KeyS), needsEvent, s.saveCopy},
		{"Carry on in a copy…", nil, needsEvent, s.carryOnElsewhere},
		{"Restore a backup…", nil, needsEvent, s.showBackups},
		{},
		{"Import results or pairings…", nil, needsDivision, s.importResults},
		{"Export for ratings (.TOU)…", nil, needsDivision, s.exportTOU},
		{"Export a web page…", nil, needsDivision, s.exportHTML},
		{"Export a spreadsheet (CSV)…", nil, needsDivision, s.exportCSV},
	}
	if desktop.CanAssociate {
		actions = append(actions, action{}, action{"Open tournaments by double-click…", nil, needsNothing, s.offerAssociation})
	}
	return actions
}

func (s *shell) viewActions() []action {
	var actions []action
	for i, title := range tabTitles {
		actions = append(actions, action{title, key(fyne.KeyName(rune('1' + i))), needsEvent, func() { s.frame.show(tab(i)) }})
	}
	return append(actions,
		action{},
		action{"Next division", key(fyne.KeyDown), needsDivision, func() { s.stepDivision(1) }},
		action{"Previous division", key(fyne.KeyUp), needsDivision, func() { s.stepDivision(-1) }},
		action{"Next round", key(fyne.KeyRightBracket), needsDivision, func() { s.stepRound(1) }},
		action{"Previous round", key(fyne.KeyLeftBracket), needsDivision, func() { s.stepRound(-1) }},
		action{},
		action{"Projector", key(fyne.KeyJ), needsEvent, s.showProjector},
		action{"Round clock…", key(fyne.KeyK), needsEvent, func() { s.frame.clock.edit() }},
		action{},
		action{"Light", nil, needsNothing, func() { s.setShade(kit.LightShade) }},
		action{"Dark", nil, needsNothing, func() { s.setShade(kit.DarkShade) }},
		action{"Light or dark as the system is", nil, needsNothing, func() { s.setShade(kit.SystemShade) }},
	)
}

func (s *shell) playerActions() []action {
	actions := []action{
		{"Add a player", shiftKey(fyne.KeyA), needsDivision, func() { s.frame.show(playersTab) }},
		{"Add a stand-by…", nil, needsDivision, s.addStandBy},
		{"Paste a list…", shiftKey(fyne.KeyV), needsEvent, s.pastePlayers},
		{"Import a roster…", key(fyne.KeyI), needsEvent, s.importRoster},
		{"Use a rating list…", nil, needsEvent, s.chooseRatingList},
		{"Fill in ratings from the list", nil, needsDivision, s.fillRatings},
		{"Check-in on or off", nil, needsDivision, s.toggleCheckIn},
		{},
	}
	for _, a := range s.actionsOnPlayer() {
		actions = append(actions, action{a.label, nil, needsDivision, func() { s.withPlayer(a) }})
	}
	return actions
}

func (s *shell) roundActions() []action {
	actions := []action{
		{"Take the next step", key(fyne.KeyG), needsEvent, s.takeNextStep},
		{"Enter results", key(fyne.KeyE), needsDivision, s.enterResults},
		{"Pair the next round…", nil, needsDivision, s.pairNext},
		{"Change pairings…", key(fyne.KeyD), needsDivision, s.changePairings},
		{"Remove the last round", nil, needsDivision, s.removeLastRound},
		{},
	}
	for _, a := range s.actionsOnGame() {
		actions = append(actions, action{a.label, nil, needsDivision, func() { s.withGame(a) }})
	}
	return actions
}

func (s *shell) mainMenu() *fyne.MainMenu {
	main := fyne.NewMainMenu()
	for _, m := range s.menus() {
		built := fyne.NewMenu(m.title)
		for _, a := range m.actions {
			item := fyne.NewMenuItemSeparator()
			if a.run != nil {
				item = &fyne.MenuItem{Label: a.label, Shortcut: a.shortcut, Action: func() { kit.Guard(func() { s.perform(a) }) }}
			}
			built.Items = append(built.Items, item)
		}
		main.Items = append(main.Items, built)
	}
	return main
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
	case a.need >= needsEvent && s.file == nil:
		kit.Tell(s.win, "No tournament is open", "Start a new tournament or open one first.")
	case a.need == needsDivision && s.division() == nil:
		kit.Tell(s.win, "There is no division yet", "Add a division first, from the Division menu.")
	default:
		a.run()
	}
}

func (s *shell) setShade(shade kit.Shade) {
	s.app.Preferences().SetString(prefShade, string(shade))
	s.app.Settings().SetTheme(kit.NewTheme(shade))
}

func (s *shell) offerAssociation() {
	on := kit.NewCheck("Double-clicking a tournament opens it in Wallchart", desktop.Associated(), nil)
	kit.Show(s.win, kit.Spec{
		Title:   "Open by double-click",
		Content: kit.Down(on, kit.Hint("This is for your own account and needs no administrator. Turn it on again if you move the program.")),
		Actions: []kit.Action{{Label: "Save", Run: func() error { return desktop.Associate(on.Checked) }}},
	})
}
