package exchange

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
)

// Roster is a list of players as read, before its columns are settled.
type Roster struct {
	// Headers are the file's headings, or "Column 1" and so on.
	Headers []string
	// Columns say what each column holds. Change them and call Entries again.
	Columns []Field

	rows []sheetRow
	// headed is the number of columns in the header, or 0 without one.
	headed int
	notes  notes
}

var rosterSheet = sheetKind{headerScore: rosterHeaderScore, maxRows: model.MaxPlayers, tooManyRows: errTooManyPlayers}

// ReadRoster reads a CSV file, a workbook or a plain list of names.
func ReadRoster(path string) (*Roster, error) {
	data, err := readFile(path)
	if err != nil {
		return nil, cannotRead(path, err)
	}
	if IsEvent(path) {
		return nil, cannotRead(path, errors.New("it is a whole event, to be opened or converted, and not a list of players"))
	}
	r, err := parseRoster(data, rosterSheet)
	if err != nil {
		return nil, cannotRead(path, err)
	}
	return r, nil
}

// ParseRoster reads pasted text: cells from a spreadsheet, or a player a line.
func ParseRoster(text string) (*Roster, error) {
	r, err := (*Roster)(nil), errTooLarge
	if len(text) <= maxFileBytes {
		r, err = parseRoster([]byte(text), rosterSheet)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the list: %w", err)
	}
	return r, nil
}

func parseRoster(data []byte, kind sheetKind) (*Roster, error) {
	r := &Roster{}
	s, err := parseSheet(data, kind, &r.notes)
	if err != nil {
		return nil, err
	}
	top := s.rows[:min(len(s.rows), headerSearchRows)]
	if slices.ContainsFunc(top, func(row sheetRow) bool { return gamesHeaderScore(row.cells) > 0 }) {
		return nil, errors.New("it lists games, not players")
	}
	if strings.HasPrefix(s.rows[0].cell(0), wespaHeader+"state") {
		return nil, errors.New("it is a rating list, not a list of players")
	}
	header, _ := s.header()
	r.rows = s.rows[header+1:]
	r.noteRowsAbove(s.rows[:max(0, header)])
	if header >= 0 && (len(s.rows[header].cells) > 1 || r.isNamesOnly()) {
		r.useHeader(s.rows[header].cells)
	} else {
		r.guessColumns()
	}
	for len(r.Columns) < r.width() {
		r.Columns = append(r.Columns, FieldIgnored)
	}
	r.Headers = append(r.Headers, make([]string, len(r.Columns)-len(r.Headers))...)
	for i, heading := range r.Headers {
		if heading == "" {
			r.Headers[i] = fmt.Sprint("Column ", i+1)
		}
	}
	return r, nil
}

// isNamesOnly reports whether a heading with none beside it heads plain names,
// and is not a title such as "Players" above names with ratings.
func (r *Roster) isNamesOnly() bool {
	return !slices.ContainsFunc(r.rows, func(row sheetRow) bool { return len(row.cells) > 1 || len(splitListLine(row.cells[0])) > 1 })
}

// noteRowsAbove reports what is skipped above the header, if it could be a player.
func (r *Roster) noteRowsAbove(rows []sheetRow) {
	for _, row := range rows {
		if len(row.cells) > 1 && slices.ContainsFunc(row.cells, isLikelyRating) {
			r.notes.add(row.line, "this row is above the header, and is left out")
		}
	}
}

func (r *Roster) useHeader(headings []string) {
	r.Headers, r.Columns, r.headed = headings, fieldsOfHeader(headings), len(headings)
	r.rows = slices.DeleteFunc(r.rows, func(row sheetRow) bool { return slices.EqualFunc(row.cells, headings, strings.EqualFold) })
	for i, heading := range headings {
		if field, _ := fieldOfHeading(heading); field != FieldIgnored && r.Columns[i] == FieldIgnored && slices.Contains(r.Columns, field) {
			r.notes.add(0, "the columns %s and %s could both be the %s, and %[1]s is taken",
				quoted(headings[slices.Index(r.Columns, field)]), quoted(heading), strings.ToLower(string(field)))
		}
	}
	r.rejoinRatings()
}

// rejoinRatings mends rows where a rating of 1,850 was not quoted.
func (r *Roster) rejoinRatings() {
	for i := range r.rows {
		row := &r.rows[i]
		for c, field := range r.Columns {
			whole := row.cell(c) + "," + row.cell(c+1)
			if (field == FieldRating || field == FieldWESPARating) && groupedNumber.MatchString(whole) {
				row.cells = slices.Replace(row.cells, c, c+2, whole)
			}
		}
	}
}

func (r *Roster) width() int {
	width := 0
	for _, row := range r.rows {
		width = max(width, len(row.cells))
	}
	return width
}

// Sample returns a column's first few values, for a preview.
func (r *Roster) Sample(column int) string {
	const shown = 3
	var values []string
	for _, row := range r.rows {
		if value := row.cell(column); value != "" {
			if len(values) == shown {
				return strings.Join(values, ", ") + ", …"
			}
			values = append(values, cut(value, 30))
		}
	}
	return strings.Join(values, ", ")
}
