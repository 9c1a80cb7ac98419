package store

import (
	"cmp"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"time"
	"unicode/utf8"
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

// withNewSteps returns l with the steps that the file has gained, without their changes
// and rows. It only appends, so others who hold l are not affected.
func (l stepLog) withNewSteps(tx *sql.Tx) (stepLog, error) {
	var e savedStep
	const query = `SELECT id, coalesce(parent, 0), coalesce(reverses, 0), undoable, token, at, label, author
		FROM steps WHERE id > ? ORDER BY id`
	fields := []any{&e.id, &e.parent, &e.reverses, &e.undoable, &e.token, &e.at, &e.label, &e.author}
	err := eachRow(tx, query, []any{len(l)}, fields, func() error {
		l = append(l, e)
		if e.id != StepID(len(l)) || max(e.parent, e.reverses) >= e.id || min(e.parent, e.reverses) < 0 {
			return errBrokenHistory
		}
		return nil
	})
	return l, err
}

// readDetails fills in the changes and rows of some steps, which no other goroutine may hold yet.
func (l stepLog) readDetails(tx *sql.Tx, first, last StepID) error {
	var id StepID
	var c Change
	const query = "SELECT step, subject, old, new FROM step_changes WHERE step BETWEEN ? AND ? ORDER BY step, position"
	err := eachRow(tx, query, []any{first, last}, []any{&id, &c.Subject, &c.Old, &c.New}, func() error {
		l.step(id).changes = append(l.step(id).changes, c)
		return nil
	})
	if err != nil {
		return err
	}
	return eachSavedRow(tx, first, last, func(id StepID, row savedRow) error {
		l.step(id).rows = append(l.step(id).rows, row)
		return nil
	})
}

// readWholeLog reads the details that opening the file skipped.
func (s *state) readWholeLog(tx *sql.Tx) error {
	unread := s.unread
	if unread == 0 {
		return nil
	}
	s.log, s.unread = slices.Clone(s.log), 0
	return s.log.readDetails(tx, 1, unread)
}

// save writes a step, and makes it the one that Redo goes to from its parent.
func (e *savedStep) save(b *batch) {
	b.exec(`INSERT INTO steps (id, parent, reverses, undoable, token, at, label, author)
		VALUES (?, nullif(?, 0), nullif(?, 0), ?, ?, ?, ?, ?)`,
		e.id, e.parent, e.reverses, e.undoable, e.token, e.at, e.label, e.author)
	b.exec("UPDATE steps SET redo = ? WHERE id = ?", e.id, e.parent)
	for i, c := range e.changes {
		b.exec("INSERT INTO step_changes (step, position, subject, old, new) VALUES (?, ?, ?, ?, ?)",
			e.id, i+1, c.Subject, c.Old, c.New)
	}
	saveStepRows(b, e.id, e.rows)
}

// record adds a step that can be undone, for rows that have been applied. It leaves out the contact details.
func (s *state) record(tx *sql.Tx, step savedStep, rows []rowChange) (err error) {
	rows = slices.DeleteFunc(rows, func(row rowChange) bool { return row.table == contactsTable })
	if step.rows, err = encodeRows(rows); err != nil {
		return err
	}
	step.undoable = true
	step, err = addStep(tx, step)
	s.log = append(s.log, step)
	return err
}

// addStep saves e after the current step and makes it current. It returns e with
// its place and time filled in.
func addStep(tx *sql.Tx, e savedStep) (savedStep, error) {
	const place = "SELECT coalesce(current_step, 0), (SELECT coalesce(max(id), 0) + 1 FROM steps) FROM file"
	if err := oneRow(tx, place, &e.parent, &e.id); err != nil {
		return e, err
	}
	e.token, e.at, e.label = newToken(), formatTime(time.Now()), cmp.Or(e.label, "Change")
	b := newBatch(tx)
	e.save(b)
	if b.err != nil {
		return e, b.err
	}
	return e, setCurrent(tx, e.id)
}

func newToken() string { return rand.Text()[:10] }

func setCurrent(tx *sql.Tx, id StepID) error {
	_, err := tx.Exec("UPDATE file SET current_step = ?, revision = revision + 1", id)
	return err
}

// saveHistory writes the log, and where s stands in it, to a file that has none.
func (s *state) saveHistory(tx *sql.Tx) error {
	s.log = slices.Clone(s.log)
	for i := range s.unread {
		s.log[i].undoable = false // its rows were lost with the file
	}
	s.unread = 0
	b := newBatch(tx)
	for i := range s.log {
		s.log[i].save(b)
	}
	b.exec("INSERT INTO file VALUES (1, ?, ?, nullif(?, 0))", s.identity, s.revision, s.current)
	b.exec("UPDATE steps SET redo = nullif(?, 0) WHERE id = ?", s.redo, s.current)
	if b.err != nil || len(s.log) > 0 {
		return b.err
	}
	first, err := addStep(tx, savedStep{label: "Tournament created"})
	s.log = stepLog{first}
	return err
}

// encodedBytes is the JSON form of a picture, or of text that is not valid UTF-8.
type encodedBytes struct {
	Blob []byte `json:"blob,omitempty"`
	Text []byte `json:"text,omitempty"`
}

// encode returns the cells as a JSON object, or NULL for a row that is not there.
func (c cells) encode() (sql.NullString, error) {
	if c == nil {
		return sql.NullString{}, nil
	}
	safe := maps.Clone(c)
	for name, value := range c {
		if blob, ok := value.([]byte); ok {
			safe[name] = encodedBytes{Blob: blob}
		} else if text, ok := value.(string); ok && !utf8.ValidString(text) {
			safe[name] = encodedBytes{Text: []byte(text)}
		}
	}
	data, err := json.Marshal(safe)
	return sql.NullString{String: string(data), Valid: true}, err
}

func decodeCells(encoded sql.NullString) (cells, error) {
	if !encoded.Valid {
		return nil, nil
	}
	var values map[string]json.RawMessage
	err := json.Unmarshal([]byte(encoded.String), &values)
	decoded := make(cells, len(values))
	for name, raw := range values {
		if err == nil {
			decoded[name], err = decodeCell(raw)
		}
	}
	return decoded, err
}

func decodeCell(raw json.RawMessage) (cell, error) {
	switch raw[0] {
	case 'n':
		return nil, nil
	case '"':
		var text string
		err := json.Unmarshal(raw, &text)
		return text, err
	case '{':
		var encoded encodedBytes
		err := json.Unmarshal(raw, &encoded)
		if encoded.Text != nil {
			return string(encoded.Text), err
		}
		return encoded.Blob, err
	}
	if whole, err := json.Number(raw).Int64(); err == nil {
		return whole, nil
	}
	return json.Number(raw).Float64()
}

// A savedRow is a rowChange as the history holds it.
type savedRow struct {
	table, key string
	old, new   sql.NullString
}

func encodeRows(changes []rowChange) ([]savedRow, error) {
	rows := make([]savedRow, len(changes))
	for i, c := range changes {
		key, keyErr := json.Marshal(c.key[:c.table.keys])
		before, oldErr := c.old.encode()
		after, newErr := c.new.encode()
		if err := errors.Join(keyErr, oldErr, newErr); err != nil {
			return nil, err
		}
		rows[i] = savedRow{c.table.name, string(key), before, after}
	}
	return rows, nil
}

func saveStepRows(b *batch, step StepID, rows []savedRow) {
	for i, row := range rows {
		b.exec("INSERT INTO step_rows (step, position, table_name, row_key, old, new) VALUES (?, ?, ?, ?, ?, ?)",
			step, i+1, row.table, row.key, row.old, row.new)
	}
}

func eachSavedRow(tx *sql.Tx, first, last StepID, visit func(StepID, savedRow) error) error {
	var step StepID
	var row savedRow
	const query = `SELECT step, table_name, row_key, old, new FROM step_rows
		WHERE step BETWEEN ? AND ? ORDER BY step, position`
	return eachRow(tx, query, []any{first, last}, []any{&step, &row.table, &row.key, &row.old, &row.new}, func() error {
		return visit(step, row)
	})
}

func loadStepRows(tx *sql.Tx, step StepID) (changes []rowChange, err error) {
	err = eachSavedRow(tx, step, step, func(_ StepID, row savedRow) error {
		c := rowChange{table: tableNamed(row.table)}
		var oldErr, newErr error
		c.old, oldErr = decodeCells(row.old)
		c.new, newErr = decodeCells(row.new)
		if c.table == nil || errors.Join(oldErr, newErr, json.Unmarshal([]byte(row.key), &c.key)) != nil {
			return errBrokenHistory
		}
		changes = append(changes, c)
		return nil
	})
	return changes, err
}
