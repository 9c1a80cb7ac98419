// Package booking keeps an event's entries: who has a place, who is next in line, and what each has paid.
package booking

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
)

// Booking is one person's entry and account. It is valid until the tournament is edited.
type Booking struct {
	Player *model.Player
	// Division is where they play, or would. It is nil for a reserve who has none.
	Division *model.Division
	Status   model.EntryStatus
	// Seated is set if they are one of the Division's players, as some who have cancelled still are.
	Seated bool
	// Turn is their place in the queue from 1, if they are waiting.
	Turn    int
	Contact model.Contact
	// Rate is their fee, which has a name if it is a reduced one. Price adds the Extras to it.
	Rate   model.Item
	Extras []model.Item
	Price  model.Cents
	// Payments are those recorded, and Ticked what a Paid tick stands for beyond them.
	Payments []model.Payment
	Ticked   model.Cents
}

// InUse reports whether an event has a limit, a fee or anyone without a place.
func InUse(t *model.Tournament) bool {
	b := &t.Books
	if b.Limit > 0 || b.Fee > 0 || len(b.Rates)+len(b.Extras)+len(b.Reserves) > 0 {
		return true
	}
	for p := range t.Everyone {
		if p.HasOwnFee {
			return true
		}
	}
	return false
}

// List returns every entry: those of each division in entry order, and then the reserves. A stand-by has none,
// unless they paid before they became one.
func List(t *model.Tournament) (all []Booking) {
	paid := t.Books.PaymentsByPlayer()
	for _, d := range t.Divisions {
		for i := range d.Players {
			if p := &d.Players[i]; !p.StandBy || paid[p.ID] != nil {
				all = append(all, Booking{Player: p, Division: d, Status: StatusIn(d, p), Seated: true})
			}
		}
	}
	turn := 0
	for i := range t.Books.Reserves {
		r := &t.Books.Reserves[i]
		all = append(all, Booking{Player: &r.Player, Division: t.Division(r.Division), Status: r.Status})
		if r.Status == model.Waiting {
			turn++
			all[len(all)-1].Turn = turn
		}
	}
	for i := range all {
		all[i].account(&t.Books, paid[all[i].Player.ID])
	}
	return all
}

// StatusIn returns the status of a division's player. Someone who withdrew without playing has cancelled.
func StatusIn(d *model.Division, p *model.Player) model.EntryStatus {
	if p.StandBy || p.Withdrawn && !p.IsDisqualified() && !d.HasPlayed(p.ID) {
		return model.Cancelled
	}
	return model.Entered
}

// Sorted is the List A to Z within each status, with those who are waiting in their turn.
func Sorted(t *model.Tournament) []Booking {
	all, order := List(t), []model.EntryStatus{model.Entered, model.Waiting, model.Cancelled}
	words.Sort(all, func(b Booking) string { return b.Player.Name })
	slices.SortStableFunc(all, func(a, b Booking) int {
		return cmp.Or(slices.Index(order, a.Status)-slices.Index(order, b.Status), a.Turn-b.Turn)
	})
	return all
}

// ByID indexes the List.
func ByID(t *model.Tournament) map[model.PlayerID]Booking {
	byID := map[model.PlayerID]Booking{}
	for _, b := range List(t) {
		byID[b.Player.ID] = b
	}
	return byID
}

// Of returns someone's entry.
func Of(t *model.Tournament, who model.Identity) (Booking, error) {
	for _, b := range List(t) {
		if b.Player.Identity() == who {
			return b, nil
		}
	}
	return Booking{}, fmt.Errorf("%s has no entry", who.Name)
}

// Account returns what a player's payments leave them owing, without their status or division.
func Account(books *model.Books, p *model.Player, payments []model.Payment) Booking {
	b := Booking{Player: p}
	b.account(books, payments)
	return b
}

func (b *Booking) account(books *model.Books, payments []model.Payment) {
	p := b.Player
	b.Contact, b.Payments, b.Rate = books.ContactOf(p.Contact), payments, RateOf(books, p)
	b.Price = b.Rate.Amount
	for _, extra := range books.Extras {
		if slices.Contains(strings.Split(p.Extras, model.ItemSeparator), extra.Name) {
			b.Extras, b.Price = append(b.Extras, extra), b.Price+extra.Amount
		}
	}
	if p.Paid {
		b.Ticked = max(0, b.Price-b.Paid())
	}
}

// RateOf returns a player's own fee, or else the rate that they were given, or else the lowest that is named for
// a class of theirs, or else the event's fee.
func RateOf(books *model.Books, p *model.Player) model.Item {
	if p.HasOwnFee {
		return model.Item{Amount: p.OwnFee}
	}
	theirs := slices.DeleteFunc(slices.Clone(books.Rates), func(rate model.Item) bool {
		return rate.Name != p.Rate && (p.Rate != "" || !p.IsInClass(rate.Name))
	})
	if len(theirs) == 0 {
		return model.Item{Amount: books.Fee}
	}
	return slices.MinFunc(theirs, func(a, b model.Item) int { return cmp.Compare(a.Amount, b.Amount) })
}

// Paid is what they have paid, less any refunds.
func (b Booking) Paid() model.Cents {
	paid := b.Ticked
	for _, p := range b.Payments {
		paid += p.Amount
	}
	return paid
}

// Due is what the entry costs, or for someone who is waiting what it will.
func (b Booking) Due() model.Cents {
	if b.Status == model.Cancelled {
		return min(b.Player.Kept, b.Paid())
	}
	return b.Price
}

// Counted is what the accounts have as Due, which is nothing while they wait.
func (b Booking) Counted() model.Cents {
	if b.Status == model.Waiting {
		return 0
	}
	return b.Due()
}

// Owes is what they have still to pay.
func (b Booking) Owes() model.Cents { return max(0, b.Counted()-b.Paid()) }

// Held is what they have paid beyond that, and may have to be given back.
func (b Booking) Held() model.Cents { return max(0, b.Paid()-b.Counted()) }

// AllPayments adds to their Payments one for what is Ticked.
func (b Booking) AllPayments() []model.Payment {
	if b.Ticked == 0 {
		return b.Payments
	}
	return append(slices.Clip(b.Payments), model.Payment{Player: b.Player.ID, Amount: b.Ticked, How: TickedAsPaid})
}

// Terms names their rate and their extras.
func (b Booking) Terms() string { return words.Join(model.ItemSeparator, b.Rate.Name, b.Player.Extras) }

// DivisionName is empty for a reserve who has none.
func (b Booking) DivisionName() string { return cmp.Or(b.Division, &model.Division{}).Name }

// IsPaid reports whether they have paid, and in full.
func (b Booking) IsPaid() bool { return b.Player.Paid || b.Paid() > 0 && b.Paid() >= b.Price }

// HasNoFee reports whether nothing says what they pay, not even that it is 0.
func (b Booking) HasNoFee() bool { return b.Rate == model.Item{} && !b.Player.HasOwnFee }

// LacksFee reports whether they have a place but no fee, which leaves the accounts short.
func (b Booking) LacksFee() bool { return b.Status == model.Entered && b.HasNoFee() }

// IsDueRefund reports whether they have paid too much, or have cancelled and not had their money back.
func (b Booking) IsDueRefund() bool {
	return b.Held() > 0 && (b.Status == model.Cancelled || b.Status == model.Entered && !b.HasNoFee())
}

// IsAwaited reports whether they have still to be checked in.
func (b Booking) IsAwaited() bool {
	return b.Status == model.Entered && b.Division.CheckIn && !b.Player.CheckedIn
}

// StandsAs reports whether their status and their account are as they were.
func (b Booking) StandsAs(was Booking) bool {
	return b.Status == was.Status && b.Due() == was.Due() && b.Paid() == was.Paid()
}

// Standing is their status, with their place in the queue.
func (b Booking) Standing() string {
	return string(b.Status) + words.When(b.Turn > 0, ", "+words.Ordinal(b.Turn)+" in line")
}

// Edit changes their details.
func (b Booking) Edit(t *model.Tournament, p model.Player) error {
	if b.Seated {
		return b.Division.EditPlayer(p)
	}
	return t.Reserve(p.ID).Edit(p)
}

// Group is some of the entries.
type Group struct {
	// Name is for a command, and Title for the window.
	Name, Title string
	Has         func(Booking) bool
}

// Groups lists them, everyone first.
func Groups() []Group {
	are := func(status model.EntryStatus) func(Booking) bool {
		return func(b Booking) bool { return b.Status == status }
	}
	return []Group{
		{"all", "Everyone", func(Booking) bool { return true }},
		{"entered", "Entered", are(model.Entered)},
		{"unpaid", "Not paid in full", func(b Booking) bool { return b.Owes() > 0 }},
		{"waiting", "Waiting", are(model.Waiting)},
		{"cancelled", "Cancelled", are(model.Cancelled)},
		{"to-refund", "Due a refund", Booking.IsDueRefund},
		{"not-here", "Not checked in", Booking.IsAwaited},
	}
}

// Where returns the entries that pass a test.
func Where(all []Booking, test func(Booking) bool) []Booking {
	return slices.DeleteFunc(slices.Clone(all), func(b Booking) bool { return !test(b) })
}
