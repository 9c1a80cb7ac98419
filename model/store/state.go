package store

import (
	"database/sql"
	"os"

	"wallchart/model"
)

// A state is the file as it was last read or written. It never changes once a
// File holds it, so any goroutine may read it.
type state struct {
	path       string
	tournament *model.Tournament
	head
	log stepLog
	// The log lacks the changes and rows of steps 1 to unread, since a command
	// has no use for them. unread is 0 once they have been read.
	unread StepID
	clock  Clock
	hall   savedHall
	// stamp reveals a program that edits the tables without raising the revision.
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

// A stamp is a file's size and time, or zero if it cannot be found.
type stamp struct{ size, modified int64 }

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime().UnixNano()}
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
	same := found.current()
	if same && s.tournament != nil {
		const query = "SELECT count(*) FROM steps WHERE id = ? AND token = ?"
		err = tx.QueryRow(query, s.newest, s.newestToken).Scan(&same)
	}
	if err == nil && !same {
		return errReplaced
	}
	return err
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
	if now.head == s.head && now.stamp == s.stamp {
		return now, nil
	}
	if now.log, err = s.log.withNewSteps(tx); err != nil {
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
