package sheet

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/text"
)

const (
	maxUnzippedBytes = 200 << 20
	// maxEmptyRows is the longest gap that is read past. A worksheet formatted down to its
	// last row has a million empty rows, which would take many seconds to read.
	maxEmptyRows = 2000
)

var errNotWorkbook = errors.New("it is damaged, or not an Excel workbook: save it as .xlsx or .csv")

// parseWorkbook reads the first visible worksheet with a header, or else the
// first with anything on it.
func parseWorkbook(data []byte, kind Kind, n *flaw.Notes) (chosen *Sheet, err error) {
	// excelize unzips large worksheets to files, and leaves them behind if it fails.
	scratch, _ := os.MkdirTemp("", "wallchart-workbook-")
	defer func() { _ = os.RemoveAll(scratch) }()
	defer func() {
		if recover() != nil { // excelize panics on some damaged workbooks
			chosen, err = nil, errNotWorkbook
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(data),
		excelize.Options{RawCellValue: true, UnzipSizeLimit: maxUnzippedBytes, TmpDir: scratch})
	if err != nil && strings.Contains(err.Error(), "unzip size exceeds") { // the error has no type
		return nil, fmt.Errorf("unzipped, it is larger than the limit of %d MB", maxUnzippedBytes>>20)
	} else if err != nil {
		return nil, errNotWorkbook
	}
	defer func() { _ = book.Close() }()
	if book.SheetCount == 0 || !isIntact(book, data) {
		return nil, errNotWorkbook
	}
	name, others := chooseWorksheet(book, kind)
	if name == "" {
		return nil, text.ErrEmpty
	}
	for _, other := range others {
		n.Add(0, "only the sheet %s is read, and not %s", text.Quoted(name), text.Quoted(other))
	}
	return readWorksheet(book, name, kind, n)
}

func chooseWorksheet(book *excelize.File, kind Kind) (name string, others []string) {
	kind.MaxRows = 0
	bestScore := -1
	for _, candidate := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(candidate); !visible {
			continue
		}
		top, err := readWorksheet(book, candidate, kind, &flaw.Notes{})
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
func readWorksheet(book *excelize.File, name string, kind Kind, n *flaw.Notes) (*Sheet, error) {
	s := &Sheet{kind: kind}
	rows, err := book.Rows(name)
	if err != nil {
		return s, errNotWorkbook
	}
	defer func() { _ = rows.Close() }()
	for line, lastFilled := 1, 0; rows.Next(); line++ {
		if line > lastFilled+maxEmptyRows {
			n.Add(0, "the %d rows from row %d on are empty, so nothing below them is read", maxEmptyRows, lastFilled+1)
			break
		}
		cells, err := rows.Columns()
		if err != nil || line > excelize.TotalRows {
			return s, errNotWorkbook
		}
		if err := s.add(line, cells); err != nil {
			return s, err
		}
		if len(s.Rows) > 0 {
			lastFilled = s.Rows[len(s.Rows)-1].Line
		}
	}
	if rows.Error() != nil {
		return s, errNotWorkbook
	}
	return s, nil
}

// isIntact reports whether each part of a workbook matches its checksum. excelize checks only
// the parts that it unzips to files, and would read any other up to the damage.
func isIntact(book *excelize.File, data []byte) bool {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	return err == nil && !slices.ContainsFunc(archive.File, func(part *zip.File) bool {
		if _, inMemory := book.Pkg.Load(part.Name); !inMemory {
			return false
		}
		content, err := part.Open()
		if err == nil {
			_, err = io.Copy(io.Discard, content)
		}
		return err != nil
	})
}
