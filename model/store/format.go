package store

import (
	"crypto/rand"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"slices"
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
	"3-event-kind",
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
	if err := oneRow(tx, "SELECT * FROM pragma_application_id, pragma_user_version", &id, &v.format); err != nil {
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
	const start = "CREATE TABLE IF NOT EXISTS parts (name TEXT PRIMARY KEY) WITHOUT ROWID; PRAGMA user_version = %d"
	if _, err := tx.Exec(fmt.Sprintf(start, currentFormat)); err != nil {
		return err
	}
	for _, p := range from.pending {
		if _, err := tx.Exec(p.sql); err != nil {
			return err
		}
		if _, err := tx.Exec("INSERT INTO parts VALUES (?)", p.name); err != nil {
			return err
		}
	}
	return nil
}

func newIdentity() string { return rand.Text()[:10] }

func identityOf(tx *sql.Tx) (identity string, err error) {
	err = oneRow(tx, "SELECT identity FROM file", &identity)
	return identity, err
}
