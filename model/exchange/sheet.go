package exchange

import (
	"bytes"
	"fmt"
	"strings"

	"wallchart/model"
)

const (
	maxColumns = 1000
	maxCells   = 4_000_000
	// headerSearchRows is how far down a title and notes may push the header.
	headerSearchRows = 30
)

// sheetRow is a row that is not empty, without the empty cells at its end.
type sheetRow struct {
	line  int
	cells []string
}

func (r sheetRow) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// sheetKind describes what a sheet is expected to hold.
type sheetKind struct {
	// headerScore is 0 for a row that is no header, and higher for a better one.
	headerScore func(cells []string) int
	maxRows     int
	tooManyRows error
}

// sheet is the rows of a CSV file, a worksheet or pasted text.
type sheet struct {
	kind sheetKind
	rows []sheetRow
	// cells and bytes count what has been kept, against the limits.
	cells, bytes int
}

// add cleans a row and keeps it unless it is empty.
func (s *sheet) add(line int, cells []string) error {
	filled := 0
	for i, cell := range cells {
		if s.bytes += len(cell); s.bytes > maxFileBytes {
			return errTooLarge
		}
		if cell != "" {
			cells[i] = model.CleanText(cell)
		}
		if cells[i] != "" {
			filled = i + 1
		}
	}
	s.cells += filled
	switch {
	case filled == 0:
		return nil
	case filled > maxColumns:
		return fmt.Errorf("line %d has more than the limit of %d columns", line, maxColumns)
	case len(s.rows) >= s.kind.maxRows+headerSearchRows:
		return s.kind.tooManyRows
	case s.cells > maxCells:
		return fmt.Errorf("it has more than the limit of %d million cells", maxCells/1_000_000)
	}
	s.rows = append(s.rows, sheetRow{line, append([]string(nil), cells[:filled]...)})
	return nil
}

// header returns the index and score of the best header near the top, or -1 and 0.
func (s *sheet) header() (index, score int) {
	index = -1
	for i, row := range s.rows[:min(len(s.rows), headerSearchRows)] {
		if rowScore := s.kind.headerScore(row.cells); rowScore > score {
			index, score = i, rowScore
		}
	}
	return index, score
}

// parseSheet goes by the contents, since a CSV file is often misnamed.
func parseSheet(data []byte, kind sheetKind, n *notes) (*sheet, error) {
	if bytes.HasPrefix(data, []byte(zipSignature)) {
		return parseWorkbook(data, kind, n)
	}
	text, err := decodeText(data)
	if err != nil {
		return nil, err
	}
	return parseDelimited(text, kind)
}

// headingKey reduces a column's heading to its letters and digits.
func headingKey(heading string) string {
	if len(heading) > model.MaxNameLength {
		return ""
	}
	return strings.Join(plainWords(heading), "")
}
