package store

import (
	"wallchart/model"
)

var reservesTable = listTable("reserves", inEvent,
	func(t *model.Tournament) *[]model.Reserve { return &t.Books.Reserves },
	func(a, b model.Reserve) bool {
		return a.Status == b.Status && a.Division == b.Division && samePlayerRow(a.Player, b.Player)
	},
	func(n *int, r *model.Reserve) []column {
		return append(playerRow(n, &r.Player), col("status", &r.Status), col("division", &r.Division))
	})

// itemLists are numbered from 1 in the file, and History gives them the itemTitles.
func itemLists(t *model.Tournament) []*[]model.Item {
	return []*[]model.Item{&t.Books.Rates, &t.Books.Extras, &t.Books.Costs, &t.Books.Income}
}

var itemTitles = []string{"Reduced rate", "Extra", "Cost", "Other income"}

var itemsTable = listTable("items", within(inEvent, "list", itemLists),
	func(list **[]model.Item) *[]model.Item { return *list }, equal,
	func(n *int, item *model.Item) []column {
		return []column{col("position", n), col("name", &item.Name), col("cents", &item.Amount)}
	})

var paymentsTable = listTable("payments", inEvent,
	func(t *model.Tournament) *[]model.Payment { return &t.Books.Payments }, equal,
	func(n *int, p *model.Payment) []column {
		return []column{
			col("position", n), col("player", &p.Player), col("cents", &p.Amount), col("day", &p.Day), col("how", &p.How),
			col("imported", &p.Imported),
		}
	})

var responsesTable = listTable("responses", inEvent,
	func(t *model.Tournament) *[]model.Response { return &t.Books.Responses }, equal,
	func(n *int, r *model.Response) []column {
		return []column{
			col("position", n), col("player", &r.Player), col("name", &r.Name), col("sent", &r.Sent), col("answers", &r.Answers),
			col("contact", &r.Contact),
		}
	})

// contactsTable is saved with the rest, but no step records its rows.
var contactsTable = listTable("contacts", inEvent,
	func(t *model.Tournament) *[]model.Contact { return &t.Books.Contacts }, equal,
	func(n *int, c *model.Contact) []column {
		return []column{col("id", n), col("email", &c.Email), col("phone", &c.Phone)}
	})
