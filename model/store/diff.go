package store

import (
	"cmp"
	"database/sql"
	"errors"
	"slices"
	"strings"

	"wallchart/model"
)

// A rowKey is a row's primary key, padded with zeros.
type rowKey [4]int64

// cells are some of a row's values by column name.
type cells map[string]cell

// A rowChange adds a row (old is nil), removes one (new is nil) or alters one.
// An added or removed row omits its blank cells, and an altered row its unchanged ones.
type rowChange struct {
	table    *table
	key      rowKey
	old, new cells
}

func (c rowChange) alters() bool { return c.old != nil && c.new != nil }

// diff returns the changes that turn from, which may be nil, into to. In this
// order, or reversed and inverted, they never break a foreign key.
func diff(from, to *model.Tournament) []rowChange {
	var changes, removals []rowChange
	for _, tb := range tables {
		oldRows := tb.rows(from, to)
		unmatched := make(map[rowKey][]cell, len(oldRows))
		for _, row := range oldRows {
			unmatched[tb.keyOf(row)] = row
		}
		for _, row := range tb.rows(to, from) {
			key := tb.keyOf(row)
			old, existed := unmatched[key]
			delete(unmatched, key)
			if !existed {
				changes = append(changes, rowChange{tb, key, nil, tb.cellsDiffering(row, tb.blank)})
			} else if !slices.EqualFunc(old, row, sameCell) {
				changes = append(changes, rowChange{tb, key, tb.cellsDiffering(old, row), tb.cellsDiffering(row, old)})
			}
		}
		for _, row := range oldRows {
			if key := tb.keyOf(row); unmatched[key] != nil {
				removals = append(removals, rowChange{tb, key, tb.cellsDiffering(row, tb.blank), nil})
			}
		}
	}
	slices.Reverse(removals)
	return append(changes, removals...)
}

func (tb *table) keyOf(row []cell) rowKey {
	var key rowKey
	for i := range tb.keys {
		key[i], _ = row[i].(int64)
	}
	return key
}

// cellsDiffering returns the cells of row, outside its key, that differ from other's.
func (tb *table) cellsDiffering(row, other []cell) cells {
	differing := cells{}
	for i := tb.keys; i < len(row); i++ {
		if !sameCell(row[i], other[i]) {
			differing[tb.columns[i]] = row[i]
		}
	}
	return differing
}

// inverse returns the changes that take these back.
func inverse(changes []rowChange) []rowChange {
	inverted := make([]rowChange, len(changes))
	for i, c := range changes {
		inverted[len(changes)-1-i] = rowChange{c.table, c.key, c.new, c.old}
	}
	return inverted
}

func apply(tx *sql.Tx, changes []rowChange) error {
	b := newBatch(tx)
	for _, c := range changes {
		query, args := c.statement()
		if affected := b.exec(query, args...); affected != 1 {
			return cmp.Or[error](b.err, damage{errors.New("a row of " + c.table.name + " is missing")})
		}
	}
	return nil
}

// statement takes its column names from the table, so that a damaged history cannot put text into SQL.
func (c rowChange) statement() (string, []any) {
	tb := c.table
	key := make([]any, tb.keys, len(tb.columns))
	for i := range key {
		key[i] = c.key[i]
	}
	if c.old == nil {
		args := key
		for i := tb.keys; i < len(tb.columns); i++ {
			value, given := c.new[tb.columns[i]]
			if !given {
				value = tb.blank[i]
			}
			args = append(args, value)
		}
		return tb.insertQuery(), args
	}
	where := " WHERE " + strings.Join(tb.columns[:tb.keys], " = ? AND ") + " = ?"
	if c.new == nil {
		return "DELETE FROM " + tb.name + where, key
	}
	var assignments []string
	var args []any
	for _, name := range tb.columns[tb.keys:] {
		if value, given := c.new[name]; given {
			assignments, args = append(assignments, name+" = ?"), append(args, value)
		}
	}
	return "UPDATE " + tb.name + " SET " + strings.Join(assignments, ", ") + where, append(args, key...)
}
