package hall

import (
	"slices"

	"wallchart/model"
)

// Moves are the tables that games have gone to or left when slips may have been out. A printed slip outlasts any
// undo or change to its game, and so do these.
type Moves []MovedTable

// MovedTable is one of the Moves.
type MovedTable struct {
	Division     model.DivisionID
	Round, Table int
}

// Note records that a game has changed tables. If no slips are out, that matters only where earlier ones were.
func (m *Moves) Note(game model.Fixture, from, to int, slipsOut bool) {
	if !slipsOut && m.Former(game.Division, game.Round, from) == nil {
		return
	}
	for _, table := range []int{from, to} {
		if moved := (MovedTable{game.Division, game.Round, table}); !slices.Contains(*m, moved) {
			*m = append(*m, moved)
		}
	}
}

// Former returns the other numbers that may be on the slip of the game at a table.
func (m Moves) Former(division model.DivisionID, round, table int) (tables []int) {
	if !slices.Contains(m, MovedTable{division, round, table}) {
		return nil
	}
	for _, moved := range m {
		if moved.Division == division && moved.Round == round && moved.Table != table {
			tables = append(tables, moved.Table)
		}
	}
	return tables
}
