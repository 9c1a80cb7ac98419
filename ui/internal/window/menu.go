package window

import (
	"runtime"
	"slices"

	"fyne.io/fyne/v2"
	fynedesktop "fyne.io/fyne/v2/driver/desktop"

	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// need is what must exist before an action makes sense.
type need int

const (
	needsNothing  need = 0
	needsEvent    need = 1
	needsDivision      = needsEvent | 2
	// needsRatings leaves an action out of the menu of an unrated event.
	needsRatings need = 4
	// needsDivisions leaves an action out of the menu of an event with one division.
	needsDivisions need = 8
	// needsRounds and needsEvening leave an action out unless the division on screen is played that way.
	needsRounds  need = 16
	needsEvening need = 32
	// needsClubNight leaves an action out of the menu of any other event.
	needsClubNight need = 64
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

func shiftKey(name fyne.KeyName) fyne.KeyboardShortcut {
	return &fynedesktop.CustomShortcut{KeyName: name, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

// judgeKey opens the word judge, and closes it.
var judgeKey = shiftKey(fyne.KeyJ)

func redoKey() fyne.Shortcut {
	if runtime.GOOS == "darwin" {
		return shiftKey(fyne.KeyZ)
	}
	return &fyne.ShortcutRedo{}
}

// menus lists what suits the open tournament.
func (s *shell) menus() []menu {
	menus := []menu{
		{"File", s.fileActions()},
		{"Edit", []action{
			{"Undo", &fyne.ShortcutUndo{}, needsEvent, s.undo},
			{"Redo", redoKey(), needsEvent, s.redo},
			{"History…", shiftKey(fyne.KeyH), needsEvent, s.showHistory},
			{},
			{"Find a player…", key(fyne.KeyF), needsDivision, s.findPlayer},
			{},
			{"Event details…", nil, needsEvent, s.format.EditDetails},
			{"Entries, fees and waiting list", nil, needsDivision, s.entries.Show},
			{"Timetable…", nil, needsEvent | needsRounds, s.format.EditTimetable},
			{"Margins and rules…", key(fyne.KeyComma), needsEvent, s.format.EditRules},
			{"Handicaps and club customs…", nil, needsEvent, s.format.EditCustoms},
			{"Association and ratings…", nil, needsEvent | needsRatings, s.format.EditAssociation},
		}},
		{"View", s.viewActions()},
		{"Division", []action{
			{"Add a division…", nil, needsEvent, s.format.AddDivision},
			{"Name and settings…", nil, needsDivision, s.format.EditDivision},
			{"Split into divisions…", shiftKey(fyne.KeyD), needsDivision, s.players.Split},
			{"Remove this division", nil, needsDivision, s.format.RemoveDivision},
			{},
			{"Choose a plan…", nil, needsDivision, s.format.Suggest},
			{"Add a stage…", nil, needsDivision | needsRounds, s.format.AddStage},
			{"Add a prize…", nil, needsDivision, s.prizes.Add},
			{"Add the usual prizes", nil, needsDivision, s.prizes.AddUsual},
		}},
		{"Players", append([]action{
			{"Add a player", shiftKey(fyne.KeyA), needsDivision, s.addPlayer},
			{"Add a stand-by…", nil, needsDivision, s.players.AddStandBy},
			{"Paste a list…", shiftKey(fyne.KeyV), needsEvent, s.players.Paste},
			{"Import a roster…", key(fyne.KeyI), needsEvent, s.players.ImportRoster},
			{"Use a rating list…", nil, needsEvent | needsRatings, s.players.ChooseRatingList},
			{"Fill in ratings from the list", nil, needsDivision | needsRatings, s.players.FillRatings},
			{"Edit many players…", nil, needsDivision, s.players.EditMany},
			{"Check-in on or off", nil, needsDivision, s.players.ToggleCheckIn},
			{},
		}, inDivision(s.players.MenuOffers())...)},
		{s.tabTitle(host.RoundTab), append([]action{
			{"Take the next step", key(fyne.KeyG), needsEvent, s.takeNextStep},
			{"Enter results", key(fyne.KeyE), needsDivision, s.round.EnterResults},
			{"Pair the next round…", nil, needsDivision | needsRounds, s.draw.PairNext},
			{"Pair those who are free", nil, needsDivision | needsEvening, s.round.PairFree},
			{"Their own game…", key(fyne.KeyD), needsDivision | needsEvening, s.round.ArrangeGame},
			{"Pair all divisions…", shiftKey(fyne.KeyG), needsDivision | needsDivisions | needsRounds, s.draw.PairAll},
			{"Change pairings…", key(fyne.KeyD), needsDivision | needsRounds, s.draw.ChangePairings},
			{"Remove the last round", nil, needsDivision | needsRounds, s.draw.RemoveLastRound},
			{"End after this round…", nil, needsDivision | needsRounds, s.format.EndEarly},
			{"Incident log…", nil, needsDivision, s.rulings.ShowLog},
			{},
		}, inDivision(s.round.MenuOffers())...)},
		{"Print", []action{
			{"Print…", key(fyne.KeyP), needsDivision, s.output.Print},
			{"Print round", key(fyne.KeyR), needsDivision, s.output.PrintRound},
			{"Print round for all divisions", shiftKey(fyne.KeyR), needsDivision, s.output.PrintRoundForAll},
			{"Paper, logo and round sheets…", nil, needsEvent, s.output.EditStationery},
			{},
			{"Finish the event…", nil, needsDivision, s.output.FinishEvent},
		}},
		{"Hall", []action{
			{"Phones and the web", key(fyne.Key7), needsDivision, s.phones.Open},
			{"Phones on or off", nil, needsDivision, s.phones.Switch},
			{"What the public sees…", nil, needsDivision, s.phones.EditPrivacy},
			{"Write a notice…", nil, needsDivision, s.phones.EditNotice},
			{"Publish on the web…", nil, needsDivision, s.phones.EditPublishing},
			{"Update the club's site", nil, needsDivision, s.phones.UpdateClubSite},
			{},
			{"Word judge…", nil, needsEvent, s.judge.Show},
			{"Judge on this laptop", judgeKey, needsEvent, s.judge.Open},
			{"The stream…", nil, needsDivision | needsRounds, s.stream.Show},
		}},
		{"Help", s.helpActions()},
	}
	for i := range menus {
		menus[i].actions = slices.DeleteFunc(menus[i].actions, func(a action) bool { return a.need&s.unsuited() != 0 })
	}
	return menus
}

// unsuited returns the needs that leave an action out of the menus just now.
func (s *shell) unsuited() (needs need) {
	t, evening := s.event, s.Division().DropsIn()
	for n, lacking := range map[need]bool{
		needsRatings: t != nil && t.Settings.Unrated, needsDivisions: t != nil && len(t.Divisions) < 2,
		needsRounds: evening, needsEvening: !evening, needsClubNight: t == nil || !director.IsClubNight(t),
	} {
		if lacking {
			needs |= n
		}
	}
	return needs
}

func (s *shell) addPlayer() {
	if s.Division().DropsIn() {
		s.round.TypeArrival()
	} else {
		s.ShowTab(host.PlayersTab)
	}
}

func (s *shell) fileActions() []action {
	return []action{
		{"New tournament…", key(fyne.KeyN), needsNothing, s.newTournament},
		{"New event like this one…", shiftKey(fyne.KeyN), needsEvent, s.newLike},
		{"Start the next evening", nil, needsEvent | needsClubNight, s.nextEvening},
		{"Open…", key(fyne.KeyO), needsNothing, s.chooseAndOpen},
		{"Try the sample", nil, needsNothing, s.openSample},
		{"Close", key(fyne.KeyW), needsEvent, s.showStart},
		{},
		{"Save a copy…", key(fyne.KeyS), needsEvent, s.saveCopy},
		{"Carry on in a copy…", nil, needsEvent, s.carryOnElsewhere},
		{"Restore a backup…", nil, needsEvent, s.showBackups},
		{},
		{"Club register and season…", nil, needsEvent, s.club.Show},
		{},
		{"Import results or pairings…", nil, needsDivision, s.round.ImportResults},
		{"Submit for ratings…", nil, needsDivision | needsRatings, s.output.Submit},
		{"Export for ratings (.TOU)…", nil, needsDivision | needsRatings, s.output.ExportTOU},
		{"Export for NASPA…", nil, needsDivision | needsRatings, s.output.ExportNASPA},
		{"Export a tsh folder (for ABSP or tsh)…", nil, needsDivision | needsRatings, s.output.ExportTshFolder},
		{"Export a web page…", nil, needsDivision, s.output.ExportHTML},
		{"Export a spreadsheet (CSV)…", nil, needsDivision, s.output.ExportCSV},
	}
}

func (s *shell) viewActions() []action {
	var actions []action
	for t := range host.PhonesTab {
		actions = append(actions, action{s.tabTitle(t), key(fyne.KeyName(rune('1' + t))), needsEvent, func() { s.ShowTab(t) }})
	}
	return append(actions,
		action{"Inbox", key(fyne.Key8), needsDivision, func() { s.ShowTab(host.InboxTab) }},
		action{"Entries", key(fyne.Key9), needsDivision, s.entries.Show},
		action{},
		action{"Next division", key(fyne.KeyDown), needsDivision, func() { s.turnDivision(1) }},
		action{"Previous division", key(fyne.KeyUp), needsDivision, func() { s.turnDivision(-1) }},
		action{"Next round", key(fyne.KeyRightBracket), needsDivision | needsRounds, func() { s.turnRound(1) }},
		action{"Previous round", key(fyne.KeyLeftBracket), needsDivision | needsRounds, func() { s.turnRound(-1) }},
		action{},
		action{"Projector", key(fyne.KeyJ), needsEvent, s.showProjector},
		action{"Round clock…", key(fyne.KeyK), needsEvent, s.editClock},
		action{},
		action{"Light", nil, needsNothing, func() { s.setShade(kit.LightShade) }},
		action{"Dark", nil, needsNothing, func() { s.setShade(kit.DarkShade) }},
		action{"Light or dark as the system is", nil, needsNothing, func() { s.setShade(kit.SystemShade) }},
	)
}

func (s *shell) setShade(shade kit.Shade) {
	s.app.Preferences().SetString(prefShade, string(shade))
	s.app.Settings().SetTheme(kit.NewTheme(shade))
}

func (s *shell) offerAssociation() {
	on := kit.NewCheck("Double-clicking a tournament opens it in Wallchart", desktop.Associated(), nil)
	save := func() *kit.Work { return kit.Ended(desktop.Associate(on.Checked)) }
	parts.Form{Title: "Open by double-click", Start: save}.Show(s, on,
		kit.Hint("This is for your own account and needs no administrator. Turn it on again if you move the program."))
}

func inDivision(offers []kit.Offer) []action {
	actions := make([]action, len(offers))
	for i, o := range offers {
		actions[i] = action{o.Label, nil, needsDivision, o.Run}
	}
	return actions
}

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
				items[i] = &fyne.MenuItem{Label: a.label, Shortcut: a.shortcut, Action: func() { kit.Guard(func() { s.choose(m.title, a.label) }) }}
			}
		}
		bar.Items = append(bar.Items, kit.NewMenu(m.title, items))
	}
	s.win.SetMainMenu(bar)
}

// choose looks a menu item up when it is chosen, since the screens are made again for each tournament.
func (s *shell) choose(title, label string) {
	for _, m := range s.menus() {
		if i := slices.IndexFunc(m.actions, func(a action) bool { return a.label == label }); m.title == title && i >= 0 {
			s.perform(m.actions[i])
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
		if s.win.Canvas().Focused() == nil { // opening a menu takes the keyboard away
			s.refocus(func(fyne.Focusable) {})
		}
	}
}
