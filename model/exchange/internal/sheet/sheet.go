// Package sheet reads rows and columns from a workbook, a CSV file or pasted text.
package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
)

// The limits of a table.
const (
	maxColumns = 1000
	maxCells   = 4_000_000
	// HeaderSearchRows is how far down a title and notes may push the header.
	HeaderSearchRows = 30
)

// Row is a row that is not empty, without the empty cells at its end.
type Row struct {
	Line  int
	Cells []string
	// Commas counts those that were taken to separate its cells, the empty ones included.
	Commas int
}

// Cell returns the cell in a column, or "" if the row has no such column.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// CutNumber returns a number such as 1,850 if it seems to have been cut in two at a column, or else "".
func (r Row) CutNumber(column int) string {
	if r.Commas == 0 || len(r.Cell(column)) != 1 {
		return ""
	}
	whole := r.Cell(column) + "," + r.Cell(column+1)
	return words.When(text.GroupedNumber.MatchString(whole), whole)
}

// Overruns reports whether commas have cut the row into more cells than they cut its header into. A spreadsheet saves every
// row at one width, so one of these commas is probably part of a cell, and has pushed the rest along.
func (r Row) Overruns(header Row) bool { return r.Commas > 0 && len(r.Cells) > header.Commas+1 }

// Kind describes what a sheet is expected to hold.
type Kind struct {
	// HeaderScore is 0 for a row that is no header, and higher for a better one.
	HeaderScore func(cells []string) int
	MaxRows     int
	TooManyRows error
}

// Sheet is the rows of a CSV file, a worksheet or pasted text.
type Sheet struct {
	kind Kind
	Rows []Row
	// byCommas is set if commas separate the cells.
	byCommas bool
	// cells and bytes count what has been kept, against the limits.
	cells, bytes int
}

// add cleans a row and keeps it unless it is empty.
func (s *Sheet) add(line int, cells []string) error {
	filled := 0
	for i, cell := range cells {
		s.bytes += len(cell)
		if s.bytes > text.MaxFileBytes {
			return text.ErrTooLarge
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
	case len(s.Rows) >= s.kind.MaxRows+HeaderSearchRows:
		return s.kind.TooManyRows
	case s.cells > maxCells:
		return fmt.Errorf("it has more than the limit of %d million cells", maxCells/1_000_000)
	}
	row := Row{Line: line, Cells: append([]string(nil), cells[:filled]...)}
	if s.byCommas {
		row.Commas = len(cells) - 1
	}
	s.Rows = append(s.Rows, row)
	return nil
}

// Header returns the index and score of the best header near the top, or -1 and 0.
func (s *Sheet) Header() (index, score int) {
	index = -1
	for i, row := range s.Rows[:min(len(s.Rows), HeaderSearchRows)] {
		if rowScore := s.kind.HeaderScore(row.Cells); rowScore > score {
			index, score = i, rowScore
		}
	}
	return index, score
}

// Parse reads a workbook or delimited text. It goes by the contents, since files are often misnamed.
func Parse(data []byte, kind Kind, n *flaw.Notes) (*Sheet, error) {
	content, err := text.Decode(data, n)
	if errors.Is(err, text.ErrZipped) {
		return parseWorkbook(data, kind, n)
	} else if err != nil {
		return nil, err
	}
	return parseDelimited(content, kind)
}

// HeadingKey reduces a column's heading to its letters and digits.
func HeadingKey(heading string) string {
	if len(heading) > model.MaxNameLength {
		return ""
	}
	return strings.Join(words.Fold(heading), "")
}

// Width returns the number of cells in the longest row.
func Width(rows []Row) int {
	width := 0
	for _, row := range rows {
		width = max(width, len(row.Cells))
	}
	return width
}

// Headers returns a heading for each column, with "Column 3" and so on for those that lack one.
func Headers(headings []string, columns int) []string {
	headers := make([]string, columns)
	for i := range headers {
		headers[i] = cmp.Or(Row{Cells: headings}.Cell(i), fmt.Sprint("Column ", i+1))
	}
	return headers
}

// Sample returns a column's first few values.
func Sample(rows []Row, column int) string {
	const shown = 3
	var values []string
	for _, row := range rows {
		if value := row.Cell(column); value != "" {
			if len(values) == shown {
				return strings.Join(values, ", ") + ", …"
			}
			values = append(values, text.Cut(value, 30))
		}
	}
	return strings.Join(values, ", ")
}

// Total matches the first cell of a row that sums up the rows above it.
var Total = regexp.MustCompile(`(?i)^(?:(?:grand |sub ?)?totals?|average)(?:$|[ :]+(?:\d|players|entries))`)
