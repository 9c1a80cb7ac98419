package ui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"wallchart/assets"
	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/store"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/kit"
)

var (
	tournamentFiles = desktop.Filter{Description: "Wallchart tournaments", Extensions: []string{"wallchart"}}
	eventFiles      = desktop.Filter{Description: "Tournaments", Extensions: []string{"wallchart", "tou", "t", "tsh"}}
	tableFiles      = desktop.Filter{Description: "Spreadsheets and lists", Extensions: []string{"csv", "xlsx", "txt", "tsv"}}
)

func (s *shell) chooseAndOpen() { s.chooseFile("Open a tournament", eventFiles, s.openPath) }

// openPath opens or imports a file, whichever suits it.
func (s *shell) openPath(path string) {
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
	info, err := os.Stat(path)
	switch {
	case exchange.IsEvent(path), err == nil && info.IsDir():
		s.importEvent(path)
	case s.file != nil && (extension == "dat" || strings.EqualFold(filepath.Base(path), "latest.txt")):
		s.useRatingList(path)
	case slices.Contains(tableFiles.Extensions, extension) && s.file != nil:
		s.importTable(path)
	case slices.Contains(tableFiles.Extensions, extension):
		s.newTournamentFrom(path)
	default:
		s.openTournament(path)
	}
}

func (s *shell) openTournament(path string) {
	file, err := store.Open(path)
	if err == nil {
		s.adopt(file)
		s.rememberFile(file.Path())
		return
	}
	var fault *store.Fault
	backups, _ := store.Backups(path) // With no backups to offer, the first error is the one to show.
	if len(backups) == 0 || errors.As(err, &fault) && (fault.Kind == store.TooNew || fault.Kind == store.Locked) {
		s.complain("That file cannot be opened", err)
		return
	}
	s.offerRecovery(path, err, backups[0])
}

// adopt makes file the open tournament.
func (s *shell) adopt(file *store.File) {
	s.closeFile()
	s.file, s.shown = file, 0
	s.frame = newFrame(s)
	s.win.SetContent(s.frame.root)
	if d := s.division(); d != nil && len(d.Rounds) > 0 {
		s.frame.tab = roundTab
	}
	s.refresh()
	s.frame.focus()
}

// closeFile closes the tournament, and says so if it had to be rescued first.
func (s *shell) closeFile() {
	if path := s.rescue(); path != "" {
		kit.Tell(s.win, "The tournament was saved elsewhere", "Its file was missing or damaged, so every result has been saved in "+path)
	}
	if s.projector != nil {
		s.projector.win.Close()
	}
	if s.file != nil {
		_ = s.file.Close() // Every change is already on disk.
	}
	s.file, s.frame = nil, nil
}

// rescue saves the tournament from memory if its file has gone, as closing would
// then lose the only copy. It returns the new file's path, or nothing.
func (s *shell) rescue() string {
	if s.file == nil {
		return ""
	}
	var fault *store.Fault
	if _, err := s.file.Refresh(); !errors.As(err, &fault) {
		fault = s.frame.fault
	}
	if fault == nil || fault.Kind != store.Vanished && fault.Kind != store.Damaged {
		return ""
	}
	home, _ := store.Home() // An unknown folder is passed over.
	for _, folder := range []string{s.folder(), home, os.TempDir()} {
		if path := unusedPath(folder, s.event().Name+" rescued"); isFolder(folder) && s.file.ContinueIn(path) == nil {
			s.frame.fault = nil
			s.rememberFile(path)
			return path
		}
	}
	return ""
}

// create saves a new tournament and opens it.
func (s *shell) create(path string, t *model.Tournament) error {
	file, err := store.Create(path, t)
	if err != nil {
		return err
	}
	s.adopt(file)
	s.rememberFile(file.Path())
	return nil
}

func (s *shell) importEvent(path string) {
	t, warnings, err := exchange.ReadEvent(path)
	if err == nil {
		err = s.create(unusedPath(s.folder(), t.Name), t)
	}
	if err != nil {
		s.complain("That event cannot be opened", err)
		return
	}
	s.showNotes("Event brought in", fmt.Sprintf("It is now the tournament file %s. The original is untouched.", s.file.Path()), warningTexts(warnings))
}

// openSample opens a scratch copy of the sample, which is left out of the recent files.
func (s *shell) openSample() {
	folder, err := os.MkdirTemp("", "wallchart-sample-")
	var file *store.File
	if err == nil {
		file, err = store.Create(filepath.Join(folder, "Sample"+store.Extension), assets.Sample())
	}
	if err != nil {
		s.complain("The sample cannot be opened", err)
		return
	}
	s.adopt(file)
	s.say("This is a scratch copy with fictional players: try anything")
}

func (s *shell) saveCopy() {
	s.chooseTarget("Save a copy", s.event().Name+" copy", tournamentFiles, func(path string) error {
		err := s.file.SaveCopy(path)
		if err == nil {
			s.say("Saved a copy as " + path)
		}
		return err
	})
}

func (s *shell) carryOnElsewhere() {
	s.chooseTarget("Carry on in a copy", s.event().Name+" continued", tournamentFiles, func(path string) error {
		if err := s.file.ContinueIn(path); err != nil {
			return err
		}
		s.rememberFile(s.file.Path())
		s.frame.showFault(nil)
		s.refresh()
		s.frame.focus()
		s.frame.round.entry.retry()
		s.say("Now working in " + path)
		return nil
	})
}

func warningTexts(warnings []exchange.Warning) []string {
	return kit.Titles(warnings, exchange.Warning.String)
}
