package store

import (
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"wallchart/model/internal/draft"
)

// An existsError refuses to overwrite a file. It matches fs.ErrExist.
type existsError struct{ path string }

func (e existsError) Error() string {
	return "there is already a file named “" + filepath.Base(e.path) + "” in that folder, and it is never overwritten: choose another name"
}

func (existsError) Unwrap() error { return fs.ErrExist }

// makeFile has fill write an empty draft beside path, and gives the draft that
// name only once it is whole and on the disk.
func makeFile(path string, fill func(unnamed string) error) error {
	draft.Sweep(filepath.Dir(path))
	if draft.Taken(path) {
		return existsError{path}
	}
	file, err := draft.Begin(path)
	if err != nil {
		return diagnoseNew(path, err)
	}
	defer draft.Discard(file.Name())
	if err = file.Close(); err == nil {
		err = fill(file.Name())
	}
	if err == nil {
		err = flush(file.Name(), os.O_RDWR)
	}
	if err == nil {
		err = publish(file.Name(), path)
	}
	if errors.Is(err, fs.ErrExist) {
		return existsError{path}
	}
	return diagnoseNew(path, explainIO(file.Name(), err))
}

func publish(whole, path string) error {
	if draft.Taken(path) {
		return fs.ErrExist
	}
	// SQLite would play a journal left by an earlier file of this name into ours.
	err := os.Remove(path + "-journal")
	if _, left := os.Lstat(path + "-journal"); left != nil {
		err = draft.Publish(whole, path)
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

// writeAfresh saves s and its history in a new file, and returns that file's
// state. A first step is added if there is none.
func (s *state) writeAfresh(path string) (*state, error) {
	fresh := *s
	fresh.path = path
	err := makeFile(path, func(unnamed string) error {
		return transact(unnamed, writing, func(tx *sql.Tx) (err error) {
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
	return makeFile(to, func(unnamed string) error {
		err := connect(from, reading, func(db *sql.DB) error {
			_, err := db.Exec("VACUUM INTO ?", unnamed)
			return err
		})
		if kind := kindOf(err); kind == DiskFull || kind == ReadOnly || isFailedWrite(err) {
			return err
		}
		return diagnose(from, err)
	})
}
