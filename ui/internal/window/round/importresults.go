package round

import (
	"errors"
	"path/filepath"

	"wallchart/model"
	"wallchart/model/exchange/headings"
	"wallchart/model/exchange/resultfile"
	"wallchart/model/words"
	"wallchart/ui/internal/director/slips"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
	"wallchart/ui/internal/window/parts"
)

// ImportResults asks for a file of results or pairings.
func (s *Screen) ImportResults() {
	s.ChooseFile("Import results or pairings", host.TableFiles, s.ImportResultsFile)
}

// ImportResultsFile enters a file of results, all or nothing. It asks what the columns hold if the headings are not
// recognised, and offers to if the import is refused.
func (s *Screen) ImportResultsFile(path string) {
	name := filepath.Base(path)
	read := func() (*resultfile.Results, error) { return resultfile.Read(path) }
	kit.Compute(s.Window(), "Reading "+name+"…", read, func(file *resultfile.Results) {
		if !file.Understood() {
			s.askForColumns(name, file)
			return
		}
		s.recordOrAsk(name, file, func(err error) {
			kit.Ask(s.Window(), "Nothing was imported", kit.Sentence(err.Error()),
				kit.Then("Choose the columns…", func() { s.askForColumns(name, file) }))
		})
	}).Finally(func(err error) { s.Complain("Nothing was imported", err) })
}

func (s *Screen) askForColumns(name string, file *resultfile.Results) {
	var dialog *kit.Dialog
	columns := parts.Columns{
		Headers: file.Headers, Holds: file.Columns, Offered: headings.ResultFields(), Sample: file.Sample,
		Title: func(f headings.Field) string { return string(f) }, Changed: func() { dialog.Report(nil) },
	}
	dialog = kit.Show(s.Window(), kit.Spec{
		Title: "Results from " + name, Width: 1100,
		Content: kit.Down(kit.Paragraph("Say what each column holds. A game needs its round, both players and, "+
			"once it is played, both scores."), columns.View()),
		Actions: []kit.Action{{Label: "Import", Run: func() error {
			if !file.Understood() {
				return errors.New("choose the columns of the round, both players and both scores")
			}
			s.recordOrAsk(name, file, dialog.Report).Finally(func(err error) {
				if err == nil || errors.Is(err, model.ErrHasResult) {
					dialog.Close()
				}
			})
			return kit.ErrStayOpen
		}}},
	})
}

// recordOrAsk records a file's games, and asks before it replaces any result.
func (s *Screen) recordOrAsk(name string, file *resultfile.Results, refused func(error)) *kit.Work {
	return s.recordResults(name, file, false).Finally(func(err error) {
		if errors.Is(err, model.ErrHasResult) {
			kit.Ask(s.Window(), "Replace recorded results?", kit.Sentence(err.Error())+" Nothing has been imported yet.",
				kit.Action{Label: "Replace with the file's", Start: func() *kit.Work { return s.recordResults(name, file, true) }})
		} else if err != nil && !errors.Is(err, kit.ErrCancelled) {
			refused(err)
		}
	})
}

func (s *Screen) recordResults(name string, file *resultfile.Results, correct bool) *kit.Work {
	before := s.Event()
	var report slips.Imported
	return s.Save(slips.Import(name, file, "", correct, &report)).Then(func() {
		s.EnterResults()
		s.Say("Imported " + words.Count(report.Games, "game"))
		for _, d := range before.Divisions {
			if correct && s.Event().Division(d.ID) != nil {
				s.afterCorrection(d)
			}
		}
		parts.ShowWarnings(s, "Imported "+words.Count(report.Games, "game"), "Check these lines.", report.Warnings)
	})
}
