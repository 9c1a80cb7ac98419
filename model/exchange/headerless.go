package exchange

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// lowestLikelyRating is above the numbers that count or tell apart players.
const lowestLikelyRating = 100

var (
	listMarker     = regexp.MustCompile(`^(?:\d{1,4}[.)] ?|\d{1,3} |[-*•] )(\pL.*)$`)
	trailingRating = regexp.MustCompile(`(?i)^(.*?[^\s,;:–-])[\s,;:–-]*(?: |\()(\d[,.]?\d{3}(?:\.\d+)?|\d{3}(?:\.\d)?|0|unrated|unr)\*?\)?$`)
	spacedHeader   = regexp.MustCompile(`(?i)^(?:name|player|player name|full name) rating$`)
)

func isLikelyRating(cell string) bool {
	rating, ok := parseRating(cell)
	return ok && rating >= lowestLikelyRating
}

func isWords(cell string) bool {
	return strings.ContainsFunc(cell, unicode.IsLetter) && !isUnrated(cell) && !strings.Contains(cell[1:], "@")
}

// guessColumns settles a roster with no known header from what its columns hold.
func (r *Roster) guessColumns() {
	if at := slices.IndexFunc(r.rows, func(row sheetRow) bool { return len(row.cells) == 1 && spacedHeader.MatchString(row.cells[0]) }); at >= 0 && at < headerSearchRows {
		r.rows = r.rows[at+1:]
	}
	for i := range r.rows {
		if cells := r.rows[i].cells; len(cells) == 1 {
			r.rows[i].cells = splitListLine(cells[0])
		}
	}
	r.Columns = slices.Repeat([]Field{FieldIgnored}, max(1, r.width()))
	rating, name := r.ratingColumn(), r.firstColumn(0, isWords)
	if rating >= 0 {
		r.Columns[rating] = FieldRating
		if first := r.rows[0]; isWords(first.cell(rating)) {
			r.Headers, r.rows = first.cells, r.rows[1:]
		} else if len(first.cells) == 1 && len(r.rows) > 3 && !slices.ContainsFunc(r.rows[1:], func(row sheetRow) bool { return len(row.cells) == 1 }) {
			r.notes.add(first.line, "%s alone has no rating: check that it is a player and not a title", quoted(first.cells[0]))
		}
	}
	isOneWord := func(cell string) bool { return isWords(cell) && !strings.Contains(cell, " ") }
	switch {
	case name < 0:
	case r.firstColumn(name, isOneWord) == name && r.firstColumn(name+1, isWords) == name+1:
		r.Columns[name], r.Columns[name+1] = FieldGivenName, FieldSurname
		r.notes.add(0, "no header names the columns, so columns %d and %d are taken as the two parts of a name", name+1, name+2)
	default:
		r.Columns[name] = FieldName
	}
	for c, field := range r.Columns {
		if sample := r.Sample(c); field == FieldIgnored && c > name && sample != "" {
			r.notes.add(0, "no known heading says what column %d holds (%s), so it is ignored unless you choose", c+1, sample)
		}
	}
}

// splitListLine takes apart a line such as "3. Mei Tan (1850)".
func splitListLine(line string) []string {
	if match := listMarker.FindStringSubmatch(line); match != nil {
		line = match[1]
	}
	if match := trailingRating.FindStringSubmatch(line); match != nil {
		return match[1:]
	}
	return []string{line}
}

// firstColumn returns the first column, from a start, in which most values pass
// a test, or -1.
func (r *Roster) firstColumn(start int, test func(string) bool) int {
	for c := start; c < len(r.Columns); c++ {
		lead := 0
		for _, row := range r.rows {
			if cell := row.cell(c); isUnrated(cell) || cell == "0" {
				continue
			} else if test(cell) {
				lead++
			} else {
				lead--
			}
		}
		if lead > 0 {
			return c
		}
	}
	return -1
}

// ratingColumn passes over a column that only numbers the rows.
func (r *Roster) ratingColumn() int {
	for c := r.firstColumn(0, isLikelyRating); c >= 0; c = r.firstColumn(c+1, isLikelyRating) {
		last := len(r.rows) - 1
		before, _ := parseWhole(r.rows[max(0, last-2)].cell(c))
		end, _ := parseWhole(r.rows[last].cell(c))
		if c > 0 || end != before+2 {
			return c
		}
	}
	return -1
}
