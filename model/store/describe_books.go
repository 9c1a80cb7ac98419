package store

import (
	"slices"

	"wallchart/model"
	"wallchart/model/words"
)

// books adds what changed in the entries and the money.
func (l *changeList) books(from, to *model.Tournament) {
	for i, title := range itemTitles {
		texts := func(t *model.Tournament) (texts []string) {
			for _, item := range *itemLists(t)[i] {
				texts = append(texts, item.String())
			}
			return texts
		}
		l.list(title, texts(from), texts(to))
	}
	if !shared(from.Books.Reserves, to.Books.Reserves) {
		l.reserves(from.Books.Reserves, to.Books.Reserves)
	}
	if !slices.Equal(from.Books.Payments, to.Books.Payments) {
		before, after := differing(from.Books.Payments, to.Books.Payments)
		l.list("Payment", paymentTexts(from, before), paymentTexts(to, after))
	}
}

func (l *changeList) reserves(before, after []model.Reserve) {
	gone := map[model.PlayerID]*model.Reserve{}
	for i := range before {
		gone[before[i].ID] = &before[i]
	}
	for i := range after {
		is := &after[i]
		subject, was := "Entry of "+is.Name, gone[is.ID]
		if delete(gone, is.ID); was == nil {
			l.add(subject, "", string(is.Status))
			continue
		}
		l.add(subject, string(was.Status), string(is.Status))
		if !samePlayerRow(was.Player, is.Player) {
			l.fields(subject, playerColumns(&was.Player), playerColumns(&is.Player))
			l.contact(subject, &was.Player, &is.Player)
		}
	}
	for i := range before {
		if was := gone[before[i].ID]; was != nil {
			l.add("Entry of "+was.Name, string(was.Status), "")
		}
	}
}

// contact says that someone's details changed, and never what they are.
func (l *changeList) contact(subject string, was, is *model.Player) {
	l.add(subject+", contact details", "", words.When(was.Contact != is.Contact, "changed"))
}

func paymentTexts(t *model.Tournament, payments []model.Payment) (texts []string) {
	names := map[model.PlayerID]string{}
	for p := range t.Everyone {
		names[p.ID] = p.Name
	}
	for _, p := range payments {
		texts = append(texts, words.Join(", ", names[p.Player], p.Amount.String(), p.How, string(p.Day)))
	}
	return texts
}
