package ui

import (
	"errors"
	"path/filepath"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/ui/internal/kit"
)

func (s *shell) importResults() {
	s.chooseFile("Import results or pairings", tableFiles, s.importResultsFile)
}

func (s *shell) importResultsFile(path string) {
	err := s.recordResults(path, false)
	if errors.Is(err, model.ErrHasResult) {
		kit.Ask(s.win, "Replace recorded results?", kit.Sentence(err.Error())+" Nothing has been imported yet.",
			kit.Action{Label: "Replace with the file's", Run: func() error { return s.recordResults(path, true) }})
		return
	}
	s.complain("Nothing was imported", err)
}

func (s *shell) recordResults(path string, correct bool) error {
	before := s.event()
	var games int
	var warnings []exchange.Warning
	err := s.update("Import "+filepath.Base(path), func(t *model.Tournament) (err error) {
		games, warnings, err = exchange.ImportResults(t, path, "", correct)
		return err
	})
	if err != nil {
		return err
	}
	s.enterResults()
	s.say("Imported " + count(games, "game"))
	for _, d := range before.Divisions {
		if correct && s.event().Division(d.ID) != nil {
			s.afterCorrection(d)
		}
	}
	if len(warnings) > 0 {
		s.showNotes("Imported "+count(games, "game"), "Check these lines.", warningTexts(warnings))
	}
	return nil
}
