package store

import (
	"errors"
	"os"
	"path/filepath"
)

// SaveCopy writes the tournament and its history to a new file. It never overwrites.
func (f *File) SaveCopy(path string) error {
	f.busy.Lock()
	defer f.busy.Unlock()
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	return f.copyTo(path)
}

func (f *File) copyTo(path string) error {
	if err := f.use(reading, nil); err != nil {
		return err
	}
	return copyFile(f.Path(), path)
}

// ContinueIn carries on in a new file with the history, from memory if the old
// file cannot be read. Memory has all of it once Subscribe or History has been
// called. It never overwrites, and leaves the old file as it is.
func (f *File) ContinueIn(path string) error {
	f.busy.Lock()
	defer f.busy.Unlock()
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	var s *state
	if err = f.copyTo(path); err == nil {
		s, err = openCopy(path)
	}
	if fault := (*Fault)(nil); errors.As(err, &fault) && (fault.Path == f.Path() || fault.Kind == Damaged) {
		s, err = f.state.Load().writeAfresh(path)
	}
	if err != nil {
		return err
	}
	f.state.Store(s)
	f.trouble.Store(nil)
	f.subscribers.notify()
	return nil
}

// openCopy opens a file just made, and removes it if that fails.
func openCopy(path string) (*state, error) {
	s, err := open(path)
	if err != nil {
		err = diagnose(path, err)
		_ = os.Remove(path)
	}
	return s, err
}
