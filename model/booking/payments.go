package booking

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/money"
	"wallchart/model/words"
)

// TickedAsPaid is how the money that a Paid tick stands for was paid.
const TickedAsPaid = "ticked as paid"

// FixTick records as a payment what someone's Paid tick stands for, so that it no longer follows their fee.
func (b Booking) FixTick(t *model.Tournament) {
	t.Books.Payments = append(t.Books.Payments, b.AllPayments()[len(b.Payments):]...)
	b.Player.Paid = b.Player.Paid && b.Price == 0
}

// Pay records a payment, or with a negative amount a refund of no more than they have paid.
func (b Booking) Pay(t *model.Tournament, p model.Payment) error {
	switch {
	case p.Amount == 0:
		return errors.New("give an amount")
	case -p.Amount > b.Paid():
		return fmt.Errorf("%s has paid %s, so cannot be refunded %s", b.Player.Name, money.Text(t, b.Paid()), money.Text(t, -p.Amount))
	}
	b.FixTick(t)
	p.Player, p.How, b.Player.Paid = b.Player.ID, model.CleanText(p.How), false
	t.Books.Payments = append(t.Books.Payments, p)
	return nil
}

// Unpay deletes one of AllPayments that was recorded by mistake.
func (b Booking) Unpay(t *model.Tournament, p model.Payment) error {
	b.FixTick(t)
	at := slices.Index(t.Books.Payments, p)
	switch {
	case at < 0:
		return errors.New("that payment has been removed already")
	case p.Amount > b.Paid():
		return errors.New("that money has been refunded: remove the refund first")
	}
	b.Player.Paid = false
	t.Books.Payments = slices.Delete(t.Books.Payments, at, at+1)
	return nil
}

// SetPaid records that someone has paid the rest of their fee, or that they have paid nothing.
func (b Booking) SetPaid(t *model.Tournament, paid bool, day model.Date) error {
	switch {
	case !paid:
		b.Player.Paid = false
		t.Books.Payments = slices.DeleteFunc(t.Books.Payments, func(p model.Payment) bool { return p.Player == b.Player.ID })
	case b.Price > b.Paid():
		return b.Pay(t, model.Payment{Amount: b.Price - b.Paid(), Day: day, How: TickedAsPaid})
	case !b.IsPaid():
		b.Player.Paid = true
	}
	return nil
}

// AccountOf is Account for a player's payments in a tournament.
func AccountOf(t *model.Tournament, p *model.Player) Booking {
	return Account(&t.Books, p, slices.DeleteFunc(slices.Clone(t.Books.Payments), func(own model.Payment) bool { return own.Player != p.ID }))
}

// CheckRemovable refuses to remove without trace someone whose money is in the accounts.
func CheckRemovable(t *model.Tournament, p *model.Player) error {
	if b := AccountOf(t, p); InUse(t) && b.Paid() != 0 {
		return fmt.Errorf("%s has paid %s, which must stay in the accounts: withdraw them, or cancel their entry", p.Name, money.Text(t, b.Paid()))
	}
	return nil
}

// AdoptCurrency makes the sign that an amount was written with the event's own. It refuses once the event has
// amounts in another, unless that is the plain dollar which an event has for want of any.
func AdoptCurrency(t *model.Tournament, sign string) error {
	if money.SameSign(sign, t.Settings.Currency) && (sign == "" || t.Settings.Currency != "") {
		return nil
	}
	priced := slices.ContainsFunc(t.Prizes, func(p model.Prize) bool { return p.Amount != 0 })
	if own := t.Settings.Currency; own != "$" && own != "" && (priced || len(t.Books.Payments) > 0) {
		return fmt.Errorf("this event's money is in %s, not %s: if that is wrong, change its currency first", own, sign)
	}
	t.Settings.Currency = sign
	return nil
}

// Summary says how their account stands, as in "has paid £40 of £90, and owes £50".
func (b Booking) Summary(t *model.Tournament) string {
	paid := "has paid " + cmp.Or(money.UnlessZero(t, b.Paid()), "nothing")
	switch {
	case b.Owes() > 0:
		return paid + words.When(b.Paid() > 0, " of "+money.Text(t, b.Due())) + ", and owes " + money.Text(t, b.Owes())
	case b.Status == model.Waiting:
		return paid + ", and owes nothing while they wait"
	case b.IsDueRefund():
		return paid + ", and is due " + money.Text(t, b.Held()) + " back"
	}
	return cmp.Or(words.When(b.Player.Paid && b.Paid() == 0, "is ticked as paid"), paid+", and owes nothing")
}
