package window

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"wallchart/model"
	"wallchart/model/store"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/entries"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
	"wallchart/ui/internal/window/round"
)

var tabTitles = []string{"Players", "Format", "Round", "Standings", "Wall chart", "Prizes", "Phones", "Inbox", "Entries"}

// frame is everything around the screens: divisions, tabs, the next step and the status line.
type frame struct {
	shell   *shell
	root    fyne.CanvasObject
	sidebar *sidebar
	status  *statusBar
	screens []host.Screen
	tab     host.Tab
	strip   *fyne.Container
	labels  []*kit.Text
	lines   []*kit.Panel
	body    *fyne.Container
	empty   fyne.CanvasObject
	next    *kit.Button

	notices *notices
	fault   *store.Fault
}

func newFrame(s *shell) *frame {
	f := &frame{shell: s, status: newStatusBar(s), sidebar: newSidebar(s), body: container.NewStack()}
	f.screens = []host.Screen{s.players, s.format, s.round, s.standings, s.wallChart, s.prizes, s.phones, s.inbox, s.entries}
	f.empty = container.NewCenter(kit.NewText("Add a division to begin.", kit.Style{Size: kit.LargeSize, Tone: kit.Muted}))
	f.next = kit.NewButton("", nil, s.takeNextStep)
	f.notices = &notices{view: kit.Tight(kit.Down()), bars: map[host.Topic]noticeBar{}}

	top := kit.Across(f.tabStrip(), kit.Grow(), kit.Pad(6, 0, kit.Across(
		kit.NewButton("Print…", theme.DocumentPrintIcon(), s.output.Print), kit.AtLeast(150, 0, f.next))))
	main := kit.Tight(kit.Down(
		kit.NewPanel(kit.Surface, "", 0, kit.Pad(0, 16, top)), kit.Rule(kit.Line, 1), f.notices.view,
		kit.Grow(kit.Pad(10, 16, f.body)), kit.Rule(kit.Line, 1), f.status.view))
	f.root = kit.Tight(kit.Across(f.sidebar.view, kit.Grow(main)))
	return f
}

func (f *frame) tabStrip() fyne.CanvasObject {
	f.strip = kit.Tight(kit.Across())
	for i, title := range tabTitles {
		label, line := kit.NewText(title, kit.Style{Size: 15, Bold: true}), kit.Rule("", 3)
		f.labels, f.lines = append(f.labels, label), append(f.lines, line)
		f.strip.Add(kit.NewTappable(0, kit.Tight(kit.Down(kit.Grow(kit.Pad(0, 9, label)), line)), func() { f.shell.ShowTab(host.Tab(i)) }))
	}
	return f.strip
}

func (s *shell) tabTitle(t host.Tab) string {
	if t == host.RoundTab && s.Division().DropsIn() {
		return "Evening"
	}
	return tabTitles[t]
}

func (f *frame) screen() host.Screen { return f.screens[f.tab] }

func (s *shell) CurrentTab() host.Tab               { return s.frame.tab }
func (s *shell) SelectDivision(id model.DivisionID) { s.shown = id }

func (s *shell) ShowTab(t host.Tab) {
	s.frame.tab = t
	s.syncMenu()
	s.frame.refresh()
	if t == host.InboxTab {
		s.inbox.Opened()
	}
	s.frame.focus()
}

func (f *frame) focus() {
	if f.shell.Division() != nil {
		_, keyboard := f.screen().View()
		f.shell.win.Canvas().Focus(keyboard)
	}
}

// showHall shows or hides the Phones, Inbox and Entries tabs, and updates the sidebar's badges. It never moves the keyboard.
func (f *frame) showHall() {
	s := f.shell
	waiting, badges := len(s.Inbox()), s.phones.Badges()
	for t, wanted := range map[host.Tab]bool{
		host.PhonesTab: s.phones.Wanted(), host.InboxTab: waiting > 0 || s.hall.Address != "", host.EntriesTab: entries.Wanted(s.event),
	} {
		if tab := f.strip.Objects[t]; tab.Visible() != (wanted || f.tab == t) {
			kit.SetVisible(tab, !tab.Visible())
			f.root.Refresh()
		}
	}
	if waiting > 0 {
		badges = append(badges, host.Badge{Label: "Inbox", State: fmt.Sprint(waiting, " waiting"), Urgent: true, Tab: host.InboxTab})
	}
	f.sidebar.showBadges(badges)
}

func (f *frame) refresh() {
	for i, label := range f.labels {
		text, line := kit.Muted, kit.Tone("")
		if host.Tab(i) == f.tab {
			text, line = kit.Accent, kit.Accent
		}
		label.SetToned(f.shell.tabTitle(host.Tab(i)), text)
		f.lines[i].SetTones(line, "")
	}
	view := f.empty
	if d := f.shell.Division(); d != nil {
		f.screen().Refresh(d)
		view, _ = f.screen().View()
	}
	if len(f.body.Objects) == 0 || f.body.Objects[0] != view {
		f.shell.win.Canvas().Unfocus()
		f.body.Objects = []fyne.CanvasObject{view}
		f.body.Refresh()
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

// showFault shows a notice for as long as the file cannot be saved.
func (f *frame) showFault(fault *store.Fault) {
	if fault == f.fault {
		return
	}
	notice := host.Notice{Topic: "fault", Stays: true, Offers: []kit.Offer{{Label: "Carry on in a copy…", Run: f.shell.carryOnElsewhere}}}
	f.fault = fault
	if fault != nil {
		notice.Text = kit.Sentence(fault.Error())
	}
	f.notices.show(notice)
}

func (s *shell) showDivision(id model.DivisionID) {
	s.shown = id
	s.ShowTab(s.frame.tab)
}

func (s *shell) turnDivision(by int) {
	divisions := s.Event().Divisions
	at := slices.Index(divisions, s.Division())
	s.showDivision(divisions[(at+by+len(divisions))%len(divisions)].ID)
}

func (s *shell) turnRound(by int) {
	if screen, ok := s.frame.screen().(interface{ Step(by int) }); ok {
		screen.Step(by)
	}
}

// nextButton is the button at the top right, which offers the next step.
type nextButton struct {
	label string
	// ready is false while the division is only waiting for results.
	ready bool
	run   func()
}

func (s *shell) nextStep() nextButton {
	step := s.Inbox().NextStep(s.Division())
	elsewhere := step.Division != nil && step.Division.ID != s.shown
	inItsDivision := func(act func()) func() {
		return func() {
			if elsewhere {
				s.showDivision(step.Division.ID)
			}
			kit.Guard(act)
		}
	}
	switch step.Action {
	case director.StartDivision:
		return nextButton{"Add a division", true, s.format.AddDivision}
	case director.AddPlayers:
		if step.Division.DropsIn() {
			return nextButton{"Say who has come", true, inItsDivision(s.round.TypeArrival)}
		}
		return nextButton{"Add players", true, inItsDivision(s.players.Paste)}
	case director.ChoosePlan:
		return nextButton{"Choose a format", true, inItsDivision(s.format.Suggest)}
	case director.Pair:
		if elsewhere {
			return nextButton{"Pair " + kit.Clip(parts.DivisionTitle(step.Division)), true, inItsDivision(s.pairNext)}
		} else if step.Division.DropsIn() {
			return nextButton{round.PairLabel(step.Division), !director.OnlyRematch(step.Division), s.pairNext}
		}
		return nextButton{fmt.Sprintf("Pair round %d", step.Status.Next), true, s.draw.PairNext}
	case director.CheckInbox:
		return nextButton{"Check the inbox", true, func() { s.ShowTab(host.InboxTab) }}
	case director.EnterResults:
		if hand := s.round.Hand(); hand.Spent(step.Division) {
			return nextButton{fmt.Sprint("Go on to round ", hand.Next(step.Division)), true, inItsDivision(s.round.GoOn)}
		}
		return nextButton{"Enter " + words.Count(step.Status.Open(), "result"), false, inItsDivision(s.round.EnterResults)}
	case director.CarryOnOrFinish:
		return nextButton{"Carry on or finish…", true, inItsDivision(s.carryOnOrFinish)}
	case director.Visit:
		return nextButton{"Go to an unfinished division", false, inItsDivision(nil)}
	default:
		if t := s.Event(); director.IsClubNight(t) && director.IsPast(t, s.now()) {
			return nextButton{"Start the next evening", true, s.nextEvening}
		} else if t.DropsIn() {
			return nextButton{"Finish the evening", true, s.output.FinishEvent}
		}
		return nextButton{"Finish the event", true, s.output.FinishEvent}
	}
}

func (s *shell) pairNext() {
	if s.Division().DropsIn() {
		s.round.PairFree()
	} else {
		s.draw.PairNext()
	}
}

// carryOnOrFinish is for an event brought in from a file that does not give its length.
func (s *shell) carryOnOrFinish() {
	kit.Choose(s.win, "Carry on or finish?", "The file did not say how many rounds there are.",
		kit.Then(fmt.Sprintf("Pair round %d", director.StatusOf(s.Division()).Next), s.draw.PairNext),
		kit.Then("Plan the rounds to come", s.format.AddStage),
		kit.Then("Finish the event", s.output.FinishEvent))
}

func (s *shell) takeNextStep() { s.nextStep().run() }
