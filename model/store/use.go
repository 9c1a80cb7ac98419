package store

import (
	"database/sql"
	"errors"
	"fmt"
)

// A refusal carries an error that is no fault of the file past diagnose.
type refusal struct{ error }

func refuse(format string, args ...any) refusal { return refusal{fmt.Errorf(format, args...)} }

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
		if err := f.upgradeLate(); err != nil {
			f.noteOutcome(how, err)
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
		if latest.tournament != known.tournament {
			f.unreported = true
			f.outsideChanges.Add(1)
		}
		if latest.tournament != known.tournament || !latest.clock.equal(known.clock) || latest.hall != known.hall || !latest.stamp.equal(known.stamp) {
			f.subscribers.notify()
		}
		if work == nil {
			return nil
		}
		return work(tx, latest)
	})
	if refused := (refusal{}); errors.As(err, &refused) {
		return refused.error
	}
	if kindOf(err) == NotATournament {
		err = damage{errors.New("it is no longer a tournament")}
	}
	err = diagnose(known.path, err)
	f.noteOutcome(how, err)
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

func (f *File) read(work func(*sql.Tx, *state) error) error {
	f.busy.Lock()
	defer f.busy.Unlock()
	return f.use(reading, work)
}

// latest returns the state with its whole log. It reads the file unless that is being followed.
func (f *File) latest() (*state, error) {
	if s := f.state.Load(); s.unread == 0 && f.subscribers.following() {
		return s, nil
	}
	err := f.read(func(tx *sql.Tx, s *state) error {
		whole := *s
		if err := whole.readWholeLog(tx); err != nil {
			return err
		}
		f.state.Store(&whole)
		return nil
	})
	return f.state.Load(), err
}

// write lets work change the file and a draft of the state, which is published
// only once the transaction is on the disk.
func (f *File) write(work func(tx *sql.Tx, draft *state) error) error {
	f.busy.Lock()
	defer f.busy.Unlock()
	var draft state
	var rowsWritten int
	err := f.use(writing, func(tx *sql.Tx, latest *state) (err error) {
		draft = *latest
		if err := work(tx, &draft); err != nil {
			return err
		}
		if err := draft.hall.follow(tx, latest.tournament, draft.tournament); err != nil {
			return err
		}
		if draft.head, err = loadHead(tx); err != nil {
			return err
		}
		return oneRow(tx, "SELECT total_changes()", &rowsWritten)
	})
	if cameAfterCommit(err) && rowsWritten > 0 {
		f.trouble.Store(&Fault{Kind: Failing, Path: draft.path, cause: errors.Unwrap(err), saved: true})
	} else if err != nil || rowsWritten == 0 {
		return err
	}
	if draft.tournament != f.Tournament() {
		f.unreported = false // the caller will now show the whole state
	}
	draft.stamp = stampOf(draft.path)
	f.state.Store(&draft)
	f.subscribers.notify()
	return nil
}
