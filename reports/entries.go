package reports

import (
	"fmt"
	"regexp"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/money"
	"wallchart/model/words"
)

// EntryList has those with a place, and until round 1 those who are waiting. It has no money and no contact details.
func EntryList(t *model.Tournament) Table {
	table := Table{Title: "Entry list", Columns: []Column{
		{Align: Right}, nameColumn, {Title: words.Capital(ClubWord(t)), Wide: true, Minor: true, Role: PlaysForRole}, {Title: "Rating", Align: Right},
	}}
	add := func(n int, link model.PlayerID, p *model.Player, rating int) {
		table.add(link, plain(words.Number(n)), strong(p.Name), plain(ClubOf(p)), plain(words.When(!t.Settings.Unrated, words.UnlessZero(rating))))
	}
	all, withQueue := booking.Sorted(t), !booking.HasBegun(t)
	for _, d := range t.Divisions {
		n := 0
		for _, b := range all {
			if b.Status != model.Entered || b.Division != d {
				continue
			}
			if n++; n == 1 && len(t.Divisions) > 1 {
				table.heading(words.Division(d.Name))
			}
			add(n, b.Player.ID, b.Player, d.SeedRating(b.Player))
		}
	}
	for _, b := range all {
		if b.Turn > 0 && withQueue {
			if b.Turn == 1 {
				table.heading("Waiting list")
			}
			add(b.Turn, 0, &model.Player{Name: b.Player.Name}, 0)
		}
	}
	table.Subtitle = PlacesLine(t, withQueue)
	table.DropEmptyColumns()
	return table
}

// PlacesLine says how full an event is, as in "90 of 90 places taken · 6 waiting".
func PlacesLine(t *model.Tournament, withQueue bool) string {
	entered, waiting := booking.Count(t, model.Entered), booking.Count(t, model.Waiting)
	taken := fmt.Sprint(entered, " entered")
	if limit := t.Books.Limit; entered > limit && limit > 0 {
		taken += fmt.Sprintf(", %d over the limit", entered-limit)
	} else if limit > 0 {
		taken = fmt.Sprintf("%d of %d places taken", entered, limit)
	}
	return words.Dotted(taken, words.When(withQueue && waiting > 0, fmt.Sprint(waiting, " waiting")))
}

// TreasuryOf works out an event's accounts as they stand.
func TreasuryOf(t *model.Tournament) booking.Treasury { return booking.TreasuryOf(t, isClosed(t)) }

func isClosed(t *model.Tournament) bool { return booking.HasBegun(t) && AllOver(t.Divisions) }

// Treasury is the treasurer's sheet.
func Treasury(t *model.Tournament) Table {
	closed := isClosed(t)
	a := booking.TreasuryOf(t, closed)
	table := Table{Title: "Treasurer's sheet", Subtitle: PlacesLine(t, true), MaxSize: 13, Columns: []Column{
		{Title: "Item", Wide: true, Prose: true}, {Title: "Number", Align: Right}, moneyColumn("Each"), moneyColumn("Amount"),
	}}
	for _, part := range a.Parts() {
		table.heading(part.Title)
		for _, l := range part.Lines {
			table.add(0, plain(l.Name), plain(words.UnlessZero(l.Count)), plain(money.UnlessZero(t, l.Each)), plain(money.Text(t, l.Amount)))
		}
		table.add(0, strong(part.Total.Name), Cell{}, Cell{}, strong(money.Text(t, part.Total.Amount)))
	}
	table.lineUpCents(2)
	wespa := booking.WESPALevy(t, booking.Levied(t, closed))
	feeless := booking.Where(booking.List(t), booking.Booking.LacksFee)
	if table.Caution = len(feeless) > 0; table.Caution {
		table.Subtitle = fmt.Sprintf("No fee is set for %d, so their fees and Paid ticks count as nothing", len(feeless))
	}
	table.note(
		words.When(table.Caution, table.Subtitle+"."),
		words.When(!closed, "Until the event is over, this allows for every prize on the list, and any levy is for everyone entered."),
		words.When(a.Unawarded > 0, "Prizes of "+money.Text(t, a.Unawarded)+" were not won, and are not counted."),
		words.When(t.Books.Levy+t.Books.LeastLevy == 0 && t.Sanction.Association != "" && wespa != "", "No levy is counted, but WESPA's is "+wespa+"."),
	)
	return table
}

// Accounts lists what each entry costs and has paid.
func Accounts(t *model.Tournament) Table {
	table := Table{Title: "Fees by name", Subtitle: "Not for the wall", MaxSize: 11, Columns: []Column{
		nameColumn, {Title: "Division", Minor: true}, detailColumn("Rate and extras"),
		moneyColumn("Due"), moneyColumn("Paid"), moneyColumn("Owes"), moneyColumn("To give back"),
	}}
	var status model.EntryStatus
	var due, paid, owes, held model.Cents
	for _, b := range booking.Sorted(t) {
		if b.Status != status {
			status = b.Status
			table.heading(words.Capital(string(status)))
		}
		due, paid, owes, held = due+b.Counted(), paid+b.Paid(), owes+b.Owes(), held+b.Held()
		table.add(0, plain(b.Player.Name), plain(words.When(len(t.Divisions) > 1, b.DivisionName())), plain(b.Terms()),
			plain(money.UnlessZero(t, b.Counted())), plain(money.UnlessZero(t, b.Paid())),
			strong(money.UnlessZero(t, b.Owes())), strong(money.UnlessZero(t, b.Held())))
	}
	table.add(0, strong("In all"), Cell{}, Cell{}, strong(money.Text(t, due)), strong(money.Text(t, paid)),
		strong(money.UnlessZero(t, owes)), strong(money.UnlessZero(t, held)))
	table.lineUpCents(3)
	table.DropEmptyColumns()
	return table
}

func moneyColumn(title string) Column { return Column{Title: title, Align: Right, Wide: true} }

var endsInCents = regexp.MustCompile(`\.\d\d$`)

// lineUpCents gives every amount its cents if any has some, in the columns from first on.
func (t *Table) lineUpCents(first int) {
	var whole []*Cell
	anyCents := false
	for _, row := range t.Rows {
		for i := first; i < len(row.Cells); i++ {
			if cell := &row.Cells[i]; endsInCents.MatchString(cell.Text) {
				anyCents = true
			} else if cell.Text != "" {
				whole = append(whole, cell)
			}
		}
	}
	for _, cell := range whole {
		cell.Text += words.When(anyCents, ".00")
	}
}
