package store

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
)

// A mapping says how one table holds a part of the model, as rows of type R.
type mapping[R any] struct {
	name string
	// keys is how many of the first columns make the primary key.
	keys int
	// order is the order of loading, where it is not the key's.
	order   string
	columns func(*R) []column
	// list emits the rows of t. It may leave out those that other has unchanged,
	// provided it would leave them out of other too.
	list func(t, other *model.Tournament, emit func(R))
	// place puts a loaded row in t, and reports whether it has a place there.
	place func(t *model.Tournament, row *R) bool
}

// A table is a mapping with its row type hidden.
type table struct {
	name    string
	keys    int
	columns []string
	// blank is the row of zero values, which the history leaves unsaid.
	blank []cell
	// each visits the rows that list emits. It reuses the row it gives.
	each func(t, other *model.Tournament, visit func([]cell))
	load func(tx *sql.Tx, t *model.Tournament) error
}

func (m mapping[R]) table() *table {
	tb := &table{name: m.name, keys: m.keys, each: m.each}
	for _, c := range m.columns(new(R)) {
		tb.columns = append(tb.columns, c.name)
		tb.blank = append(tb.blank, c.get())
	}
	if m.order == "" {
		m.order = strings.Join(tb.columns[:m.keys], ", ")
	}
	query := fmt.Sprintf("SELECT %s FROM %s ORDER BY %s", strings.Join(tb.columns, ", "), m.name, m.order)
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
func insertAll(tx *sql.Tx, t *model.Tournament) (err error) {
	statements := newBatch(tx)
	for _, tb := range tables {
		query := tb.insertion()
		tb.each(t, nil, func(row []cell) {
			if err == nil {
				_, err = statements.exec(query, row...)
			}
		})
	}
	return err
}

func (tb *table) insertion() string {
	return fmt.Sprintf("INSERT INTO %s (%s) VALUES (?%s)", tb.name, strings.Join(tb.columns, ", "), strings.Repeat(", ?", len(tb.columns)-1))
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
	tournamentTable.table(),
	settingsTable.table(),
	spreadCapsTable.table(),
	roundSheetsTable.table(),
	timetableTable.table(),
	logoTable.table(),
	divisionsTable.table(),
	stagesTable.table(),
	playersTable.table(),
	roundsOffTable.table(),
	adjustmentsTable.table(),
	roundsTable.table(),
	groupMembersTable.table(),
	levelsTable.table(),
	levelPlacesTable.table(),
	tiesTable.table(),
	boardsTable.table(),
	gamesTable.table(),
	prizesTable.table(),
}

func tableNamed(name string) (*table, error) {
	for _, tb := range tables {
		if tb.name == name {
			return tb, nil
		}
	}
	return nil, damage{errors.New("the history names an unknown table")}
}

// loadTournament reads and checks the whole tournament.
func loadTournament(tx *sql.Tx) (*model.Tournament, error) {
	t := &model.Tournament{}
	for _, tb := range tables {
		if err := tb.load(tx, t); err != nil {
			return nil, err
		}
	}
	t = t.Clone() // ties each division to its tournament
	if err := t.Validate(); err != nil {
		return nil, damage{err}
	}
	return t, nil
}
