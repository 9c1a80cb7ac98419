package store

import (
	"database/sql"
	"errors"
	"math"
	"math/rand/v2"
	"path/filepath"

	"wallchart/model"
	"wallchart/model/internal/draft"
)

// Extension ends the name of a tournament's file.
const Extension = ".wallchart"

// Create saves t in a new file, giving it a random Seed if it has none. It never
// overwrites, and leaves nothing behind if it fails.
func Create(path string, t *model.Tournament) (*File, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if t.Seed == 0 {
		t.Seed = 1 + rand.Int64N(math.MaxInt64)
	}
	t = t.Clone()
	if err := t.Validate(); err != nil {
		return nil, err
	}
	s := &state{tournament: t, head: head{identity: newToken()}}
	return fileOf(s.writeNewFile(path))
}

// Open checks a whole file and reads it. One of an older format is backed up and
// upgraded, or if it is read-only, shown as it would be.
func Open(path string) (*File, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	s, err := open(path)
	if err != nil {
		return nil, diagnose(path, err)
	}
	draft.Sweep(filepath.Dir(path))
	return fileOf(s, nil)
}

func open(path string) (s *state, err error) {
	var found version
	err = connect(path, reading, func(db *sql.DB) error {
		err := inTransaction(db, func(tx *sql.Tx) (err error) {
			if found, err = versionOf(tx); err != nil {
				return err
			}
			return checkPages(tx)
		})
		if err == nil {
			// Another tool may have turned on WAL, which keeps results outside the file
			// that a director copies. Turning it off fails harmlessly while that tool is open.
			_, _ = db.Exec("PRAGMA journal_mode = DELETE")
		}
		return err
	})
	if err == nil && !found.current() {
		err = upgrade(path)
		if kindOf(err) == ReadOnly {
			return openOutdated(path)
		}
	}
	if err != nil {
		return nil, err
	}
	err = transact(path, reading, func(tx *sql.Tx) error {
		s, err = (&state{path: path}).reread(tx)
		return err
	})
	return s, err
}

// checkPages finds damage in the parts of the file that loading does not read.
func checkPages(tx *sql.Tx) error {
	var verdict string
	if err := oneRow(tx, "PRAGMA quick_check(1)", &verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return damage{errors.New("some of its pages cannot be read")}
	}
	return nil
}

// Read returns the tournament in a file and changes no content: it rolls back an
// interrupted write, and upgrades an older format only in memory. It does not
// look at the history, so it can rescue a file that is damaged only there.
func Read(path string) (*model.Tournament, error) { return readUpgraded(path, loadTournament) }

// readUpgraded calls read on the file or, if that is of an older format, on an upgraded copy in memory.
func readUpgraded[T any](path string, read func(*sql.Tx) (T, error)) (value T, err error) {
	path, err = filepath.Abs(path)
	if err != nil {
		return value, err
	}
	var found version
	err = transact(path, reading, func(tx *sql.Tx) (err error) {
		found, err = versionOf(tx)
		if err == nil && found.current() {
			value, err = read(tx)
		}
		return err
	})
	if err == nil && !found.current() {
		err = inUpgradedMemory(path, func(tx *sql.Tx, _ version) (err error) {
			value, err = read(tx)
			return err
		})
	}
	return value, diagnose(path, err)
}
