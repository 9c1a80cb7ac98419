package store

import (
	"database/sql"
	"fmt"
	"slices"
)

// Undo takes back an author's last step and returns its label. With Anyone, that
// is the last step of all.
//
// It goes back in the history if no other author has made a step. Otherwise it
// adds a step that reverses the old one, so that the others' steps stay and Redo
// still works after their next. It refuses if a later step depends on the old
// one, or if another program has just changed which step UndoLabel names.
func (f *File) Undo(author Author) (label string, err error) { return f.move(undo, author) }

// Redo makes again the step that an author last took back, unless they have made
// another since, and returns its label. It refuses as Undo does.
func (f *File) Redo(author Author) (label string, err error) { return f.move(redo, author) }

// UndoLabel names the step that Undo would take back, or is empty. It reads no file.
func (f *File) UndoLabel(author Author) string { return f.state.Load().nextMove(undo, author).label }

// RedoLabel names the step that Redo would make again, or is empty. It reads no file.
func (f *File) RedoLabel(author Author) string { return f.state.Load().nextMove(redo, author).label }

type direction string

const undo, redo direction = "undo", "redo"

// A move is the step that an undo or a redo acts on. It is zero if there is none.
type move struct {
	step  StepID
	label string
}

func (f *File) move(way direction, author Author) (string, error) {
	m := f.state.Load().nextMove(way, author)
	err := f.write(func(tx *sql.Tx, s *state) error {
		switch {
		case s.nextMove(way, author) != m:
			return refuse("another program has just changed the tournament: look at what it did, then %s again", way)
		case m.step == 0:
			return refuse("there is nothing to %s", way)
		case m.step == s.redo:
			return s.goTo(tx, m.step)
		case m.step == s.current && s.log.allBy(author):
			return s.goTo(tx, s.log.step(m.step).parent)
		}
		return s.reverse(tx, way, m)
	})
	if err != nil {
		return "", err
	}
	return m.label, nil
}

// nextMove chooses among an author's steps that have not been reversed. An undo
// acts on their latest change. A redo acts on the step that the history last went
// back from, or else on their latest undo step since they made a new change.
// For Anyone, an undo step is a change like any other.
func (s *state) nextMove(way direction, author Author) move {
	isUndo := func(e *savedStep) bool { return author != Anyone && s.log.isUndo(e) }
	if way == redo && s.redo != 0 {
		if e := s.log.step(s.redo); e.by(author) && !isUndo(e) {
			return move{e.id, e.label}
		}
	}
	reversed := map[StepID]bool{}
	for e := range s.inEffect {
		if !e.by(author) {
			continue
		}
		switch {
		case way == redo && e.reverses == 0:
			return move{}
		case reversed[e.id]:
		case way == undo && !isUndo(e):
			return move{e.id, e.label}
		case way == redo && isUndo(e):
			return move{e.id, s.log.step(e.reverses).label}
		}
		reversed[e.reverses] = true
	}
	return move{}
}

// inEffect yields the steps that led to the current one, latest first, as far back as undo goes.
func (s *state) inEffect(yield func(*savedStep) bool) {
	for id := s.current; id != 0; id = s.log.step(id).parent {
		if e := s.log.step(id); !e.undoable || !yield(e) {
			return
		}
	}
}

func (e *savedStep) by(author Author) bool { return author == Anyone || e.author == author }

func (l stepLog) allBy(author Author) bool {
	return !slices.ContainsFunc(l, func(e savedStep) bool { return e.undoable && !e.by(author) })
}

// isUndo reports whether e reverses a change. A step that reverses an undo is a change again.
func (l stepLog) isUndo(e *savedStep) bool { return e.reverses != 0 && !l.isUndo(l.step(e.reverses)) }

// reverse adds a step that takes back an earlier one and leaves all those since.
func (s *state) reverse(tx *sql.Tx, way direction, m move) error {
	cannot := func(why string) error {
		return refuse("there is no way to %s “%s” alone: %s. Make the change by hand, or go back in the history",
			way, m.label, why)
	}
	rows, err := loadStepRows(tx, m.step)
	if err != nil {
		return err
	}
	later, err := s.dependant(tx, m.step, rows)
	if err != nil {
		return err
	}
	if later != nil {
		return cannot(fmt.Sprintf("“%s”, by %s, came after it and depends on it", later.label, later.author))
	}
	before, target, rows := s.tournament, s.log.step(m.step), inverse(rows)
	err = apply(tx, rows)
	if err == nil {
		s.tournament, err = loadTournament(tx)
	}
	if kindOf(err) == Damaged {
		return cannot("what others have changed since would no longer fit")
	}
	if err != nil {
		return err
	}
	step := savedStep{reverses: m.step, author: target.author, label: m.label, changes: describe(before, s.tournament)}
	if way == undo {
		step.label = "Undo: " + step.label
	}
	return s.record(tx, step, rows)
}

// dependant returns the latest step in effect that builds on the rows of an earlier
// one, or nil. A step and its reversal cancel out if both came after the earlier one.
func (s *state) dependant(tx *sql.Tx, earlier StepID, rows []rowChange) (*savedStep, error) {
	buildsOnRows := buildsOn(rows)
	cancelled := map[StepID]bool{}
	for e := range s.inEffect {
		switch {
		case e.id == earlier:
			return nil, nil
		case cancelled[e.id]:
		case e.reverses > earlier:
			cancelled[e.reverses] = true
		default:
			later, err := loadStepRows(tx, e.id)
			if err != nil || slices.ContainsFunc(later, buildsOnRows) {
				return e, err
			}
		}
	}
	return nil, errBrokenHistory
}

// buildsOn returns a test of whether a later change depends on rows. It does if it
// pairs a round in a division of theirs, since the draw may have read them, or if
// it changes one of them. Only a player's columns count as separate from each other.
func buildsOn(rows []rowChange) func(later rowChange) bool {
	type rowName struct {
		table *table
		key   rowKey
	}
	changed, divisions := map[rowName]rowChange{}, map[int64]bool{}
	for _, row := range rows {
		changed[rowName{row.table, row.key}] = row
		if row.table.columns[0] == "division" {
			divisions[row.key[0]] = true
		}
	}
	return func(later rowChange) bool {
		if later.table == roundsTable && divisions[later.key[0]] {
			return true
		}
		row, same := changed[rowName{later.table, later.key}]
		if !same || later.table != playersTable || !row.alters() || !later.alters() {
			return same
		}
		for name := range later.new {
			if _, both := row.new[name]; both {
				return true
			}
		}
		return false
	}
}
