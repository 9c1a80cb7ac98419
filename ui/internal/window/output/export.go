package output

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/listings"
	"wallchart/model/exchange/tou"
	"wallchart/model/words"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

func fileType(description string, extensions ...string) desktop.Filter {
	return desktop.Filter{Description: description, Extensions: extensions}
}

// write runs an export off the window's thread, and then lists what the format could not hold.
func (s *Dialogs) write(path string, write func() ([]flaw.Warning, error)) *kit.Work {
	var warnings []flaw.Warning
	return kit.Wait(s.Window(), "Writing "+filepath.Base(path)+"…", func(context.Context) (err error) {
		warnings, err = write()
		return err
	}).Then(func() {
		s.Say("Saved " + path)
		parts.ShowWarnings(s, "Saved "+filepath.Base(path), "Know this before you send it.", warnings)
	})
}

// exportEvent asks where to write divisions, in the format that the filter's extension names.
// saved, if given, is called once the file is written.
func (s *Dialogs) exportEvent(title string, filter desktop.Filter, divisions []*model.Division, saved func()) {
	t, now := s.Event(), s.Now()
	s.ChooseTarget(title, t.Name, filter, func(path string) *kit.Work {
		export := func() ([]flaw.Warning, error) { return director.Export(path, t, divisions, now) }
		return s.write(path, export).Then(func() { kit.Guard(saved) })
	})
}

// ExportHTML saves the event as one web page.
func (s *Dialogs) ExportHTML() {
	s.exportEvent("Export a web page", fileType("Web page", "html"), s.Event().Divisions, nil)
}

// ExportCSV asks which list to save as a spreadsheet.
func (s *Dialogs) ExportCSV() {
	choice := func(what string, list func([]*model.Division) listings.Listing) kit.Action {
		return kit.Then(words.Capital(what), func() {
			t := s.Event()
			writeCSV := func(w io.Writer) error { return list(t.Divisions).WriteCSV(w, true) }
			s.ChooseTarget("Export "+what, t.Name+" "+what, fileType("Spreadsheet (CSV)", "csv"), func(path string) *kit.Work {
				return s.write(path, func() ([]flaw.Warning, error) { return nil, exchange.WriteFile(path, writeCSV) })
			})
		})
	}
	lists := []kit.Action{
		choice("players", listings.Players),
		choice("games", func(all []*model.Division) listings.Listing { return listings.Games(all, 1, 0) }),
		choice("standings", func(all []*model.Division) listings.Listing { return listings.Standings(all, 0) }),
	}
	if !s.Event().Settings.Unrated {
		lists = append(lists, choice("ratings", func(all []*model.Division) listings.Listing { return listings.Ratings(all, 0) }))
	}
	kit.Choose(s.Window(), "Export a spreadsheet", "The file covers every division, and opens in Excel.", lists...)
}

// tshFiles is the type of the file that NASPA takes, and of the main file in a tsh folder.
var tshFiles = fileType("tsh event", "tsh")

// ExportNASPA asks for what NASPA knows the event by, and saves its one file.
func (s *Dialogs) ExportNASPA() {
	form := parts.NewSettingsForm(s.Event(), setup.Named("director-id", "tournament-id", "word-list"))
	save := func() (director.Change, error) { return setup.Set(form.Edited()), nil }
	export := func() { s.exportEvent("Save for NASPA", tshFiles, s.Event().Divisions, nil) }
	parts.Form{Title: "Export for NASPA", Button: "Save the file…", Width: 600, Change: save, Saved: export}.Show(s, form.View,
		kit.Field("", kit.Hint("NASPA takes one text file in tsh's form, and keeps a separate rating for games played to Collins (CSW).")))
}

// ExportTshFolder saves a folder that tsh opens and ABSP takes.
func (s *Dialogs) ExportTshFolder() {
	t, now := s.Event(), s.Now()
	s.ChoosePath("Name a folder for the tsh files", words.FileName(t.Name+" tsh"), tshFiles, func(folder string) {
		// A system's dialog may have added the extension, or been pointed at an earlier export's file.
		if strings.EqualFold(filepath.Base(folder), "config.tsh") {
			folder = filepath.Dir(folder)
		}
		folder = strings.TrimSuffix(folder, ".tsh")
		s.write(folder, func() ([]flaw.Warning, error) {
			return director.Export(filepath.Join(folder, "config.tsh"), t, t.Divisions, now)
		}).Finally(func(err error) { s.Complain("Nothing was written", err) })
	})
}

// ratingsCheck is the dialog shown before a .TOU file is written. It lists what the ratings officer's program would
// refuse or misread, and lets the director correct it.
type ratingsCheck struct {
	*Dialogs
	// saved, if set, is called once the file is written.
	saved    func()
	leftOut  map[model.DivisionID]bool
	problems []tou.Problem
	found    director.RatingCheck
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
	dialog := kit.Show(c.Window(), kit.Spec{
		Title: title, Width: 900, Height: 560, Actions: actions,
		Content: kit.Down(kit.Paragraph(text), container.NewHScroll(boxes), kit.Grow(c.grid), c.detail, c.actions.Root),
	})
	c.Watch(dialog, c.refresh)
}

func (c *ratingsCheck) divisions() []*model.Division {
	return slices.DeleteFunc(slices.Clone(c.Event().Divisions), func(d *model.Division) bool { return c.leftOut[d.ID] })
}

func (c *ratingsCheck) refresh() {
	c.found = director.CheckForRating(c.Event(), c.divisions(), c.RatingList())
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
	c.exportEvent("Save for the ratings officer", fileType("AuPair file", "tou"), c.divisions(), c.saved)
	return nil
}
