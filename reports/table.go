// Package reports turns a tournament into sheets. A sheet is first a Table,
// which the window shows as it is, WritePDF lays out on paper and WriteHTML puts
// on the web, so that the three cannot disagree.
package reports

import (
	"slices"

	"wallchart/model"
)

// Align is where text sits in its column.
type Align int

// The alignments.
const (
	Left Align = iota
	Right
	Centre
)

// Column describes one column of a Table.
type Column struct {
	Title string
	Align Align
	// Wide marks text of any length, such as names, which takes the spare room.
	Wide bool
	// Minor marks a column that may be set in smaller type.
	Minor bool
	role  role
}

// role picks out a column that some medium treats specially.
type role int

const (
	numberRole role = iota + 1
	nameRole
	playsForRole
	tableRole
	moveRole
	groupMoveRole
	opponentRole
	allGamesRole
	nextRoundRole
	wonForRole
)

// Mark is what a cell may be shaded or coloured for.
type Mark int

// The marks. The zero Mark is none.
const (
	Won Mark = iota + 1
	Rose
	Fell
	PrizePlace
)

// Cell is one entry of a Row.
type Cell struct {
	Text string
	// Detail is a second, smaller line.
	Detail string
	Strong bool
	Mark   Mark
}

// Row has a cell for every column, or else is a Heading such as "Group 2".
type Row struct {
	// Player is whom the row is about, or 0.
	Player  model.PlayerID
	Heading string
	Cells   []Cell
}

// Table is the content of a sheet.
type Table struct {
	Title, Subtitle string
	// Caution is set when the subtitle warns that results are missing.
	Caution bool
	Columns []Column
	Rows    []Row
	// Notes name the results that are missing and give the key to any marks.
	Notes []string
}

var (
	numberColumn = Column{Title: "No.", Align: Right, Minor: true, role: numberRole}
	nameColumn   = Column{Title: "Name", Wide: true, role: nameRole}
	tableColumn  = Column{Title: "Table", Align: Centre, role: tableRole}
)

func (t *Table) add(player model.PlayerID, cells ...Cell) {
	t.Rows = append(t.Rows, Row{Player: player, Cells: cells})
}

func (t *Table) heading(text string) { t.Rows = append(t.Rows, Row{Heading: text}) }

// note adds those of the notes that say something.
func (t *Table) note(notes ...string) {
	for _, note := range notes {
		if note != "" {
			t.Notes = append(t.Notes, note)
		}
	}
}

// column returns the index of the first column with that role, or -1.
func (t *Table) column(r role) int {
	return slices.IndexFunc(t.Columns, func(c Column) bool { return c.role == r })
}

func (t *Table) dropColumn(i int) {
	t.Columns = slices.Delete(t.Columns, i, i+1)
	for r := range t.Rows {
		if row := &t.Rows[r]; row.Cells != nil {
			row.Cells = slices.Delete(row.Cells, i, i+1)
		}
	}
}

// dropEmptyColumns removes the columns in which no row has anything to say.
func (t *Table) dropEmptyColumns() {
	for i := len(t.Columns) - 1; i >= 0 && len(t.Rows) > 0; i-- {
		if !slices.ContainsFunc(t.Rows, func(r Row) bool { return r.Cells != nil && r.Cells[i].Text != "" }) {
			t.dropColumn(i)
		}
	}
}

// dropMinorColumns removes them all but those in the roles to keep.
func (t *Table) dropMinorColumns(keep ...role) {
	for i := len(t.Columns) - 1; i >= 0; i-- {
		if t.Columns[i].Minor && !slices.Contains(keep, t.Columns[i].role) {
			t.dropColumn(i)
		}
	}
}

// stack moves a column, if there is one, under the column before it.
func (t *Table) stack(r role) {
	i := t.column(r)
	if i < 1 {
		return
	}
	for _, row := range t.Rows {
		if row.Cells != nil {
			row.Cells[i-1].Detail = dotted(row.Cells[i-1].Detail, row.Cells[i].Text)
		}
	}
	t.Columns[i-1].Wide = t.Columns[i-1].Wide || t.Columns[i].Wide
	t.dropColumn(i)
}

func plain(text string) Cell  { return Cell{Text: text} }
func strong(text string) Cell { return Cell{Text: text, Strong: true} }

// gameCell starts a cell that shows, from across the hall, whether a game was won.
func gameCell(won bool) Cell {
	if won {
		return Cell{Strong: true, Mark: Won}
	}
	return Cell{}
}
