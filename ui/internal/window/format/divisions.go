package format

import (
	"errors"
	"fmt"
	"strings"

	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// AddDivision asks for a new division.
func (s *Screen) AddDivision() {
	name := kit.NewEntry("", s.Event().UnusedDivisionName())
	add := func() *kit.Work {
		if name.Text == "" {
			name.Replace(name.PlaceHolder)
		}
		return s.Save(director.AddDivision(name.Text)).Then(func() { s.ShowDivision(s.Event().DivisionNamed(name.Text).ID) })
	}
	kit.Show(s.Window(), kit.Spec{
		Title: "Add a division", Actions: []kit.Action{{Label: "Add", Start: add}},
		Content: kit.Down(kit.Field("Name", name), kit.Hint("To share one list of players among divisions by rating, use Split on the Players screen.")),
	})
}

// EditDivision edits the name and settings of the division on screen.
func (s *Screen) EditDivision() {
	d := s.Division()
	name := kit.NewEntry(d.Name, "")
	table, places, best := kit.NewNumberEntry(d.FirstTable, "Auto"), kit.NewEntry("", "As listed"), kit.NewNumberEntry(d.TeamBest, "All")
	if d.HasOwnPrizePlaces() {
		places.Replace(words.Number(d.PrizePlaces))
	}
	wespa := kit.NewCheck("Seed on WESPA ratings, not "+ownRatings(d)+" ones", d.SeedByWESPA, nil)
	kit.SetVisible(wespa, !s.Event().Settings.Unrated)
	save := func() *kit.Work {
		edited := director.DivisionSettings{Name: name.Text, SeedByWESPA: wespa.Checked}
		var prizePlaces int
		var errs [3]error
		edited.FirstTable, errs[0] = table.Number("the first table")
		prizePlaces, errs[1] = places.Number("the number of prize places")
		edited.TeamBest, errs[2] = best.Number("the number of players who count")
		if err := errors.Join(errs[:]...); err != nil {
			return kit.Ended(err)
		}
		if strings.TrimSpace(places.Text) != "" {
			edited.PrizePlaces = &prizePlaces
		}
		return s.Save(director.EditDivision(d, edited))
	}
	kit.Show(s.Window(), kit.Spec{
		Title: "Division settings", Width: 600, Actions: []kit.Action{{Label: "Save", Start: save}},
		Content: kit.Down(kit.Field("Name", name),
			kit.NumberField("First table", table, "Left blank, it follows on from the division before."),
			kit.NumberField("Prize places", places, "Who is still in the race. Left blank, it follows the prize list, or is 3."),
			kit.NumberField("Team players counted", best, "Teams are ranked on this many of their best."),
			kit.Field("", wespa)),
	})
}

// RemoveDivision removes the division on screen, asking first if it has played.
func (s *Screen) RemoveDivision() {
	d := s.Division()
	if len(d.Rounds) == 0 {
		host.Do(s, director.RemoveDivision(d))
		return
	}
	kit.Ask(s.Window(), "Remove "+parts.DivisionTitle(d)+"?",
		fmt.Sprintf("Its %s and %s go with it. Undo brings them back.", words.Count(len(d.Players), "player"), words.Count(len(d.Rounds), "round")),
		host.Saving(s, "Remove", director.RemoveDivision(d)))
}
