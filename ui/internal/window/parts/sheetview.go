package parts

import (
	"strings"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/reports"
	"wallchart/reports/paper"
	"wallchart/ui/internal/kit"
)

// SheetView shows the table of a printed sheet on screen.
type SheetView struct {
	Root  fyne.CanvasObject
	Grid  *kit.Grid
	notes *kit.Text
	table reports.Table
}

// NewSheetView returns an empty view. openPlayer, if given, is called for a double click or Enter on a player's row.
func NewSheetView(openPlayer func(model.PlayerID)) *SheetView {
	v := &SheetView{Grid: kit.NewGrid(), notes: kit.Hint("")}
	v.Root = kit.Down(kit.Grow(v.Grid), v.notes)
	v.Grid.OnOpen = func(row int) {
		if id := v.table.Rows[row].Player; id != 0 && openPlayer != nil {
			openPlayer(id)
		}
	}
	return v
}

// markLooks are the colours of marked cells. Colour is never the only signal.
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
