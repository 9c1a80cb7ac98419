package exchange

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/exchange/internal/text"
)

// Results is a file of games as read, before its columns are settled.
type Results struct {
	// Headers are the file's headings, or "Column 1" and so on.
	Headers []string
	// Columns say what each column holds, from ResultFields. Change them at will.
	Columns []Field

	name string
	// header is empty if the file has none.
	header sheet.Row
	rows   []sheet.Row
	notes  text.Notes
}

var errNoGamesHeader = errors.New("it has no header for games, such as “round, player1, score1, player2, score2” or “Winner, Loser, Winner Score, Loser Score, Round”")

// ResultFields returns what a column of results can hold, in the order to offer them.
func ResultFields() []Field {
	fields := []Field{FieldIgnored}
	for _, h := range gameHeadings {
		fields = append(fields, h.field)
	}
	return fields
}

// ReadResults reads a CSV file or a workbook, whatever its columns are headed.
func ReadResults(path string) (*Results, error) {
	data, err := text.ReadFile(path)
	if err != nil {
		return nil, text.CannotRead(path, err)
	}
	r, err := parseResults(data)
	if err != nil {
		return nil, text.CannotRead(path, err)
	}
	r.name = filepath.Base(path)
	return r, nil
}

func parseResults(data []byte) (*Results, error) {
	r := &Results{}
	s, err := sheet.Parse(data, gamesSheet, &r.notes)
	if err != nil {
		return nil, err
	}
	at, _ := s.Header()
	if at < 0 {
		at = unknownHeader(s.Rows)
	}
	if r.rows = s.Rows[at+1:]; at >= 0 {
		r.header = s.Rows[at]
	}
	r.Headers = sheet.Headers(r.header.Cells, max(len(r.header.Cells), sheet.Width(r.rows)))
	r.Columns = fieldsOfGames(r.Headers)
	return r, nil
}

// unknownHeader returns the widest row above the first that has a number, or -1.
func unknownHeader(rows []sheet.Row) int {
	at, width := -1, 1
	for i, row := range rows[:min(len(rows), sheet.HeaderSearchRows)] {
		if len(row.Cells) > 2 && slices.ContainsFunc(row.Cells, text.IsSignedDigits) {
			break
		}
		if len(row.Cells) > width {
			at, width = i, len(row.Cells)
		}
	}
	return at
}

// Sample returns a column's first few values, for a preview.
func (r *Results) Sample(column int) string { return sheet.Sample(r.rows, column) }

// Understood reports whether the present Columns are enough to read the games.
func (r *Results) Understood() bool {
	columns := findGameColumns(r.Columns)
	return columns.check(r.Headers, r.rows, &text.Notes{}) == nil
}

func (r *Results) gameRows(settings *model.Settings, n *text.Notes) ([]gameRow, error) {
	*n = r.notes.Clone()
	columns := findGameColumns(r.Columns)
	if err := columns.check(r.Headers, r.rows, n); errors.Is(err, errNoGamesHeader) {
		return nil, err
	} else if err != nil {
		return nil, text.AtLine(r.header.Line, err)
	}
	noteUnused(r.Headers, r.Columns, r.rows, n)
	rows := make([]gameRow, 0, len(r.rows))
	var faults text.Faults
	for _, row := range r.rows {
		if slices.Equal(row.Cells, r.header.Cells) {
			continue
		}
		if columns.isRemark(row) {
			n.Add(row.Line, "%s is not a game, and is left out", text.Quoted(strings.Join(row.Cells, " ")))
			continue
		}
		game, err := columns.parse(row, settings, n)
		faults.Add(row.Line, err)
		rows = append(rows, game)
	}
	if len(rows) == 0 {
		return nil, errors.New("it has no games")
	}
	return rows, faults.Err()
}
