package exchange

import (
	"errors"
	"slices"

	"wallchart/model"
	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/rating"
	"wallchart/model/store"
)

// readTournamentAsRoster lists a saved tournament's players at their new
// ratings, and leaves the file as it is.
func readTournamentAsRoster(path string) (*Roster, error) {
	t, err := store.Read(path)
	if err != nil {
		return nil, err
	}
	r := &Roster{}
	var rows [][]string
	for _, d := range t.Divisions {
		for _, p := range rating.Carried(d) {
			r.carried, rows = append(r.carried, p), append(rows, playerCells(d, &p))
		}
	}
	if len(rows) == 0 {
		return nil, text.CannotRead(path, errors.New("it has no players"))
	}
	listing := newListing(rows, playerColumns()...)
	// Numbers are given afresh, and a lone division's name would only add a division.
	drop := func(cells []string) []string {
		if len(t.Divisions) == 1 {
			return cells[2:]
		}
		return slices.Delete(cells, 1, 2)
	}
	for i, cells := range listing.rows {
		r.rows = append(r.rows, sheet.Row{Line: i + 1, Cells: drop(cells)})
	}
	r.Headers = drop(listing.header())
	r.Columns, r.headed = fieldsOfHeader(r.Headers), len(r.Headers)
	if system := rating.Of(t); !t.Settings.Unrated && !system.EventOnly && slices.ContainsFunc(t.Divisions, func(d *model.Division) bool { return d.LatestResults() > 0 }) {
		r.notes.Add(0, "the ratings are estimates after %s, by the %s system", t.Name, system.Title)
	}
	return r, nil
}

// addCarried gives an entry from a saved tournament what no column holds.
func (r *Roster) addCarried(entry *Entry) {
	if r.carried != nil {
		p, from := &entry.Player, &r.carried[entry.Line-1]
		p.Person, p.RatingsName, p.FixedTable = from.Person, from.RatingsName, from.FixedTable
	}
}
