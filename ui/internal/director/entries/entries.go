// Package entries has the named changes to an event's entries and money.
package entries

import (
	"cmp"
	"fmt"
	"io"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/exchange"
	"wallchart/model/exchange/listings"
	"wallchart/model/money"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/internal/change"
)

// Wanted reports whether an event has anything to show about its entries. A club night must ask.
func Wanted(t *model.Tournament) bool {
	b := &t.Books
	return booking.InUse(t) || len(b.Costs)+len(b.Income) > 0 || b.Levy+b.LeastLevy > 0 ||
		!director.IsClubNight(t) && (b.HasContacts() || len(b.Payments) > 0)
}

// of returns a change to the entry that was seen, as it now stands.
func of(seen booking.Booking, label string, edit func(*model.Tournament, booking.Booking) error) director.Change {
	return change.New(label, func(t *model.Tournament) error {
		b, err := booking.Of(t, seen.Player.Identity())
		if err != nil {
			return err
		}
		return edit(t, b)
	})
}

// ofMoney is of for a change that rests on their account as it was seen, so that two desks cannot both take one fee.
func ofMoney(seen booking.Booking, label string, edit func(*model.Tournament, booking.Booking) error) director.Change {
	return of(seen, label, func(t *model.Tournament, b booking.Booking) error {
		if !b.StandsAs(seen) {
			return change.Stale("the entry or the payments of %s changed", b.Player.Name)
		}
		return edit(t, b)
	})
}

// Add enters someone in a division, or with 0 in the one that their rating fits, as director.AddPlayer does.
func Add(seen *model.Tournament, into model.DivisionID, p model.Player, rating int, contact model.Contact) director.Change {
	if err := checkEmail(contact); err != nil {
		return change.Refused(err)
	}
	rated := model.Player{Rating: cmp.Or(rating, p.Rating), WESPARating: cmp.Or(rating, p.WESPARating)}
	into = cmp.Or(into, cmp.Or(booking.DivisionFor(seen, &rated), &model.Division{}).ID)
	return change.New("Add "+p.Name, func(t *model.Tournament) error {
		entrant := p
		t.Books.SetContact(&entrant.Contact, contact)
		return director.AddPlayer(seen, into, entrant, rating).Apply(t)
	})
}

func checkEmail(c model.Contact) error {
	if email := model.CleanText(c.Email); email != "" && booking.Emails(email) == nil {
		return fmt.Errorf("“%s” is not an email address", email)
	}
	return nil
}

// Admit gives someone a place, even beyond the limit.
func Admit(seen booking.Booking) director.Change {
	return of(seen, "Give "+seen.Player.Name+" a place", func(t *model.Tournament, b booking.Booking) error { return b.Admit(t) })
}

// Cancel cancels an entry. What they have paid waits to be refunded or kept.
func Cancel(seen booking.Booking) director.Change {
	return of(seen, "Cancel the entry of "+seen.Player.Name, func(t *model.Tournament, b booking.Booking) error { return b.Cancel(t) })
}

// CancelAndRefund cancels an entry if it is not yet, refunds an amount, which may be 0, and keeps the rest.
func CancelAndRefund(seen booking.Booking, refund model.Payment) director.Change {
	settle := ofMoney(seen, "Refund "+seen.Player.Name, func(t *model.Tournament, b booking.Booking) error {
		if b.Player.Kept = b.Paid() - refund.Amount; refund.Amount == 0 {
			b.FixTick(t)
			return nil
		}
		return b.Pay(t, model.Payment{Amount: -refund.Amount, Day: refund.Day, How: refund.How})
	})
	if seen.Status == model.Cancelled {
		return settle
	}
	return Cancel(seen).After(settle)
}

// Wait puts someone at the back of the queue.
func Wait(seen booking.Booking) director.Change {
	return of(seen, "Put "+seen.Player.Name+" on the waiting list", func(t *model.Tournament, b booking.Booking) error {
		if b.Status == model.Entered && t.Books.Limit > 0 && booking.Room(t) >= 0 && booking.Count(t, model.Waiting) == 0 {
			return fmt.Errorf("nobody else is waiting, so %s would get the place straight back", b.Player.Name)
		}
		return b.Wait(t)
	})
}

// PutFirst makes someone who is waiting the first in line.
func PutFirst(seen booking.Booking) director.Change {
	return of(seen, "Put "+seen.Player.Name+" first in line", func(t *model.Tournament, b booking.Booking) error {
		if b.Status != model.Waiting {
			return change.Stale("%s stopped waiting", b.Player.Name)
		}
		b.PutFirst(t)
		return nil
	})
}

// Delete removes without trace the entry of someone who has no place, and their payments.
func Delete(seen booking.Booking) director.Change {
	return ofMoney(seen, "Delete the entry of "+seen.Player.Name, func(t *model.Tournament, b booking.Booking) error {
		if b.Seated {
			return change.Stale("%s was given a place", b.Player.Name)
		}
		t.RemoveReserve(b.Player.ID)
		return nil
	})
}

// Pay records a payment, or if its amount is negative a refund.
func Pay(t *model.Tournament, seen booking.Booking, p model.Payment) director.Change {
	label := "Take " + money.Text(t, p.Amount) + " from " + seen.Player.Name
	if p.Amount < 0 {
		label = "Refund " + money.Text(t, -p.Amount) + " to " + seen.Player.Name
	}
	return ofMoney(seen, label, func(t *model.Tournament, b booking.Booking) error { return b.Pay(t, p) })
}

// Unpay removes a payment or a refund that was recorded by mistake.
func Unpay(seen booking.Booking, p model.Payment) director.Change {
	return ofMoney(seen, "Remove a payment of "+seen.Player.Name, func(t *model.Tournament, b booking.Booking) error { return b.Unpay(t, p) })
}

// TakeAtDesk takes up to what someone owes, which may be nothing, and checks them in if they are awaited.
func TakeAtDesk(t *model.Tournament, seen booking.Booking, p model.Payment) director.Change {
	checkIn := director.SetCheckedIn(seen.Division, seen.Player, true)
	switch {
	case p.Amount > seen.Owes():
		return change.Refused(fmt.Errorf("%s owes only %s: type what you keep, after any change", seen.Player.Name, money.Text(t, seen.Owes())))
	case !seen.IsAwaited():
		return Pay(t, seen, p)
	case p.Amount == 0:
		return checkIn
	}
	return change.Together("Check in "+seen.Player.Name+", and take "+money.Text(t, p.Amount), Pay(t, seen, p), checkIn)
}

// Edit saves the details in which an entry differs from how it was seen. division is where a reserve would play.
func Edit(seen booking.Booking, edited model.Player, contact model.Contact, division model.DivisionID) director.Change {
	return of(seen, "Edit "+seen.Player.Name, func(t *model.Tournament, b booking.Booking) error {
		if edited.Charges != seen.Player.Charges {
			b.FixTick(t)
		}
		now := *b.Player
		change.Merge(&now, *seen.Player, edited)
		change.Merge(&b.Contact, seen.Contact, contact)
		if err := checkEmail(contact); err != nil && contact.Email != seen.Contact.Email {
			return err
		}
		if !booking.Offers(&t.Books, now.Charges) {
			return change.Stale("the fees were changed")
		}
		t.Books.SetContact(&now.Contact, b.Contact)
		if r := t.Reserve(now.ID); r != nil && !seen.Seated && (division == 0 || t.Division(division) != nil) {
			r.Division = division
		}
		return b.Edit(t, now)
	})
}

// EraseContacts erases every contact detail from the file, its history and its backups. It cannot be undone.
func EraseContacts() director.Change { return change.EraseContacts() }

// PromotionNews says who has been given a place since an earlier state, or is empty.
func PromotionNews(t *model.Tournament, promoted []booking.Booking) string {
	names := make([]string, len(promoted))
	for i, b := range promoted {
		names[i] = b.Player.Name
		if where := words.Join(", ", b.Player.Team, words.When(len(t.Divisions) > 1, words.Division(b.Division.Name))); where != "" {
			names[i] += " (" + where + ")"
		}
	}
	if len(names) > 1 {
		return words.List(names, "and") + " have come off the waiting list, and now have places."
	}
	return words.When(len(names) == 1, words.List(names, "and")+" has come off the waiting list, and now has a place.")
}

// WriteWorkbook saves the treasurer's workbook.
func WriteWorkbook(path string, t *model.Tournament) error {
	return exchange.WriteFile(path, func(w io.Writer) error {
		return listings.WriteWorkbook(w, listings.Treasury(t, reports.TreasuryOf(t))...)
	})
}
