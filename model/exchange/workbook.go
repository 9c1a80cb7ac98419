package exchange

import (
	"bytes"
	"errors"
	"io"
	"strconv"

	"github.com/xuri/excelize/v2"
)

var errNotWorkbook = errors.New("it is damaged, or not an Excel workbook: save it as .xlsx or .csv")

// parseWorkbook reads the first visible worksheet with a header, or else the
// first with anything on it.
func parseWorkbook(data []byte, kind sheetKind, n *notes) (chosen *sheet, err error) {
	if err := checkWorkbookSize(data); err != nil {
		return nil, err
	}
	defer func() {
		if recover() != nil { // the library trusts some of a workbook's indexes
			chosen, err = nil, errNotWorkbook
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		RawCellValue: true, UnzipSizeLimit: maxUnzippedBytes, UnzipXMLSizeLimit: maxWorkbookPartBytes,
	})
	if err != nil {
		return nil, errNotWorkbook
	}
	defer func() { _ = book.Close() }()
	if book.SheetCount == 0 {
		return nil, errNotWorkbook
	}
	name, others := chooseWorksheet(book, kind)
	if name == "" {
		return nil, errEmpty
	}
	for _, other := range others {
		n.add(0, "only the sheet %s is read, and not %s", quoted(name), quoted(other))
	}
	return readWorksheet(book, name, kind)
}

func chooseWorksheet(book *excelize.File, kind sheetKind) (name string, others []string) {
	kind.maxRows = 0
	bestScore := -1
	for _, candidate := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(candidate); !visible {
			continue
		}
		top, err := readWorksheet(book, candidate, kind)
		if len(top.rows) == 0 && err == nil {
			continue
		}
		if _, score := top.header(); min(score, 2) > bestScore {
			name, candidate, bestScore = candidate, name, min(score, 2)
		}
		if candidate != "" {
			others = append(others, candidate)
		}
	}
	return name, others
}

// readWorksheet returns the rows read so far, even with an error.
func readWorksheet(book *excelize.File, name string, kind sheetKind) (*sheet, error) {
	s := &sheet{kind: kind}
	rows, err := book.Rows(name)
	if err != nil {
		return s, errNotWorkbook
	}
	defer func() { _ = rows.Close() }()
	for line := 1; rows.Next(); line++ {
		cells, err := rows.Columns()
		if err != nil || line > excelize.TotalRows {
			return s, errNotWorkbook
		}
		if err := s.add(line, cells); err != nil {
			return s, err
		}
	}
	if rows.Error() != nil {
		return s, errNotWorkbook
	}
	return s, nil
}

func writeGamesWorkbook(w io.Writer, e export, _ *notes) error {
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
