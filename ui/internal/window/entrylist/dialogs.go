package entrylist

import (
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/money"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/entries"
	"wallchart/ui/internal/director/intake"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// divisionField chooses a division, or 0 for the one that a rating fits. It is hidden if there is only one.
func divisionField(t *model.Tournament, chosen *model.Division) (row fyne.CanvasObject, read func() model.DivisionID) {
	list := kit.NewSelect(append([]string{"As their rating fits"}, kit.Titles(t.Divisions, parts.DivisionTitle)...), slices.Index(t.Divisions, chosen)+1, nil)
	row = kit.Field("Division", list)
	kit.SetVisible(row, len(t.Divisions) > 1)
	return row, func() model.DivisionID {
		if list.SelectedIndex() == 0 {
			return 0
		}
		return t.Divisions[list.SelectedIndex()-1].ID
	}
}

func ratingField(t *model.Tournament, rating *kit.Entry) fyne.CanvasObject {
	row := kit.NumberField("Rating", rating, "")
	kit.SetVisible(row, !t.Settings.Unrated)
	return row
}

// add asks for a new entry, starting from the name in the line.
func (s *Screen) add() {
	t := s.Event()
	typed, given := intake.NameAndRating(s.line.typed())
	name, rating := kit.NewEntry(words.MendCase(typed), ""), kit.NewNumberEntry(given, "None")
	email, phone := kit.NewEntry("", ""), kit.NewEntry("", "")
	division, chosen := divisionField(t, nil)
	save := func() (director.Change, error) {
		n, err := rating.Number("the rating")
		return entries.Add(t, chosen(), s.Known(model.CleanText(name.Text)), n, model.Contact{Email: email.Text, Phone: phone.Text}), err
	}
	var dialog *kit.Dialog
	saved := func() {
		dialog.Close() // so that the line can take the keyboard
		was := booking.ByID(t)
		for _, b := range booking.List(s.Event()) {
			if b.Status != was[b.Player.ID].Status && model.NameKey(b.Player.Name) == model.NameKey(name.Text) {
				s.line.welcome(t, b, b.Player.CheckedIn)
			}
		}
	}
	dialog = parts.Form{Title: "Add an entry", Button: "Add", Change: save, Saved: saved}.Show(s,
		kit.Field("Name", name), ratingField(t, rating), division, kit.Field("Email", email), kit.Field("Phone", phone))
}

func (s *Screen) edit(b booking.Booking) {
	t, p := s.Event(), b.Player
	name, note := kit.NewEntry(p.Name, ""), kit.NewEntry(p.Note, "For you alone: it is never printed or published")
	rating, hidden := kit.NewNumberEntry(p.Rating, "None"), kit.NewCheck("Unnamed in public", p.Hidden, nil)
	email, phone := kit.NewEntry(b.Contact.Email, ""), kit.NewEntry(b.Contact.Phone, "")
	division, chosen := divisionField(t, b.Division)
	ratingRow, charges := ratingField(t, rating), newChargesFields(t, p)
	if b.Seated { // the Players screen has these
		division.Hide()
		ratingRow.Hide()
	}
	save := func() (director.Change, error) {
		edited, errs := *p, make([]error, 2)
		edited.Name, edited.Note, edited.Hidden = name.Text, note.Text, hidden.Checked
		edited.Rating, errs[0] = rating.Number("the rating")
		errs[1] = charges.read(t, &edited.Charges)
		return entries.Edit(b, edited, model.Contact{Email: email.Text, Phone: phone.Text}, chosen()), errors.Join(errs...)
	}
	parts.Form{Title: "Entry of " + p.Name, Width: 660, Change: save, Saved: s.line.finish}.Show(s,
		kit.Field("Name", kit.Across(kit.Grow(name), hidden)), ratingRow, division, kit.Field("Email", email), kit.Field("Phone", phone),
		kit.Field("Note", note), charges.view)
}

// chargesFields edit what one player pays.
type chargesFields struct {
	view   fyne.CanvasObject
	rate   *kit.Select
	own    *kit.Entry
	extras []*kit.Check
}

func newChargesFields(t *model.Tournament, p *model.Player) *chargesFields {
	priced := func(item model.Item) string { return words.Join(", ", kit.Clip(item.Name), money.Text(t, item.Amount)) }
	usual := booking.RateOf(&t.Books, &model.Player{Class: p.Class})
	at := slices.IndexFunc(t.Books.Rates, func(rate model.Item) bool { return rate.Name == p.Rate }) + 1
	f := &chargesFields{own: kit.NewEntry(words.When(p.HasOwnFee, p.OwnFee.String()), "")}
	if p.HasOwnFee {
		at = len(t.Books.Rates) + 1
	}
	choices := slices.Concat([]string{"The usual: " + priced(usual)}, kit.Titles(t.Books.Rates, priced), []string{"A fee of their own"})
	ownBox := kit.AtLeast(110, 0, f.own)
	f.rate = kit.NewSelect(choices, at, func(i int) { kit.SetVisible(ownBox, i == len(choices)-1) })
	kit.SetVisible(ownBox, p.HasOwnFee)
	ticks := container.NewGridWithColumns(2)
	for _, extra := range t.Books.Extras {
		f.extras = append(f.extras, kit.NewCheck(priced(extra), slices.Contains(strings.Split(p.Extras, model.ItemSeparator), extra.Name), nil))
		ticks.Add(f.extras[len(f.extras)-1])
	}
	extras := kit.Field("Extras", ticks)
	kit.SetVisible(extras, f.extras != nil)
	f.view = kit.Down(kit.Field("Fee", kit.Across(kit.Grow(f.rate), ownBox)), extras)
	return f
}

func (f *chargesFields) read(t *model.Tournament, c *model.Charges) (err error) {
	*c = model.Charges{Kept: c.Kept}
	for i, tick := range f.extras {
		c.Extras = words.Join(model.ItemSeparator, c.Extras, words.When(tick.Checked, t.Books.Extras[i].Name))
	}
	switch at := f.rate.SelectedIndex(); {
	case at > len(t.Books.Rates) && strings.TrimSpace(f.own.Text) == "":
		return errors.New("give their fee, or 0 for none")
	case at > len(t.Books.Rates):
		c.HasOwnFee = true
		c.OwnFee, err = money.ReadIn(t, f.own.Text)
	case at > 0:
		c.Rate = t.Books.Rates[at-1].Name
	}
	return err
}

func (s *Screen) admit(b booking.Booking, atDesk bool) {
	before := s.Event()
	if atDesk || booking.HasBegun(before) {
		s.admitting = b.Player.ID
	}
	host.Do(s, entries.Admit(b)).Then(func() { s.line.welcome(before, booking.ByID(s.Event())[b.Player.ID], atDesk) }).
		Finally(func(error) { s.admitting = 0 })
}

func (s *Screen) remove(b booking.Booking) {
	text := "It will not come back when the sign-up form is imported again."
	if len(b.AllPayments()) > 0 {
		text = b.Player.Name + " " + b.Summary(s.Event()) + ". Their payments will leave the accounts with the entry. " + text
	}
	kit.Ask(s.Window(), "Delete the entry of "+b.Player.Name+"?", text, host.Saving(s, "Delete", entries.Delete(b)))
}

// eraseContacts asks first, since it cannot be undone.
func (s *Screen) eraseContacts() {
	erase := kit.Action{Label: "Erase them for good", Start: func() *kit.Work {
		return s.Save(entries.EraseContacts()).Then(func() { s.Say("The contact details are erased") })
	}}
	kit.AskWarily(s.Window(), "Erase the contact details?", words.Join(" ",
		words.When(len(director.Unfinished(s.Event())) > 0, "The event is not over yet."),
		"Every email address and phone number is erased from the tournament, its history and its backups. This cannot be undone.",
		"Names, results and money stay. The file that you imported, and any copy that you saved, are yours to delete."), erase)
}
