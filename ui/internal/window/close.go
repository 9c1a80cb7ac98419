package window

import (
	"context"
	"errors"
	"os"

	"wallchart/model/store"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
)

// closeFile closes the tournament, and says so if it had to be rescued first.
func (s *shell) closeFile() *kit.Work {
	file, folder := s.file, s.folder()
	if file == nil {
		return kit.Ended(nil)
	}
	if s.projector != nil {
		s.projector.Window().Close()
	}
	var rescued string
	stopHall := s.phones.Closing()
	s.writing++
	return kit.Wait(s.win, "Closing…", func(context.Context) error {
		stopHall()
		rescued = rescue(file, folder)
		return file.Close()
	}).Finally(func(error) {
		s.writing--
		s.file, s.event, s.frame = nil, nil, nil
		if rescued != "" {
			s.rememberFile(rescued)
			kit.Tell(s.win, "The tournament was saved elsewhere", "Its file was missing or damaged, so every result has been saved in "+rescued)
		}
	})
}

// rescueOnExit is for when the window has gone, and nobody is kept waiting.
func (s *shell) rescueOnExit() {
	if s.file != nil {
		s.phones.Closing()()
		if path := rescue(s.file, s.folder()); path != "" {
			s.rememberFile(path)
		}
	}
}

// rescue saves the tournament from memory if its file has gone, as closing would
// then lose the only copy. It returns the new file's path, or nothing.
func rescue(file *store.File, usualFolder string) string {
	var fault *store.Fault
	if _, err := file.Refresh(); !errors.As(err, &fault) {
		fault = file.Trouble()
	}
	if fault == nil || fault.Kind != store.Vanished && fault.Kind != store.Damaged {
		return ""
	}
	home, _ := store.Home() // An unknown folder is passed over.
	for _, folder := range []string{usualFolder, home, os.TempDir()} {
		if path := host.UnusedPath(folder, file.Tournament().Name+" rescued"); isFolder(folder) && file.ContinueIn(path) == nil {
			return path
		}
	}
	return ""
}

func (s *shell) saveCopy() {
	s.ChooseTarget("Save a copy", s.event.Name+" copy", host.TournamentFiles, func(path string) *kit.Work {
		return s.write("Copying…", func(_ context.Context, file *store.File) error { return file.SaveCopy(path) }).
			Then(func() { s.Say("Saved a copy as " + path) })
	})
}

func (s *shell) carryOnElsewhere() {
	s.ChooseTarget("Carry on in a copy", s.event.Name+" continued", host.TournamentFiles, func(path string) *kit.Work {
		return s.write("Copying…", func(_ context.Context, file *store.File) error { return file.ContinueIn(path) }).Then(func() {
			s.rememberOpenFile()
			s.frame.focus()
			s.Say("Now working in " + path)
			s.round.RetrySlip()
		})
	})
}
