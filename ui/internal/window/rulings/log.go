package rulings

import (
	"wallchart/model"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/paper"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// incident is a ruling in its division.
type incident struct {
	division *model.Division
	model.Ruling
}

// ShowLog lists the rulings of every division, each of which can be lifted.
func (s *Dialogs) ShowLog() {
	var listed []incident
	grid, detail := kit.NewGrid(), kit.Paragraph("")
	grid.Empty = "No rulings. To make one, choose “Ruling…” for a player or a game."
	actions := parts.NewRowActions(s, grid, "Select a ruling to read it in full, or to lift it.", func() []kit.Offer {
		chosen := parts.Selected(grid, listed)
		if detail.Set(""); chosen.division == nil {
			return nil
		}
		detail.Set(words.Join(" ", reports.RulingEffect(chosen.division, chosen.Ruling), words.When(chosen.Reason != "", "Reason: "+chosen.Reason)))
		return []kit.Offer{{Label: "Lift the ruling", Run: func() {
			host.Do(s, director.Lift(chosen.division, chosen.Ruling)).Then(func() {
				grid.Select(-1)
				s.Changed(chosen.division)
			})
		}}}
	})
	printLog := kit.Then("Print…", func() { s.Print(paper.Job{Sheets: []model.SheetName{paper.IncidentsSheet}}) })
	dialog := kit.Show(s.Window(), kit.Spec{
		Title: "Incident log", Width: 880, Height: 520, Dismiss: "Close", Focus: grid, Actions: []kit.Action{printLog},
		Content: kit.Down(kit.Grow(grid), kit.AtLeast(0, 44, detail), actions.Root),
	})
	s.Watch(dialog, func() {
		var rows []kit.Row
		listed = nil
		for _, d := range s.Event().Divisions {
			for _, r := range d.Rulings() {
				listed = append(listed, incident{d, r})
				rows = append(rows, kit.Row{Cells: []kit.Cell{
					{Text: d.Name}, {Text: words.UnlessZero(r.Round)}, {Text: d.NameOf(r.Player), Bold: true},
					{Text: words.Join(", ", reports.RulingTitle(r), words.When(r.Spread != 0, words.Signed(r.Spread)))}, {Text: r.Reason},
				}})
			}
		}
		grid.Set([]kit.Column{{Title: "Division"}, kit.NumberColumn("Round"), {Title: "Player"}, {Title: "Ruling"}, {Title: "Reason", Grow: true}}, rows)
		actions.Update()
	})
}
