package model

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// Books are an event's entries and money. Whoever is entered is a Player of a division, and everyone else a
// Reserve. Package booking keeps the rules.
type Books struct {
	// Limit is how many may be entered, or 0 for any number.
	Limit int
	Fee   Cents
	// A player pays one of the Rates in place of the Fee, and any of the Extras on top.
	Rates, Extras []Item
	// Levy is what the association takes for each player, and LeastLevy the least that it takes in all.
	Levy, LeastLevy Cents
	// Costs and Income are the event's own, apart from fees, prizes and the levy.
	Costs, Income []Item
	Payments      []Payment
	// Reserves has those who are waiting in the order of the queue.
	Reserves  []Reserve
	Responses []Response
	// Contacts are only ever added to, or erased in place. They are kept outside the history, which holds
	// nothing but their IDs.
	Contacts []Contact
}

// Item is a sum of money with a name.
type Item struct {
	Name   string
	Amount Cents
}

func (i Item) String() string { return i.Name + ": " + i.Amount.String() }

// Charges say what one player pays.
type Charges struct {
	// Rate names one of the event's, and Extras any number, with an ItemSeparator between them.
	Rate, Extras string
	// OwnFee, if HasOwnFee is set, replaces the fee or the rate.
	OwnFee    Cents
	HasOwnFee bool
	// Kept is what a cancelled entry still costs.
	Kept Cents
}

// ItemSeparator goes between the items of a list. No Item has it in its name.
const ItemSeparator = "; "

// Payment is money that a player paid, or if negative was refunded.
type Payment struct {
	Player PlayerID
	Amount Cents
	// Day and How, such as "cash", may be empty.
	Day Date
	How string
	// Imported marks the one payment that follows a sign-up form's figure.
	Imported bool
}

// EntryStatus is how an entry stands.
type EntryStatus string

// The statuses.
const (
	Entered   EntryStatus = "entered"
	Waiting   EntryStatus = "waiting"
	Cancelled EntryStatus = "cancelled"
)

// Reserve is someone who has no place. They keep their ID and Identity when they gain or lose one.
type Reserve struct {
	Player
	Status EntryStatus
	// Division is the one that they would join. If it is 0, their rating decides.
	Division DivisionID
}

// ContactID is a position in Books.Contacts, from 1. 0 is none.
type ContactID int

// Contact is how to reach someone. Each field may list several.
type Contact struct{ Email, Phone string }

// Response is a row of a sign-up form as it was last imported. It tells what has since changed in the form
// from what the director has changed. Package entrants reads and writes it.
type Response struct {
	// Player is 0 for a row that the director has removed, and that is not to come back.
	Player PlayerID
	// Name and Sent are the row's name and timestamp, and Answers the rest as a query string.
	Name, Sent, Answers string
	Contact             ContactID
}

func (b Books) clone() Books {
	b.Rates, b.Extras, b.Costs, b.Income = slices.Clone(b.Rates), slices.Clone(b.Extras), slices.Clone(b.Costs), slices.Clone(b.Income)
	b.Payments, b.Reserves = slices.Clone(b.Payments), slices.Clone(b.Reserves)
	b.Responses, b.Contacts = slices.Clone(b.Responses), slices.Clone(b.Contacts)
	for i := range b.Reserves {
		b.Reserves[i].RoundsOff = slices.Clone(b.Reserves[i].RoundsOff)
	}
	return b
}

// PaymentsByPlayer indexes the payments.
func (b *Books) PaymentsByPlayer() map[PlayerID][]Payment {
	byPlayer := map[PlayerID][]Payment{}
	for _, p := range b.Payments {
		byPlayer[p.Player] = append(byPlayer[p.Player], p)
	}
	return byPlayer
}

// ContactOf returns the details that an ID stands for, which are blank once erased.
func (b *Books) ContactOf(id ContactID) Contact {
	if id < 1 || int(id) > len(b.Contacts) {
		return Contact{}
	}
	return b.Contacts[id-1]
}

// SetContact points an ID at some details, adding them unless it has them already.
func (b *Books) SetContact(id *ContactID, c Contact) {
	switch c = (Contact{CleanText(c.Email), CleanText(c.Phone)}); c {
	case b.ContactOf(*id):
	case Contact{}:
		*id = 0
	default:
		b.Contacts = append(b.Contacts, c)
		*id = ContactID(len(b.Contacts))
	}
}

// HasContacts reports whether there is anything to erase.
func (b *Books) HasContacts() bool {
	return slices.ContainsFunc(b.Contacts, func(c Contact) bool { return c != Contact{} })
}

// KeepContacts gives an earlier state of an event the Contacts of the present one, so that restoring it neither
// loses any nor brings back those that were erased.
func (t *Tournament) KeepContacts(present []Contact) {
	earlier := t.Books
	t.Books.Contacts = slices.Clone(present)
	follow := func(id *ContactID) {
		if erased := int(*id) <= len(present) && t.Books.ContactOf(*id) == (Contact{}); !erased {
			t.Books.SetContact(id, earlier.ContactOf(*id)) // they differ only if it is from another copy of the file
		}
	}
	for p := range t.Everyone {
		follow(&p.Contact)
	}
	for i := range t.Books.Responses {
		follow(&t.Books.Responses[i].Contact)
	}
}

// Everyone yields the players of each division, and then the reserves.
func (t *Tournament) Everyone(yield func(*Player) bool) {
	for _, d := range t.Divisions {
		for i := range d.Players {
			if !yield(&d.Players[i]) {
				return
			}
		}
	}
	for i := range t.Books.Reserves {
		if !yield(&t.Books.Reserves[i].Player) {
			return
		}
	}
}

// AddReserves puts newcomers at the end of the reserves, giving each an ID, and returns the IDs.
func (t *Tournament) AddReserves(reserves ...Reserve) (ids []PlayerID, err error) {
	next := t.nextPlayerID()
	for i, r := range reserves {
		r.ID, r.EnteredAs, r.CheckedIn = next+PlayerID(i), "", false
		r.clean()
		if err := cmp.Or(checkNotBye(r.Name), r.validate()); err != nil {
			return nil, err
		}
		t.Books.Reserves, ids = append(t.Books.Reserves, r), append(ids, r.ID)
	}
	return ids, nil
}

// Reserve returns the reserve with that ID, or nil.
func (t *Tournament) Reserve(id PlayerID) *Reserve {
	if i := slices.IndexFunc(t.Books.Reserves, func(r Reserve) bool { return r.ID == id }); i >= 0 {
		return &t.Books.Reserves[i]
	}
	return nil
}

// Edit is Division.EditPlayer for a reserve.
func (r *Reserve) Edit(p Player) error {
	p.clean()
	if err := cmp.Or(p.validate(), checkNotBye(p.Name)); err != nil {
		return err
	}
	p.succeed(&r.Player)
	r.Player = p
	return nil
}

// Admit gives a reserve a place, as AddPlayers does a newcomer.
func (d *Division) Admit(id PlayerID) error {
	admitted := []Player{d.event.Reserve(id).Player}
	admitted[0].Kept = 0
	d.RateAsSeeded(admitted)
	if err := d.enterPlayers(admitted); err != nil {
		return err
	}
	d.event.dropReserve(id)
	return nil
}

// MakeReserve takes a player who has played no game out of the division, to the end of the reserves.
func (d *Division) MakeReserve(id PlayerID, status EntryStatus) error {
	p, err := d.find(id)
	if err != nil {
		return err
	}
	r := Reserve{Player: *p, Status: status, Division: d.AmongOthers()}
	r.Number, r.LineUp, r.Came, r.RoundsOff, r.Withdrawn, r.CheckedIn = 0, 0, 0, nil, false, false
	d.event.Books.Reserves = append(d.event.Books.Reserves, r)
	return d.takeOut(id)
}

// AmongOthers returns the division's ID, or 0 if it is the only one, which may yet be split.
func (d *Division) AmongOthers() DivisionID {
	if len(d.event.Divisions) == 1 {
		return 0
	}
	return d.ID
}

// RemoveReserve deletes a reserve and their payments.
func (t *Tournament) RemoveReserve(id PlayerID) {
	t.dropReserve(id)
	t.Books.forget(id)
}

func (t *Tournament) dropReserve(id PlayerID) {
	t.Books.Reserves = slices.DeleteFunc(t.Books.Reserves, func(r Reserve) bool { return r.ID == id })
}

// forget leaves nothing that would pass to the next person to have an ID.
func (b *Books) forget(id PlayerID) {
	b.Payments = slices.DeleteFunc(b.Payments, func(p Payment) bool { return p.Player == id })
	for i := range b.Responses {
		if b.Responses[i].Player == id {
			b.Responses[i].Player = 0
		}
	}
}

// validate is given the IDs of the players, and adds those of the reserves.
func (b *Books) validate(ids map[PlayerID]bool) error {
	if len(b.Reserves) > MaxPlayers {
		return fmt.Errorf("at most %d entries can be waiting or cancelled", MaxPlayers)
	}
	for i := range b.Reserves {
		r := &b.Reserves[i]
		if r.ID < 1 || ids[r.ID] || r.Status != Waiting && r.Status != Cancelled {
			return fmt.Errorf("%s is entered twice, or is neither waiting nor cancelled", r.Name)
		}
		ids[r.ID] = true
		if err := r.validate(); err != nil {
			return err
		}
	}
	for _, p := range b.Payments {
		if !ids[p.Player] {
			return errors.New("a payment is from someone who has no entry")
		}
		if err := cmp.Or(p.Day.Check(), checkLength("the way of paying", p.How)); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(b.Responses, func(r Response) bool { return r.Player != 0 && !ids[r.Player] }) {
		return errors.New("a response to the form is from someone who has no entry")
	}
	for _, item := range slices.Concat(b.Rates, b.Extras, b.Costs, b.Income) {
		if err := checkName("an amount of "+item.Amount.String(), item.Name); err != nil {
			return err
		}
	}
	return nil
}
