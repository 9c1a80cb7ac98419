package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"maps"
	"unicode/utf8"
)

// encodedBytes stands in JSON for a cell that a JSON string would spoil.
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
	var number int64
	err := json.Unmarshal(raw, &number)
	return number, err
}

func saveStepRows(tx *sql.Tx, step StepID, changes []rowChange) error {
	statements := newBatch(tx)
	for i, c := range changes {
		key, keyErr := json.Marshal(c.key[:c.table.keys])
		before, oldErr := c.old.encode()
		after, newErr := c.new.encode()
		if err := errors.Join(keyErr, oldErr, newErr); err != nil {
			return err
		}
		const insert = "INSERT INTO step_rows (step, position, table_name, row_key, old, new) VALUES (?, ?, ?, ?, ?, ?)"
		if _, err := statements.exec(insert, step, i+1, c.table.name, string(key), before, after); err != nil {
			return err
		}
	}
	return nil
}

func loadStepRows(tx *sql.Tx, step StepID) ([]rowChange, error) {
	var changes []rowChange
	var name, key string
	var before, after sql.NullString
	const query = "SELECT table_name, row_key, old, new FROM step_rows WHERE step = ? ORDER BY position"
	err := eachRow(tx, query, []any{step}, []any{&name, &key, &before, &after}, func() error {
		var c rowChange
		var tableErr, oldErr, newErr error
		c.table, tableErr = tableNamed(name)
		c.old, oldErr = decodeCells(before)
		c.new, newErr = decodeCells(after)
		if errors.Join(tableErr, oldErr, newErr, json.Unmarshal([]byte(key), &c.key)) != nil {
			return errBrokenHistory
		}
		changes = append(changes, c)
		return nil
	})
	return changes, err
}
