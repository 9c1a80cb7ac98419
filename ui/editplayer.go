package ui

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/ui/internal/kit"
)

func (s *shell) editPlayer(d *model.Division, p *model.Player) {
	name, ratingsName := kit.NewEntry(p.Name, ""), kit.NewEntry(p.RatingsName, "Only if the ratings officer knows another")
	rating, wespa, table := kit.NewNumberEntry(p.Rating, "None"), kit.NewNumberEntry(p.WESPARating, "None"), kit.NewNumberEntry(p.FixedTable, "None")
	team, club, country, class := kit.NewEntry(p.Team, ""), kit.NewEntry(p.Club, ""), kit.NewEntry(p.Country, ""), kit.NewEntry(p.Class, "")
	standBy := kit.NewCheck("Stand-by: plays only in place of a bye, and is not ranked", p.StandBy, nil)
	rulings := []model.Ruling{model.Computed, model.RuledYes, model.RuledNo}
	clinched := kit.NewSelect([]string{"As the games say", "Treat as having clinched", "Treat as not having clinched"}, slices.Index(rulings, p.Clinched), nil)
	save := func() error {
		return s.updateIn(d.ID, "Edit "+p.Name, func(d *model.Division) error {
			edited, errs := *p, make([]error, 3)
			edited.Name, edited.RatingsName = name.Text, ratingsName.Text
			edited.Team, edited.Club, edited.Country, edited.Class = team.Text, club.Text, country.Text, class.Text
			edited.Rating, errs[0] = rating.Number("the rating")
			edited.WESPARating, errs[1] = wespa.Number("the WESPA rating")
			edited.FixedTable, errs[2] = table.Number("the table")
			edited.StandBy, edited.Clinched = standBy.Checked, rulings[clinched.SelectedIndex()]
			if err := errors.Join(errs...); err != nil {
				return err
			}
			return d.EditPlayer(edited)
		})
	}
	beside := func(first *kit.Entry, label string, second *kit.Entry) *fyne.Container {
		return kit.Across(kit.Grow(first), kit.AtLeast(110, 0, kit.NewText(label, kit.Style{Align: fyne.TextAlignTrailing})), kit.Grow(second))
	}
	kit.Show(s.win, kit.Spec{
		Title: "Edit player", Width: 660, Actions: []kit.Action{{Label: "Save", Run: save}},
		Content: kit.Down(kit.Field("Name", name),
			kit.Field("Rating", beside(rating, "WESPA rating", wespa)),
			kit.Field("Team", beside(team, "Club or school", club)),
			kit.Field("Class", beside(class, "Country", country)),
			kit.NumberField("Fixed table", table, "For a player who cannot move about. It applies from the next pairing."),
			kit.Field("Name for ratings", ratingsName), kit.Field("First place", clinched), kit.Field("", standBy)),
	})
}

// addStandBy enters someone who plays whoever would have had the bye, in any division.
func (s *shell) addStandBy() {
	name, rating := kit.NewEntry("", ""), kit.NewEntry("", "None")
	add := func() error {
		n, err := rating.Number("the rating")
		if err != nil {
			return err
		}
		return s.updateIn(s.shown, "Add stand-by "+name.Text, func(d *model.Division) error {
			_, err := d.AddPlayers(model.Player{Name: name.Text, Rating: n, StandBy: true})
			return err
		})
	}
	kit.Show(s.win, kit.Spec{
		Title: "Add a stand-by", Actions: []kit.Action{{Label: "Add", Run: add}},
		Content: kit.Down(kit.Field("Name", name), kit.NumberField("Rating", rating, ""),
			kit.Hint("A stand-by plays whoever would have had the bye, in any division, one game a round. They take no rank or prize.")),
	})
}
