package store

import (
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"wallchart/model/internal/draft"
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
// file cannot be read. Steps from before f was opened can then be undone only
// if Subscribe or History had been called.
// It never overwrites, and leaves the old file as it is.
func (f *File) ContinueIn(path string) error {
	f.busy.Lock()
	defer f.busy.Unlock()
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	var s *state
	err = f.copyTo(path)
	if err == nil {
		s, err = openCopy(path)
	}
	if fault, ok := errors.AsType[*Fault](err); ok && (fault.Path == f.Path() || fault.Kind == Damaged) {
		s, err = f.state.Load().writeNewFile(path)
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

// An existsError refuses to overwrite a file. It matches fs.ErrExist.
type existsError struct{ path string }

func (e existsError) Error() string {
	return "there is already a file named “" + filepath.Base(e.path) +
		"” in that folder, and it is never overwritten: choose another name"
}

func (existsError) Unwrap() error { return fs.ErrExist }

// makeFile has fill write a temporary file beside path, and renames that to path
// only once it is whole and on the disk.
func makeFile(path string, fill func(temp string) error) error {
	draft.Sweep(filepath.Dir(path))
	if draft.Taken(path) {
		return existsError{path}
	}
	file, err := draft.Begin(path)
	if err != nil {
		return diagnoseNew(path, err)
	}
	defer draft.Discard(file.Name())
	err = file.Close()
	if err == nil {
		err = fill(file.Name())
	}
	if err == nil {
		err = flush(file.Name(), os.O_RDWR)
	}
	if err == nil {
		err = giveName(file.Name(), path)
	}
	if errors.Is(err, fs.ErrExist) {
		return existsError{path}
	}
	return diagnoseNew(path, explainIO(file.Name(), err))
}

// giveName renames a finished temporary file to path, unless that is taken.
func giveName(temp, path string) error {
	if draft.Taken(path) {
		return fs.ErrExist
	}
	// A journal left by an earlier file of this name must go, or SQLite would apply it to the new one.
	err := os.Remove(path + "-journal")
	if _, left := os.Lstat(path + "-journal"); left != nil {
		err = draft.Publish(temp, path)
	}
	if err == nil {
		_ = flush(filepath.Dir(path), os.O_RDONLY) // not every system can flush a folder
	}
	return err
}

func flush(path string, flag int) error {
	file, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

// writeNewFile saves s and its history in a new file, and returns that file's
// state. A first step is added if there is none.
func (s *state) writeNewFile(path string) (*state, error) {
	fresh := *s
	fresh.path = path
	err := makeFile(path, func(temp string) error {
		return transact(temp, writing, func(tx *sql.Tx) (err error) {
			if err := createSchema(tx); err != nil {
				return err
			}
			if err := insertAll(tx, s.tournament); err != nil {
				return err
			}
			if err := saveClock(tx, s.clock); err != nil {
				return err
			}
			if fresh.hall, err = s.hall.copyInto(tx); err != nil {
				return err
			}
			if err := fresh.saveHistory(tx); err != nil {
				return err
			}
			fresh.head, err = loadHead(tx)
			return err
		})
	})
	fresh.stamp = stampOf(path)
	return &fresh, err
}

// copyFile copies a whole file, history and all. A Fault names whichever of the
// two is in trouble.
func copyFile(from, to string) error {
	return makeFile(to, func(temp string) error {
		err := connect(from, reading, func(db *sql.DB) error {
			_, err := db.Exec("VACUUM INTO ?", temp)
			return err
		})
		if kind := kindOf(err); kind == DiskFull || kind == ReadOnly || isFailedWrite(err) {
			return err
		}
		return diagnose(from, err)
	})
}
