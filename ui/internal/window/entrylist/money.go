package entrylist

import (
	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/money"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/paper"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/entries"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

var ways = []string{"cash", "card", "transfer", "cheque"}

func (s *Screen) newWayList() *kit.Select {
	return kit.NewSelect(kit.Titles(ways, words.Capital), s.way, nil)
}

// payment reads a payment made today, and remembers its way for the next.
func (s *Screen) payment(amount *kit.Entry, way *kit.Select) (p model.Payment, err error) {
	s.way = way.SelectedIndex()
	p.Day, p.How = director.DateOf(s.Now()), ways[s.way]
	p.Amount, err = money.ReadIn(s.Event(), amount.Text)
	return p, err
}

func amountField(label string, amount *kit.Entry, way *kit.Select) fyne.CanvasObject {
	return kit.Field(label, kit.Across(kit.AtLeast(120, 0, amount), kit.AtLeast(130, 0, way), kit.Grow()))
}

// cancel cancels an entry, unless it is cancelled already, and asks what becomes of the money.
func (s *Screen) cancel(b booking.Booking) {
	t, name, cancelled := s.Event(), b.Player.Name, b.Status == model.Cancelled
	spec := kit.Spec{Title: "Cancel the entry of " + name + "?", Width: 660, Dismiss: "Back"}
	consequence := words.When(b.Seated && len(director.OpenRounds(b.Division, b.Player.ID)) > 0, "Their games become forfeits.")
	if b.Paid() == 0 {
		spec.Content = kit.Paragraph(words.Join(" ", "They have paid nothing, and will owe nothing.", consequence))
		spec.Actions = []kit.Action{host.Saving(s, "Cancel the entry", entries.Cancel(b))}
		kit.Show(s.Window(), spec)
		return
	}
	amount, way := kit.NewEntry(b.Paid().String(), ""), s.newWayList()
	refund := kit.Action{Label: "Cancel and refund", Start: func() *kit.Work {
		p, err := s.payment(amount, way)
		return kit.Ended(err).Chain(func() *kit.Work { return s.Save(entries.CancelAndRefund(b, p)) })
	}}
	spec.Actions = []kit.Action{refund, host.Saving(s, "Cancel, and refund later", entries.Cancel(b))}
	if cancelled {
		spec.Title, refund.Label = "Refund "+name, "Refund, and keep the rest"
		spec.Actions = []kit.Action{refund}
	}
	spec.Content = kit.Down(kit.Paragraph(words.Join(" ", "They have paid "+money.Text(t, b.Paid())+".", consequence)),
		amountField("Refund", amount, way), kit.Field("", kit.Hint("The event keeps whatever you do not refund. Type 0 to keep it all.")))
	kit.Show(s.Window(), spec)
	amount.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (s *Screen) showPayments(b booking.Booking) {
	t, payments, grid := s.Event(), b.AllPayments(), kit.NewGrid()
	rows := make([]kit.Row, len(payments))
	for i, p := range payments {
		how := words.Join(", ", words.When(p.Amount < 0 && p.How != "", "Refund"), booking.Way(p))
		rows[i].Cells = []kit.Cell{{Text: string(p.Day)}, {Text: how}, {Text: money.Text(t, p.Amount), Bold: true}}
	}
	grid.Empty = "No payment is recorded."
	grid.Set([]kit.Column{{Title: "Day"}, {Title: "How", Grow: true}, kit.NumberColumn("Amount")}, rows)
	amount, way := kit.NewEntry(words.When(b.Owes() > 0, b.Owes().String()), ""), s.newWayList()
	pay := func(label string, sign model.Cents) kit.Action {
		return kit.Action{Label: label, Start: func() *kit.Work {
			p, err := s.payment(amount, way)
			if p.Amount *= sign; err == nil && p.Amount > 0 && p.Amount > b.Due()-b.Paid() && !b.HasNoFee() {
				kit.AskWarily(s.Window(), "Take more than is due?", b.Player.Name+" "+b.Summary(t)+".",
					host.Saving(s, "Take "+money.Text(t, p.Amount)+" all the same", entries.Pay(t, b, p)))
				return kit.Ended(nil)
			}
			return kit.Ended(err).Chain(func() *kit.Work { return s.Save(entries.Pay(t, b, p)) })
		}}
	}
	var dialog *kit.Dialog
	unpay := kit.NewButton("Remove this payment", nil, func() {
		dialog.Run(host.Saving(s, "", entries.Unpay(b, parts.Selected(grid, payments))))
	})
	unpay.Disable()
	grid.OnSelect = func(row int) { kit.SetEnabled(unpay, row >= 0) }
	dialog = kit.Show(s.Window(), kit.Spec{
		Title: "Payments of " + b.Player.Name, Width: 620, Height: 420, Dismiss: "Close", Focus: amount,
		Content: kit.Down(kit.Paragraph(b.Player.Name+" "+b.Summary(t)+"."), kit.Grow(grid), amountField("Amount", amount, way)),
		Actions: []kit.Action{pay("Take", 1), pay("Refund", -1)}, Tools: []fyne.CanvasObject{unpay},
	})
	amount.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// ShowPayments opens a player's payments, over any screen.
func (s *Screen) ShowPayments(who model.Identity) {
	b, err := booking.Of(s.Event(), who)
	if s.Complain("There is nothing to pay", err); err == nil {
		s.showPayments(b)
	}
}

func (s *Screen) showTreasury() {
	view := parts.NewSheetView(nil)
	dialog := kit.Show(s.Window(), kit.Spec{
		Title: "Treasurer's sheet", Width: 760, Height: 900, Content: view.Root, Dismiss: "Close",
		Tools: []fyne.CanvasObject{kit.NewButton("Levy, costs and income…", nil, func() { parts.EditSettings(s, setup.Costs) })},
		Actions: []kit.Action{
			kit.Then("Print…", func() { s.Print(parts.SheetJob(paper.TreasurerSheet, 0)) }), kit.Then("Save a workbook…", s.SaveWorkbook),
		},
	})
	s.Watch(dialog, func() { view.Show(reports.Treasury(s.Event())) })
}
