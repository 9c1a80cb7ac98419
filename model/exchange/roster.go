package exchange

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/store"
)

// Roster is a list of players as read, before its columns are settled.
type Roster struct {
	// Headers are the file's headings, or "Column 1" and so on.
	Headers []string
	// Columns say what each column holds. Change them and call Entries again.
	Columns []Field

	rows []sheet.Row
	// headed is the number of columns in the header, or 0 without one.
	headed int
	notes  text.Notes
	// carried are the players behind the rows, when those come from a saved tournament.
	carried []model.Player
}

var rosterSheet = sheet.Kind{HeaderScore: rosterHeaderScore, MaxRows: model.MaxPlayers, TooManyRows: text.ErrTooManyPlayers}

// ReadRoster reads a CSV file, a workbook, a plain list of names, or a saved
// tournament's players at their new ratings.
func ReadRoster(path string) (*Roster, error) {
	if text.Extension(path) == store.Extension {
		return readTournamentAsRoster(path)
	}
	data, err := text.ReadFile(path)
	if err != nil {
		return nil, text.CannotRead(path, err)
	}
	if IsEvent(path) {
		return nil, text.CannotRead(path, errors.New("it is a whole event, to be opened or converted, and not a list of players"))
	}
	r, err := parseRoster(data, rosterSheet)
	if err != nil {
		return nil, text.CannotRead(path, err)
	}
	return r, nil
}

// ParseRoster reads pasted text: cells from a spreadsheet, or a player a line.
func ParseRoster(content string) (*Roster, error) {
	r, err := (*Roster)(nil), text.ErrTooLarge
	if len(content) <= text.MaxFileBytes {
		r, err = parseRoster([]byte(content), rosterSheet)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the list: %w", err)
	}
	return r, nil
}

func parseRoster(data []byte, kind sheet.Kind) (*Roster, error) {
	r := &Roster{}
	s, err := sheet.Parse(data, kind, &r.notes)
	if err != nil {
		return nil, err
	}
	top := s.Rows[:min(len(s.Rows), sheet.HeaderSearchRows)]
	if slices.ContainsFunc(top, func(row sheet.Row) bool { return gamesHeaderScore(row.Cells) > 0 }) {
		return nil, errors.New("it lists games, not players")
	}
	if strings.HasPrefix(s.Rows[0].Cell(0), wespaHeader+"state") {
		return nil, errors.New("it is a rating list, not a list of players")
	}
	first, last, headings := findHeader(s)
	r.rows = s.Rows[last+1:]
	r.noteRowsAbove(s.Rows[:max(0, first)])
	if first >= 0 && (len(headings) > 1 || r.isNamesOnly()) {
		r.useHeader(headings, s.Rows[first:last+1])
	} else {
		r.dropTitles()
		r.guessColumns()
	}
	for width := sheet.Width(r.rows); len(r.Columns) < width; {
		r.Columns = append(r.Columns, FieldIgnored)
	}
	r.Headers = sheet.Headers(r.Headers, len(r.Columns))
	r.readSections()
	return r, nil
}

// isNamesOnly reports whether a heading with none beside it heads plain names,
// and is not a title such as "Players" above names with ratings.
func (r *Roster) isNamesOnly() bool {
	return !slices.ContainsFunc(r.rows, func(row sheet.Row) bool { return len(row.Cells) > 1 || len(splitListLine(row.Cells[0])) > 1 })
}

// noteRowsAbove reports what is skipped above the header, if it could be a player.
func (r *Roster) noteRowsAbove(rows []sheet.Row) {
	for _, row := range rows {
		if len(row.Cells) > 1 && slices.ContainsFunc(row.Cells, isLikelyRating) {
			r.notes.Add(row.Line, "this row is above the header, and is left out")
		}
	}
}

// useHeader takes the columns from headings, and drops the header's rows where
// they come again.
func (r *Roster) useHeader(headings []string, header []sheet.Row) {
	r.Headers, r.Columns, r.headed = headings, fieldsOfHeader(headings), len(headings)
	r.rows = slices.DeleteFunc(r.rows, func(row sheet.Row) bool {
		return slices.ContainsFunc(header, func(h sheet.Row) bool { return slices.EqualFunc(row.Cells, h.Cells, strings.EqualFold) })
	})
	r.rejoinRatings()
}

// rejoinRatings mends rows where a rating of 1,850 was not quoted.
func (r *Roster) rejoinRatings() {
	for i := range r.rows {
		row := &r.rows[i]
		for c, field := range r.Columns {
			whole := row.Cell(c) + "," + row.Cell(c+1)
			if (field == FieldRating || field == FieldWESPARating) && text.GroupedNumber.MatchString(whole) {
				row.Cells = slices.Replace(row.Cells, c, c+2, whole)
			}
		}
	}
}

// Sample returns a column's first few values, for a preview.
func (r *Roster) Sample(column int) string { return sheet.Sample(r.rows, column) }
