package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"modernc.org/sqlite"
)

// upgrade backs up an older file and brings it up to date, all or nothing.
func upgrade(path string) error {
	return transact(path, migrating, func(tx *sql.Tx) error {
		from, err := versionOf(tx)
		if err != nil || from.current() {
			return err
		}
		identity, err := identityOf(tx)
		if err != nil {
			return err
		}
		if err := migrate(tx, from); err != nil {
			return err
		}
		if err := checkReferences(tx); err != nil {
			return err
		}
		if _, err := loadTournament(tx); err != nil {
			return err
		}
		if err := endUndo(tx, from); err != nil {
			return err
		}
		// Nothing is in the file until the commit, so this copies it as it was. Coming
		// last, it spares the older backups when an upgrade fails again and again.
		if err := writeBackup(path, identity, "Before the upgrade of the file"); err != nil {
			return aboutBackup("the file “"+filepath.Base(path)+"” is from an older Wallchart, and is not upgraded without a backup. "+
				"Nothing was lost or changed: open it again once the backup can be made", err)
		}
		return nil
	})
}

// endUndo adds the step that undo stops at in a file of format 1, since the rows
// in its steps no longer fit. Later formats only add, so they keep undo.
func endUndo(tx *sql.Tx, from version) (err error) {
	if from.format == 1 {
		_, err = addStep(tx, savedStep{label: fmt.Sprintf("Upgraded to format %d", currentFormat)})
	}
	return err
}

func openOutdated(path string) (s *state, err error) {
	err = inUpgradedMemory(path, func(tx *sql.Tx, from version) error {
		if err := endUndo(tx, from); err != nil {
			return err
		}
		if s, err = (&state{path: path}).reread(tx); err != nil {
			return err
		}
		s.outdated = true
		return s.readWholeLog(tx)
	})
	return s, err
}

// upgradeLate upgrades a file that was read-only when it was opened.
func (f *File) upgradeLate() error {
	known := f.state.Load()
	s, err := open(known.path)
	switch {
	case err != nil:
	case s.identity != known.identity:
		err = errReplaced
	case s.outdated:
		err = fs.ErrPermission
	default:
		f.state.Store(s)
		f.subscribers.notify()
	}
	return diagnose(known.path, err)
}

func checkReferences(tx *sql.Tx) error {
	var table string
	return eachRow(tx, `SELECT "table" FROM pragma_foreign_key_check`, nil, []any{&table}, func() error {
		return damage{fmt.Errorf("a row of %s refers to one that is missing", table)}
	})
}

// inUpgradedMemory calls read on a copy in memory, brought to the current format.
func inUpgradedMemory(path string, read func(*sql.Tx, version) error) error {
	return withDatabase(":memory:", func(db *sql.DB) error {
		if err := fillFrom(db, path); err != nil {
			return err
		}
		return inTransaction(db, func(tx *sql.Tx) error {
			from, err := versionOf(tx)
			if err == nil {
				err = migrate(tx, from)
			}
			if err != nil {
				return err
			}
			return read(tx, from)
		})
	})
}

func fillFrom(db *sql.DB, path string) error {
	conn, err := db.Conn(context.Background())
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }()
	return conn.Raw(func(raw any) error {
		restorer, ok := raw.(interface {
			NewRestore(string) (*sqlite.Backup, error)
		})
		if !ok {
			return errors.ErrUnsupported
		}
		restore, err := restorer.NewRestore(address(path, reading))
		if err != nil {
			return err
		}
		_, err = restore.Step(-1)
		return errors.Join(err, restore.Finish())
	})
}
