package output

import (
	"path/filepath"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/reports"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
)

// TshFiles are what NASPA takes, and what a tsh folder is known by.
var TshFiles = desktop.Filter{Description: "tsh event", Extensions: []string{"tsh"}}

// Submit exports the file that the event's association takes.
func (s *Room) Submit() {
	switch director.SubmissionOf(s.Event()) {
	case director.TOUFile:
		s.ExportTOU()
	case director.NASPAFile:
		s.ExportNASPA()
	case director.TshFolder:
		s.ExportTshFolder()
	}
}

// ExportNASPA asks for what NASPA knows the event by, and saves its one file.
func (s *Room) ExportNASPA() {
	seen := *s.Event()
	directorID, tournamentID := kit.NewEntry(seen.Sanction.DirectorID, "Your membership number"), kit.NewEntry(seen.Sanction.TournamentID, "The number that NASPA gave the event")
	wordList := kit.NewEntry(seen.WordList, "Such as NWL2023 or CSW24")
	save := func() *kit.Work {
		edited := seen
		edited.Sanction.DirectorID, edited.Sanction.TournamentID = model.CleanText(directorID.Text), model.CleanText(tournamentID.Text)
		edited.WordList = model.CleanText(wordList.Text)
		return s.Update("Details for NASPA", func(t *model.Tournament) error {
			director.Merge(t, seen, edited)
			return nil
		}).Then(func() { s.exportEvent("Save for NASPA", TshFiles) })
	}
	kit.Show(s.Window(), kit.Spec{
		Title: "Export for NASPA", Width: 600, Actions: []kit.Action{{Label: "Save the file…", Start: save}},
		Content: kit.Down(kit.Field("Director's ID", directorID), kit.Field("Tournament's ID", tournamentID), kit.Field("Word list", wordList),
			kit.Field("", kit.Hint("NASPA takes one text file in tsh's form, and keeps a separate rating for games played to Collins (CSW)."))),
	})
}

// ExportTshFolder saves a folder that tsh opens and ABSP takes.
func (s *Room) ExportTshFolder() {
	t, now := s.Event(), s.Now()
	s.ChooseNewFolder("Name a folder for the tsh files", t.Name+" tsh", func(folder string) {
		// A system's dialog may have added the extension, or been pointed at an earlier export's file.
		if strings.EqualFold(filepath.Base(folder), "config.tsh") {
			folder = filepath.Dir(folder)
		}
		folder = strings.TrimSuffix(folder, ".tsh")
		s.write(folder, func(string) ([]exchange.Warning, error) {
			return director.Export(filepath.Join(folder, "config.tsh"), t, t.Divisions, now)
		}).Finally(func(err error) { s.Complain("Nothing was written", err) })
	})
}

// PrintJob opens a job in the system's viewer, with no dialog.
func (s *Room) PrintJob(job reports.Job) { s.print(job) }
