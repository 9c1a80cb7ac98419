package window

import (
	"context"
	"sync/atomic"

	"wallchart/model/store"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
)

func (s *shell) Save(change director.Change) *kit.Work {
	return s.write("Saving…", func(ctx context.Context, file *store.File) error { return change.Save(ctx, file, store.Desk) })
}

// write changes the file off the window's thread, and then shows it as it is.
func (s *shell) write(doing string, work func(context.Context, *store.File) error) *kit.Work {
	file := s.file
	s.writing++
	return kit.Wait(s.win, doing, func(ctx context.Context) error { return work(ctx, file) }).Finally(func(err error) {
		if s.writing--; s.file != file {
			return
		}
		if err == nil {
			s.frame.status.clear()
		}
		s.refresh()
	})
}

// follow shows the changes that others make to the file, until it is closed.
func (s *shell) follow(file *store.File) {
	changes, _ := file.Subscribe()
	post := kit.Post
	var posted atomic.Bool
	go func() {
		for range changes {
			if !posted.Swap(true) {
				post(func() {
					posted.Store(false)
					if s.file == file && s.writing == 0 {
						kit.Guard(s.catchUp)
					}
				})
			}
		}
	}()
}

func (s *shell) catchUp() {
	if s.event != s.file.Tournament() || s.frame.fault != s.file.Trouble() {
		s.refresh()
	}
	if outside := s.file.OutsideChanges(); outside != s.outsideSeen {
		s.outsideSeen = outside
		s.Say("Picked up a change made by another program")
	}
}

func (s *shell) undo() { s.move("Undid", s.file.UndoLabel(store.Desk), (*store.File).Undo) }
func (s *shell) redo() { s.move("Redid", s.file.RedoLabel(store.Desk), (*store.File).Redo) }

// move takes the desk's own last step back, or makes it again.
func (s *shell) move(verb, label string, step func(*store.File, store.Author) (string, error)) {
	if label == "" {
		s.Say("There are no more steps that way")
		return
	}
	host.Try(s, s.write("Saving…", func(_ context.Context, file *store.File) (err error) {
		label, err = step(file, store.Desk)
		return err
	})).Then(func() { s.Say(verb + ": " + label) })
}
