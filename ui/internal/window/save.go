package window

import (
	"context"
	"errors"
	"os"
	"sync/atomic"
	"time"

	"wallchart/model/store"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/slips"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
)

func (s *shell) Save(change director.Change) *kit.Work {
	before, saving := s.event, s.file
	return s.write("Saving…", func(ctx context.Context, file *store.File) error { return change.Save(ctx, file, store.Desk) }).Then(func() {
		if s.file == saving {
			s.entries.TellPromoted(before)
		}
	})
}

func (s *shell) SaveBehind(change director.Change) *kit.Work {
	file := s.file
	return kit.Background(func() error { return change.Save(context.Background(), file, store.Desk) }).Finally(func(err error) {
		if s.file != file {
			return
		}
		if s.event != file.Tournament() {
			s.frame.status.message = ""
		}
		if err == nil || s.frame.fault != file.Trouble() {
			s.refresh()
		}
	})
}

// write changes the file, after any slips that were typed before, and then refreshes the window.
func (s *shell) write(doing string, work func(context.Context, *store.File) error) *kit.Work {
	file, saveUnsent := s.file, s.unsentSaver()
	s.round.TakeQuestion()
	s.writing++
	return kit.Wait(s.win, doing, func(ctx context.Context) error {
		_ = saveUnsent() // the entry line keeps them, and says so
		return work(ctx, file)
	}).Finally(func(err error) {
		s.writing--
		if s.file != file {
			return
		}
		if err == nil {
			s.frame.status.message = ""
		}
		s.refresh()
	})
}

// unsentSaver returns a function that saves the slips which the entry line has had no answer to yet.
// Saving them twice does no harm.
func (s *shell) unsentSaver() func() error {
	file, batch := s.file, s.round.Unsent()
	return func() error {
		if len(batch.Slips) == 0 {
			return nil
		}
		return batch.Take().Save(context.Background(), file, store.Desk)
	}
}

// watchFile shows the changes that others make to the file, until it is closed.
func (s *shell) watchFile(file *store.File) {
	changes, _ := file.Subscribe()
	post := kit.Post
	var posted atomic.Bool
	go func() {
		for range changes {
			if !posted.Swap(true) {
				post(func() {
					posted.Store(false)
					if s.file == file && s.writing == 0 {
						kit.Guard(s.showOutsideChanges)
					}
				})
			}
		}
	}()
}

func (s *shell) showOutsideChanges() {
	if before := s.event; before != s.file.Tournament() || s.frame.fault != s.file.Trouble() {
		s.refresh()
		s.entries.TellPromoted(before)
	}
	if outside := s.file.OutsideChanges(); outside != s.outsideSeen {
		s.outsideSeen = outside
		s.Say("Picked up a change made by another program")
	}
}

// undo takes back the last thing done. That may be a slip which was queried, and so made no step.
func (s *shell) undo() {
	if slip := s.round.TakeQuestion(); slip != nil {
		s.inbox.Refuse(slips.Item{*slip})
	} else {
		s.undoOrRedo("Undid", s.file.UndoLabel(store.Desk), (*store.File).Undo)
	}
}

func (s *shell) redo() { s.undoOrRedo("Redid", s.file.RedoLabel(store.Desk), (*store.File).Redo) }

// undoOrRedo takes back, or makes again, the last change made in this window.
func (s *shell) undoOrRedo(verb, label string, step func(*store.File, store.Author) (string, error)) {
	if label == "" {
		s.Say("There are no more steps that way")
		return
	}
	host.Try(s, s.write("Saving…", func(_ context.Context, file *store.File) (err error) {
		label, err = step(file, store.Desk)
		return err
	})).Then(func() { s.Say(verb + ": " + label) })
}

// closeFile closes the tournament. If it had to be saved in a new file first, it tells the director.
func (s *shell) closeFile() *kit.Work {
	file, folder := s.file, s.folder()
	if file == nil {
		return kit.Ended(nil)
	}
	if s.projector != nil {
		s.projector.Window().Close()
	}
	if judge := s.judge.OwnWindow(); judge != nil {
		judge.Close()
	}
	var rescued string
	var unpublished error
	saveUnsent := s.unsentSaver()
	stopServing, finishPublishing := s.phones.Closing()
	s.stayAwakeIfNeeded()
	s.writing++
	return kit.Wait(s.win, "Closing…", func(ctx context.Context) error {
		stopServing()
		rescued, unpublished = rescue(file, folder, saveUnsent), finishPublishing(ctx)
		return file.Close()
	}).Finally(func(error) {
		s.writing--
		s.round.Close()
		s.file, s.event, s.frame = nil, nil, nil
		if rescued != "" {
			s.rememberFile(rescued)
			kit.Tell(s.win, "The tournament was saved elsewhere",
				"Its file was missing or could not be written, so every result has been saved in "+rescued)
		}
		if unpublished != nil {
			kit.Tell(s.win, "The published pages are out of date", kit.Sentence(unpublished.Error())+
				" Every result is saved. Open the tournament and start publishing to bring them up to date.")
		}
	})
}

// rescueOnExit is rescue for when the window has gone, so it need not leave the window's thread.
func (s *shell) rescueOnExit() {
	if s.file != nil {
		stopServing, finishPublishing := s.phones.Closing()
		stopServing()
		if path := rescue(s.file, s.folder(), s.unsentSaver()); path != "" {
			s.rememberFile(path)
		}
		ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
		defer cancel()
		_ = finishPublishing(ctx) // there is no window left to say so in
	}
}

// rescue saves the tournament elsewhere if its file has gone or cannot take the last slips, as closing would
// then lose them. It returns the new file's path, or nothing.
func rescue(file *store.File, usualFolder string, saveUnsent func() error) string {
	unsaved := saveUnsent()
	var fault *store.Fault
	if _, err := file.Refresh(); !errors.As(err, &fault) {
		fault = file.Trouble()
	}
	if unsaved == nil && (fault == nil || fault.Kind != store.Vanished && fault.Kind != store.Damaged) {
		return ""
	}
	home, _ := store.Home() // An unknown folder is skipped below.
	for _, folder := range []string{usualFolder, home, os.TempDir()} {
		path := host.UnusedPath(folder, file.Tournament().Name+" rescued")
		if isFolder(folder) && file.ContinueIn(path) == nil && saveUnsent() == nil {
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
			s.round.SendSlips()
		})
	})
}
