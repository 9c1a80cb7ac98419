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
	add := func() (director.Change, error) {
		if name.Text == "" {
			name.Replace(name.PlaceHolder)
		}
		return director.AddDivision(name.Text), nil
	}
	parts.Form{Title: "Add a division", Button: "Add", Change: add, Saved: func() {
		s.SelectDivision(s.Event().DivisionNamed(name.Text).ID)
		s.ShowTab(host.PlayersTab)
	}}.Show(s, kit.Field("Name", name),
		kit.Hint("To share one list of players among divisions by rating, use Split on the Players screen."))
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
	save := func() (director.Change, error) {
		edited, errs := director.DivisionSettings{Name: name.Text, SeedByWESPA: wespa.Checked}, make([]error, 3)
		edited.FirstTable, errs[0] = table.Number("the first table")
		if strings.TrimSpace(places.Text) != "" {
			edited.PrizePlaces = new(int)
			*edited.PrizePlaces, errs[1] = places.Number("the number of prize places")
		}
		edited.TeamBest, errs[2] = best.Number("the number of players who count")
		return director.EditDivision(d, edited), errors.Join(errs...)
	}
	parts.Form{Title: "Division settings", Width: 600, Change: save}.Show(s, kit.Field("Name", name),
		kit.NumberField("First table", table, "Left blank, it follows on from the division before."),
		kit.NumberField("Prize places", places, "Who is still in the race. Left blank, it follows the prize list, or is 3."),
		kit.NumberField("Team players counted", best, "Teams are ranked on this many of their best."), kit.Field("", wespa))
}

// RemoveDivision removes the division on screen, asking first if it has played.
func (s *Screen) RemoveDivision() {
	d := s.Division()
	if len(d.Rounds) == 0 {
		host.Do(s, director.RemoveDivision(d))
		return
	}
	kit.Ask(s.Window(), "Remove "+parts.DivisionTitle(d)+"?",
		fmt.Sprintf("Its %s and %s go with it. Undo brings them back.",
			words.Count(len(d.Players), "player"), words.Count(len(d.Rounds), "round")),
		host.Saving(s, "Remove", director.RemoveDivision(d)))
}
