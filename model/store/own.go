package store

import (
	"database/sql"
	"fmt"
	"slices"
)

// OwnUndoLabel names the step that UndoOwn would try to take back, or is empty. It reads no file.
func (f *File) OwnUndoLabel(author Author) string { return f.state.Load().ownUndo(author).label }

// OwnRedoLabel names the step that RedoOwn would try to make again, or is empty. It reads no file.
func (f *File) OwnRedoLabel(author Author) string { return f.state.Load().ownRedo(author).label }

// UndoOwn takes back an author's last step and returns its label. Where nobody
// else has made a step it is Undo. Otherwise it adds a step that reverses that
// one and leaves the rest, or refuses, naming a later step that depends on it.
func (f *File) UndoOwn(author Author) (label string, err error) {
	return f.moveOwn("undo", author, (*state).ownUndo)
}

// RedoOwn makes again the step that an author last took back, unless they have
// made another since, and returns its label. It refuses as UndoOwn does.
func (f *File) RedoOwn(author Author) (label string, err error) {
	return f.moveOwn("redo", author, (*state).ownRedo)
}

// An ownMove is an undo or a redo of one step, or zero if there is none to make.
type ownMove struct {
	step  StepID
	label string
}

func (f *File) moveOwn(verb string, author Author, choose func(*state, Author) ownMove) (string, error) {
	move := choose(f.state.Load(), author)
	err := f.write(func(tx *sql.Tx, s *state) error {
		switch {
		case choose(s, author) != move:
			return overtaken(verb)
		case move.step == 0:
			return nothingTo(verb)
		case move.step == s.redo:
			return s.goTo(tx, s.redo)
		case move.step == s.current && s.log.step(s.current).reverses == 0 && s.log.allBy(author):
			return s.goTo(tx, s.parent)
		}
		return s.reverse(tx, verb, move)
	})
	if err != nil {
		return "", err
	}
	return move.label, nil
}

func (l stepLog) allBy(author Author) bool {
	return !slices.ContainsFunc(l, func(e entry) bool { return e.undoable && e.author != author })
}

// isUndo tells a step that takes back a change from one that takes back an undo.
func (l stepLog) isUndo(e *entry) bool { return e.reverses != 0 && !l.isUndo(l.step(e.reverses)) }

// inEffect yields the steps that led to the current one, latest first, as far back as undo goes.
func (s *state) inEffect(yield func(*entry) bool) {
	for id := s.current; id != 0 && s.log.step(id).undoable && yield(s.log.step(id)); {
		id = s.log.step(id).parent
	}
}

func (s *state) ownUndo(author Author) ownMove {
	undone := map[StepID]bool{}
	for e := range s.inEffect {
		switch {
		case e.author != author || undone[e.id]:
		case s.log.isUndo(e):
			undone[e.reverses] = true
		default:
			return ownMove{e.id, e.label}
		}
	}
	return ownMove{}
}

func (s *state) ownRedo(author Author) ownMove {
	if s.redo != 0 {
		if next := s.log.step(s.redo); next.author == author && !s.log.isUndo(next) {
			return ownMove{next.id, next.label}
		}
	}
	redone := map[StepID]bool{}
	for e := range s.inEffect {
		switch {
		case e.author != author || redone[e.id]:
		case e.reverses == 0:
			return ownMove{}
		case s.log.isUndo(e):
			return ownMove{e.id, s.log.step(e.reverses).label}
		default:
			redone[e.reverses] = true
		}
	}
	return ownMove{}
}

// reverse adds a step that takes back an earlier one and leaves all since.
func (s *state) reverse(tx *sql.Tx, verb string, move ownMove) error {
	if err := s.readWholeLog(tx); err != nil {
		return err
	}
	target := s.log.step(move.step)
	rows, err := decodeRows(target.rows)
	if err != nil {
		return err
	}
	cannot := func(why string) error {
		return refusal{fmt.Errorf("there is no way to %s “%s” alone: %s. Make the change by hand, or go back in the history", verb, move.label, why)}
	}
	later, err := s.dependant(target.id, rows)
	if err != nil {
		return err
	}
	if later != nil {
		return cannot(fmt.Sprintf("“%s”, by %s, came after it and depends on it", later.label, later.author))
	}
	rows = inverse(rows)
	before := s.tournament
	if err = apply(tx, rows); err == nil {
		s.tournament, err = loadTournament(tx)
	}
	if kindOf(err) == Damaged {
		return cannot("what others have changed since would no longer fit")
	}
	if err != nil {
		return err
	}
	step := entry{reverses: target.id, author: target.author, label: move.label, changes: describe(before, s.tournament)}
	if !s.log.isUndo(target) {
		step.label = "Undo: " + step.label
	}
	return s.record(tx, step, rows)
}

// dependant returns the latest step in effect that builds on the rows of an earlier one, or nil.
func (s *state) dependant(earlier StepID, rows []rowChange) (*entry, error) {
	touched := footprintOf(rows)
	cancelled := map[StepID]bool{}
	for e := range s.inEffect {
		switch {
		case e.id == earlier:
			return nil, nil
		case cancelled[e.id]:
		case e.reverses > earlier:
			cancelled[e.reverses] = true
		default:
			later, err := decodeRows(e.rows)
			if err != nil || slices.ContainsFunc(later, touched.meets) {
				return e, err
			}
		}
	}
	return nil, errBrokenHistory
}
