package booking

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/prize"
	"wallchart/model/words"
)

// Line is a sum that Count people or payments make up. Each is 0 unless they are all alike.
type Line struct {
	Name         string
	Count        int
	Each, Amount model.Cents
}

// Lines are one part of a Treasury.
type Lines []Line

// Total adds them up.
func (lines Lines) Total() (total model.Cents) {
	for _, l := range lines {
		total += l.Amount
	}
	return total
}

// add counts an amount in the line that has that name and Each.
func (lines *Lines) add(name string, each, amount model.Cents) {
	at := slices.IndexFunc(*lines, func(l Line) bool { return model.NameKey(l.Name) == model.NameKey(name) && l.Each == each })
	if at < 0 {
		at, *lines = len(*lines), append(*lines, Line{Name: name, Each: each})
	}
	(*lines)[at].Count++
	(*lines)[at].Amount += amount
}

func (lines *Lines) addUnlessZero(name string, amount model.Cents) {
	if amount != 0 {
		lines.add(name, 0, amount)
	}
}

// Treasury is an event's accounts. Fees always equal Taken, less Refunds, plus Owed, less Held.
type Treasury struct {
	// Fees are what is due, and Taken what has come in, by the way that it was paid.
	Fees, Taken, Refunds Lines
	// Owed is still to come in, and Held may have to go back.
	Owed, Held Lines
	// Income is any besides fees. Costs include the prizes and the levy.
	Income, Costs Lines
	// Unawarded is the prize money that nobody won.
	Unawarded model.Cents
}

// Balance is what is in hand once the costs are met.
func (a Treasury) Balance() model.Cents {
	return a.Taken.Total() - a.Refunds.Total() + a.Income.Total() - a.Costs.Total()
}

// Part is a list of sums, with what they add up to. Money that goes out is negative.
type Part struct {
	Title string
	Lines Lines
	Total Line
}

// Parts sets out the accounts. The first two have the same total.
func (a Treasury) Parts() []Part {
	part := func(title, total string, lines ...Lines) Part {
		all := slices.Concat(lines...)
		return Part{title, all, Line{Name: total, Amount: all.Total()}}
	}
	sum := func(name string, amount model.Cents) Lines { return Lines{{Name: name, Amount: amount}} }
	parts := []Part{
		part("Fees due", "Fees due in all", a.Fees),
		part("Fees taken and owed", "Accounted for", a.Taken, a.Refunds.negative(), a.Owed, a.Held.negative()),
		part("Balance", "Balance", sum("Fees taken, less refunds", a.Taken.Total()-a.Refunds.Total()), a.Income, a.Costs.negative()),
	}
	if len(a.Owed)+len(a.Held) > 0 {
		parts = append(parts, part("Once everyone has settled", "Balance then", sum("Balance now", a.Balance()), a.Owed, a.Held.negative()))
	}
	return parts
}

func (lines Lines) negative() Lines {
	lines = slices.Clone(lines)
	for i := range lines {
		lines[i].Amount = -lines[i].Amount
	}
	return lines
}

// TreasuryOf works out the accounts. Until the event is over, they allow for every prize and everyone entered.
func TreasuryOf(t *model.Tournament, over bool) (a Treasury) {
	var extras, kept Lines
	for _, b := range List(t) {
		switch b.Status {
		case model.Entered:
			a.Fees.add(cmp.Or(b.Rate.Name, "Entry fee"), b.Rate.Amount, b.Rate.Amount)
			for _, extra := range b.Extras {
				extras.add(extra.Name, extra.Amount, extra.Amount)
			}
		case model.Cancelled:
			kept.addUnlessZero("Kept from cancelled entries", b.Due())
		case model.Waiting:
		}
		a.addMoneyOf(b)
	}
	slices.SortStableFunc(a.Fees, func(x, y Line) int { return cmp.Compare(y.Each, x.Each) })
	a.Fees = slices.Concat(a.Fees, extras, kept)
	a.addPrizes(t, over)
	a.addLevy(t, over)
	for _, item := range t.Books.Costs {
		a.Costs = append(a.Costs, Line{Name: item.Name, Amount: item.Amount})
	}
	for _, item := range t.Books.Income {
		a.Income = append(a.Income, Line{Name: item.Name, Amount: item.Amount})
	}
	return a
}

// Way says how a payment was made, as far as that is known.
func Way(p model.Payment) string {
	return words.Capital(cmp.Or(p.How, words.When(p.Imported, "from the sign-up list"), words.When(p.Amount < 0, "refund"), "other payments"))
}

func (a *Treasury) addMoneyOf(b Booking) {
	for _, p := range b.AllPayments() {
		if p.Amount < 0 {
			a.Refunds.add(words.Join(", ", "Refunds", p.How), 0, -p.Amount)
		} else {
			a.Taken.add(Way(p), 0, p.Amount)
		}
	}
	a.Owed.addUnlessZero("Still owed", b.Owes())
	a.Held.addUnlessZero(map[model.EntryStatus]string{
		model.Entered: "Overpaid", model.Waiting: "Paid by those still waiting", model.Cancelled: "To refund to those who cancelled",
	}[b.Status], b.Held())
}

func (a *Treasury) addPrizes(t *model.Tournament, over bool) {
	var listed, won model.Cents
	for _, award := range prize.Awards(t) {
		listed += award.Prize.Amount
		for _, w := range award.Winners {
			won += w.Amount
		}
	}
	if over {
		a.Unawarded = listed - won
	}
	if listed > 0 {
		a.Costs = append(a.Costs, Line{Name: "Prizes", Amount: listed - a.Unawarded})
	}
}

func (a *Treasury) addLevy(t *model.Tournament, over bool) {
	levy := Line{Name: "Association's levy", Count: Levied(t, over), Each: t.Books.Levy}
	if levy.Amount = levy.Each * model.Cents(levy.Count); levy.Amount < t.Books.LeastLevy {
		levy.Name, levy.Each, levy.Amount = levy.Name+", at its least", 0, t.Books.LeastLevy
	}
	if levy.Amount > 0 {
		a.Costs = append(a.Costs, levy)
	}
}

// Levied returns how many a levy is due for: everyone entered, and once the event is over, those who Played.
func Levied(t *model.Tournament, over bool) int {
	if over {
		return len(Played(t.Divisions))
	}
	return Count(t, model.Entered)
}

// Played returns, once each, those who have played a game in some divisions.
func Played(divisions []*model.Division) (played []model.Entry) {
	standBys := map[string]bool{}
	for _, d := range divisions {
		for i := range d.Players {
			if p := &d.Players[i]; (!p.StandBy || !standBys[p.Name]) && d.HasPlayed(p.ID) {
				played, standBys[p.Name] = append(played, model.Entry{Division: d, Player: p}), standBys[p.Name] || p.StandBy
			}
		}
	}
	return played
}

// WESPALevy words WESPA's levy for so many players. It is empty for an event that goes to another association.
func WESPALevy(t *model.Tournament, players int) string {
	const least = 20
	return words.When(GoesToWESPA(t), fmt.Sprintf("US$%d (US$1 a player, at least US$%d)", max(least, players), least))
}

// GoesToWESPA reports whether an event is sent to WESPA's ratings officer, as one with no association is.
func GoesToWESPA(t *model.Tournament) bool {
	return slices.Contains([]model.Association{"", "sa", "wespa"}, t.Sanction.Association)
}
