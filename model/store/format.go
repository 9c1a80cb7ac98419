package store

import (
	"cmp"
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"modernc.org/sqlite"
)

const (
	// applicationID marks a SQLite file as a tournament. It spells "Wall".
	applicationID = 0x57616c6c
	currentFormat = 3
)

//go:embed schema.sql
var firstSchema string

//go:embed migrations/*.sql
var migrations embed.FS

// A part is one file of migrations, which a tournament's file runs once and
// records by name. It only adds, so that earlier steps can still be undone.
type part struct{ name, sql string }

// parts run in this order. Add a new one at the end, whatever its name: a new file
// then runs them in the same order as one that was upgraded a part at a time.
var parts = partsNamed(
	"2-authors", "2-event-kind", "2-event-kind-teams", "2-hall", "2-matches", "2-own-undo",
	"2-paper", "2-players", "2-prize-places", "2-ratings", "2-timetable",
	"3-event-kind", "3-inbox", "3-rounds-in-hand", "3-privacy", "3-rulings", "3-realms", "3-club-night",
	"3-entries", "3-judge-and-stream",
)

func partsNamed(names ...string) (all []part) {
	for _, name := range names {
		text, err := migrations.ReadFile("migrations/" + name + ".sql")
		if err != nil {
			panic(err)
		}
		all = append(all, part{name, string(text)})
	}
	return all
}

// A version is a file's format, and the parts that it has yet to run.
type version struct {
	format  int
	pending []part
}

func (v version) current() bool { return v.format == currentFormat && len(v.pending) == 0 }

// versionOf returns the version of a file that this program can read.
func versionOf(tx *sql.Tx) (version, error) {
	var id int
	v := version{pending: slices.Clone(parts)}
	if err := cmp.Or(oneRow(tx, "PRAGMA application_id", &id), oneRow(tx, "PRAGMA user_version", &v.format)); err != nil {
		return v, err
	}
	switch {
	case id != applicationID:
		return v, errForeign
	case v.format < 1:
		return v, damage{errors.New("it has no format number")}
	case v.format > currentFormat:
		return v, errTooNew
	case v.format == 1:
		return v, nil
	}
	var name string
	err := eachRow(tx, "SELECT name FROM parts", nil, []any{&name}, func() error {
		i := slices.IndexFunc(v.pending, func(p part) bool { return p.name == name })
		if i < 0 {
			return errTooNew
		}
		v.pending = slices.Delete(v.pending, i, i+1)
		return nil
	})
	return v, err
}

func createSchema(tx *sql.Tx) error {
	if _, err := tx.Exec(fmt.Sprintf("PRAGMA application_id = %d;\n%s", applicationID, firstSchema)); err != nil {
		return err
	}
	return migrate(tx, version{1, parts})
}

func migrate(tx *sql.Tx, from version) error {
	b := newBatch(tx)
	b.exec("CREATE TABLE IF NOT EXISTS parts (name TEXT PRIMARY KEY) WITHOUT ROWID")
	b.exec(fmt.Sprintf("PRAGMA user_version = %d", currentFormat))
	for _, p := range from.pending {
		b.exec(p.sql)
		b.exec("INSERT INTO parts VALUES (?)", p.name)
	}
	return b.err
}

func identityOf(tx *sql.Tx) (identity string, err error) {
	err = oneRow(tx, "SELECT identity FROM file", &identity)
	return identity, err
}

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
		// The file is unchanged until the commit, so this copies it as it was. It comes
		// last so that an upgrade that keeps failing does not push out the older backups.
		if err := writeBackup(path, identity, "Before the upgrade of the file"); err != nil {
			return backupError("the file “"+filepath.Base(path)+"” is from an older Wallchart, "+
				"and is not upgraded without a backup. "+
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

// openOutdated reads an older file that is read-only, as it would be once upgraded.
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

// upgradeIfWritable upgrades a file that was read-only when it was opened.
func (f *File) upgradeIfWritable() error {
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

// fillFrom copies the file at path into db.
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
