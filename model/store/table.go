package store

import (
	"bytes"
	"database/sql"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"wallchart/model"
)

// A mapping says how one table holds a part of the model, as rows of type R.
type mapping[R any] struct {
	name string
	// keys is how many of the first columns make the primary key.
	keys    int
	columns func(*R) []column
	// list emits the rows of t. To save time it may skip rows that are the same in other,
	// but then it must also skip them when t and other are swapped.
	list func(t, other *model.Tournament, emit func(R))
	// place puts a loaded row in t, or returns false if it does not fit there.
	place func(t *model.Tournament, row *R) bool
}

// appendAt adds a loaded value to a list, and reports whether that put it at position n.
func appendAt[T any](list *[]T, n int, value T) bool {
	*list = append(*list, value)
	return n == len(*list)
}

// A table is a mapping with its row type hidden.
type table struct {
	name    string
	keys    int
	columns []string
	// blank is the row of zero values, which the history omits.
	blank []cell
	// each visits the rows that list emits. It reuses the slice that it passes to visit.
	each func(t, other *model.Tournament, visit func([]cell))
	load func(tx *sql.Tx, t *model.Tournament) error
}

func (m mapping[R]) table() *table {
	tb := &table{name: m.name, keys: m.keys, each: m.each}
	for _, c := range m.columns(new(R)) {
		tb.columns = append(tb.columns, c.name)
		tb.blank = append(tb.blank, c.get())
	}
	order := slices.Clone(tb.columns[:m.keys])
	if slices.Contains(tb.columns, "position") {
		order[m.keys-1] = "position" // a list loads in its own order, even if its key is an ID
	}
	query := fmt.Sprintf("SELECT %s FROM %s ORDER BY %s",
		strings.Join(tb.columns, ", "), m.name, strings.Join(order, ", "))
	tb.load = func(tx *sql.Tx, t *model.Tournament) error { return m.load(tx, query, t) }
	return tb
}

func (m mapping[R]) each(t, other *model.Tournament, visit func([]cell)) {
	var current R
	columns := m.columns(&current)
	cells := make([]cell, len(columns))
	m.list(t, other, func(row R) {
		current = row
		for i, c := range columns {
			cells[i] = c.get()
		}
		visit(cells)
	})
}

func (tb *table) rows(t, other *model.Tournament) (rows [][]cell) {
	if t != nil {
		tb.each(t, other, func(row []cell) { rows = append(rows, slices.Clone(row)) })
	}
	return rows
}

// insertAll writes a whole tournament a row at a time, since the largest would
// not fit in memory as changes.
func insertAll(tx *sql.Tx, t *model.Tournament) error {
	b := newBatch(tx)
	for _, tb := range tables {
		query := tb.insertQuery()
		tb.each(t, nil, func(row []cell) { b.exec(query, row...) })
	}
	return b.err
}

func (tb *table) insertQuery() string {
	marks := strings.Repeat(", ?", len(tb.columns)-1)
	return fmt.Sprintf("INSERT INTO %s (%s) VALUES (?%s)", tb.name, strings.Join(tb.columns, ", "), marks)
}

func (m mapping[R]) load(tx *sql.Tx, query string, t *model.Tournament) error {
	var row R
	columns := m.columns(&row)
	targets := make([]any, len(columns))
	for i := range columns {
		targets[i] = &columns[i]
	}
	return eachRow(tx, query, nil, targets, func() error {
		if !m.place(t, &row) {
			return damage{fmt.Errorf("a row of %s belongs nowhere", m.name)}
		}
		return nil
	})
}

// tables hold the whole tournament. Each comes after those it refers to.
var tables = []*table{
	tournamentTable, settingsTable, spreadCapsTable, roundSheetsTable, timetableTable, logoTable,
	divisionsTable, stagesTable, playersTable, roundsOffTable, adjustmentsTable,
	roundsTable, groupMembersTable, levelsTable, levelPlacesTable, tiesTable, boardsTable, gamesTable,
	prizesTable, reservesTable, itemsTable, paymentsTable, responsesTable, contactsTable,
}

// tableNamed returns nil if there is no such table.
func tableNamed(name string) *table {
	for _, tb := range tables {
		if tb.name == name {
			return tb
		}
	}
	return nil
}

// loadTournament reads and checks the whole tournament.
func loadTournament(tx *sql.Tx) (*model.Tournament, error) {
	t := &model.Tournament{}
	for _, tb := range tables {
		if err := tb.load(tx, t); err != nil {
			return nil, err
		}
	}
	t = t.WithDivisions(t.Divisions) // sets each division's pointer to its tournament
	if err := t.Validate(); err != nil {
		return nil, damage{err}
	}
	return t, nil
}

// A cell is what SQLite holds in one column of one row: nil, an int64, a float64,
// a string or a []byte.
type cell = any

func sameCell(a, b cell) bool {
	if blob, ok := a.([]byte); ok {
		other, ok := b.([]byte)
		return ok && bytes.Equal(blob, other)
	}
	return a == b
}

// A column ties a column of a table to a field, for both saving and loading.
type column struct {
	name  string
	field reflect.Value
	// optional marks a reference whose 0 is saved as NULL.
	optional bool
}

func col[T ~int | ~int64 | ~float64 | ~string | ~bool | ~[]byte](name string, field *T) column {
	return column{name: name, field: reflect.ValueOf(field).Elem()}
}

func optional[T ~int](name string, field *T) column {
	c := col(name, field)
	c.optional = true
	return c
}

func (c column) get() cell {
	switch kind := c.field.Kind(); {
	case c.optional && c.field.IsZero():
		return nil
	case kind == reflect.String:
		return c.field.String()
	case kind == reflect.Slice:
		return c.field.Bytes()
	case kind == reflect.Float64:
		return c.field.Float()
	case kind != reflect.Bool:
		return c.field.Int()
	case c.field.Bool():
		return int64(1)
	}
	return int64(0)
}

// Scan sets the field from a cell, and refuses one of the wrong type.
func (c *column) Scan(value cell) error {
	kind := c.field.Kind()
	switch v := value.(type) {
	case nil:
		if c.optional {
			c.field.SetZero()
			return nil
		}
	case int64:
		if c.field.CanInt() {
			c.field.SetInt(v)
			return nil
		}
		if kind == reflect.Bool && (v == 0 || v == 1) {
			c.field.SetBool(v == 1)
			return nil
		}
	case float64:
		if kind == reflect.Float64 {
			c.field.SetFloat(v)
			return nil
		}
	case string:
		if kind == reflect.String {
			c.field.SetString(v)
			return nil
		}
	case []byte:
		if kind == reflect.Slice {
			c.field.SetBytes(bytes.Clone(v))
			return nil
		}
	}
	return damage{fmt.Errorf("the column %s holds a value of the wrong kind", c.name)}
}
