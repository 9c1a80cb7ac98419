package prizes

import (
	"cmp"

	"wallchart/model"
	"wallchart/model/prize"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
)

// editMoney takes the money for all the places at once.
func (s *Screen) editMoney() {
	t, d := s.Event(), s.Division()
	amounts, currency := kit.NewEntry(prize.PlaceMoney(t, d.ID), "500, 300, 200"), kit.NewEntry(t.Settings.Currency, "")
	everywhere, reading := kit.NewCheck("The same in every division", false, nil), kit.Hint("")
	set := func(now *model.Tournament) error {
		director.Merge(&now.Settings.Currency, t.Settings.Currency, model.CleanText(currency.Text))
		for _, other := range now.Divisions {
			if other.ID != d.ID && !everywhere.Checked {
				continue
			}
			if err := prize.SetPlaceMoney(now, other.ID, amounts.Text); err != nil {
				return err
			}
		}
		return nil
	}
	amounts.OnChanged = func(string) {
		trial := &model.Tournament{Settings: model.Settings{Currency: currency.Text}}
		var places []string
		if prize.SetPlaceMoney(trial, d.ID, amounts.Text) == nil {
			places = kit.Titles(trial.Prizes, func(p model.Prize) string {
				return words.Ordinal(p.Place) + " " + cmp.Or(prize.Money(trial, p.Amount), "nothing")
			})
		}
		reading.Set(cmp.Or(words.ShortList(places), "From first place down, with a comma and a space between."))
	}
	currency.OnChanged = amounts.OnChanged
	amounts.OnChanged("")
	everywhereRow := kit.Field("", everywhere)
	kit.SetVisible(everywhereRow, len(t.Divisions) > 1)
	kit.Show(s.Window(), kit.Spec{
		Title: "Prize money", Width: 620, Actions: []kit.Action{{Label: "Save", Start: func() *kit.Work { return s.Update("Prize money", set) }}},
		Content: kit.Down(kit.Field("Places", kit.Across(kit.Grow(amounts), kit.NewText("Currency", kit.Style{}), kit.AtLeast(84, 0, currency))),
			kit.Field("", kit.AtLeast(0, 36, reading)), everywhereRow),
	})
}
