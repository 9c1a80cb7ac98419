package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"wallchart/model"
	"wallchart/model/store"
	"wallchart/reports"
	"wallchart/ui/internal/desk"
	"wallchart/ui/internal/kit"
)

// screen is one tab. Only the one in view is refreshed.
type screen interface {
	view() fyne.CanvasObject
	refresh(d *model.Division)
	// keyboard is the control that takes typing when the screen opens.
	keyboard() fyne.Focusable
	// printJob is what Print offers first.
	printJob() reports.Job
}

type tab int

const (
	playersTab tab = iota
	formatTab
	roundTab
	standingsTab
	wallChartTab
	prizesTab
)

var tabTitles = []string{"Players", "Format", "Round", "Standings", "Wall chart", "Prizes"}

// frame is everything around the screens: divisions, tabs, the next step and the status line.
type frame struct {
	shell   *shell
	root    fyne.CanvasObject
	sidebar *sidebar
	status  *statusBar
	clock   *roundClock
	players *playersScreen
	round   *roundScreen
	screens []screen
	tab     tab
	labels  []*kit.Text
	lines   []*kit.Panel
	stage   *fyne.Container
	empty   fyne.CanvasObject
	next    *kit.Button
	// roundsWanted is the length asked for when the tournament was made, for plans still to be suggested.
	roundsWanted int

	notices *notices
	fault   *store.Fault
	// cleared holds each cleared result, to compare with the one that replaces it.
	cleared map[desk.Slip]model.Game
}

func newFrame(s *shell) *frame {
	f := &frame{shell: s, status: newStatusBar(s), clock: newRoundClock(s), stage: container.NewStack()}
	f.sidebar = newSidebar(s, f.clock.view)
	f.players, f.round = newPlayersScreen(s), newRoundScreen(s)
	f.screens = []screen{f.players, newFormatScreen(s), f.round, newStandingsScreen(s), newWallChartScreen(s), newPrizesScreen(s)}
	f.empty = container.NewCenter(kit.NewText("Add a division to begin.", kit.Style{Size: kit.LargeSize, Tone: kit.Muted}))
	f.next = kit.NewButton("", nil, s.takeNextStep)
	f.notices, f.cleared = newNotices(), map[desk.Slip]model.Game{}

	top := kit.Across(f.tabStrip(), kit.Grow(), kit.Pad(6, 0, kit.Across(
		kit.NewButton("Print…", theme.DocumentPrintIcon(), s.printScreen), kit.AtLeast(150, 0, f.next))))
	main := kit.Tight(kit.Down(
		kit.NewPanel(kit.Surface, "", 0, kit.Pad(0, 16, top)), kit.Rule(kit.Line, 1), f.notices.view,
		kit.Grow(kit.Pad(10, 16, f.stage)), kit.Rule(kit.Line, 1), f.status.view))
	f.root = kit.Tight(kit.Across(f.sidebar.view, kit.Grow(main)))
	return f
}

func (f *frame) tabStrip() fyne.CanvasObject {
	strip := kit.Tight(kit.Across())
	for i, title := range tabTitles {
		label, line := kit.NewText(title, kit.Style{Size: 15, Bold: true}), kit.Rule("", 3)
		f.labels, f.lines = append(f.labels, label), append(f.lines, line)
		strip.Add(kit.NewTappable(0, kit.Tight(kit.Down(kit.Grow(kit.Pad(0, 12, label)), line)), func() { f.show(tab(i)) }))
	}
	return strip
}

func (f *frame) screen() screen { return f.screens[f.tab] }

func (f *frame) show(t tab) {
	f.tab = t
	f.refresh()
	f.focus()
}

func (f *frame) focus() {
	if f.shell.division() != nil {
		f.shell.win.Canvas().Focus(f.screen().keyboard())
	}
}

func (f *frame) refresh() {
	for i, label := range f.labels {
		text, line := kit.Muted, kit.Tone("")
		if tab(i) == f.tab {
			text, line = kit.Accent, kit.Accent
		}
		label.SetToned(label.Text, text)
		f.lines[i].SetTones(line, "")
	}
	view := f.empty
	if d := f.shell.division(); d != nil {
		f.screen().refresh(d)
		view = f.screen().view()
	}
	if len(f.stage.Objects) == 0 || f.stage.Objects[0] != view {
		f.shell.win.Canvas().Unfocus()
		f.stage.Objects = []fyne.CanvasObject{view}
		f.stage.Refresh()
	}
	step := f.shell.nextStep()
	if step.label != f.next.Text {
		f.next.SetImportant(step.ready)
		f.next.SetText(step.label)
	}
	f.notices.refresh()
	f.sidebar.refresh()
	f.status.refresh()
}

// showFault keeps trouble with the file in view until a write succeeds.
func (f *frame) showFault(fault *store.Fault) {
	if fault == f.fault || fault != nil && f.fault != nil && fault.Error() == f.fault.Error() {
		return
	}
	f.fault = fault
	f.notices.clear(faultTopic)
	if fault != nil {
		f.notices.show(faultTopic, kit.Sentence(fault.Error()), offer{"Carry on in a copy…", f.shell.carryOnElsewhere})
	}
	f.status.refresh()
}

func (s *shell) showDivision(id model.DivisionID) {
	s.shown = id
	s.frame.show(s.frame.tab)
}

func (s *shell) stepDivision(by int) {
	divisions := s.event().Divisions
	for i, d := range divisions {
		if d.ID == s.shown {
			s.showDivision(divisions[(i+by+len(divisions))%len(divisions)].ID)
			return
		}
	}
}
