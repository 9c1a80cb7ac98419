package output

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
	"wallchart/reports"
	"wallchart/reports/paper"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// FinishEvent prints the final report, and offers what else
// the event calls for: certificates, or the file that its association takes.
func (s *Dialogs) FinishEvent() {
	for _, d := range s.Event().Divisions {
		if parts.HeldByInbox(s, d, "The event cannot be finished yet") {
			return
		}
	}
	t, printResults := s.Event(), kit.Action{Label: "Print the results", Start: s.printResults}
	switch {
	case t.DropsIn():
		s.finishDropIn()
	case t.Settings.Schools:
		s.finishSchools(printResults)
	case t.Settings.Unrated || t.Sanction.Association == "":
		actions := []kit.Action{printResults}
		if !t.Settings.Unrated {
			actions = append(actions, kit.Then("Submit for ratings…", s.Submit))
		}
		if director.IsClubNight(t) {
			actions = append(actions, kit.Then(updateSite, s.UpdateSite), kit.Then(startNext, s.NextEvening))
		}
		kit.Choose(s.Window(), finishTitle, finishText(t, "."), actions...)
	default:
		// Printing waits for the files, so that the PDF viewer does not cover the dialog that asks where to save them.
		c := &ratingsCheck{Dialogs: s, anyFormat: true}
		both := func() error { return c.submit(func() { host.Try(s, s.printResults()) }) }
		c.show(finishTitle, finishText(t, ", and saves"+submitText),
			kit.Action{Label: "Print and submit…", Run: both}, kit.Action{Label: "Print only", Start: s.printResults})
	}
}

const finishTitle, updateSite, startNext = "Finish the event", "Update the club's site", "Start next week's"

// finishText says what finishing does. ending completes its first sentence.
func finishText(t *model.Tournament, ending string) string {
	text := "This prints a front page, the prize list and the final standings" + ending
	if len(director.LackingPrizes(t)) > 0 {
		text += " The usual prizes will be added to the list."
	} else if bare := director.WithoutPrizes(t); len(bare) > 0 && len(t.Divisions) > 1 {
		text += " These have no prizes of their own: " + strings.Join(kit.Titles(bare, parts.DivisionTitle), ", ") + "."
	}
	if t.Books.HasContacts() {
		text += " When you no longer need the entrants' contact details, erase them on the Entries screen."
	}
	if len(director.Unfinished(t)) > 0 {
		text = "Not every game has been played yet. " + text
	}
	return text
}

// finishDropIn sends everyone home, and offers what a club does next.
func (s *Dialogs) finishDropIn() {
	t, open := s.Event(), 0
	for _, d := range t.Divisions {
		open += d.Count(model.Pending)
	}
	offer := func() {
		printSheets := func() { s.PrintJob(paper.Job{Sheets: paper.FinalSheets(s.Event())}) }
		actions := []kit.Action{kit.Then(updateSite, s.UpdateSite), kit.Then("Print the results", printSheets), kit.Then(startNext, s.NextEvening)}
		if director.HoldsWinners(s.Event()) {
			actions[0] = kit.Then("Show the winners, and update the club's site", func() { host.Do(s, director.ShowWinners()).Then(s.UpdateSite) })
		}
		kit.Show(s.Window(), kit.Spec{
			Title: "The evening is finished", Width: 680, Dismiss: "Close", Actions: actions,
			Content: kit.Paragraph(words.Join("\n", kit.Titles(s.Event().Divisions, eveningSummary)...)),
		})
	}
	finish := func() { host.Do(s, director.EndEvening(t)).Then(offer) }
	if open == 0 {
		finish()
		return
	}
	kit.Ask(s.Window(), words.Count(open, "game")+" without a result", "A game that was not played can be cancelled, and counts for nothing.",
		kit.Then("Enter the results", func() { s.ShowTab(host.RoundTab) }), kit.Then("Cancel "+cmp.Or(words.When(open == 1, "it"), "them")+" and finish", finish))
}

func eveningSummary(d *model.Division) string {
	var winners []string
	record := ""
	for _, p := range standing.Placings(d, len(d.Rounds)) {
		if p.Place == 1 && p.Wins > 0 {
			winners, record = append(winners, p.Player.Name), reports.RecordLine(d, p.Record)
		}
	}
	return words.Join(" ", words.When(len(d.Event().Divisions) > 1, parts.DivisionTitle(d)+":"), words.Capital(reports.EveningStatus(d))+".",
		words.When(winners != nil, words.List(winners, "and")+" came top, with "+record+"."))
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
		Content: kit.Down(kit.Paragraph(finishText(s.Event(), ", with the schools' table.")),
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
