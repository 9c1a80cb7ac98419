package store

import (
	"cmp"
	"database/sql"
	"slices"

	"wallchart/model"
	"wallchart/model/hall"
)

// Update changes a tournament. Holding the write lock, it gives edit a copy of the
// latest state, validates the result, and saves the rows that differ as a step of
// the history. An edit that changes nothing adds no step.
// If edit fails or panics nothing changes, and its error is returned as it is.
//
// An edit that pairs a round is preceded by a backup. The edit may call only
// those methods of f that return no error, and BackupProblem.
func (f *File) Update(label string, edit func(*model.Tournament) error) error {
	return f.UpdateAs(Desk, label, edit)
}

// UpdateAs is Update for a step by another author than the desk.
func (f *File) UpdateAs(author Author, label string, edit func(*model.Tournament) error) error {
	return f.UpdateAll(func(w *Writer) error {
		if err := w.Edit(edit); err != nil {
			return err
		}
		return w.EndStep(author, label)
	})
}

// UpdateHall changes the codes, inbox and settings, outside the history. It gives
// edit the latest tournament, to read only, and a copy of the hall to change.
func (f *File) UpdateHall(edit func(*model.Tournament, *hall.State) error) error {
	return f.UpdateAll(func(w *Writer) error { return edit(w.Tournament(), w.Hall()) })
}

// UpdateAll saves any number of steps and changes to the hall, all or nothing.
// It holds the write lock and treats an error from work as Update does.
func (f *File) UpdateAll(work func(*Writer) error) error {
	return f.write(func(tx *sql.Tx, s *state) error {
		w := &Writer{file: f, tx: tx, state: s, next: s.tournament}
		if err := work(w); err != nil || w.fault != nil {
			return cmp.Or[error](w.fault, refusal{err})
		}
		if w.hall == nil {
			return nil
		}
		return s.hall.save(tx, w.hall)
	})
}

// A Writer is the file during one UpdateAll. Changes to the tournament are saved only by EndStep.
type Writer struct {
	file  *File
	tx    *sql.Tx
	state *state
	next  *model.Tournament
	hall  *hall.State
	// fault is the first failure of the file itself, which ends the update whatever work returns.
	fault error
}

// Tournament returns the tournament with the changes so far, to read only.
func (w *Writer) Tournament() *model.Tournament { return w.next }

// Hall returns the hall, to change.
func (w *Writer) Hall() *hall.State {
	if w.hall == nil {
		w.hall = w.state.hall.Clone()
	}
	return w.hall
}

// Edit changes anything. It copies and validates the whole tournament.
func (w *Writer) Edit(edit func(*model.Tournament) error) error {
	next := w.next.Clone()
	if err := edit(next); err != nil {
		return err
	}
	if slices.ContainsFunc(next.Divisions, func(d *model.Division) bool { return d.Event() != next }) {
		next = next.Clone() // the edit brought in another tournament's divisions
	}
	if err := next.Validate(); err != nil {
		return err
	}
	w.next = next
	return nil
}

// SetGame changes one game's result, and does no work on the other rounds.
func (w *Writer) SetGame(f model.Fixture, g model.Game) error {
	next, err := w.next.WithGame(f, g)
	if err == nil {
		w.next = next
	}
	return err
}

// EndStep saves the changes since the last step, if there are any, as a step of the history.
func (w *Writer) EndStep(author Author, label string) error {
	s := w.state
	rows := diff(s.tournament, w.next)
	if len(rows) == 0 {
		w.next = s.tournament
		return nil
	}
	if label := backupLabel(s.tournament, w.next); label != "" {
		w.file.backUp(s.path, s.identity, label)
	}
	err := apply(w.tx, rows)
	if err == nil {
		changes := describe(s.tournament, w.next)
		s.tournament = w.next
		err = s.record(w.tx, savedStep{author: author, label: label, changes: changes}, rows)
	}
	w.fault = cmp.Or(w.fault, err)
	return err
}

// Answered reports whether a slip has been answered before.
func (w *Writer) Answered(id hall.SlipID) (answered bool) {
	err := w.tx.QueryRow("SELECT count(*) FROM answered_slips WHERE id = ?", id).Scan(&answered)
	w.fault = cmp.Or(w.fault, err)
	return answered
}

// NoteAnswered records for good that a slip has been answered.
func (w *Writer) NoteAnswered(id hall.SlipID) {
	_, err := w.tx.Exec("INSERT INTO answered_slips VALUES (?)", id)
	w.fault = cmp.Or(w.fault, err)
}
