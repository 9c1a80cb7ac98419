package store

import (
	"database/sql"
	"errors"
	"slices"
	"time"
)

// StepID identifies a step within its file. Later steps have higher IDs.
type StepID int64

// Author is who made a step, in words for the history, such as "second desk".
type Author string

const (
	// Desk is the director, in the window or by a command.
	Desk Author = ""
	// Anyone stands for every author in Undo and Redo. Nobody can type it as a name.
	Anyone Author = "\x00anyone"
)

// String names the author in a sentence.
func (a Author) String() string {
	if a == Desk {
		return "the desk"
	}
	return string(a)
}

// Step is one saved change. The first is the file's creation. Steps form a tree:
// an edit after an undo starts a new branch, and the old one is kept.
type Step struct {
	ID     StepID
	At     time.Time
	Label  string
	Author Author
	// Current marks the step that the tournament stands at, Undone one that is not
	// in effect, and Reachable one that ReturnTo accepts: any since an upgrade
	// from format 1, or since a rescue that lost the older steps' rows.
	Current, Undone, Reachable bool
}

// Change is part of a step in a director's words, such as "A, round 3, table 7",
// "Ann v Ben" and "Ann 400–390 Ben". Old is empty for something added, and New
// for something removed.
type Change struct{ Subject, Old, New string }

var (
	errNoSuchStep  = refuse("that step is not in this tournament's history")
	errUnreachable = refuse("that step is from before the file was upgraded or rescued, " +
		"so it can be read but not returned to")
)

// History returns every step, newest first.
func (f *File) History() ([]Step, error) {
	s, err := f.latest()
	if err != nil {
		return nil, err
	}
	steps := make([]Step, 0, len(s.log))
	inEffect, reachable := s.current, true
	for _, e := range slices.Backward(s.log) {
		at, err := parseTime(e.at)
		if err != nil {
			return nil, diagnose(s.path, err)
		}
		steps = append(steps, Step{
			ID: e.id, At: at, Label: e.label, Author: e.author,
			Current: e.id == s.current, Undone: e.id != inEffect, Reachable: reachable,
		})
		if e.id == inEffect {
			inEffect = e.parent
		}
		reachable = reachable && e.undoable
	}
	return steps, nil
}

// Changes returns what a step changed, worded as things stood at the time.
func (f *File) Changes(id StepID) ([]Change, error) {
	s, err := f.latest()
	if err != nil {
		return nil, err
	}
	if id < 1 || id > s.newest {
		return nil, errNoSuchStep.error
	}
	return slices.Clone(s.log.step(id).changes), nil
}

// ReturnTo puts the tournament as it was just after a step, on any branch. No
// step is lost, so the director can come back the same way.
func (f *File) ReturnTo(id StepID) error {
	return f.write(func(tx *sql.Tx, s *state) error {
		if id < 1 || id > s.newest {
			return errNoSuchStep
		}
		return s.goTo(tx, id)
	})
}

// goTo makes target the current step, by undoing and redoing the steps between. It adds none.
func (s *state) goTo(tx *sql.Tx, target StepID) error {
	if target == s.current {
		return nil
	}
	back, forward, err := route(tx, s.current, target)
	if err != nil {
		return err
	}
	for i, id := range append(back, forward...) {
		rows, err := loadStepRows(tx, id)
		if err != nil {
			return err
		}
		if i < len(back) {
			rows = inverse(rows)
		}
		if err := apply(tx, rows); err != nil {
			return err
		}
		// Redo follows the branch last travelled.
		const markRedo = "UPDATE steps SET redo = ?1 WHERE id = (SELECT parent FROM steps WHERE id = ?1)"
		if _, err := tx.Exec(markRedo, id); err != nil {
			return err
		}
	}
	if s.tournament, err = loadTournament(tx); err != nil {
		return err
	}
	return setCurrent(tx, target)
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
		const query = "SELECT coalesce(parent, 0), undoable FROM steps WHERE id = ?"
		err := tx.QueryRow(query, *later).Scan(&parent, &undoable)
		switch {
		case errors.Is(err, sql.ErrNoRows), err == nil && parent >= *later:
			return nil, nil, errBrokenHistory
		case err != nil:
			return nil, nil, err
		case !undoable:
			return nil, nil, errUnreachable
		}
		*steps, *later = append(*steps, *later), parent
	}
	slices.Reverse(forward)
	return back, forward, nil
}
