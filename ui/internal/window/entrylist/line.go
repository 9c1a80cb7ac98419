package entrylist

import (
	"cmp"
	"errors"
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
	// afterwards, if set, waits for that to be over.
	afterwards func()
	// saidOf is the state of the event that the hint is about.
	saidOf *model.Tournament
}

func newCheckInLine(s *Screen) *checkInLine {
	l := &checkInLine{
		screen: s, name: kit.NewEntry("", ""), amount: kit.NewEntry("", ""),
		owing: kit.NewText("", kit.Style{Size: 16, Bold: true, Fit: kit.Shorten}), hint: kit.NewText("", kit.Style{Size: kit.SmallSize, Fit: kit.Shorten}),
	}
	l.way, l.take = s.newWayList(), kit.NewButton("", nil, l.submitAmount).Primary()
	l.way.OnChanged = func(string) { s.Window().Canvas().Focus(l.amount) }
	l.name.OnSubmitted = func(string) { l.submitName() }
	l.name.OnChanged = func(typed string) {
		if name, adding := strings.CutSuffix(typed, "+"); adding {
			l.name.Replace(name)
			s.add()
		} else {
			l.search()
		}
	}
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

// refresh drops a hint, or a request for money, that a change to the event has made untrue.
func (l *checkInLine) refresh(t *model.Tournament) {
	purpose := cmp.Or(words.When(l.screen.checkingIn, "check a player in"), "take a payment")
	l.name.SetPlaceHolder("Type part of a name to " + purpose + ", or a new name and + to add an entry")
	if !l.taking.Visible() {
		l.hint.Set(words.When(l.saidOf == t, l.hint.Text))
	} else if now, err := booking.Of(t, l.payer.Player.Identity()); err != nil || !now.StandsAs(l.payer) {
		l.reset()
		if canvas := l.screen.Window().Canvas(); canvas.Focused() == l.amount {
			canvas.Focus(l.name)
		}
		l.say("The entry of "+l.payer.Player.Name+" has changed, so nothing is being asked for.", kit.Caution)
	}
}

func (l *checkInLine) say(text string, tone kit.Tone) {
	l.saidOf = l.screen.Event()
	l.hint.SetToned(text, tone)
}

// matching returns the entries that typed text may mean.
func matching(all []booking.Booking, typed string) []booking.Booking {
	matches := desk.Matcher(typed)
	return booking.Where(all, func(b booking.Booking) bool { return matches(b.Player) })
}

// search selects a match only if it is beyond doubt: the only one, the only one of that whole name, or the only one
// who is awaited or owes.
func (l *checkInLine) search() {
	s := l.screen
	if l.typed() != "" && s.group.SelectedIndex() != 0 { // choosing a group redraws the list too
		s.group.SetSelectedIndex(0)
	}
	s.grid.Rewind()
	s.Refresh(s.Division())
	l.hint.Set("")
	for _, test := range []func(booking.Booking) bool{
		func(b booking.Booking) bool { return model.NameKey(b.Player.Name) == model.NameKey(l.typed()) },
		func(booking.Booking) bool { return true }, func(b booking.Booking) bool { return b.IsAwaited() || b.Owes() > 0 },
	} {
		if l.typed() != "" && len(booking.Where(s.listed, test)) == 1 {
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
		l.say("Nobody has that name. Mend it, or press + to add them.", kit.Danger)
	default:
		l.say("Type more of the name, or choose with the arrow keys", kit.Danger)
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
	s := l.screen
	switch {
	case b.Status != model.Entered && s.checkingIn:
		l.finish()
		kit.AskWarily(s.Window(), b.Player.Name+" has no place", "Their entry is "+b.Standing()+". The event has "+reports.PlacesLine(s.Event(), false)+".",
			kit.Then("Give them a place", func() { s.admit(b, true) }))
	case b.Owes() > 0:
		l.ask(b)
	case b.IsAwaited():
		host.Try(s, l.save(b, model.Payment{}))
	default:
		l.finish()
		l.report(b)
	}
}

// report says how someone stands.
func (l *checkInLine) report(b booking.Booking) {
	t := l.screen.Event()
	state := cmp.Or(words.When(b.Status == model.Entered && b.Player.CheckedIn, "checked in"), b.Standing())
	where := words.When(len(t.Divisions) > 1 && b.Status == model.Entered, " ("+words.Division(b.DivisionName())+")")
	l.say(b.Player.Name+where+" is "+state+". "+words.Capital(b.Summary(t))+".", map[bool]kit.Tone{false: kit.Accent, true: kit.Caution}[b.Owes() > 0])
}

// welcome takes the fee of someone at the desk who has just been given a place, and then offers them a game if they
// are late. before is the event without them.
func (l *checkInLine) welcome(before *model.Tournament, b booking.Booking, atDesk bool) {
	s := l.screen
	if atDesk && b.Status == model.Entered {
		s.Serve(b.Player.Identity())
	} else {
		l.finish()
		l.report(b)
	}
	if was := before.Division(cmp.Or(b.Division, &model.Division{}).ID); was != nil && b.Seated && !b.IsAwaited() {
		l.afterwards = func() {
			if d := s.Event().Division(was.ID); d != nil && d.Player(b.Player.ID) != nil {
				s.Arrived(was, b.Player.ID)
			}
		}
	}
	if !l.taking.Visible() {
		l.runAfterwards()
	}
}

func (l *checkInLine) runAfterwards() {
	run := l.afterwards
	l.afterwards = nil
	kit.Guard(run)
}

func (l *checkInLine) ask(b booking.Booking) {
	s, t := l.screen, l.screen.Event()
	l.payer = b
	l.owing.Set(b.Player.Name + " owes " + money.Text(t, b.Owes()) + words.When(b.Paid() > 0, " of "+money.Text(t, b.Due())))
	l.take.SetText("Take" + words.When(b.IsAwaited(), " and check in"))
	l.say("Enter takes it all, or type a part"+words.When(b.IsAwaited(), ", or 0 for nothing now")+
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
	switch {
	case strings.TrimSpace(l.amount.Text) == "":
		err = errors.New("type what " + l.payer.Player.Name + " pays, or 0 for nothing now. Esc goes back")
	case err == nil && payment.Amount == 0 && !l.payer.IsAwaited():
		l.finish()
		l.report(l.payer)
		return
	}
	kit.Ended(err).Chain(func() *kit.Work { return l.save(l.payer, payment) }).Finally(func(err error) {
		if err != nil {
			l.amount.SetText("") // so that another Enter does nothing
			l.say(kit.Sentence(err.Error()), kit.Danger)
		}
	})
}

func (l *checkInLine) save(b booking.Booking, payment model.Payment) *kit.Work {
	s := l.screen
	return s.Save(entries.TakeAtDesk(s.Event(), b, payment)).Then(func() {
		l.finish()
		l.report(booking.ByID(s.Event())[b.Player.ID])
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
	l.runAfterwards()
}
