package entrants

import (
	"cmp"
	"fmt"
	"net/url"
	"reflect"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
)

// person is a player with their contact details at hand.
type person struct {
	model.Player
	reach model.Contact
}

// A detail is something that a roster can say of a person. Its text is empty if it says nothing.
type detail struct {
	// name is for the director, and is also its key in a model.Response, so cannot change.
	name string
	text func(*person) string
	take func(to, from *person)
}

const (
	emailDetail, phoneDetail, noteDetail, extrasDetail = "email", "phone", "note", "extras"
	divisionDetail, statusDetail, paidDetail           = "division", "status", "amount paid"
	// inFull is the paidDetail of a tick.
	inFull = "in full"
)

func field[T comparable](name string, at func(*person) *T) detail {
	var zero T
	return detail{
		name, func(p *person) string { return words.When(*at(p) != zero, fmt.Sprint(*at(p))) },
		func(to, from *person) { *at(to) = *at(from) },
	}
}

var details = []detail{
	field("rating", func(p *person) *int { return &p.Rating }),
	field("WESPA rating", func(p *person) *int { return &p.WESPARating }),
	field("team", func(p *person) *string { return &p.Team }),
	field("club", func(p *person) *string { return &p.Club }),
	field("country", func(p *person) *string { return &p.Country }),
	field("class", func(p *person) *string { return &p.Class }),
	field("membership number", func(p *person) *string { return &p.Membership }),
	field(noteDetail, func(p *person) *string { return &p.Note }),
	field(emailDetail, func(p *person) *string { return &p.reach.Email }),
	field(phoneDetail, func(p *person) *string { return &p.reach.Phone }),
	field(extrasDetail, func(p *person) *string { return &p.Extras }),
	{
		"fee", func(p *person) string { return cmp.Or(words.When(p.HasOwnFee, p.OwnFee.String()), p.Rate) },
		func(to, from *person) { to.Rate, to.OwnFee, to.HasOwnFee = from.Rate, from.OwnFee, from.HasOwnFee },
	},
}

// personIn returns whom a row describes. A fee due includes any extras.
func (m *merger) personIn(e Entry) person {
	p, s, books := person{Player: e.Player}, e.Signup, &m.event.Books
	if s == nil {
		return p
	}
	p.reach, p.Rate = s.Contact, ItemIn(books.Rates, s.Rate).Name
	if s.Rate != "" && p.Rate == "" && s.Due == nil {
		m.notes.Once("%s is none of the reduced rates, so pays the entry fee", text.Quoted(s.Rate))
	}
	var chosen []model.Item
	for _, answer := range s.Extras {
		if chosen = append(chosen, ItemIn(books.Extras, answer)); chosen[len(chosen)-1].Name == "" {
			m.notes.Once("%s is none of the extras: add it to the fees, and import the file again", text.Quoted(answer))
		}
	}
	var extras model.Cents
	for _, extra := range books.Extras {
		if slices.Contains(chosen, extra) {
			p.Extras, extras = words.Join(model.ItemSeparator, p.Extras, extra.Name), extras+extra.Amount
		}
	}
	if s.Due != nil && *s.Due < extras {
		m.notes.Add(e.Line, "the fee due of %s is less than their extras, so is not taken", p.Name)
	} else if s.Due != nil && (p.Rate == "" || booking.RateOf(books, &p.Player).Amount != *s.Due-extras) {
		p.Rate, p.OwnFee, p.HasOwnFee = "", *s.Due-extras, true
	}
	return p
}

// ItemIn returns the item with the longest name that some text has in it, as "Youth (£45)" has Youth.
func ItemIn(items []model.Item, text string) (found model.Item) {
	spaced := func(text string) string { return " " + strings.Join(words.Fold(text), " ") + " " }
	for _, item := range items {
		if text != "" && len(item.Name) > len(found.Name) && strings.Contains(spaced(text), spaced(item.Name)) {
			found = item
		}
	}
	return found
}

// update gives someone who is already in the event what their row has to say.
func (m *merger) update(e Entry, b booking.Booking) error {
	books := &m.event.Books
	p, given := person{*b.Player, books.ContactOf(b.Player.Contact)}, m.personIn(e)
	if p.Rating == 0 && given.WESPARating == 0 && given.Rating == p.WESPARating {
		given.Rating = 0 // RateAsSeeded has taken it already
	}
	response, last := m.lastImport(p.ID)
	if e.Signup == nil {
		last = url.Values{}
	} else if e.Known != nil && Key(response.Name) == Key(p.Name) && Key(e.Signup.Name) != Key(p.Name) {
		p.Name = words.MendCase(words.GivenFirst(e.Signup.Name))
		m.notes.Add(e.Line, "%s is now spelled %s", b.Player.Name, p.Name)
	}
	for _, d := range details {
		m.takeDetail(e, d, &p, &given, last)
	}
	if account := booking.Account(books, b.Player, m.payments[p.ID]); account.Ticked > 0 && p.Extras != b.Player.Extras {
		m.payments[p.ID] = account.AllPayments()
		account.FixTick(m.event) // the tick was not for an extra that they had yet to ask for
		p.Paid = false
	}
	p.GivenName, p.PublicName = cmp.Or(p.GivenName, given.GivenName), cmp.Or(p.PublicName, given.PublicName)
	p.Hidden = p.Hidden || given.Hidden
	p.Career.Fill(given.Career)
	p.WESPACareer.Fill(given.WESPACareer)
	books.SetContact(&p.Contact, p.reach)
	paid := m.takePaid(e, &p.Player, last)
	moved := m.takeStatus(e, b, last)
	if !b.Seated && e.Division != "" && (b.Division == nil || Key(e.Division) != Key(b.Division.Name)) {
		d, err := divisionFor(m.event, e.Division)
		if err != nil {
			return err
		}
		m.event.Reserve(p.ID).Division, moved = d.ID, true
	}
	if e.Signup != nil {
		last.Set(divisionDetail, cmp.Or(words.When(e.Known == nil, e.Division), e.Signup.division, last.Get(divisionDetail)))
		m.remember(e, p.ID, last, model.Contact{Email: last.Get(emailDetail), Phone: last.Get(phoneDetail)})
	}
	if reflect.DeepEqual(&p.Player, b.Player) && !m.moved[p.ID] && !paid && !moved {
		m.counts.Unchanged++
		return nil
	}
	m.counts.Updated++
	return b.Edit(m.event, p.Player)
}

// takeDetail copies one detail if the file has changed it and the director has not, and notes it in last.
func (m *merger) takeDetail(e Entry, d detail, p, given *person, last url.Values) {
	was, is, says := last.Get(d.name), d.text(p), d.text(given)
	if says == "" && (d.name != extrasDetail || e.Signup == nil || e.Signup.Extras == nil) {
		return
	}
	switch {
	case says == was || says == is:
	case d.name == noteDetail && is != was:
		p.Note = withNote(is, says)
	case is == was || e.Signup == nil || e.Overrules:
		d.take(p, given)
	default:
		m.clash(e, d.name, says, is)
		return
	}
	last.Set(d.name, says)
}

// withNote joins a roster's note to the one that the player has, unless one contains the other.
func withNote(known, given string) string {
	if strings.Contains(known, given) {
		return known
	}
	if strings.Contains(given, known) {
		return given
	}
	return text.Cut(known+"; "+given, model.MaxNoteLength)
}
