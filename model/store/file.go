// Package store keeps a tournament in one SQLite file, with its history and
// its backups. Every change goes through File.Update.
package store

import (
	"database/sql"
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"wallchart/model"
)

// File is an open tournament. It is safe for use by several goroutines, and
// several Files and programs may share one path.
type File struct {
	state          atomic.Pointer[state]
	backupProblem  atomic.Pointer[error]
	trouble        atomic.Pointer[Fault]
	outsideChanges atomic.Int64
	subscribers    *subscribers

	// busy is held for each action on the file, and guards the fields below.
	busy   sync.Mutex
	closed bool
	// unreported marks an outside change that was read but not yet shown.
	unreported bool
	// troubleInReading marks trouble that is over once the file can be read.
	troubleInReading bool
}

func fileOf(s *state) *File {
	f := &File{subscribers: &subscribers{}}
	f.state.Store(s)
	return f
}

var errClosed = errors.New("the tournament has been closed")

// Close ends the use of the file. Every change is already saved.
func (f *File) Close() error {
	f.busy.Lock()
	defer f.busy.Unlock()
	f.closed = true
	f.subscribers.close()
	return nil
}

// Path returns the file's absolute path.
func (f *File) Path() string { return f.state.Load().path }

// Tournament returns the saved state. Nobody may change it, the store included,
// so it is a safe snapshot for other goroutines.
func (f *File) Tournament() *model.Tournament { return f.state.Load().tournament }

// Update is the one way to change a tournament. Holding the write lock, it gives
// edit a copy of the latest state, validates the result, and saves the rows that
// differ as a step of the history. An edit that changes nothing adds no step.
// If edit fails or panics nothing changes, and its error is returned as it is.
//
// An edit that pairs a round is preceded by a backup. The edit may call only
// those methods of f that return no error, and BackupProblem.
func (f *File) Update(label string, edit func(*model.Tournament) error) error {
	return f.UpdateAs(Desk, label, edit)
}

// UpdateAs is Update with the step put down to an author.
func (f *File) UpdateAs(author Author, label string, edit func(*model.Tournament) error) error {
	return f.write(func(tx *sql.Tx, s *state) error {
		next := s.tournament.Clone()
		if err := edit(next); err != nil {
			return refusal{err}
		}
		if slices.ContainsFunc(next.Divisions, func(d *model.Division) bool { return d.Event() != next }) {
			next = next.Clone() // the edit brought in another tournament's divisions
		}
		if err := next.Validate(); err != nil {
			return refusal{err}
		}
		rows := diff(s.tournament, next)
		if len(rows) == 0 {
			return nil
		}
		if occasion := pairingIn(s.tournament, next); occasion != "" {
			f.backUp(s.path, s.identity, occasion)
		}
		if err := apply(tx, rows); err != nil {
			return err
		}
		changes := describe(s.tournament, next)
		s.tournament = next
		return s.record(tx, savedStep{author: author, label: label, changes: changes}, rows)
	})
}

// Refresh picks up what other programs have saved, and reports whether the
// tournament or its history has changed. It is cheap and never waits: a locked
// file counts as unchanged.
func (f *File) Refresh() (changed bool, err error) {
	if !f.busy.TryLock() {
		return false, nil
	}
	defer f.busy.Unlock()
	if err := f.use(peeking, nil); err != nil && !isFault(err, Locked) {
		return false, err
	}
	changed, f.unreported = f.unreported, false
	return changed, nil
}
