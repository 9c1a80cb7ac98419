package parts

import (
	"strings"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/reports"
	"wallchart/reports/paper"
	"wallchart/ui/internal/kit"
)

// SheetView shows on screen the very rows that a sheet prints.
type SheetView struct {
	Root  fyne.CanvasObject
	Grid  *kit.Grid
	notes *kit.Text
	table reports.Table
}

// NewSheetView returns an empty view.
func NewSheetView() *SheetView {
	v := &SheetView{Grid: kit.NewGrid(), notes: kit.Hint("")}
	v.Root = kit.Down(kit.Grow(v.Grid), v.notes)
	return v
}

// OnPlayer calls open for a double click or Enter on a player's row.
func (v *SheetView) OnPlayer(open func(model.PlayerID)) {
	v.Grid.OnOpen = func(row int) {
		if id := v.table.Rows[row].Player; id != 0 {
			open(id)
		}
	}
}

// markLooks add colour to what a cell's sign, rank or weight says already.
var markLooks = map[reports.Mark]kit.Cell{
	reports.Won: {Fill: kit.Won}, reports.PrizePlace: {Fill: kit.Honour},
	reports.Rose: {Tone: kit.Accent, Bold: true}, reports.Fell: {Tone: kit.Danger},
}

// Show replaces the rows.
func (v *SheetView) Show(table reports.Table) {
	v.table = table
	aligns := map[reports.Align]fyne.TextAlign{reports.Right: fyne.TextAlignTrailing, reports.Centre: fyne.TextAlignCenter}
	columns := make([]kit.Column, len(table.Columns))
	for i, c := range table.Columns {
		columns[i] = kit.Column{Title: c.Title, Align: aligns[c.Align], Grow: c.Wide}
	}
	rows := make([]kit.Row, len(table.Rows))
	for i, row := range table.Rows {
		rows[i] = kit.Row{Heading: row.Heading, Cells: make([]kit.Cell, len(row.Cells))}
		for j, cell := range row.Cells {
			shown := markLooks[cell.Mark]
			shown.Text, shown.Detail, shown.Bold = cell.Text, cell.Detail, shown.Bold || cell.Strong
			rows[i].Cells[j] = shown
		}
	}
	v.Grid.Set(columns, rows)
	v.notes.SetOrHide(strings.Join(table.Notes, "   "))
}

// SheetJob returns the job of printing one sheet.
func SheetJob(sheet model.SheetName, round int) paper.Job {
	return paper.Job{Sheets: []model.SheetName{sheet}, Round: round}
}
