package output

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"wallchart/ui/internal/director/submit"

	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/tou"
	"wallchart/model/words"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// ratingsCheck is the dialog shown before an event is sent for rating. It lists what the ratings officer's program would
// refuse or misread, and lets the director correct it.
type ratingsCheck struct {
	*Dialogs
	// anyFormat is set if the association may not take a .TOU file, so that the checks of one may not apply.
	anyFormat bool
	leftOut   map[model.DivisionID]bool
	problems  []tou.Problem
	found     director.RatingCheck
	// newcomers are those whom the director has said are not in the rating list yet.
	newcomers map[model.PlayerID]bool
	grid      *kit.Grid
	detail    *kit.Text
	actions   *kit.ActionBar
}

// ExportTOU checks and saves the file for the ratings officer.
func (s *Dialogs) ExportTOU() {
	c := &ratingsCheck{Dialogs: s}
	c.show("Export for ratings", "The WESPA ratings officer takes a .TOU file. It has been checked first.",
		kit.Action{Label: "Save the .TOU…", Run: c.save})
}

// Submit checks the event, and saves what its association takes, with a covering note.
func (s *Dialogs) Submit() {
	c := &ratingsCheck{Dialogs: s, anyFormat: true}
	c.show("Submit for ratings", "This saves"+submitText, kit.Action{Label: "Save the files…", Run: func() error { return c.submit(nil) }})
}

const submitText = " a folder to send to the ratings officer: the results, any play-off in a file of its own, and a covering note."

// submit asks for a folder and fills it. saved, if given, is then called.
func (c *ratingsCheck) submit(saved func()) error {
	s := submit.Submission{Event: c.Event(), Divisions: c.divisions(), Newcomers: c.newcomers, Today: director.DateOf(c.Now())}
	if err := cmp.Or(director.ReadyToRate(s.Divisions, c.problems), s.Check()); err != nil {
		return err
	}
	c.ChoosePath("Name a folder for the files", words.FileName(s.Event.Name)+" for ratings", fileType("Covering note", "txt"), func(folder string) {
		folder = strings.TrimSuffix(folder, ".txt") // a system's dialog may have added it
		var names []string
		var warnings []flaw.Warning
		kit.Wait(c.Window(), "Writing the files…", func(context.Context) (err error) {
			names, warnings, err = s.Write(folder)
			return err
		}).Then(func() {
			c.Say("Saved " + folder)
			kit.ShowNotes(c.Window(), "Ready to send", "Send these, from the folder "+folder+": "+words.List(names, "and")+".",
				kit.Titles(warnings, func(w flaw.Warning) string { return kit.Sentence(w.Text) }))
			kit.Guard(saved)
		}).Finally(func(err error) { c.Complain("The files were not saved", err) })
	})
	return nil
}

func (c *ratingsCheck) show(title, text string, actions ...kit.Action) {
	c.leftOut, c.grid, c.detail, c.actions = map[model.DivisionID]bool{}, kit.NewGrid(), kit.Paragraph(""), kit.NewActionBar(c.Window())
	c.newcomers = map[model.PlayerID]bool{}
	c.grid.Empty = "The check found nothing to mend."
	c.grid.OnSelect = func(int) { c.showSelected() }
	c.grid.OnOpen = func(row int) { c.rename(c.problems[row]) }
	boxes := kit.Across(parts.Label("Divisions to rate"))
	for _, d := range c.Event().Divisions {
		c.leftOut[d.ID] = len(d.Rounds) == 0
		boxes.Add(kit.NewCheck(kit.Clip(d.Name), !c.leftOut[d.ID], func(on bool) {
			c.leftOut[d.ID] = !on
			c.refresh()
		}))
	}
	var tools []fyne.CanvasObject
	if c.anyFormat && setup.SubmissionOf(c.Event()) == setup.NASPAFile {
		tools = []fyne.CanvasObject{kit.NewButton("NASPA's IDs…", nil, func() { c.askNASPA("Save", nil) })}
	}
	dialog := kit.Show(c.Window(), kit.Spec{
		Title: title, Width: 900, Height: 560, Actions: actions, Tools: tools,
		Content: kit.Down(kit.Paragraph(text), container.NewHScroll(boxes), kit.Grow(c.grid), c.detail, c.actions.Root),
	})
	c.Watch(dialog, c.refresh)
}

func (c *ratingsCheck) divisions() []*model.Division {
	return slices.DeleteFunc(slices.Clone(c.Event().Divisions), func(d *model.Division) bool { return c.leftOut[d.ID] })
}

func (c *ratingsCheck) refresh() {
	if !c.anyFormat || setup.SubmissionOf(c.Event()) == setup.TOUFile {
		c.found = director.CheckForRating(c.Event(), c.divisions(), c.RatingList())
	}
	c.problems = slices.Concat(slices.DeleteFunc(slices.Clone(c.found.Unlisted),
		func(p tou.Problem) bool { return c.newcomers[p.Player] }), c.found.Problems)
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
	offer := func(label string, run func()) { offers = append(offers, kit.Offer{Label: label, Run: run}) }
	suggest := func(label string, problems ...tou.Problem) {
		if len(problems) > 0 {
			offer(label, func() { host.Do(c, director.TakeSuggestions(c.Event(), problems...)) })
		}
	}
	detail, hint := "", ""
	if row := c.grid.Selected(); row >= 0 {
		p := c.problems[row]
		detail = kit.Sentence(p.Text)
		if p.Suggestion != "" {
			suggest("Send as "+p.Suggestion, p)
		}
		if slices.Contains(c.found.Unlisted, p) {
			offer("A new player", func() {
				c.newcomers[p.Player] = true
				c.refresh()
			})
		}
		if p.Player != 0 {
			offer("Give a name for ratings…", func() { c.rename(p) })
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
	if problem.Player == 0 {
		return
	}
	d := c.Event().Division(problem.Division)
	p := *d.Player(problem.Player)
	name := kit.NewEntry(cmp.Or(p.RatingsName, p.Name), "")
	parts.Form{Title: "Name for ratings: " + p.Name, Change: func() (director.Change, error) {
		p.RatingsName = name.Text
		return director.EditPlayer(d, p), nil
	}}.Show(c, name, kit.Hint("Up to 20 letters A to Z and spaces, as the rating list has it. Sheets keep the full name."))
}

func (c *ratingsCheck) save() error {
	if err := director.ReadyToRate(c.divisions(), c.problems); err != nil {
		return err
	}
	c.exportEvent("Save for the ratings officer", fileType("AuPair file", "tou"), c.divisions())
	return nil
}
