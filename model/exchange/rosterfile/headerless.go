package rosterfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"wallchart/model/exchange/headings"
	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/exchange/internal/text"
)

var (
	listMarker     = regexp.MustCompile(`^(?:\d{1,4}[.)] ?|\d{1,3} |[-*•] )(\pL.*)$`)
	trailingRating = regexp.MustCompile(`(?i)^(.*?[^\s,;:–-])[\s,;:–-]*(?: |\()(\d[,.]?\d{3}(?:\.\d+)?|\d{3}(?:\.\d)?|0|unrated|unr)\*?\)?$`)
	spacedHeader   = regexp.MustCompile(`(?i)^(?:name|player|player name|full name) rating$`)
)

func isWords(cell string) bool {
	return strings.ContainsFunc(cell, unicode.IsLetter) && !text.IsUnrated(cell) &&
		!strings.Contains(cell[1:], "@") && !text.IsLikelyRating(cell)
}

// isHeading reports whether a cell in the column of ratings is a word, and not a mistyped number.
func isHeading(cell string) bool {
	return isWords(cell) && !strings.ContainsFunc(cell, unicode.IsDigit)
}

// guessColumns works out the columns of a roster with no known header from what they hold.
func (r *Roster) guessColumns() {
	r.splitListLines()
	r.Columns = slices.Repeat([]headings.Field{headings.Ignored}, max(1, sheet.Width(r.rows)))
	rating := r.ratingColumn()
	isWhole := func(row sheet.Row) bool {
		return text.IsLikelyRating(row.Cell(rating)) && row.CutNumber(rating-1) == ""
	}
	if rating > 1 && !slices.ContainsFunc(r.rows, isWhole) {
		rating-- // what passed for ratings may be the ends of ratings such as 1,850
	}
	r.dropTitle(rating)
	if len(r.rows) > 1 && (isHeading(r.rows[0].Cell(rating)) ||
		slices.ContainsFunc(headings.OfRoster(r.rows[0].Cells), headings.IsUsed)) {
		r.notes.Add(r.rows[0].Line, "%s is taken for the header", text.Quoted(strings.Join(r.rows[0].Cells, ", ")))
		r.Headers, r.rows = r.rows[0].Cells, r.rows[1:]
		copy(r.Columns, headings.OfRoster(r.Headers))
	}
	if rating >= 0 && !headings.IsUsed(r.Columns[rating]) && !slices.Contains(r.Columns, headings.Rating) {
		r.Columns[rating] = headings.Rating
	}
	name := r.nameColumn(0)
	isOneWord := func(cell string) bool { return isWords(cell) && !strings.Contains(cell, " ") }
	switch {
	case name < 0:
	case r.firstColumn(name, isOneWord) == name && r.nameColumn(name+1) == name+1:
		r.Columns[name], r.Columns[name+1] = headings.GivenName, headings.Surname
		r.notes.Add(0, "no known heading says which column is the name, so columns %d and %d are taken as its two parts",
			name+1, name+2)
	default:
		r.Columns[name] = headings.Name
	}
}

// dropTitle deals with a first line that is the only one with no rating. It is left out as a
// title if a blank line or a header follows it, and otherwise kept with a warning.
func (r *Roster) dropTitle(rating int) {
	isBare := func(row sheet.Row) bool { return len(row.Cells) == 1 }
	if rating < 0 || len(r.rows) < 3 || !isBare(r.rows[0]) || slices.ContainsFunc(r.rows[1:], isBare) {
		return
	}
	first := r.rows[0]
	if r.rows[1].Line > first.Line+1 && r.rows[2].Line == r.rows[1].Line+1 || isHeading(r.rows[1].Cell(rating)) {
		r.notes.Add(first.Line, "%s is taken for a title, and is left out", text.Quoted(first.Cells[0]))
		r.rows = r.rows[1:]
	} else {
		r.notes.Add(first.Line, "%s alone has no rating: check that it is a player and not a title",
			text.Quoted(first.Cells[0]))
	}
}

// nameColumn returns the first unused column, from start on, that holds words which mostly
// differ, as names do and divisions do not. It returns -1 if there is none.
func (r *Roster) nameColumn(start int) int {
	for c := r.firstColumn(start, isWords); c >= 0; c = r.firstColumn(c+1, isWords) {
		distinct := map[string]bool{}
		for _, row := range r.rows {
			if cell := row.Cell(c); len(cell) > 1 {
				distinct[cell] = true
			}
		}
		if !headings.IsUsed(r.Columns[c]) && 2*len(distinct) >= len(r.rows) {
			return c
		}
	}
	return -1
}

// splitListLines splits each row of one cell into a name and a rating. Where three rows would get
// one name, as "Guest 101" to "Guest 103" would, the number stays part of the name.
func (r *Roster) splitListLines() {
	isHeader := func(row sheet.Row) bool { return spacedHeader.MatchString(strings.Join(row.Cells, " ")) }
	r.rows = r.rows[1+slices.IndexFunc(r.rows[:min(len(r.rows), sheet.HeaderSearchRows)], isHeader):]
	split, uses := make([][]string, len(r.rows)), map[string]int{}
	for i, row := range r.rows {
		if len(row.Cells) == 1 {
			split[i] = splitListLine(row.Cells[0])
			uses[split[i][0]]++
		}
	}
	for i, cells := range split {
		if cells != nil && uses[cells[0]] < 3 {
			r.rows[i].Cells = cells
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
			switch cell := row.Cell(c); {
			case text.IsUnrated(cell) || cell == "0":
			case test(cell):
				lead++
			default:
				lead--
			}
		}
		if lead > 0 {
			return c
		}
	}
	return -1
}

// ratingColumn returns the first column of ratings that does not merely number the rows, or -1.
func (r *Roster) ratingColumn() int {
	for c := r.firstColumn(0, text.IsLikelyRating); c >= 0; c = r.firstColumn(c+1, text.IsLikelyRating) {
		last := len(r.rows) - 1
		before, _ := text.ParseWhole(r.rows[max(0, last-2)].Cell(c))
		end, _ := text.ParseWhole(r.rows[last].Cell(c))
		if c > 0 || end != before+2 {
			return c
		}
	}
	return -1
}
