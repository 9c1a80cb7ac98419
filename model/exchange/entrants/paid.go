package entrants

import (
	"cmp"
	"net/url"
	"slices"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/money"
	"wallchart/model/words"
)

// paidIn returns what a row says has been paid of a price, as it is remembered and as a sum. The first is empty if
// it says nothing. A form's tick is for the price as it stands, and any other tick has no sum.
func (m *merger) paidIn(e Entry, price model.Cents) (says string, sum model.Cents) {
	const unlikely = 10 // times the price, which is more like a date or a cheque's number
	switch s := e.Signup; {
	case e.Player.Paid && s != nil:
		return inFull, price
	case e.Player.Paid:
		return inFull, 0
	case s == nil || s.Paid == nil:
		return "", 0
	case price > 0 && *s.Paid > unlikely*price:
		m.notes.Add(e.Line, "the amount paid of %s is not taken, since %s is far more than their fee", e.Player.Name, s.Paid)
		return "", 0
	default:
		return s.Paid.String(), *s.Paid
	}
}

// takePaid is takeDetail for a Paid tick, or for the sum paid so far. It reports whether it changed a payment.
func (m *merger) takePaid(e Entry, p *model.Player, last url.Values) (changed bool) {
	account := booking.Account(&m.event.Books, p, m.payments[p.ID])
	says, sum := m.paidIn(e, account.Price)
	was, has := last.Get(paidDetail), func(test func(model.Payment) bool) bool { return slices.ContainsFunc(account.Payments, test) }
	// The director has left the account alone if it holds just what the file gave it.
	untouched := !has(func(own model.Payment) bool { return !own.Imported }) &&
		(was == inFull && (p.Paid || account.Payments != nil) || !p.Paid && account.Paid().String() == cmp.Or(was, "0"))
	mayTopUp := says == inFull && !has(func(own model.Payment) bool { return own.Amount < 0 })
	switch {
	case says == "":
		return false
	case says == was || says == inFull && account.IsPaid() || says != inFull && sum == account.Paid() && (sum > 0 || !p.Paid):
	case says == inFull && sum == 0 && (mayTopUp || e.Overrules):
		p.Paid = true
	case (untouched || mayTopUp || e.Overrules) && m.setImported(account, sum):
		p.Paid, changed = false, true
	default:
		yours := cmp.Or(words.When(p.Paid, "ticked as paid"), money.Text(m.event, account.Paid()))
		m.clash(e, paidDetail, says, yours)
		return false
	}
	last.Set(paidDetail, says)
	return changed
}

// setImported makes someone's payments add up to a sum, by changing the one that follows the form. It fails if the
// others come to more.
func (m *merger) setImported(account booking.Booking, sum model.Cents) bool {
	payments, imported := &m.event.Books.Payments, model.Payment{Player: account.Player.ID, Amount: sum, Imported: true}
	for _, own := range account.Payments {
		if !own.Imported {
			imported.Amount -= own.Amount
		}
	}
	at := slices.IndexFunc(*payments, func(own model.Payment) bool { return own.Player == imported.Player && own.Imported })
	switch {
	case imported.Amount < 0:
		return false
	case at >= 0 && imported.Amount == 0:
		*payments = slices.Delete(*payments, at, at+1)
	case at >= 0:
		(*payments)[at] = imported
	case imported.Amount > 0:
		*payments = append(*payments, imported)
	}
	return true
}
