package store

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// An existsError refuses to overwrite a file. It matches fs.ErrExist.
type existsError struct{ path string }

func (e existsError) Error() string {
	return "there is already a file named “" + filepath.Base(e.path) + "” in that folder, and it is never overwritten: choose another name"
}

func (existsError) Unwrap() error { return fs.ErrExist }

// makeFile has fill write an empty draft beside path, and gives the draft that
// name only once it is whole and on the disk.
func makeFile(path string, fill func(draft string) error) error {
	if _, err := os.Lstat(path); err == nil {
		return existsError{path}
	}
	draft := filepath.Join(filepath.Dir(path), ".wallchart-"+rand.Text()[:10]+".tmp")
	if err := claim(draft); err != nil {
		return diagnoseNew(path, err)
	}
	defer func() { _, _ = os.Remove(draft), os.Remove(draft+"-journal") }()
	err := fill(draft)
	if err == nil {
		err = flush(draft, os.O_RDWR)
	}
	if err == nil {
		err = publish(draft, path)
	}
	if errors.Is(err, fs.ErrExist) {
		return existsError{path}
	}
	return diagnoseNew(path, err)
}

// publish claims the name and then renames over the claim, since the hard link
// that would do both at once is not to be had on a USB stick.
func publish(draft, path string) error {
	if err := claim(path); err != nil {
		return err
	}
	// SQLite would play a journal left by an earlier file of this name into ours.
	err := os.Remove(path + "-journal")
	if _, left := os.Lstat(path + "-journal"); left != nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		_ = os.Remove(path)
		return err
	}
	_ = flush(filepath.Dir(path), os.O_RDONLY) // not every system can flush a folder
	return nil
}

func claim(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	return file.Close()
}

func flush(path string, flag int) error {
	file, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

// writeAfresh saves s in a new file whose history is one step, and returns that file's state.
func (s *state) writeAfresh(path, label string) (*state, error) {
	fresh := &state{path: path, tournament: s.tournament, clock: s.clock}
	err := makeFile(path, func(draft string) error {
		return transact(draft, writing, func(tx *sql.Tx) (err error) {
			if err := createSchema(tx); err != nil {
				return err
			}
			if _, err := tx.Exec("INSERT INTO file (id, identity, revision) VALUES (1, ?, 0)", s.identity); err != nil {
				return err
			}
			if err := apply(tx, diff(nil, s.tournament)); err != nil {
				return err
			}
			if err := saveClock(tx, s.clock); err != nil {
				return err
			}
			if _, err := addStep(tx, label, false); err != nil {
				return err
			}
			fresh.head, err = loadHead(tx)
			return err
		})
	})
	fresh.stamp = stampOf(path)
	return fresh, err
}

// copyFile copies a whole file, history and all. A Fault names whichever of the
// two is in trouble.
func copyFile(from, to string) error {
	return makeFile(to, func(draft string) error {
		err := connect(from, reading, func(db *sql.DB) error {
			_, err := db.Exec("VACUUM INTO ?", draft)
			return err
		})
		if kind := kindOf(err); kind == DiskFull || kind == ReadOnly {
			return err
		}
		return diagnose(from, err)
	})
}
