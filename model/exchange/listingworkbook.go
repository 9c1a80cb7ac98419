package exchange

import (
	"io"
	"strconv"

	"github.com/xuri/excelize/v2"

	"wallchart/model/exchange/internal/text"
)

func writeGamesWorkbook(w io.Writer, e export, n *text.Notes) error {
	noteUnlisted(e.divisions, n)
	book := excelize.NewFile()
	defer func() { _ = book.Close() }()
	const name = "Games"
	if err := book.SetSheetName(book.GetSheetName(0), name); err != nil {
		return err
	}
	out, err := book.NewStreamWriter(name)
	if err != nil {
		return err
	}
	games := Games(e.divisions, 1, 0)
	for i, width := range games.widths() {
		if err := out.SetColWidth(i+1, i+1, float64(width+2)); err != nil {
			return err
		}
	}
	for r, row := range append([][]string{games.header()}, games.rows...) {
		cells := make([]any, len(row))
		for i, value := range row {
			if number, err := strconv.Atoi(value); err == nil && games.columns[i].numeric {
				cells[i] = number
			} else if value != "" {
				cells[i] = value
			}
		}
		if err := out.SetRow("A"+strconv.Itoa(r+1), cells); err != nil {
			return err
		}
	}
	if err := out.Flush(); err != nil {
		return err
	}
	return book.Write(w)
}
