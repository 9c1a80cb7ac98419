package store

import (
	"cmp"
	"crypto/rand"
	"database/sql"
	"errors"
	"slices"
	"time"
)

// StepID identifies a step within its file. Later steps have higher IDs.
type StepID int64

// Step is one saved change. The first is the file's creation. Steps form a tree:
// an edit after an undo starts a new branch, and the old one is kept.
type Step struct {
	ID    StepID
	At    time.Time
	Label string
	// Current marks the step that the tournament stands at, Undone one that is not
	// in effect, and Reachable one that ReturnTo accepts: any since the last
	// upgrade of the file's format.
	Current, Undone, Reachable bool
}

// Change is part of a step in a director's words, such as "A, round 3, table 7",
// "Ann v Ben" and "Ann 400–390 Ben". Old is empty for something added, and New
// for something removed.
type Change struct{ Subject, Old, New string }

var errNoSuchStep = refusal{errors.New("that step is not in this tournament's history")}

// History returns every step, newest first.
func (f *File) History() ([]Step, error) {
	var steps []Step
	err := f.read(func(tx *sql.Tx, s *state) error {
		var step Step
		var parent StepID
		var at string
		var undoable bool
		inEffect, reachable := s.current, true
		const query = "SELECT id, coalesce(parent, 0), undoable, at, label FROM steps ORDER BY id DESC"
		return eachRow(tx, query, nil, []any{&step.ID, &parent, &undoable, &at, &step.Label}, func() (err error) {
			if step.At, err = parseTime(at); err != nil {
				return err
			}
			step.Current, step.Undone, step.Reachable = step.ID == s.current, step.ID != inEffect, reachable
			if !step.Undone {
				inEffect = parent
			}
			reachable = reachable && undoable
			steps = append(steps, step)
			return nil
		})
	})
	return steps, err
}

// Changes returns what a step changed, worded as things stood at the time.
func (f *File) Changes(id StepID) ([]Change, error) {
	var changes []Change
	err := f.read(func(tx *sql.Tx, s *state) error {
		if id < 1 || id > s.newest {
			return errNoSuchStep
		}
		var c Change
		const query = "SELECT subject, old, new FROM step_changes WHERE step = ? ORDER BY position"
		return eachRow(tx, query, []any{id}, []any{&c.Subject, &c.Old, &c.New}, func() error {
			changes = append(changes, c)
			return nil
		})
	})
	return changes, err
}

// addStep adds a step after the current one and makes it current.
func addStep(tx *sql.Tx, label string, undoable bool) (StepID, error) {
	var id StepID
	const insert = "INSERT INTO steps (parent, undoable, token, at, label) SELECT current_step, ?, ?, ?, ? FROM file RETURNING id"
	if err := tx.QueryRow(insert, undoable, rand.Text()[:10], formatTime(time.Now()), cmp.Or(label, "Change")).Scan(&id); err != nil {
		return 0, err
	}
	if _, err := tx.Exec("UPDATE steps SET redo = ? WHERE id = (SELECT current_step FROM file)", id); err != nil {
		return 0, err
	}
	return id, setCurrent(tx, id)
}

func setCurrent(tx *sql.Tx, id StepID) error {
	_, err := tx.Exec("UPDATE file SET current_step = ?, revision = revision + 1", id)
	return err
}

func recordStep(tx *sql.Tx, label string, rows []rowChange, changes []Change) error {
	id, err := addStep(tx, label, true)
	if err != nil {
		return err
	}
	statements := newBatch(tx)
	for i, c := range changes {
		const insert = "INSERT INTO step_changes (step, position, subject, old, new) VALUES (?, ?, ?, ?, ?)"
		if _, err := statements.exec(insert, id, i+1, c.Subject, c.Old, c.New); err != nil {
			return err
		}
	}
	return saveStepRows(tx, id, rows)
}

// route returns the steps to take back, and then those to make, to get from one
// step to another.
func route(tx *sql.Tx, from, to StepID) (back, forward []StepID, err error) {
	for from != to {
		later, steps := &from, &back
		if to > from {
			later, steps = &to, &forward
		}
		var parent StepID
		var undoable bool
		err := tx.QueryRow("SELECT coalesce(parent, 0), undoable FROM steps WHERE id = ?", *later).Scan(&parent, &undoable)
		switch {
		case errors.Is(err, sql.ErrNoRows), err == nil && parent >= *later:
			return nil, nil, errBrokenHistory
		case err != nil:
			return nil, nil, err
		case !undoable:
			return nil, nil, refusal{errors.New("that step is from before the file's format was upgraded, so it can be read but not returned to")}
		}
		*steps, *later = append(*steps, *later), parent
	}
	slices.Reverse(forward)
	return back, forward, nil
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
