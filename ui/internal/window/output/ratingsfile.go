package output

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/tou"
	"wallchart/model/words"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
)

// ratingsCheck lists what the ratings officer's program would refuse or
// misread, and lets the director mend it, before the .TOU file is written.
type ratingsCheck struct {
	room     *Room
	left     map[model.DivisionID]bool
	problems []tou.Problem
	found    director.RatingCheck
	// newcomers are those whom the director has said are not in the rating list yet.
	newcomers map[model.PlayerID]bool
	grid      *kit.Grid
	detail    *kit.Text
	actions   *kit.ActionBar
}

// ExportTOU checks and saves the file for the ratings officer.
func (s *Room) ExportTOU() {
	c := &ratingsCheck{room: s}
	c.show("Export for ratings", "The WESPA ratings officer takes a .TOU file. It has been checked first.", kit.Action{Label: "Save the .TOU…", Run: c.save})
}

func (c *ratingsCheck) show(title, text string, actions ...kit.Action) {
	s := c.room
	c.left, c.grid, c.detail, c.actions = map[model.DivisionID]bool{}, kit.NewGrid(), kit.Paragraph(""), kit.NewActionBar(s.Window())
	c.newcomers = map[model.PlayerID]bool{}
	c.grid.Empty = "The check found nothing to mend."
	c.grid.OnSelect = func(int) { c.showSelected() }
	c.grid.OnOpen = func(row int) { c.rename(c.problems[row]) }
	boxes := kit.Across(kit.NewText("Divisions to rate", kit.Style{}))
	for _, d := range s.Event().Divisions {
		c.left[d.ID] = len(d.Rounds) == 0
		boxes.Add(kit.NewCheck(kit.Clip(d.Name), !c.left[d.ID], func(on bool) {
			c.left[d.ID] = !on
			c.refresh()
		}))
	}
	dialog := kit.Show(s.Window(), kit.Spec{
		Title: title, Width: 900, Height: 560, Actions: actions,
		Content: kit.Down(kit.Paragraph(text), container.NewHScroll(boxes), kit.Grow(c.grid), c.detail, c.actions.Root),
	})
	s.Watch(dialog, c.refresh)
}

func (c *ratingsCheck) divisions() []*model.Division {
	return slices.DeleteFunc(slices.Clone(c.room.Event().Divisions), func(d *model.Division) bool { return c.left[d.ID] })
}

func (c *ratingsCheck) refresh() {
	c.found = director.CheckForRating(c.room.Event(), c.divisions(), c.room.RatingList())
	c.problems = slices.Concat(slices.DeleteFunc(slices.Clone(c.found.Unlisted), func(p tou.Problem) bool { return c.newcomers[p.Player] }), c.found.Problems)
	weight := func(p tou.Problem) int {
		switch {
		case p.Blocking:
			return 0
		case p.Player == 0:
			return 1
		}
		return 2
	}
	slices.SortStableFunc(c.problems, func(a, b tou.Problem) int { return weight(a) - weight(b) })
	rows := make([]kit.Row, len(c.problems))
	for i, p := range c.problems {
		weight := kit.Cell{Text: "Check", Tone: kit.Caution}
		if p.Blocking {
			weight = kit.Cell{Text: "Must mend", Tone: kit.Danger, Bold: true}
		}
		rows[i].Cells = []kit.Cell{weight, {Text: kit.Sentence(p.Text)}}
	}
	c.grid.Set([]kit.Column{{}, {Title: "What the check found", Grow: true}}, rows)
	c.showSelected()
}

func (c *ratingsCheck) showSelected() {
	var offers []kit.Offer
	suggest := func(label string, problems ...tou.Problem) {
		if len(problems) > 0 {
			offers = append(offers, kit.Offer{Label: label, Run: func() {
				host.Do(c.room, director.TakeSuggestions(c.room.Event(), problems...))
			}})
		}
	}
	detail, hint := "", ""
	if row := c.grid.Selected(); row >= 0 {
		p := c.problems[row]
		if detail = kit.Sentence(p.Text); p.Suggestion != "" {
			suggest("Send as "+p.Suggestion, p)
		}
		if slices.Contains(c.found.Unlisted, p) {
			offers = append(offers, kit.Offer{Label: "A new player", Run: func() {
				c.newcomers[p.Player] = true
				c.refresh()
			}})
		}
		if p.Player != 0 {
			offers = append(offers, kit.Offer{Label: "Give a name for ratings…", Run: func() { c.rename(p) }})
		}
	} else if len(c.problems) > 0 {
		hint = "Select a line to read it in full, or to give a player another name for ratings."
	}
	suggest("Turn "+words.Count(len(c.found.Turned), "name")+" round", c.found.Turned...)
	suggest("Mend the capitals of "+words.Count(len(c.found.Recased), "name"), c.found.Recased...)
	c.detail.SetOrHide(detail)
	c.actions.Set(offers, hint)
}

func (c *ratingsCheck) rename(problem tou.Problem) {
	s := c.room
	if problem.Player == 0 {
		return
	}
	d := s.Event().Division(problem.Division)
	p := *d.Player(problem.Player)
	name := kit.NewEntry(cmp.Or(p.RatingsName, p.Name), "")
	kit.Show(s.Window(), kit.Spec{
		Title:   "Name for ratings: " + p.Name,
		Content: kit.Down(name, kit.Hint("Up to 20 letters A to Z and spaces, as the rating list has it. Sheets keep the full name.")),
		Actions: []kit.Action{{Label: "Save", Start: func() *kit.Work {
			p.RatingsName = name.Text
			return s.Save(director.EditPlayer(d, p))
		}}},
	})
}

func (c *ratingsCheck) ready() error { return director.ReadyToRate(c.divisions(), c.problems) }

func (c *ratingsCheck) save() error {
	if err := c.ready(); err != nil {
		return err
	}
	c.room.exportTOU(c.divisions(), func() {})
	return nil
}

// exportTOU calls saved only once the file is written, so that no viewer covers the question of where.
func (s *Room) exportTOU(divisions []*model.Division, saved func()) {
	t, now := s.Event(), s.Now()
	s.ChooseTarget("Save for the ratings officer", t.Name, desktop.Filter{Description: "AuPair file", Extensions: []string{"tou"}}, func(path string) *kit.Work {
		return s.write(path, func(string) ([]flaw.Warning, error) { return director.Export(path, t, divisions, now) }).Then(saved)
	})
}
