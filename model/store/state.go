package store

import (
	"database/sql"
	"os"
	"time"

	"wallchart/model"
)

// A state is the file as it was last read or written. It never changes once a
// File has published it.
type state struct {
	path       string
	tournament *model.Tournament
	head
	log stepLog
	// unread is the last step whose details are not in the log, since a command
	// has no use for them. It is 0 once they have been read.
	unread StepID
	clock  Clock
	hall   savedHall
	// stamp notices a program that edits the tables without raising the revision.
	stamp stamp
	// outdated marks an older file that is read-only, and so upgraded only in memory.
	outdated bool
}

// A head is where the file stands in its history.
type head struct {
	identity string
	revision int64
	// redo is the step that the history last went back from to current, or 0.
	current, redo StepID
	// Steps are only ever added, so a file without this newest step and its
	// random token is not the one we had.
	newest      StepID
	newestToken string
}

type stamp struct {
	size     int64
	modified time.Time
}

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime()}
}

func (s stamp) equal(other stamp) bool {
	return s.size == other.size && s.modified.Equal(other.modified)
}

func loadHead(tx *sql.Tx) (head, error) {
	const query = `
		SELECT identity, revision, step.id, coalesce(redo.id, 0), newest.id, newest.token
		FROM file
		JOIN steps step ON step.id = current_step
		JOIN steps newest ON newest.id = (SELECT max(id) FROM steps)
		LEFT JOIN steps redo ON redo.id = step.redo`
	var h head
	err := oneRow(tx, query, &h.identity, &h.revision, &h.current, &h.redo, &h.newest, &h.newestToken)
	return h, err
}

// checkSameFile fails unless the file is the one that s was read from, or a
// later state of it.
func (s *state) checkSameFile(tx *sql.Tx) error {
	found, err := versionOf(tx)
	if err != nil {
		return err
	}
	if !found.current() {
		return errReplaced
	}
	if s.tournament == nil {
		return nil
	}
	var same bool
	if err := tx.QueryRow("SELECT count(*) FROM steps WHERE id = ? AND token = ?", s.newest, s.newestToken).Scan(&same); err != nil {
		return err
	}
	if !same {
		return errReplaced
	}
	return nil
}

// reread returns the file's state now. It keeps the same tournament, at little
// cost, unless another program has changed it.
func (s *state) reread(tx *sql.Tx) (*state, error) {
	err := s.checkSameFile(tx)
	if err != nil {
		return nil, err
	}
	now := &state{path: s.path, tournament: s.tournament, log: s.log, unread: s.unread, stamp: stampOf(s.path)}
	if now.head, err = loadHead(tx); err != nil {
		return nil, err
	}
	if now.clock, err = loadClock(tx); err != nil {
		return nil, err
	}
	if now.hall, err = s.hall.reread(tx); err != nil {
		return nil, err
	}
	if now.head == s.head && now.stamp.equal(s.stamp) {
		return now, nil
	}
	if now.log, err = s.log.caughtUp(tx); err != nil {
		return nil, err
	}
	if s.tournament == nil {
		now.unread = now.newest
	} else if err := now.log.readDetails(tx, s.newest+1, now.newest); err != nil {
		return nil, err
	}
	t, err := loadTournament(tx)
	if err != nil {
		return nil, err
	}
	if s.tournament == nil || now.head != s.head || len(diff(s.tournament, t)) > 0 {
		now.tournament = t
	}
	return now, nil
}
