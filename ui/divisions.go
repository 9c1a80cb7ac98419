package ui

import (
	"errors"
	"fmt"

	"wallchart/model"
	"wallchart/ui/internal/kit"
)

func (s *shell) addDivision() {
	name := kit.NewEntry("", s.event().UnusedDivisionName())
	add := func() error {
		if name.Text == "" {
			name.Replace(name.PlaceHolder)
		}
		err := s.update("Add division "+name.Text, func(t *model.Tournament) error {
			_, err := t.AddDivision(name.Text)
			return err
		})
		if err == nil {
			s.shown = s.event().DivisionNamed(name.Text).ID
			s.frame.show(playersTab)
		}
		return err
	}
	kit.Show(s.win, kit.Spec{
		Title: "Add a division", Actions: []kit.Action{{Label: "Add", Run: add}},
		Content: kit.Down(kit.Field("Name", name), kit.Hint("To share one list of players among divisions by rating, use Split on the Players screen.")),
	})
}

func (s *shell) editDivision() {
	d := s.division()
	name := kit.NewEntry(d.Name, "")
	table, places, best := kit.NewNumberEntry(d.FirstTable, "Auto"), kit.NewNumberEntry(d.PrizePlaces, "0"), kit.NewNumberEntry(d.TeamBest, "All")
	wespa := kit.NewCheck("Seed on WESPA ratings, not local ones", d.SeedByWESPA, nil)
	save := func() error {
		return s.updateIn(d.ID, "Division settings", func(d *model.Division) error {
			errs := make([]error, 3)
			d.FirstTable, errs[0] = table.Number("the first table")
			d.PrizePlaces, errs[1] = places.Number("the number of prize places")
			d.TeamBest, errs[2] = best.Number("the number of players who count")
			d.SetSeedByWESPA(wespa.Checked)
			return errors.Join(append(errs, d.Rename(name.Text))...)
		})
	}
	kit.Show(s.win, kit.Spec{
		Title: "Division settings", Width: 600, Actions: []kit.Action{{Label: "Save", Run: save}},
		Content: kit.Down(kit.Field("Name", name),
			kit.NumberField("First table", table, "Left blank, it follows on from the division before."),
			kit.NumberField("Prize places", places, "Decides who is shown as still in reach of a prize."),
			kit.NumberField("Team players counted", best, "Teams are ranked on this many of their best."),
			kit.Field("", wespa)),
	})
}

func (s *shell) removeDivision() {
	d := s.division()
	remove := func() error {
		return s.update("Remove division "+d.Name, func(t *model.Tournament) error {
			t.RemoveDivision(d.ID)
			return nil
		})
	}
	if len(d.Rounds) == 0 {
		s.complain("The division was not removed", remove())
		return
	}
	kit.Ask(s.win, "Remove "+divisionTitle(d)+"?",
		fmt.Sprintf("Its %s and %s go with it. Undo brings them back.", count(len(d.Players), "player"), count(len(d.Rounds), "round")),
		kit.Action{Label: "Remove", Run: remove})
}
