package store

import (
	"cmp"
	"crypto/rand"
	"database/sql"
	"slices"
	"time"
)

// A savedStep is a step as the file holds it.
type savedStep struct {
	id, parent StepID
	// reverses is the step that this one takes back, or 0.
	reverses  StepID
	undoable  bool
	token, at string
	label     string
	author    Author
	changes   []Change
	rows      []savedRow
}

// A stepLog is the whole history in order of ID. It is kept in memory so that
// showing it waits for no disk, and so that it outlives a lost file.
type stepLog []savedStep

func (l stepLog) step(id StepID) *savedStep { return &l[id-1] }

// caughtUp returns l with the steps that the file has gained, less their details.
// It may write past the end of l, where no holder of l looks.
func (l stepLog) caughtUp(tx *sql.Tx) (stepLog, error) {
	var e savedStep
	const steps = "SELECT id, coalesce(parent, 0), coalesce(reverses, 0), undoable, token, at, label, author FROM steps WHERE id > ? ORDER BY id"
	err := eachRow(tx, steps, []any{len(l)}, []any{&e.id, &e.parent, &e.reverses, &e.undoable, &e.token, &e.at, &e.label, &e.author}, func() error {
		if l = append(l, e); e.id != StepID(len(l)) || max(e.parent, e.reverses) >= e.id || min(e.parent, e.reverses) < 0 {
			return errBrokenHistory
		}
		return nil
	})
	return l, err
}

// readDetails fills in the changes and rows of some steps that nobody else holds yet.
func (l stepLog) readDetails(tx *sql.Tx, first, last StepID) error {
	var id StepID
	var c Change
	const changes = "SELECT step, subject, old, new FROM step_changes WHERE step BETWEEN ? AND ? ORDER BY step, position"
	err := eachRow(tx, changes, []any{first, last}, []any{&id, &c.Subject, &c.Old, &c.New}, func() error {
		l.step(id).changes = append(l.step(id).changes, c)
		return nil
	})
	if err != nil {
		return err
	}
	return eachSavedRow(tx, first, last, func(id StepID, row savedRow) {
		l.step(id).rows = append(l.step(id).rows, row)
	})
}

// readWholeLog reads the details that opening the file passed over.
func (s *state) readWholeLog(tx *sql.Tx) error {
	unread := s.unread
	if unread == 0 {
		return nil
	}
	s.log, s.unread = slices.Clone(s.log), 0
	return s.log.readDetails(tx, 1, unread)
}

// save writes a step, and makes it the one that Redo goes to from its parent.
func (e *savedStep) save(statements batch) error {
	const insert = "INSERT INTO steps (id, parent, reverses, undoable, token, at, label, author) VALUES (?, nullif(?, 0), nullif(?, 0), ?, ?, ?, ?, ?)"
	if _, err := statements.exec(insert, e.id, e.parent, e.reverses, e.undoable, e.token, e.at, e.label, e.author); err != nil {
		return err
	}
	if _, err := statements.exec("UPDATE steps SET redo = ? WHERE id = ?", e.id, e.parent); err != nil {
		return err
	}
	for i, c := range e.changes {
		const insert = "INSERT INTO step_changes (step, position, subject, old, new) VALUES (?, ?, ?, ?, ?)"
		if _, err := statements.exec(insert, e.id, i+1, c.Subject, c.Old, c.New); err != nil {
			return err
		}
	}
	return saveStepRows(statements, e.id, e.rows)
}

// addStep saves e after the current step and makes it current. It returns e with
// its place and time filled in.
func addStep(tx *sql.Tx, e savedStep) (savedStep, error) {
	const place = "SELECT coalesce(current_step, 0), (SELECT coalesce(max(id), 0) + 1 FROM steps) FROM file"
	if err := oneRow(tx, place, &e.parent, &e.id); err != nil {
		return e, err
	}
	e.token, e.at, e.label = rand.Text()[:10], formatTime(time.Now()), cmp.Or(e.label, "Change")
	if err := e.save(newBatch(tx)); err != nil {
		return e, err
	}
	return e, setCurrent(tx, e.id)
}

func setCurrent(tx *sql.Tx, id StepID) error {
	_, err := tx.Exec("UPDATE file SET current_step = ?, revision = revision + 1", id)
	return err
}

// saveHistory writes the log, and where s stands in it, to a file that has none.
func (s *state) saveHistory(tx *sql.Tx) error {
	statements := newBatch(tx)
	s.log = slices.Clone(s.log)
	for i := range s.unread {
		s.log[i].undoable = false // its rows were lost with the file
	}
	s.unread = 0
	for i := range s.log {
		if err := s.log[i].save(statements); err != nil {
			return err
		}
	}
	if _, err := tx.Exec("INSERT INTO file VALUES (1, ?, ?, nullif(?, 0))", s.identity, s.revision, s.current); err != nil {
		return err
	}
	if len(s.log) == 0 {
		first, err := addStep(tx, savedStep{label: "Tournament created"})
		s.log = stepLog{first}
		return err
	}
	_, err := tx.Exec("UPDATE steps SET redo = nullif(?, 0) WHERE id = ?", s.redo, s.current)
	return err
}
