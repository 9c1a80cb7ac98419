package prizes

import (
	"cmp"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/prize"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

// editMoney takes the money for all the places at once.
func (s *Screen) editMoney() {
	t, d := s.Event(), s.Division()
	amounts, currency := kit.NewEntry(prize.PlaceMoney(t, d.ID), "500, 300, 200"), newCurrencyForm(t)
	everywhere, reading := kit.NewCheck("The same in every division", false, nil), kit.Hint("")
	save := func() *kit.Work {
		divisions := []*model.Division{d}
		if everywhere.Checked {
			divisions = t.Divisions
		}
		return s.Save(director.SetPlaceMoney(divisions, amounts.Text).After(setup.Set(currency.Edited())))
	}
	amounts.OnChanged = func(string) {
		trial, _ := setup.With(&model.Tournament{Settings: t.Settings}, currency.Edited()) // any text is a currency
		var places []string
		if prize.SetPlaceMoney(trial, d.ID, amounts.Text) == nil {
			places = kit.Titles(trial.Prizes, func(p model.Prize) string {
				return words.Ordinal(p.Place) + " " + cmp.Or(prize.Money(trial, p.Amount), "nothing")
			})
		}
		reading.Set(cmp.Or(words.ShortList(places), "From first place down, with a comma and a space between."))
	}
	currency.OnChanged = func() { amounts.OnChanged("") }
	amounts.OnChanged("")
	everywhereRow := kit.Field("", everywhere)
	kit.SetVisible(everywhereRow, len(t.Divisions) > 1)
	kit.Show(s.Window(), kit.Spec{
		Title: "Prize money", Width: 620, Actions: []kit.Action{{Label: "Save", Start: save}},
		Content: kit.Down(kit.Field("Places", besideCurrency(amounts, currency)),
			kit.Field("", kit.AtLeast(0, 36, reading)), everywhereRow),
	})
}

func newCurrencyForm(t *model.Tournament) *parts.SettingsForm {
	return parts.NewSettingsForm(t, setup.Named("currency"))
}

func besideCurrency(money *kit.Entry, currency *parts.SettingsForm) fyne.CanvasObject {
	return kit.Across(kit.Grow(money), kit.NewText("Currency", kit.Style{}), kit.AtLeast(84, 0, currency.Control("currency")))
}
