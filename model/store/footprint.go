package store

// A footprint is the rows that a step changed, for telling whether a later step
// stands apart from it.
type footprint struct {
	rows map[rowName]rowChange
	// divisions are those in which it changed a row that a draw may have read.
	divisions map[int64]bool
}

type rowName struct {
	table *table
	key   rowKey
}

func footprintOf(rows []rowChange) footprint {
	f := footprint{map[rowName]rowChange{}, map[int64]bool{}}
	for _, row := range rows {
		f.rows[rowName{row.table, row.key}] = row
		if row.table.columns[0] == "division" {
			f.divisions[row.key[0]] = true
		}
	}
	return f
}

// meets reports whether a later change pairs a round in one of the step's
// divisions, or alters one of its rows. A game's cells only make sense together,
// but a player's details are each their own.
func (f footprint) meets(later rowChange) bool {
	if later.table.name == roundsTable.name && f.divisions[later.key[0]] {
		return true
	}
	row, same := f.rows[rowName{later.table, later.key}]
	if !same || later.table.name != playersTable.name || !row.alters() || !later.alters() {
		return same
	}
	for name := range later.new {
		if _, both := row.new[name]; both {
			return true
		}
	}
	return false
}

func (c rowChange) alters() bool { return c.old != nil && c.new != nil }
