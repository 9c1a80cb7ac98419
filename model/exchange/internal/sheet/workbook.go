package sheet

import (
	"errors"

	"github.com/xuri/excelize/v2"

	"wallchart/model/exchange/internal/text"
)

var errNotWorkbook = errors.New("it is damaged, or not an Excel workbook: save it as .xlsx or .csv")

// parseWorkbook reads the first visible worksheet with a header, or else the
// first with anything on it.
func parseWorkbook(data []byte, kind Kind, n *text.Notes) (chosen *Sheet, err error) {
	trimmed, err := trimWorkbook(data)
	if err != nil {
		return nil, err
	}
	defer func() {
		if recover() != nil { // the library trusts some of a workbook's indexes
			chosen, err = nil, errNotWorkbook
		}
	}()
	book, err := excelize.OpenReader(trimmed, excelize.Options{
		RawCellValue: true, UnzipSizeLimit: text.MaxUnzippedBytes, UnzipXMLSizeLimit: MaxWorkbookPartBytes,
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
		return nil, text.ErrEmpty
	}
	for _, other := range others {
		n.Add(0, "only the sheet %s is read, and not %s", text.Quoted(name), text.Quoted(other))
	}
	return readWorksheet(book, name, kind)
}

func chooseWorksheet(book *excelize.File, kind Kind) (name string, others []string) {
	kind.MaxRows = 0
	bestScore := -1
	for _, candidate := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(candidate); !visible {
			continue
		}
		top, err := readWorksheet(book, candidate, kind)
		if len(top.Rows) == 0 && err == nil {
			continue
		}
		if _, score := top.Header(); min(score, 2) > bestScore {
			name, candidate, bestScore = candidate, name, min(score, 2)
		}
		if candidate != "" {
			others = append(others, candidate)
		}
	}
	return name, others
}

// readWorksheet returns the rows read so far, even with an error.
func readWorksheet(book *excelize.File, name string, kind Kind) (*Sheet, error) {
	s := &Sheet{kind: kind}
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
