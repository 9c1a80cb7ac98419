package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"wallchart/model"
	"wallchart/model/store"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
)

type tab int

const (
	playersTab tab = iota
	planTab
	roundTab
	standingsTab
	wallChartTab
	prizesTab
	// phonesTab is out of sight until the director asks for phones or publishing.
	phonesTab
)

var tabTitles = []string{"Players", "Format", "Round", "Standings", "Wall chart", "Prizes", "Phones"}

// frame is everything around the screens: divisions, tabs, the next step and the status line.
type frame struct {
	shell   *shell
	root    fyne.CanvasObject
	sidebar *sidebar
	status  *statusBar
	clock   *roundClock
	screens []host.Screen
	tab     tab
	strip   *fyne.Container
	labels  []*kit.Text
	lines   []*kit.Panel
	stage   *fyne.Container
	empty   fyne.CanvasObject
	next    *kit.Button

	notices *notices
	fault   *store.Fault
}

func newFrame(s *shell) *frame {
	f := &frame{shell: s, status: newStatusBar(s), clock: newRoundClock(s), stage: container.NewStack()}
	f.sidebar = newSidebar(s, f.clock.view)
	f.screens = []host.Screen{s.players, s.plan, s.round, s.standings, s.wallChart, s.prizes, s.phones}
	f.empty = container.NewCenter(kit.NewText("Add a division to begin.", kit.Style{Size: kit.LargeSize, Tone: kit.Muted}))
	f.next = kit.NewButton("", nil, s.takeNextStep)
	f.notices = newNotices()

	top := kit.Across(f.tabStrip(), kit.Grow(), kit.Pad(6, 0, kit.Across(
		kit.NewButton("Print…", theme.DocumentPrintIcon(), s.output.Print), kit.AtLeast(150, 0, f.next))))
	main := kit.Tight(kit.Down(
		kit.NewPanel(kit.Surface, "", 0, kit.Pad(0, 16, top)), kit.Rule(kit.Line, 1), f.notices.view,
		kit.Grow(kit.Pad(10, 16, f.stage)), kit.Rule(kit.Line, 1), f.status.view))
	f.root = kit.Tight(kit.Across(f.sidebar.view, kit.Grow(main)))
	return f
}

func (f *frame) tabStrip() fyne.CanvasObject {
	f.strip = kit.Tight(kit.Across())
	for i, title := range tabTitles {
		label, line := kit.NewText(title, kit.Style{Size: 15, Bold: true}), kit.Rule("", 3)
		f.labels, f.lines = append(f.labels, label), append(f.lines, line)
		f.strip.Add(kit.NewTappable(0, kit.Tight(kit.Down(kit.Grow(kit.Pad(0, 9, label)), line)), func() { f.show(tab(i)) }))
	}
	return f.strip
}

func (f *frame) screen() host.Screen { return f.screens[f.tab] }

func (f *frame) show(t tab) {
	f.tab = t
	f.refresh()
	f.focus()
}

func (f *frame) focus() {
	if f.shell.Division() != nil {
		kit.BeneathGate(func() { f.shell.win.Canvas().Focus(f.screen().Keyboard()) })
	}
}

// showHall shows what is switched on in the hall. It never moves the keyboard.
func (f *frame) showHall() {
	if tab, wanted := f.strip.Objects[phonesTab], f.tab == phonesTab || f.shell.phones.Wanted(); tab.Visible() != wanted {
		kit.SetVisible(tab, wanted)
		f.root.Refresh()
	}
	f.sidebar.showBadges(f.shell.phones.Badges())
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
	if d := f.shell.Division(); d != nil {
		f.screen().Refresh(d)
		view = f.screen().View()
	}
	if len(f.stage.Objects) == 0 || f.stage.Objects[0] != view {
		kit.BeneathGate(f.shell.win.Canvas().Unfocus)
		f.stage.Objects = []fyne.CanvasObject{view}
		f.stage.Refresh()
	}
	step := f.shell.nextStep()
	if step.label != f.next.Text {
		f.next.SetImportant(step.ready)
		f.next.SetText(step.label)
	}
	f.showFault(f.shell.file.Trouble())
	f.notices.refresh()
	f.sidebar.refresh()
	f.showHall()
	f.status.refresh()
}

// showFault keeps trouble with the file in view for as long as it lasts.
func (f *frame) showFault(fault *store.Fault) {
	if fault == f.fault {
		return
	}
	notice := host.Notice{Topic: faultTopic, Stays: true, Offers: []kit.Offer{{Label: "Carry on in a copy…", Run: f.shell.carryOnElsewhere}}}
	if f.fault = fault; fault != nil {
		notice.Text = kit.Sentence(fault.Error())
	}
	f.notices.show(notice)
}

func (s *shell) showDivision(id model.DivisionID) {
	s.shown = id
	s.frame.show(s.frame.tab)
}

func (s *shell) turnDivision(by int) {
	divisions := s.Event().Divisions
	for i, d := range divisions {
		if d.ID == s.shown {
			s.showDivision(divisions[(i+by+len(divisions))%len(divisions)].ID)
			return
		}
	}
}

func (s *shell) turnRound(by int) {
	if screen, ok := s.frame.screen().(interface{ Step(by int) }); ok {
		screen.Step(by)
	}
}
