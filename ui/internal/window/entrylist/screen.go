// Package entrylist is the Entries screen: who has a place, who waits and who owes, for the whole event.
package entrylist

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/money"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/paper"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/entries"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// Links are what the screen needs from other screens and dialogs.
type Links struct {
	Import, SaveWorkbook func()
	Print                func(paper.Job)
	// Known returns what the club's register and the rating list have on a name.
	Known func(name string) model.Player
	// Arrived offers a game to someone who has come late to a division, which is given as it was before.
	// AcceptArrival takes that offer, if there is one.
	Arrived       func(before *model.Division, id model.PlayerID)
	AcceptArrival func()
}

// Screen lists the entries under the check-in line.
type Screen struct {
	host.ScreenBase
	Links
	title, sums *kit.Text
	checkIn     *kit.Check
	group       *kit.Select
	erase       *kit.Button
	line        *checkInLine
	grid        *kit.Grid
	actions     *parts.RowActions
	listed      []booking.Booking
	// checkingIn is set while any division has check-in on.
	checkingIn bool
	// admitting is someone at the desk who is being given a place, and so needs no telling.
	admitting model.PlayerID
	// way is how the last payment was made, as a position in ways.
	way int
}

// New returns the screen.
func New(h host.Host, links Links) *Screen {
	s := &Screen{Links: links, grid: kit.NewGrid(), title: parts.NewTitle(), sums: kit.NewText("", kit.Style{Tone: kit.Muted, Fit: kit.Shorten})}
	s.line = newCheckInLine(s)
	s.ScreenBase = host.ScreenBase{Host: h, Tab: host.EntriesTab, Sheet: paper.EntriesSheet}
	s.checkIn = kit.NewCheck("Check-in", false, func(on bool) { host.Do(s, director.SetCheckIn(on, s.Event().Divisions...)).Then(s.Show) })
	s.group = kit.NewSelect(kit.Titles(booking.Groups(), func(g booking.Group) string { return g.Title }), 0, func(chosen int) {
		if chosen > 0 {
			s.line.reset()
		}
		s.grid.Rewind()
		s.Refresh(s.Division())
	})
	s.erase = kit.NewButton("Erase contacts…", nil, s.eraseContacts)
	s.grid.OnOpen = func(row int) { s.edit(s.listed[row]) }
	s.grid.OnTap = func(row, column int) {
		if b := s.listed[row]; column == 0 && s.checkingIn && b.Status == model.Entered && b.Player.CheckedIn {
			host.Do(s, director.SetCheckedIn(b.Division, b.Player, false))
		} else if column == 0 && s.checkingIn {
			s.line.serve(b)
		}
	}
	s.grid.OnRune = func(r rune) {
		s.line.finish()
		s.line.name.TypedRune(r)
	}
	s.actions = parts.NewRowActions(h, s.grid, "Select an entry to edit or cancel it, or to see its payments.", s.offers)
	s.Root = kit.Down(
		kit.Tight(kit.Down(kit.Across(kit.Grow(s.title), s.checkIn,
			kit.NewButton("Add…", theme.ContentAddIcon(), s.add), kit.NewButton("Import…", theme.FolderOpenIcon(), links.Import),
			kit.NewButton("Limit and fees…", nil, func() { parts.EditSettings(s, setup.Fees) }),
			kit.NewButton("Treasurer's sheet…", nil, s.showTreasury)), s.sums)),
		s.line.view(kit.AtLeast(170, 0, s.group), kit.NewButton("Copy addresses", theme.ContentCopyIcon(), func() { s.copyAddresses(s.listed) })),
		kit.Grow(s.grid), kit.Across(kit.Grow(s.actions.Root), s.erase))
	return s
}

// View is part of host.Screen. A payment that was being asked for keeps the keyboard.
func (s *Screen) View() (fyne.CanvasObject, fyne.Focusable) {
	if s.line.taking.Visible() {
		return s.Root, s.line.amount
	}
	return s.Root, s.line.name
}

// Refresh is part of host.Screen.
func (s *Screen) Refresh(d *model.Division) {
	t := d.Event()
	s.checkingIn = slices.ContainsFunc(t.Divisions, func(d *model.Division) bool { return d.CheckIn })
	s.line.refresh(t)
	all, selected := booking.Sorted(t), s.selected()
	s.title.Set(reports.PlacesLine(t, true))
	s.sums.Set(sumsOf(t, all, s.checkingIn))
	s.checkIn.ShowChecked(!slices.ContainsFunc(t.Divisions, func(d *model.Division) bool { return !d.CheckIn }))
	kit.SetVisible(s.erase, t.Books.HasContacts())
	s.listed, s.grid.Empty = booking.Where(all, booking.Groups()[s.group.SelectedIndex()].Has), "Nobody is in this group."
	if typed := s.line.typed(); typed != "" {
		s.listed, s.grid.Empty = matching(all, typed), "Nobody has that name. Press + to add them."
	} else if len(all) == 0 {
		s.grid.Empty = "No entries yet. Import the responses to your sign-up form, or type a name above."
	}
	s.grid.Set(tabulate(t, s.listed, all, s.checkingIn))
	same := func(b booking.Booking) bool { return selected.Player != nil && b.Player.ID == selected.Player.ID }
	if row := slices.IndexFunc(s.listed, same); row != s.grid.Selected() {
		s.grid.Select(row)
	}
	s.actions.Update()
}

func (s *Screen) selected() booking.Booking { return parts.Selected(s.grid, s.listed) }

func sumsOf(t *model.Tournament, all []booking.Booking, checkingIn bool) string {
	var paid, owed, held model.Cents
	here, owing, feeless := 0, 0, 0
	for _, b := range all {
		paid, owed, held, owing = paid+b.Paid(), owed+b.Owes(), held+b.Held(), owing+int(min(1, b.Owes()))
		if b.Status == model.Entered && b.Player.CheckedIn {
			here++
		}
		if b.LacksFee() {
			feeless++
		}
	}
	return words.Dotted(
		words.When(checkingIn, fmt.Sprint(here, " here")), words.When(paid != 0, money.Text(t, paid)+" taken"),
		words.When(owed > 0, fmt.Sprintf("%s owed by %d", money.Text(t, owed), owing)),
		words.When(held > 0 && feeless == 0, money.Text(t, held)+" may have to go back"),
		words.When(feeless > 0, fmt.Sprint("no fee is set for ", feeless)))
}

// tabulate lists some entries, in the columns that any of all has something in.
func tabulate(t *model.Tournament, listed, all []booking.Booking, checkingIn bool) (columns []kit.Column, rows []kit.Row) {
	rows = make([]kit.Row, len(listed))
	add := func(column kit.Column, always bool, cell func(booking.Booking) kit.Cell) {
		if !always && !slices.ContainsFunc(all, func(b booking.Booking) bool { return cell(b).Text != "" }) {
			return
		}
		columns = append(columns, column)
		for i, b := range listed {
			c := cell(b)
			if b.Status != model.Entered {
				c.Tone = cmp.Or(c.Tone, kit.Muted)
			}
			rows[i].Cells = append(rows[i].Cells, c)
		}
	}
	text := func(column kit.Column, of func(booking.Booking) string) {
		add(column, false, func(b booking.Booking) kit.Cell { return kit.Cell{Text: of(b)} })
	}
	if checkingIn {
		add(kit.Column{Title: "Here"}, true, func(b booking.Booking) kit.Cell { return kit.TickCell(b.Player.CheckedIn) })
	}
	add(kit.Column{Title: "Name"}, true, func(b booking.Booking) kit.Cell { return kit.Cell{Text: b.Player.Name, Bold: true} })
	text(kit.Column{Title: "Division"}, func(b booking.Booking) string { return words.When(len(t.Divisions) > 1, b.DivisionName()) })
	text(kit.Column{Title: "Status"}, booking.Booking.Standing)
	text(kit.NumberColumn("Due"), func(b booking.Booking) string { return money.UnlessZero(t, b.Due()) })
	text(kit.NumberColumn("Paid"), func(b booking.Booking) string {
		return cmp.Or(money.UnlessZero(t, b.Paid()), words.When(b.Player.Paid, "yes"))
	})
	add(kit.NumberColumn("Owes"), false, func(b booking.Booking) kit.Cell {
		if b.IsDueRefund() {
			return kit.Cell{Text: money.Text(t, b.Held()) + " back", Tone: kit.Accent, Bold: true}
		}
		return kit.Cell{Text: money.UnlessZero(t, b.Owes()), Tone: kit.Caution, Bold: true}
	})
	// Beside the ticks there is room for only one, and it is the phone that finds someone who is late.
	text(kit.Column{Title: "Email", Grow: true}, func(b booking.Booking) string { return words.When(!checkingIn, b.Contact.Email) })
	text(kit.Column{Title: "Phone", Grow: true}, func(b booking.Booking) string { return b.Contact.Phone })
	add(kit.Column{Title: "Notes", Grow: true, Yields: true}, true, func(b booking.Booking) kit.Cell {
		return kit.Cell{Text: words.Dotted(b.Terms(), b.Player.Note)}
	})
	return columns, rows
}

// offers returns what can be done to the selected entry.
func (s *Screen) offers() (offers []kit.Offer) {
	b := s.selected()
	if b.Player == nil {
		return nil
	}
	offer := func(applies bool, label string, run func(booking.Booking)) {
		if applies {
			offers = append(offers, kit.Offer{Label: label, Run: func() {
				if s.line.typed() != "" || s.line.taking.Visible() { // so that the next name is typed afresh
					s.line.finish()
				}
				run(b)
			}})
		}
	}
	saving := func(change func(booking.Booking) director.Change) func(booking.Booking) {
		return func(b booking.Booking) { host.Do(s, change(b)) }
	}
	offer(true, "Edit…", s.edit)
	offer(true, "Payments…", s.showPayments)
	offer(b.Status != model.Entered && !b.Player.StandBy, "Give a place", func(b booking.Booking) { s.admit(b, false) })
	offer(b.Status != model.Cancelled && (!b.Seated || !b.Division.HasPlayed(b.Player.ID)), "Cancel the entry…", s.cancel)
	offer(b.Status == model.Cancelled && b.Paid() > 0, "Refund or keep…", s.cancel)
	offer(b.Turn > 1, "Put first in line", saving(entries.PutFirst))
	offer(b.Status != model.Waiting && (!b.Seated || len(b.Division.Rounds) == 0), "Put on the waiting list", saving(entries.Wait))
	offer(b.Status == model.Entered && b.Player.CheckedIn, "Check out", saving(func(b booking.Booking) director.Change {
		return director.SetCheckedIn(b.Division, b.Player, false)
	}))
	offer(b.Contact.Email != "", "Copy their address", func(b booking.Booking) { s.copyAddresses([]booking.Booking{b}) })
	offer(!b.Seated, "Delete the entry…", s.remove)
	return offers
}

func (s *Screen) copyAddresses(of []booking.Booking) {
	addresses, without := booking.Addresses(of)
	if addresses == nil {
		s.Say("Nothing was copied: nobody listed has an email address")
		return
	}
	fyne.CurrentApp().Clipboard().SetContent(strings.Join(addresses, booking.AddressSeparator))
	copied := "Copied " + addresses[0]
	if len(addresses) > 1 {
		copied = fmt.Sprintf("Copied %d addresses. Paste them under Bcc, so that nobody sees the others'", len(addresses))
	}
	s.Say(copied)
	if without != nil {
		kit.Tell(s.Window(), "Some have no address", copied+".\nThere is none for "+words.ShortList(without)+".")
	}
}

// TellPromoted says who has been given a place since an earlier state of the event.
func (s *Screen) TellPromoted(before *model.Tournament) {
	promoted := slices.DeleteFunc(booking.Promoted(before, s.Event()), func(b booking.Booking) bool { return b.Player.ID == s.admitting })
	if len(promoted) == 0 {
		return
	}
	notice := host.Notice{
		Topic: host.Topic(fmt.Sprint("promoted ", promoted[0].Player.ID)), Text: entries.PromotionNews(s.Event(), promoted), Offers: []kit.Offer{{Label: "OK"}},
		Expired: func() bool { return s.Event().Reserve(promoted[0].Player.ID) != nil },
	}
	if addresses, _ := booking.Addresses(promoted); addresses != nil {
		notice.Offers = slices.Insert(notice.Offers, 0, kit.Offer{Label: "Copy the address to tell them", Run: func() {
			s.copyAddresses(booking.Where(booking.List(s.Event()), func(now booking.Booking) bool {
				return slices.ContainsFunc(promoted, func(b booking.Booking) bool { return b.Player.Identity() == now.Player.Identity() })
			}))
		}})
	}
	s.Notify(notice)
}
