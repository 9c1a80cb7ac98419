package output

import (
	"path/filepath"
	"strings"

	"wallchart/model/exchange/flaw"
	"wallchart/reports/paper"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/setup"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/parts"
)

// TshFiles are what NASPA takes, and what a tsh folder is known by.
var TshFiles = desktop.Filter{Description: "tsh event", Extensions: []string{"tsh"}}

// Submit exports the file that the event's association takes.
func (s *Room) Submit() {
	switch setup.SubmissionOf(s.Event()) {
	case setup.TOUFile:
		s.ExportTOU()
	case setup.NASPAFile:
		s.ExportNASPA()
	case setup.TshFolder:
		s.ExportTshFolder()
	}
}

// ExportNASPA asks for what NASPA knows the event by, and saves its one file.
func (s *Room) ExportNASPA() {
	form := parts.NewSettingsForm(s.Event(), setup.Named("director-id", "tournament-id", "word-list"))
	save := func() *kit.Work {
		return s.Save(setup.Set(form.Edited())).Then(func() { s.exportEvent("Save for NASPA", TshFiles) })
	}
	kit.Show(s.Window(), kit.Spec{
		Title: "Export for NASPA", Width: 600, Actions: []kit.Action{{Label: "Save the file…", Start: save}},
		Content: kit.Down(form.View,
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
		s.write(folder, func(string) ([]flaw.Warning, error) {
			return director.Export(filepath.Join(folder, "config.tsh"), t, t.Divisions, now)
		}).Finally(func(err error) { s.Complain("Nothing was written", err) })
	})
}

// PrintJob opens a job in the system's viewer, with no dialog.
func (s *Room) PrintJob(job paper.Job) { s.print(job) }
