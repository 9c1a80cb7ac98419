package output

import (
	"strings"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/reports/paper"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// FinishEvent prints the prize list with the final standings, and offers what else
// the event calls for: certificates, or the file that its association takes.
func (s *Dialogs) FinishEvent() {
	for _, d := range s.Event().Divisions {
		if parts.HeldByInbox(s, d, "The event cannot be finished yet") {
			return
		}
	}
	t, printResults := s.Event(), kit.Action{Label: "Print the results", Start: s.printResults}
	switch {
	case t.Settings.Schools:
		s.finishSchools(printResults)
	case t.Settings.Unrated:
		kit.Ask(s.Window(), finishTitle, finishText(t, "."), printResults)
	case t.Sanction.Association == "":
		kit.Choose(s.Window(), finishTitle, finishText(t, "."), printResults, kit.Then("Submit for ratings…", s.Submit))
	default:
		// Printing waits for the files, so that the PDF viewer does not cover the dialog that asks where to save them.
		c := &ratingsCheck{Dialogs: s, anyFormat: true}
		both := func() error { return c.submit(func() { host.Try(s, s.printResults()) }) }
		c.show(finishTitle, finishText(t, ", and saves"+submitText),
			kit.Action{Label: "Print and submit…", Run: both}, kit.Action{Label: "Print only", Start: s.printResults})
	}
}

const finishTitle = "Finish the event"

// finishText says what finishing does. ending completes its first sentence.
func finishText(t *model.Tournament, ending string) string {
	text := "This prints the prize list with the final standings" + ending
	if len(director.LackingPrizes(t)) > 0 {
		text += " The usual prizes will be added to the list."
	} else if bare := director.WithoutPrizes(t); len(bare) > 0 && len(t.Divisions) > 1 {
		text += " These have no prizes of their own: " + strings.Join(kit.Titles(bare, parts.DivisionTitle), ", ") + "."
	}
	if len(director.Unfinished(t)) > 0 {
		text = "Not every game has been played yet. " + text
	}
	return text
}

// finishSchools stays open, since a teacher wants each of its sheets in turn.
func (s *Dialogs) finishSchools(printResults kit.Action) {
	offer := func(label, hint string, then func()) fyne.CanvasObject {
		return kit.Across(kit.AtLeast(230, 0, kit.NewButton(label, nil,
			func() { host.Do(s, director.AddLackingPrizes()).Then(then) })), kit.Grow(kit.Hint(hint)))
	}
	preview := func(sheet model.SheetName) func() { return func() { s.Offer(parts.SheetJob(sheet, 0)) } }
	release := offer("Show the winners", "They are secret from phones, the web and the projector until the reveal ends, or you choose this.",
		func() { parts.ShowWinners(s) })
	kit.SetVisible(release, director.HoldsStandings(s.Event()))
	dialog := kit.Show(s.Window(), kit.Spec{
		Title: finishTitle, Width: 680, Dismiss: "Close", Actions: []kit.Action{printResults},
		Content: kit.Down(kit.Paragraph(finishText(s.Event(), " and the schools' table.")),
			offer("Reveal on the projector…", "The winners one by one.", s.Reveal), release,
			offer("Certificates…", "For the winners, and for every child who took part.", preview(paper.CertificatesSheet)),
			offer("Results for each school…", "A page for each school to take home.", preview(paper.SchoolsSheet))),
	})
	s.Watch(dialog, func() {
		kit.SetVisible(release, director.HoldsStandings(s.Event()))
		dialog.Refit()
	})
}

func (s *Dialogs) printResults() *kit.Work {
	return s.Save(director.AddLackingPrizes()).Then(func() { s.PrintJob(paper.Job{Sheets: paper.FinalSheets(s.Event())}) })
}
