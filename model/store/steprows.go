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

func decodeRows(rows []savedRow) ([]rowChange, error) {
	changes := make([]rowChange, len(rows))
	for i, row := range rows {
		c := &changes[i]
		var tableErr, oldErr, newErr error
		c.table, tableErr = tableNamed(row.table)
		c.old, oldErr = decodeCells(row.old)
		c.new, newErr = decodeCells(row.new)
		if errors.Join(tableErr, oldErr, newErr, json.Unmarshal([]byte(row.key), &c.key)) != nil {
			return nil, errBrokenHistory
		}
	}
	return changes, nil
}

func saveStepRows(statements batch, step StepID, rows []savedRow) error {
	for i, row := range rows {
		const insert = "INSERT INTO step_rows (step, position, table_name, row_key, old, new) VALUES (?, ?, ?, ?, ?, ?)"
		if _, err := statements.exec(insert, step, i+1, row.table, row.key, row.old, row.new); err != nil {
			return err
		}
	}
	return nil
}

func eachSavedRow(tx *sql.Tx, first, last StepID, visit func(StepID, savedRow)) error {
	var step StepID
	var row savedRow
	const query = "SELECT step, table_name, row_key, old, new FROM step_rows WHERE step BETWEEN ? AND ? ORDER BY step, position"
	return eachRow(tx, query, []any{first, last}, []any{&step, &row.table, &row.key, &row.old, &row.new}, func() error {
		visit(step, row)
		return nil
	})
}

func loadStepRows(tx *sql.Tx, step StepID) ([]rowChange, error) {
	var rows []savedRow
	if err := eachSavedRow(tx, step, step, func(_ StepID, row savedRow) { rows = append(rows, row) }); err != nil {
		return nil, err
	}
	return decodeRows(rows)
}
