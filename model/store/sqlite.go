package store

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	_ "modernc.org/sqlite" // the driver
)

// lockWait is how long an action waits for another program to let go of the file.
const lockWait = 2 * time.Second

// An access is a way of using the file.
type access struct {
	// begin is SQLite's word for the kind of transaction.
	begin string
	wait  time.Duration
	// foreignKeys is off only where a table may have to be rebuilt.
	foreignKeys bool
}

var (
	writing   = access{"immediate", lockWait, true}
	migrating = access{"immediate", lockWait, false}
	reading   = access{"deferred", lockWait, true}
	peeking   = access{"deferred", 0, true}
)

// address is the SQLite URI of an existing file, given by its absolute path.
// Even a reader asks for mode=rw, which lets it roll back an interrupted write.
func address(path string, how access) string {
	query := url.Values{
		"mode":    {"rw"},
		"_txlock": {how.begin},
		"_pragma": {
			fmt.Sprintf("busy_timeout(%d)", how.wait.Milliseconds()),
			fmt.Sprintf("foreign_keys(%t)", how.foreignKeys),
			"synchronous(EXTRA)", "fullfsync(1)", "trusted_schema(0)", "cache_spill(0)",
		},
	}
	if vfs := lockingOn(runtime.GOOS); vfs != "" {
		query.Set("vfs", vfs)
	}
	slashed := filepath.ToSlash(path)
	if !strings.HasPrefix(slashed, "/") {
		slashed = "/" + slashed
	}
	return (&url.URL{Scheme: "file", Path: slashed, RawQuery: query.Encode()}).String()
}

// lockingOn names the SQLite VFS for a system, or is empty for its default. On a
// Mac that would give a network share AFP locks, on which the driver panics.
func lockingOn(system string) string {
	if system == "darwin" {
		return "unix-posix"
	}
	return ""
}

// connect opens the file for one action. Holding no connection between actions
// means that a file moved, replaced or made writable meanwhile is seen as it
// is, with no stale pages, and that its drive can always be ejected.
func connect(path string, how access, use func(*sql.DB) error) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return errForeign
	}
	for giveUp := time.Now().Add(how.wait); heldOpen(path); time.Sleep(lockWait / 100) {
		if time.Now().Before(giveUp) {
			continue
		}
		if how != reading {
			return errHeld
		}
		break // the holder may still let others read
	}
	return withDatabase(address(path, how), use)
}

// heldOpen reports whether a Windows program such as a sync tool has a file open, and
// will not share it. SQLite would stall on that and then call the file read-only.
func heldOpen(path string) bool {
	if runtime.GOOS != "windows" {
		return false
	}
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err == nil {
		_ = file.Close()
	}
	const sharingViolation, lockViolation = syscall.Errno(32), syscall.Errno(33)
	return errors.Is(err, sharingViolation) || errors.Is(err, lockViolation)
}

func withDatabase(address string, use func(*sql.DB) error) error {
	db, err := sql.Open("sqlite", address)
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }()
	db.SetMaxOpenConns(1)
	return use(db)
}

// transact commits what work did, unless it fails or panics.
func transact(path string, how access, work func(*sql.Tx) error) error {
	return connect(path, how, func(db *sql.DB) error { return inTransaction(db, work) })
}

func inTransaction(db *sql.DB, work func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// eachRow scans each row of a query into targets and then calls visit.
func eachRow(tx *sql.Tx, query string, args, targets []any, visit func() error) error {
	rows, err := tx.Query(query, args...)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		if err := rows.Scan(targets...); err != nil {
			if known, ok := errors.AsType[damage](err); ok {
				return known
			}
			return damage{err}
		}
		if err := visit(); err != nil {
			return err
		}
	}
	return rows.Err()
}

// oneRow scans a row that must exist: without it the file is damaged.
func oneRow(tx *sql.Tx, query string, targets ...any) error {
	found := false
	err := eachRow(tx, query, nil, targets, func() error {
		found = true
		return nil
	})
	if err == nil && !found {
		return damage{errors.New("part of it is missing")}
	}
	return err
}

// A batch prepares each statement once, and they close with the transaction. After
// a statement fails it runs no more, so a caller need only check err at the end.
type batch struct {
	tx       *sql.Tx
	prepared map[string]*sql.Stmt
	err      error
}

func newBatch(tx *sql.Tx) *batch { return &batch{tx: tx, prepared: map[string]*sql.Stmt{}} }

// exec returns how many rows the statement changed.
func (b *batch) exec(query string, args ...any) (affected int64) {
	if b.err == nil && b.prepared[query] == nil {
		b.prepared[query], b.err = b.tx.Prepare(query)
	}
	var result sql.Result
	if b.err == nil {
		result, b.err = b.prepared[query].Exec(args...)
	}
	if b.err == nil {
		affected, b.err = result.RowsAffected()
	}
	return affected
}

func formatTime(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format(time.RFC3339Nano)
}

func parseTime(text string) (time.Time, error) {
	if text == "" {
		return time.Time{}, nil
	}
	t, err := time.Parse(time.RFC3339Nano, text)
	if err != nil {
		return t, damage{errors.New("it holds a time that cannot be read")}
	}
	return t.Local(), nil
}
