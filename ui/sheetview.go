package ui

import (
	"strings"

	"fyne.io/fyne/v2"

	"wallchart/model"
	"wallchart/reports"
	"wallchart/ui/internal/kit"
)

func numberColumn(title string) kit.Column {
	return kit.Column{Title: title, Align: fyne.TextAlignTrailing}
}

// sheetView shows on screen the very rows that a sheet prints.
type sheetView struct {
	root  fyne.CanvasObject
	grid  *kit.Grid
	notes *kit.Text
	table reports.Table
}

func newSheetView() *sheetView {
	v := &sheetView{grid: kit.NewGrid(), notes: kit.Hint("")}
	v.root = kit.Down(kit.Grow(v.grid), v.notes)
	return v
}

// opensCards makes a double click or Enter on a player's row open their card.
func (v *sheetView) opensCards(s *shell) {
	v.grid.OnOpen = func(row int) {
		if id := v.table.Rows[row].Player; id != 0 {
			s.showCard(s.shown, id)
		}
	}
}

func (v *sheetView) show(table reports.Table) {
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
			rows[i].Cells[j] = kit.Cell{Text: cell.Text, Detail: cell.Detail, Bold: cell.Strong}
		}
	}
	v.grid.Set(columns, rows)
	v.notes.SetOrHide(strings.Join(table.Notes, "   "))
}

func sheetJob(sheet model.SheetName, round int) reports.Job {
	return reports.Job{Sheets: []model.SheetName{sheet}, Round: round}
}
