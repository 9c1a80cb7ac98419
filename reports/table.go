// Package reports turns a tournament into tables, with a file for each. The window shows a
// Table as it is, package paper prints it and package site puts it on the web, so that the
// three cannot disagree.
package reports

import (
	"slices"

	"wallchart/model"
	"wallchart/model/words"
)

// Align is where text sits in its column.
type Align int

// The alignments. Split is for paper only: each line of a cell goes on the right,
// with the cell's Before on the left in smaller type.
const (
	Left Align = iota
	Right
	Centre
	Split
)

// Column describes one column of a Table.
type Column struct {
	Title string
	Align Align
	// Wide marks text of any length, such as names, which takes the spare room.
	// On paper an unusually long entry shrinks or wraps, and the rest keep their size.
	Wide bool
	// Minor marks a column that may be set in smaller type.
	Minor bool
	Role  Role
	// Prose makes a wide column wrap on paper without shrinking.
	Prose bool
	// Room is the least width on paper, in ems, for writing in by hand.
	Room float64
}

// Role picks out a column that paper or the web treats specially.
type Role int

// The roles. The zero Role is none.
const (
	NumberRole Role = iota + 1
	NameRole
	PlaysForRole
	TableRole
	MoveRole
	GroupMoveRole
	OpponentRole
	AllGamesRole
	NextRoundRole
	WonForRole
	GamesRole
	ToComeRole
	EventRole
	TickRole // a box, ticked if the cell has any text
)

// Mark is what a cell may be shaded or coloured for.
type Mark uint8

// The marks. The zero Mark is none.
const (
	Won Mark = iota + 1
	Rose
	Fell
	PrizePlace
	Starts // the player starts this game of a schedule
	Void   // the cell can hold nothing, as on a cross-table's diagonal
)

// Cell is one entry of a Row.
type Cell struct {
	Text string
	// Detail is a second, smaller line.
	Detail string
	// Before is what stands to the left of Text and of Detail in a Split column.
	Before *[2]string
	Strong bool
	Mark   Mark
}

// Row has a cell for every column, or else is a Heading such as "Group 2".
type Row struct {
	// Player is whom the row is about, or 0. Opponent is set where a web page links to them.
	Player, Opponent model.PlayerID
	// Round is set in a score card.
	Round   int
	Heading string
	Cells   []Cell
}

// Table is the content of a sheet. The fields after Notes matter only on paper.
type Table struct {
	Title, Subtitle string
	// Caution is set when the subtitle warns that results are missing.
	Caution bool
	Columns []Column
	Rows    []Row
	// Notes name the results that are missing and give the key to any marks.
	Notes []string
	// GridFrom, if not 0, is the first of the equal columns that end the table.
	// Where they are too many, they are tiled over pages that repeat the others.
	GridFrom int
	// RowRoom is the least height of a row in points, for writing in by hand.
	RowRoom float64
	// MaxSize, if not 0, limits the size of type on A4.
	MaxSize float64
}

var (
	numberColumn = Column{Title: "No.", Align: Right, Minor: true, Role: NumberRole}
	nameColumn   = Column{Title: "Name", Wide: true, Role: NameRole}
	tableColumn  = Column{Title: "Table", Align: Centre, Role: TableRole}
)

func (t *Table) add(player model.PlayerID, cells ...Cell) {
	t.Rows = append(t.Rows, Row{Player: player, Cells: cells})
}

func (t *Table) heading(text string) { t.Rows = append(t.Rows, Row{Heading: text}) }

// note adds those of the notes that are not empty.
func (t *Table) note(notes ...string) {
	for _, note := range notes {
		if note != "" {
			t.Notes = append(t.Notes, note)
		}
	}
}

// Column returns the index of the first column with that role, or -1.
func (t *Table) Column(r Role) int {
	return slices.IndexFunc(t.Columns, func(c Column) bool { return c.Role == r })
}

// DropColumn removes column i.
func (t *Table) DropColumn(i int) {
	t.Columns = slices.Delete(t.Columns, i, i+1)
	for r := range t.Rows {
		if row := &t.Rows[r]; row.Cells != nil {
			row.Cells = slices.Delete(row.Cells, i, i+1)
		}
	}
}

// DropEmptyColumns removes the columns in which every cell is empty, except one of boxes to tick.
func (t *Table) DropEmptyColumns() {
	var kept []int
	for i, c := range t.Columns {
		filled := func(r Row) bool { return r.Cells != nil && r.Cells[i].Text != "" }
		if len(t.Rows) == 0 || c.Role == TickRole || slices.ContainsFunc(t.Rows, filled) {
			kept = append(kept, i)
		}
	}
	t.Columns = keepOnly(t.Columns, kept)
	for r := range t.Rows {
		if row := &t.Rows[r]; row.Cells != nil {
			row.Cells = keepOnly(row.Cells, kept)
		}
	}
}

// keepOnly cuts a list, in place, to the items at those rising indexes.
func keepOnly[T any](items []T, indexes []int) []T {
	for to, from := range indexes {
		items[to] = items[from]
	}
	return items[:len(indexes)]
}

// DropMinorColumns removes the minor columns, except those with the roles to keep.
func (t *Table) DropMinorColumns(keep ...Role) {
	for i := len(t.Columns) - 1; i >= 0; i-- {
		if t.Columns[i].Minor && !slices.Contains(keep, t.Columns[i].Role) {
			t.DropColumn(i)
		}
	}
}

// Stack moves the column with that role, if there is one, into the Detail of the column before it.
func (t *Table) Stack(r Role) { t.StackUnder(t.Column(r), t.Column(r)-1) }

// StackUnder moves column i into the Detail of another, if the table has both.
func (t *Table) StackUnder(i, other int) {
	if i < 0 || other < 0 {
		return
	}
	for _, row := range t.Rows {
		if row.Cells != nil {
			row.Cells[other].Detail = words.Dotted(row.Cells[other].Detail, row.Cells[i].Text)
		}
	}
	t.Columns[other].Wide = t.Columns[other].Wide || t.Columns[i].Wide
	t.DropColumn(i)
}

// Clone returns a copy whose columns and cells can be changed.
func (t *Table) Clone() Table {
	clone := *t
	clone.Columns, clone.Rows = slices.Clone(t.Columns), slices.Clone(t.Rows)
	for i := range clone.Rows {
		clone.Rows[i].Cells = slices.Clone(clone.Rows[i].Cells)
	}
	return clone
}

func plain(text string) Cell  { return Cell{Text: text} }
func strong(text string) Cell { return Cell{Text: text, Strong: true} }

// gameCell returns an empty cell for a game, bold and shaded if it was won.
func gameCell(won bool) Cell {
	if won {
		return Cell{Strong: true, Mark: Won}
	}
	return Cell{}
}

func playsForColumn(t *model.Tournament) Column {
	return Column{Title: words.Capital(TeamWord(t)), Wide: true, Minor: true, Role: PlaysForRole}
}

func teamColumn(t *model.Tournament) Column {
	return Column{Title: words.Capital(TeamWord(t)), Wide: true, Role: NameRole}
}

// versusColumns are two players with their score between them.
func versusColumns() []Column {
	return []Column{
		{Title: "Player", Wide: true, Role: NameRole}, {Title: "Score", Align: Centre},
		{Title: "Opponent", Wide: true, Role: OpponentRole},
	}
}

// figureColumn is a column of numbers of lesser interest.
func figureColumn(title string) Column { return Column{Title: title, Align: Right, Minor: true} }

// detailColumn is a column of text of lesser interest.
func detailColumn(title string) Column { return Column{Title: title, Wide: true, Minor: true} }

// NoTable stands for the table of a player with no game.
const NoTable = "–"

// writingHeight is the least height, in points, of a row that is written in: 7 mm.
const writingHeight = 20
