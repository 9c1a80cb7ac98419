package rosterfile

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"wallchart/model/exchange/headings"
	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
)

// findHeader returns the first and last rows of a roster's header, or -1 and -1,
// and a heading for each column. A header may run over two rows, as when "Player"
// stands above "First" and "Last".
func findHeader(s *sheet.Sheet) (first, last int, headers []string) {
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

// completes reports whether lower is the second row of a header. Both rows must have a known
// heading, and lower must have no rating and nothing like a player's name.
func completes(lower, upper sheet.Row) bool {
	if !slices.ContainsFunc(upper.Cells, headings.IsKnown) || !slices.ContainsFunc(lower.Cells, headings.IsKnown) ||
		slices.ContainsFunc(lower.Cells, text.IsLikelyRating) {
		return false
	}
	for c, field := range headings.OfRoster(upper.Cells) {
		if cell := lower.Cell(c); headings.HasName([]headings.Field{field}) && cell != "" && !headings.IsKnown(cell) {
			return false
		}
	}
	return !slices.EqualFunc(lower.Cells, upper.Cells, strings.EqualFold)
}

// joinHeadings makes one heading of each column's two. An upper heading reaches
// over the blank cells to its right, as a merged cell does.
func joinHeadings(upper, lower sheet.Row) []string {
	headers, above := make([]string, max(len(upper.Cells), len(lower.Cells))), ""
	for c := range headers {
		above = cmp.Or(upper.Cell(c), above)
		below := lower.Cell(c)
		both := words.Join(" ", below, above)
		switch {
		case below == "":
			headers[c] = upper.Cell(c)
		case headings.IsKnown(both) && (upper.Cell(c) != "" || !headings.IsKnown(below)):
			headers[c] = both
		case headings.IsKnown(below):
			headers[c] = below
		default:
			headers[c] = words.Join(" ", above, below)
		}
	}
	return headers
}

// isNamesOnly reports whether every row is a bare name. If not, a lone cell such as
// "Players" above them is a title and not a header.
func (r *Roster) isNamesOnly() bool {
	return !slices.ContainsFunc(r.rows, func(row sheet.Row) bool { return len(row.Cells) > 1 || len(splitListLine(row.Cells[0])) > 1 })
}

// useHeader takes the columns from headers, and drops the header's rows where
// they come again.
func (r *Roster) useHeader(headers []string, header []sheet.Row) {
	r.Headers, r.Columns, r.headed = headers, headings.OfRoster(headers), len(headers)
	r.rows = slices.DeleteFunc(r.rows, func(row sheet.Row) bool {
		return slices.ContainsFunc(header, func(h sheet.Row) bool { return slices.EqualFunc(row.Cells, h.Cells, strings.EqualFold) })
	})
	r.checkNameColumns()
	r.checkSignupColumns()
	r.header = slices.MaxFunc(header, func(a, b sheet.Row) int { return a.Commas - b.Commas })
}

// checkNameColumns reads the header again without any heading of a name, such as "Last", that stands over
// dates or numbers, or beside whole names.
func (r *Roster) checkNameColumns() {
	isDay := func(cell string) bool { return text.ParseDay(cell) != "" }
	isNoName := func(cell string) bool {
		return isDay(cell) || dateWords.MatchString(cell) || !strings.ContainsFunc(cell, unicode.IsLetter)
	}
	headers := slices.Clone(r.Headers)
	headed := func(key string) int {
		return slices.IndexFunc(headers, func(heading string) bool { return sheet.HeadingKey(heading) == key })
	}
	// Microsoft Forms has a Name of its own, for whoever was signed in.
	if at := headed("name"); at >= 0 && headed("completiontime") >= 0 && headings.HasName(headings.OfRoster(slices.Delete(slices.Clone(headers), at, at+1))) {
		headers[at] = ""
	}
	name := headed("name")
	isWhole := name >= 0 && r.firstColumn(name, func(cell string) bool { return strings.Contains(cell, " ") }) == name
	for c, field := range r.Columns {
		key := sheet.HeadingKey(headers[c])
		if headings.HasName([]headings.Field{field}) && (r.firstColumn(c, isNoName) == c || isWhole && (key == "last" || key == "first")) {
			headers[c] = words.When(key == "last" && r.firstColumn(c, isDay) == c, string(headings.LastPlayed))
		}
	}
	if columns := headings.OfRoster(headers); headings.HasName(columns) {
		r.Columns = columns
	}
}
