package entrylist

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/money"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/ui/internal/desk"
	"wallchart/ui/internal/director/entries"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
)

// checkInLine finds a name in the whole event, shows what is owed, takes it, and ticks the player in.
type checkInLine struct {
	screen       *Screen
	name, amount *kit.Entry
	owing, hint  *kit.Text
	way          *kit.Select
	take         *kit.Button
	// One of finding and taking is in view.
	finding, taking *fyne.Container
	// payer is whom the amount is being asked of.
	payer booking.Booking
}

func newCheckInLine(s *Screen) *checkInLine {
	l := &checkInLine{
		screen: s, name: kit.NewEntry("", ""), amount: kit.NewEntry("", "Nothing"),
		owing: kit.NewText("", kit.Style{Size: 16, Bold: true, Fit: kit.Shorten}), hint: kit.NewText("", kit.Style{Size: kit.SmallSize, Fit: kit.Shorten}),
	}
	l.way, l.take = s.newWayList(), kit.NewButton("", nil, l.submitAmount).Primary()
	l.name.OnChanged, l.name.OnSubmitted = func(string) { l.search() }, func(string) { l.submitName() }
	l.name.OnKey = func(key *fyne.KeyEvent) bool {
		if key.Name == fyne.KeyEscape {
			l.finish()
		}
		return s.grid.Navigate(key)
	}
	l.amount.OnSubmitted = func(string) { l.submitAmount() }
	l.amount.OnKey = func(key *fyne.KeyEvent) bool {
		if step, turns := map[fyne.KeyName]int{fyne.KeyDown: 1, fyne.KeyUp: len(ways) - 1}[key.Name]; turns {
			l.way.SetSelectedIndex((l.way.SelectedIndex() + step) % len(ways))
			return true
		} else if key.Name == fyne.KeyEscape {
			l.finish()
		}
		return false
	}
	return l
}

// view lays out the line, with some tools beside the name.
func (l *checkInLine) view(tools ...fyne.CanvasObject) fyne.CanvasObject {
	l.finding = kit.Across(append([]fyne.CanvasObject{kit.Grow(l.name)}, tools...)...)
	l.taking = kit.Across(kit.Grow(l.owing), kit.AtLeast(110, 0, l.amount), kit.AtLeast(120, 0, l.way), l.take, kit.NewButton("Back", nil, l.finish))
	l.taking.Hide()
	return kit.Tight(kit.Down(l.finding, l.taking, kit.Pad(3, 2, l.hint)))
}

func (l *checkInLine) typed() string { return strings.TrimSpace(l.name.Text) }

func (l *checkInLine) prompt(checkingIn bool) {
	l.name.SetPlaceHolder("Type part of a name to take a payment, or a new name to add an entry")
	if checkingIn {
		l.name.SetPlaceHolder("Type part of a name to check a player in, or a new name to add an entry")
	}
}

// matching returns the entries that typed text may mean.
func matching(all []booking.Booking, typed string) []booking.Booking {
	matches := desk.Matcher(typed)
	return slices.DeleteFunc(slices.Clone(all), func(b booking.Booking) bool { return !matches(b.Player) })
}

// search selects a match only if it is beyond doubt: the only one, the only one of that whole name, or the only one awaited.
func (l *checkInLine) search() {
	s := l.screen
	s.grid.Rewind()
	s.Refresh(s.Division())
	l.hint.Set("")
	for _, test := range []func(booking.Booking) bool{
		func(b booking.Booking) bool { return model.NameKey(b.Player.Name) == model.NameKey(l.typed()) },
		func(booking.Booking) bool { return true }, booking.Booking.IsAwaited,
	} {
		if meant := (booking.Group{Has: test}).Among(s.listed); len(meant) == 1 && l.typed() != "" {
			s.grid.Select(slices.IndexFunc(s.listed, test))
			return
		}
	}
	s.grid.Select(-1)
}

func (l *checkInLine) submitName() {
	switch s := l.screen; {
	case s.selected().Player != nil:
		l.serve(s.selected())
	case l.typed() == "":
		s.AcceptArrival()
	case len(s.listed) == 0:
		s.add(l.typed())
	default:
		l.hint.SetToned("Type more of the name, or choose with the arrow keys", kit.Danger)
	}
}

// Serve brings up the check-in line with someone at the desk.
func (s *Screen) Serve(who model.Identity) {
	s.line.reset()
	s.Show()
	if b, err := booking.Of(s.Event(), who); err == nil {
		s.line.name.Replace(b.Player.Name)
		s.grid.Select(slices.IndexFunc(s.listed, func(listed booking.Booking) bool { return listed.Player.ID == who.ID }))
		s.line.serve(b)
	}
}

// serve does the next thing for someone at the desk.
func (l *checkInLine) serve(b booking.Booking) {
	s, name := l.screen, b.Player.Name
	switch {
	case b.Status != model.Entered && s.checkIn.Checked:
		kit.Ask(s.Window(), name+" has no place", "Their entry is "+b.Standing()+". The event has "+reports.PlacesLine(s.Event(), false)+".",
			kit.Then("Give them a place", func() { s.admit(b).Then(func() { s.Serve(b.Player.Identity()) }) }))
	case b.Owes() > 0:
		l.ask(b)
	case b.IsAwaited():
		host.Try(s, l.save(b, model.Payment{}))
	case s.checkIn.Checked:
		l.finish()
		s.Say(name + " is checked in already, and " + b.Summary(s.Event()))
	default:
		s.edit(b)
	}
}

func (l *checkInLine) ask(b booking.Booking) {
	s, t := l.screen, l.screen.Event()
	l.payer = b
	l.owing.Set(b.Player.Name + " owes " + money.Text(t, b.Owes()) + words.When(b.Paid() > 0, " of "+money.Text(t, b.Due())))
	l.take.SetText("Take" + words.When(b.IsAwaited(), " and check in"))
	l.hint.SetToned("Enter takes it all, or type a part"+words.When(b.IsAwaited(), ", or 0 for nothing now")+
		". Up and Down choose how it is paid, and Esc goes back.", kit.Muted)
	l.way.SetSelectedIndex(s.way)
	l.amount.SetText(b.Owes().String())
	l.finding.Hide()
	l.taking.Show()
	s.Root.Refresh()
	s.Window().Canvas().Focus(l.amount)
	l.amount.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (l *checkInLine) submitAmount() {
	s := l.screen
	payment, err := s.payment(l.amount, l.way)
	kit.Ended(err).Chain(func() *kit.Work { return l.save(l.payer, payment) }).Finally(func(err error) {
		if now, gone := booking.Of(s.Event(), l.payer.Player.Identity()); err != nil && gone == nil {
			l.ask(now)
			l.amount.SetText("") // so that another Enter takes no money
		}
		if err != nil {
			l.hint.SetToned(kit.Sentence(err.Error()), kit.Danger)
		}
	})
}

func (l *checkInLine) save(b booking.Booking, payment model.Payment) *kit.Work {
	s := l.screen
	return s.Save(entries.TakeAtDesk(s.Event(), b, payment)).Then(func() {
		l.finish()
		now := booking.ByID(s.Event())[b.Player.ID]
		where := words.When(len(s.Event().Divisions) > 1, " to "+words.Division(b.DivisionName()))
		l.hint.SetToned(b.Player.Name+words.When(b.IsAwaited(), " is checked in"+where+",")+" "+now.Summary(s.Event())+".",
			map[bool]kit.Tone{false: kit.Accent, true: kit.Caution}[now.Owes() > 0])
		if b.IsAwaited() {
			s.Arrived(b.Division, b.Player.ID)
		}
	})
}

// reset makes the line ready for the next name.
func (l *checkInLine) reset() {
	l.taking.Hide()
	l.finding.Show()
	l.name.SetText("")
	l.hint.Set("")
}

func (l *checkInLine) finish() {
	l.reset()
	l.screen.grid.Select(-1)
	l.screen.Root.Refresh()
	l.screen.Window().Canvas().Focus(l.name)
}
