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
	subscribers    subscribers

	// busy is held for each action on the file, and guards the fields below.
	busy   sync.Mutex
	closed bool
	// unrefreshed is set when another program's change has been read, until Refresh reports it.
	unrefreshed bool
	// troubleInReading is set if the trouble will be over as soon as the file can be read.
	troubleInReading bool
}

func fileOf(s *state, err error) (*File, error) {
	if err != nil {
		return nil, err
	}
	f := &File{}
	f.state.Store(s)
	return f, nil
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
	changed, f.unrefreshed = f.unrefreshed, false
	return changed, nil
}

// use runs work, which may be nil, in a transaction on the file's latest state.
// The caller holds f.busy.
func (f *File) use(how access, work func(*sql.Tx, *state) error) error {
	if f.closed {
		return errClosed
	}
	if f.state.Load().outdated {
		if how != writing {
			return nil
		}
		if err := f.upgradeIfWritable(); err != nil {
			f.updateTrouble(how, err)
			return err
		}
	}
	known := f.state.Load()
	err := transact(known.path, how, func(tx *sql.Tx) error {
		latest, err := known.reread(tx)
		if err != nil {
			return err
		}
		f.state.Store(latest)
		edited := latest.tournament != known.tournament
		if edited {
			f.unrefreshed = true
			f.outsideChanges.Add(1)
		}
		if edited || !latest.clock.equal(known.clock) || latest.hall != known.hall || latest.stamp != known.stamp {
			f.subscribers.notify()
		}
		if work == nil {
			return nil
		}
		return work(tx, latest)
	})
	if refused, ok := errors.AsType[refusal](err); ok {
		return refused.error
	}
	if kindOf(err) == NotATournament {
		err = damage{errors.New("it is no longer a tournament")}
	}
	err = diagnose(known.path, err)
	f.updateTrouble(how, err)
	return err
}

// peek picks up the latest state, unless that would mean waiting.
func (f *File) peek() error {
	if !f.busy.TryLock() {
		return nil
	}
	defer f.busy.Unlock()
	if err := f.use(peeking, nil); !isFault(err, Locked) {
		return err
	}
	return nil
}

// latest returns the state with its whole log. While there are subscribers it answers from memory.
func (f *File) latest() (*state, error) {
	if s := f.state.Load(); s.unread == 0 && f.subscribers.following() {
		return s, nil
	}
	f.busy.Lock()
	defer f.busy.Unlock()
	err := f.use(reading, func(tx *sql.Tx, s *state) error {
		whole := *s
		if err := whole.readWholeLog(tx); err != nil {
			return err
		}
		f.state.Store(&whole)
		return nil
	})
	return f.state.Load(), err
}

// write lets work change the file and a copy of the state. The copy becomes f's
// state only once the transaction is on the disk. Once players have codes, it gives newcomers theirs.
func (f *File) write(work func(tx *sql.Tx, next *state) error) error {
	f.busy.Lock()
	defer f.busy.Unlock()
	var next state
	var rowsWritten int
	err := f.use(writing, func(tx *sql.Tx, latest *state) (err error) {
		next = *latest
		if err := work(tx, &next); err != nil {
			return err
		}
		if next.hall.HasPlayerCodes() && !samePlayers(latest.tournament, next.tournament) {
			h := next.hall.Clone()
			h.MakeCodes(next.tournament)
			if err := next.hall.save(tx, h); err != nil {
				return err
			}
		}
		if next.head, err = loadHead(tx); err != nil {
			return err
		}
		return oneRow(tx, "SELECT total_changes()", &rowsWritten)
	})
	if failedAfterCommit(err) && rowsWritten > 0 {
		f.trouble.Store(&Fault{Kind: Failing, Path: next.path, cause: errors.Unwrap(err), saved: true})
	} else if err != nil || rowsWritten == 0 {
		return err
	}
	if next.tournament != f.Tournament() {
		f.unrefreshed = false // the caller will now show the whole state
	}
	next.stamp = stampOf(next.path)
	f.state.Store(&next)
	f.subscribers.notify()
	return nil
}

func samePlayers(a, b *model.Tournament) bool {
	return slices.EqualFunc(a.Divisions, b.Divisions, func(a, b *model.Division) bool { return shared(a.Players, b.Players) })
}
