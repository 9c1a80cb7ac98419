package listings

import (
	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/words"
)

// Entries lists some entries with what each costs and has paid. It reads back as a roster.
func Entries(entries []booking.Booking) Listing {
	rows := make([][]string, len(entries))
	for i, b := range entries {
		rows[i] = []string{b.Player.Name, b.DivisionName(), string(b.Status), b.Due().String(), b.Paid().String()}
	}
	return newListing(rows, textColumn("name"), textColumn("division"), textColumn("status"), moneyColumn("due"), moneyColumn("paid"))
}

// Treasury returns the treasurer's workbook: the accounts, each entry and each payment. It has no contact details.
func Treasury(t *model.Tournament, accounts booking.Treasury) []Worksheet {
	var summary, entries, payments [][]string
	for _, part := range accounts.Parts() {
		for _, l := range append(part.Lines, part.Total) {
			summary = append(summary, []string{part.Title, l.Name, words.UnlessZero(l.Count), words.When(l.Each != 0, l.Each.String()), l.Amount.String()})
		}
	}
	for _, b := range booking.Sorted(t) {
		entries = append(entries, []string{
			b.Player.Name, b.DivisionName(), string(b.Status), b.Rate.Name, b.Player.Extras,
			b.Counted().String(), b.Paid().String(), b.Owes().String(), b.Held().String(),
		})
		for _, p := range b.AllPayments() {
			payments = append(payments, []string{b.Player.Name, string(p.Day), booking.Way(p), p.Amount.String()})
		}
	}
	return []Worksheet{
		{"Accounts", newListing(summary, textColumn("Part"), textColumn("Item"), numberColumn("Number"), moneyColumn("Each"), moneyColumn("Amount"))},
		{"Entries", newListing(entries, textColumn("Name"), textColumn("Division"), textColumn("Status"), textColumn("Rate"), textColumn("Extras"),
			moneyColumn("Due"), moneyColumn("Paid"), moneyColumn("Owes"), moneyColumn("To give back"))},
		{"Payments", newListing(payments, textColumn("Name"), textColumn("Day"), textColumn("How"), moneyColumn("Amount"))},
	}
}
