package plan

import (
	"errors"
	"fmt"
	"strings"

	"wallchart/model"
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
		return s.Update("Add division "+name.Text, func(t *model.Tournament) error {
			_, err := t.AddDivision(name.Text)
			return err
		}).Then(func() { s.ShowDivision(s.Event().DivisionNamed(name.Text).ID) })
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
		edited, errs := *d, make([]error, 3)
		edited.FirstTable, errs[0] = table.Number("the first table")
		if n, err := places.Number("the number of prize places"); strings.TrimSpace(places.Text) == "" {
			edited.FollowPrizeList()
		} else if errs[1] = err; err == nil {
			edited.SetPrizePlaces(n)
		}
		edited.TeamBest, errs[2] = best.Number("the number of players who count")
		return s.UpdateIn(d.ID, "Division settings", func(now *model.Division) error {
			director.Merge(now, *d, edited)
			if wespa.Checked != d.SeedByWESPA {
				now.SetSeedByWESPA(wespa.Checked)
			}
			if name.Text != d.Name {
				errs = append(errs, now.Rename(name.Text))
			}
			return errors.Join(errs...)
		})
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
	remove := func() *kit.Work {
		return s.Update("Remove division "+d.Name, func(t *model.Tournament) error {
			t.RemoveDivision(d.ID)
			return nil
		})
	}
	if len(d.Rounds) == 0 {
		host.Try(s, remove())
		return
	}
	kit.Ask(s.Window(), "Remove "+parts.DivisionTitle(d)+"?",
		fmt.Sprintf("Its %s and %s go with it. Undo brings them back.", words.Count(len(d.Players), "player"), words.Count(len(d.Rounds), "round")),
		kit.Action{Label: "Remove", Start: remove})
}
