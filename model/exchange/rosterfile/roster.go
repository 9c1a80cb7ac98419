// Package rosterfile reads a list of players from a CSV file, a workbook, pasted text or a saved tournament.
package rosterfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/headings"
	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/exchange/listings"
	"wallchart/model/rating"
	"wallchart/model/store"
)

// Roster is a list of players whose rows have not yet been interpreted.
type Roster struct {
	// Headers are the file's headings, or "Column 1" and so on.
	Headers []string
	// Columns say what each column holds. Change them and call Entries again.
	Columns []headings.Field

	rows []sheet.Row
	// headed is the number of columns in the header, or 0 without one.
	headed int
	// header is its widest row.
	header sheet.Row
	notes  flaw.Notes
	// carried has a player for each row, if the roster is a saved tournament.
	carried []model.Player
}

// Read reads a CSV file, a workbook, a plain list of names, or a saved
// tournament's players at their new ratings.
func Read(path string) (*Roster, error) {
	if text.Extension(path) == store.Extension {
		return readTournament(path)
	}
	return text.ParseFile(path, func(data []byte) (*Roster, error) {
		if exchange.IsEvent(path) {
			return nil, errors.New("it is a whole event, to be opened or converted, and not a list of players")
		}
		return ParseUpTo(data, model.MaxPlayers, text.ErrTooManyPlayers)
	})
}

// Parse reads pasted text: cells from a spreadsheet, or a player a line.
func Parse(content string) (*Roster, error) {
	r, err := (*Roster)(nil), text.ErrTooLarge
	if len(content) <= text.MaxFileBytes {
		r, err = ParseUpTo([]byte(content), model.MaxPlayers, text.ErrTooManyPlayers)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the list: %w", err)
	}
	return r, nil
}

// ParseUpTo reads the contents of a file, and returns tooMany if it has more than maxRows rows.
func ParseUpTo(data []byte, maxRows int, tooMany error) (*Roster, error) {
	r := &Roster{}
	kind := sheet.Kind{HeaderScore: headings.ScoreRoster, MaxRows: maxRows, TooManyRows: tooMany}
	s, err := sheet.Parse(data, kind, &r.notes)
	if err != nil {
		return nil, err
	}
	top := s.Rows[:min(len(s.Rows), sheet.HeaderSearchRows)]
	if slices.ContainsFunc(top, func(row sheet.Row) bool { return headings.ScoreResults(row.Cells) > 0 }) {
		return nil, errors.New("it lists games, not players")
	}
	if strings.HasPrefix(s.Rows[0].Cell(0), "NICKstate") {
		return nil, errors.New("it is a rating list, not a list of players")
	}
	first, last, headers := findHeader(s)
	r.rows = s.Rows[last+1:]
	for _, row := range s.Rows[:max(0, first)] {
		if len(row.Cells) > 1 && slices.ContainsFunc(row.Cells, text.IsLikelyRating) { // it could be a player
			r.notes.Add(row.Line, "this row is above the header, and is left out")
		}
	}
	if first >= 0 && (len(headers) > 1 || r.isNamesOnly()) {
		r.useHeader(headers, s.Rows[first:last+1])
	} else {
		r.dropTitles()
		r.guessColumns()
	}
	for width := sheet.Width(r.rows); len(r.Columns) < width; {
		r.Columns = append(r.Columns, headings.Ignored)
	}
	r.Headers = sheet.Headers(r.Headers, len(r.Columns))
	r.readSections()
	return r, nil
}

// Sample returns a column's first few values, for a preview.
func (r *Roster) Sample(column int) string { return sheet.Sample(r.rows, column) }

// readTournament lists a saved tournament's players at their new
// ratings, and leaves the file as it is.
func readTournament(path string) (*Roster, error) {
	t, err := store.Read(path)
	if err != nil {
		return nil, err
	}
	listing, players := listings.Carried(t.Divisions)
	if len(players) == 0 {
		return nil, text.CannotRead(path, errors.New("it has no players"))
	}
	// The numbers are dropped. So is the division if there is only one, or importing would create it.
	drop := func(cells []string) []string {
		if len(t.Divisions) == 1 {
			return cells[2:]
		}
		return slices.Delete(cells, 1, 2)
	}
	records := listing.Records()
	r := &Roster{Headers: drop(records[0]), carried: players}
	for i, cells := range records[1:] {
		r.rows = append(r.rows, sheet.Row{Line: i + 1, Cells: drop(cells)})
	}
	r.Columns, r.headed = headings.OfRoster(r.Headers), len(r.Headers)
	played := slices.ContainsFunc(t.Divisions, func(d *model.Division) bool { return d.LatestResults() > 0 })
	if system := rating.Of(t); played && !t.Settings.Unrated && !system.EventOnly {
		r.notes.Add(0, "the ratings are estimates after %s, by the %s system", t.Name, system.Title)
	}
	return r, nil
}
