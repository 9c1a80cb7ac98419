package store

import (
	"database/sql"
	"errors"
)

// UndoLabel names the step that Undo would take back, or is empty. It reads no file.
func (f *File) UndoLabel() string { return f.state.Load().undoLabel }

// RedoLabel names the step that Redo would make again, or is empty. It reads no file.
func (f *File) RedoLabel() string { return f.state.Load().redoLabel }

// Undo takes back the current step and returns its label. It refuses once if
// another program has just changed the file, so that it never takes back a step
// other than the one UndoLabel named.
func (f *File) Undo() (label string, err error) {
	return f.move("undo", func(h head) (StepID, string) { return h.parent, h.undoLabel })
}

// Redo makes again the step last undone from here and returns its label.
func (f *File) Redo() (label string, err error) {
	return f.move("redo", func(h head) (StepID, string) { return h.redo, h.redoLabel })
}

func (f *File) move(verb string, choose func(head) (StepID, string)) (string, error) {
	seen := f.state.Load().head
	target, label := choose(seen)
	err := f.write(func(tx *sql.Tx, s *state) error {
		if latest, _ := choose(s.head); s.current != seen.current || latest != target {
			return overtaken(verb)
		}
		if target == 0 {
			return nothingTo(verb)
		}
		return s.goTo(tx, target)
	})
	if err != nil {
		return "", err
	}
	return label, nil
}

func overtaken(verb string) error {
	return refusal{errors.New("another program has just changed the tournament: look at what it did, then " + verb + " again")}
}

func nothingTo(verb string) error { return refusal{errors.New("there is nothing to " + verb)} }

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
		if _, err := tx.Exec("UPDATE steps SET redo = ?1 WHERE id = (SELECT parent FROM steps WHERE id = ?1)", id); err != nil {
			return err
		}
	}
	if s.tournament, err = loadTournament(tx); err != nil {
		return err
	}
	return setCurrent(tx, target)
}
