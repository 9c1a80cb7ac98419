package ui

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/reports"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/kit"
)

// ratingsCheck lists what the ratings officer's program would refuse or
// misread, and lets the director mend it, before the .TOU file is written.
type ratingsCheck struct {
	shell    *shell
	left     map[model.DivisionID]bool
	problems []exchange.Problem
	grid     *kit.Grid
	detail   *kit.Text
	actions  *actionBar
}

func (s *shell) exportTOU() {
	c := &ratingsCheck{shell: s}
	c.show("Export for ratings", "The WESPA ratings officer takes a .TOU file. It has been checked first.", kit.Action{Label: "Save the .TOU…", Run: c.save})
}

// finishEvent prints the prize list with the final standings, and writes the checked .TOU.
func (s *shell) finishEvent() {
	text := "This prints the prize list with the final standings, and saves the .TOU file for the ratings officer."
	if len(s.event().Prizes) == 0 {
		text += " No prizes are listed, so the usual ones will be added."
	} else if bare := withoutPrizes(s.event()); len(bare) > 0 && len(s.event().Divisions) > 1 {
		text += " These have no prizes of their own: " + strings.Join(kit.Titles(bare, divisionTitle), ", ") + "."
	}
	if slices.ContainsFunc(s.event().Divisions, func(d *model.Division) bool { return len(d.Players) > 1 && !finished(d) }) {
		text = "Not every game has been played yet. " + text
	}
	printResults := func() error {
		err := s.changePrizes("Add the usual prizes", func(prizes []model.Prize) []model.Prize {
			if len(prizes) > 0 {
				return prizes
			}
			return withUsualPrizes(nil, withoutPrizes(s.event()))
		})
		if err == nil {
			s.print(reports.Job{Sheets: []model.SheetName{reports.PrizesSheet, reports.StandingsSheet}})
		}
		return err
	}
	c := &ratingsCheck{shell: s}
	c.show("Finish the event", text,
		kit.Action{Label: "Print and save the .TOU…", Run: func() error {
			if err := c.ready(); err != nil {
				return err
			}
			if err := printResults(); err != nil {
				return err
			}
			return c.save()
		}},
		kit.Action{Label: "Print only", Run: printResults})
}

func (c *ratingsCheck) show(title, text string, actions ...kit.Action) {
	s := c.shell
	c.left, c.grid, c.detail, c.actions = map[model.DivisionID]bool{}, kit.NewGrid(), kit.Paragraph(""), newActionBar(s.win)
	c.grid.Empty = "The check found nothing to mend."
	c.grid.OnSelect = func(int) { c.showSelected() }
	c.grid.OnOpen = func(row int) { c.rename(c.problems[row]) }
	boxes := kit.Across(kit.NewText("Divisions to rate", kit.Style{}))
	for _, d := range s.event().Divisions {
		c.left[d.ID] = len(d.Rounds) == 0
		boxes.Add(kit.NewCheck(clip(d.Name), !c.left[d.ID], func(on bool) {
			c.left[d.ID] = !on
			c.refresh()
		}))
	}
	dialog := kit.Show(s.win, kit.Spec{
		Title: title, Width: 900, Height: 560, Actions: actions,
		Content: kit.Down(kit.Paragraph(text), container.NewHScroll(boxes), kit.Grow(c.grid), c.detail, c.actions.root),
	})
	s.watch(dialog, c.refresh)
}

func (c *ratingsCheck) divisions() []*model.Division {
	return slices.DeleteFunc(slices.Clone(c.shell.event().Divisions), func(d *model.Division) bool { return c.left[d.ID] })
}

func (c *ratingsCheck) refresh() {
	c.problems = exchange.CheckTOU(c.shell.event(), c.divisions())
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
	var offers []offer
	detail, hint := "", ""
	if row := c.grid.Selected(); row >= 0 {
		p := c.problems[row]
		if detail = kit.Sentence(p.Text); p.Player != 0 {
			offers = []offer{{"Give a name for ratings…", func() { c.rename(p) }}}
		}
	} else if len(c.problems) > 0 {
		hint = "Select a line to read it in full, or to give a player another name for ratings."
	}
	c.detail.SetOrHide(detail)
	c.actions.set(offers, hint)
}

func (c *ratingsCheck) rename(problem exchange.Problem) {
	s := c.shell
	if problem.Player == 0 {
		return
	}
	p := *s.event().Division(problem.Division).Player(problem.Player)
	name := kit.NewEntry(cmp.Or(p.RatingsName, p.Name), "")
	kit.Show(s.win, kit.Spec{
		Title:   "Name for ratings: " + p.Name,
		Content: kit.Down(name, kit.Hint("Up to 20 letters A to Z and spaces, as the rating list has it. Sheets keep the full name.")),
		Actions: []kit.Action{{Label: "Save", Run: func() error {
			p.RatingsName = name.Text
			return s.updateIn(problem.Division, "Name for ratings of "+p.Name, func(d *model.Division) error { return d.EditPlayer(p) })
		}}},
	})
}

func (c *ratingsCheck) ready() error {
	if len(c.divisions()) == 0 {
		return errors.New("tick at least one division that has played")
	}
	if slices.ContainsFunc(c.problems, func(p exchange.Problem) bool { return p.Blocking }) {
		return errors.New("first deal with each line marked “Must mend”, or untick its division")
	}
	return nil
}

func (c *ratingsCheck) save() error {
	if err := c.ready(); err != nil {
		return err
	}
	s, t, divisions := c.shell, c.shell.event(), c.divisions()
	s.export("Save for the ratings officer", t.Name, desktop.Filter{Description: "AuPair file", Extensions: []string{"tou"}}, func(w io.Writer) error {
		return exchange.WriteTOU(w, t, divisions, model.Date(s.now().Format(time.DateOnly)))
	})
	return nil
}
