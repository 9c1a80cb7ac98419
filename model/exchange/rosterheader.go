package exchange

import (
	"cmp"
	"slices"
	"strings"

	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/words"
)

// findHeader returns the first and last rows of a roster's header, or -1 and -1,
// and a heading for each column. A header may run over two rows, as when "Player"
// stands above "First" and "Last".
func findHeader(s *sheet.Sheet) (first, last int, headings []string) {
	at, _ := s.Header()
	if at < 0 {
		return -1, -1, nil
	}
	header := s.Rows[at]
	switch {
	case at+1 < len(s.Rows) && completes(s.Rows[at+1], header):
		return at, at + 1, joinHeadings(header, s.Rows[at+1])
	case at > 0 && len(s.Rows[at-1].Cells) > 1 && s.Rows[at-1].Line+1 == header.Line && completes(header, s.Rows[at-1]):
		return at - 1, at, joinHeadings(s.Rows[at-1], header)
	}
	return at, at, header.Cells
}

// completes reports whether lower is the second row of a header: both rows have a
// known heading, and it has nothing but a heading where a player's name would be.
func completes(lower, upper sheet.Row) bool {
	if !slices.ContainsFunc(upper.Cells, isKnownHeading) || !slices.ContainsFunc(lower.Cells, isKnownHeading) || slices.ContainsFunc(lower.Cells, isLikelyRating) {
		return false
	}
	for c, field := range fieldsOfHeader(upper.Cells) {
		if cell := lower.Cell(c); hasNameColumn([]Field{field}) && cell != "" && !isKnownHeading(cell) {
			return false
		}
	}
	return !slices.EqualFunc(lower.Cells, upper.Cells, strings.EqualFold)
}

func isKnownHeading(heading string) bool {
	field, _ := fieldOfHeading(heading)
	return isUsed(field)
}

// joinHeadings makes one heading of each column's two. An upper heading reaches
// over the blank cells to its right, as a merged cell does.
func joinHeadings(upper, lower sheet.Row) []string {
	headings, above := make([]string, max(len(upper.Cells), len(lower.Cells))), ""
	for c := range headings {
		above = cmp.Or(upper.Cell(c), above)
		below := lower.Cell(c)
		both := words.Join(" ", below, above)
		switch {
		case below == "":
			headings[c] = upper.Cell(c)
		case isKnownHeading(both) && (upper.Cell(c) != "" || !isKnownHeading(below)):
			headings[c] = both
		case isKnownHeading(below):
			headings[c] = below
		default:
			headings[c] = words.Join(" ", above, below)
		}
	}
	return headings
}
