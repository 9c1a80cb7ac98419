package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	_ "embed"
	"errors"
	"fmt"

	"modernc.org/sqlite"
)

// applicationID marks a SQLite file as a tournament. It spells "Wall".
const applicationID = 0x57616c6c

//go:embed schema.sql
var firstSchema string

// migrations holds the SQL that makes each later format from the one before:
// the first makes format 2. Only ever append to it.
var migrations []string

func currentFormat() int { return 1 + len(migrations) }

// formatOf returns the format of a file that this version can read.
func formatOf(tx *sql.Tx) (int, error) {
	var id, format int
	if err := oneRow(tx, "SELECT * FROM pragma_application_id, pragma_user_version", &id, &format); err != nil {
		return 0, err
	}
	switch {
	case id != applicationID:
		return 0, errForeign
	case format < 1:
		return 0, damage{errors.New("it has no format number")}
	case format > currentFormat():
		return 0, errTooNew
	}
	return format, nil
}

func createSchema(tx *sql.Tx) error {
	if _, err := tx.Exec(fmt.Sprintf("PRAGMA application_id = %d;\n%s", applicationID, firstSchema)); err != nil {
		return err
	}
	return migrate(tx, 1)
}

func newIdentity() string { return rand.Text()[:10] }

func migrate(tx *sql.Tx, from int) error {
	for _, migration := range migrations[from-1:] {
		if _, err := tx.Exec(migration); err != nil {
			return err
		}
	}
	_, err := tx.Exec(fmt.Sprintf("PRAGMA user_version = %d", currentFormat()))
	return err
}

// upgrade backs up a file of an older format and brings it to the current one,
// all or nothing. The rows in earlier steps no longer fit, so undo ends here.
func (f *File) upgrade(path string) error {
	return transact(path, writing, func(tx *sql.Tx) error {
		format, err := formatOf(tx)
		if err != nil || format == currentFormat() {
			return err
		}
		identity, err := identityOf(tx)
		if err != nil {
			return err
		}
		f.backUp(path, identity, fmt.Sprintf("Before the upgrade to format %d", currentFormat()))
		if err := migrate(tx, format); err != nil {
			return err
		}
		if _, err := loadTournament(tx); err != nil {
			return err
		}
		_, err = addStep(tx, fmt.Sprintf("Upgraded to format %d", currentFormat()), false)
		return err
	})
}

func identityOf(tx *sql.Tx) (identity string, err error) {
	err = oneRow(tx, "SELECT identity FROM file", &identity)
	return identity, err
}

// inUpgradedMemory calls read on a copy in memory, brought to the current format.
func inUpgradedMemory(path string, read func(*sql.Tx) error) error {
	return withDatabase(":memory:", func(db *sql.DB) error {
		if err := fillFrom(db, path); err != nil {
			return err
		}
		return inTransaction(db, func(tx *sql.Tx) error {
			format, err := formatOf(tx)
			if err == nil {
				err = migrate(tx, format)
			}
			if err != nil {
				return err
			}
			return read(tx)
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
