package exchange

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"wallchart/model"
	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
)

// noteUnused names, in one note, each column that holds something and is ignored.
// A column that only counts the rows loses nothing.
func noteUnused(headers []string, columns []Field, rows []sheet.Row, n *text.Notes) {
	var unused []string
	for c, field := range columns {
		sample := sheet.Sample(rows, c)
		if isUsed(field) || sample == "" || c >= len(headers) || countsRows(headers[c], rows, c) {
			continue
		}
		if headers[c] == fmt.Sprint("Column ", c+1) {
			unused = append(unused, fmt.Sprintf("%d (%s)", c+1, sample))
		} else {
			unused = append(unused, text.Quoted(headers[c]))
		}
	}
	if len(unused) == 1 {
		n.Add(0, "column %s is not used", unused[0])
	} else if len(unused) > 1 {
		n.Add(0, "columns %s are not used", words.List(unused, "and"))
	}
}

var countHeading = regexp.MustCompile(`^(?:|no|num|number|sn|sno|column1)$`)

func countsRows(heading string, rows []sheet.Row, column int) bool {
	return countHeading.MatchString(sheet.HeadingKey(heading)) && !slices.ContainsFunc(rows, func(row sheet.Row) bool {
		number, ok := text.ParseWhole(cmp.Or(row.Cell(column), "0"))
		return !ok || number > len(rows)
	})
}

// noteColumns says what became of the columns that are not read plainly.
func (r *Roster) noteColumns(n *text.Notes) {
	if ratings := r.columnsOf(FieldRating); len(ratings) > 1 {
		n.Add(0, "ratings are taken from %s, and from %s only where that is blank", text.Quoted(r.Headers[ratings[0]]), text.Quoted(r.Headers[ratings[1]]))
	}
	var overflowing []sheet.Row
	if r.headed > 0 && !slices.ContainsFunc(r.Columns[min(r.headed, len(r.Columns)):], isUsed) {
		overflowing = slices.DeleteFunc(slices.Clone(r.rows), func(row sheet.Row) bool { return len(row.Cells) <= r.headed })
	}
	// When many rows run past the header, a column merely lacks its heading.
	if len(overflowing) == 0 || len(overflowing) > 1 && 2*len(overflowing) >= len(r.rows) {
		noteUnused(r.Headers, r.Columns, r.rows, n)
		return
	}
	noteUnused(r.Headers, r.Columns[:min(r.headed, len(r.Columns))], r.rows, n)
	names := make([]string, len(overflowing))
	for i, row := range overflowing {
		names[i] = r.nameIn(row)
	}
	n.Add(overflowing[0].Line, "the row of %s has more cells than the header: check that none is in the wrong column", words.ShortList(names))
}

// columnsOf returns the columns that hold a field, a new rating before an old.
func (r *Roster) columnsOf(field Field) []int {
	var found []int
	for c, holds := range r.Columns[:min(len(r.Columns), len(r.Headers))] {
		if holds == field && field == FieldRating && len(found) > 0 && isNewRating(r.Headers[c]) {
			found = slices.Insert(found, 0, c)
		} else if holds == field {
			found = append(found, c)
		}
	}
	return found
}

// value returns what a row has in the first of a field's columns that has anything.
func (r *Roster) value(row sheet.Row, field Field) string {
	for _, c := range r.columnsOf(field) {
		if !text.IsNothing(row.Cell(c)) {
			return row.Cell(c)
		}
	}
	return ""
}

func (r *Roster) nameIn(row sheet.Row) string {
	return cmp.Or(r.value(row, FieldName), words.Join(" ", r.value(row, FieldGivenName), r.value(row, FieldSurname)))
}

// noteIn joins a row's notes, passing over the ways of saying that there is none.
func (r *Roster) noteIn(row sheet.Row, name string, n *text.Notes) string {
	var parts []string
	for _, c := range r.columnsOf(FieldNote) {
		if cell := row.Cell(c); !text.IsNothing(cell) && !saysNo.MatchString(cell) {
			if saysYes.MatchString(cell) {
				cell = r.Headers[c] + ": " + cell
			}
			parts = append(parts, cell)
		}
	}
	note := strings.Join(parts, "; ")
	if utf8.RuneCountInString(note) > model.MaxNoteLength {
		n.Add(row.Line, "the note on %s was cut to the limit of %d characters", name, model.MaxNoteLength)
	}
	return text.Cut(note, model.MaxNoteLength)
}

var (
	saysYes = regexp.MustCompile(`(?i)^(?:y|yes|true|x|[✓✔✅☑]\x{fe0f}?)$`)
	saysNo  = regexp.MustCompile(`(?i)^(?:n|no|false|none|nil|na|0)\.?$`)
	isPaid  = regexp.MustCompile(`(?i)^(?:paid\b.*|cash|card|cheque|transfer|\pL{0,3}\p{Sc}? ?[1-9]\d*(?:[.,]\d\d?)? ?\p{Sc}?)$`)
	isOwed  = regexp.MustCompile(`(?i)^(?:unpaid|not paid|not yet|(?:due|owes)\b.*|\p{Sc}? ?0(?:[.,]00?)?)$`)
)

func (r *Roster) paidIn(row sheet.Row, name string, n *text.Notes) bool {
	switch cell := r.value(row, FieldPaid); {
	case cell == "" || saysNo.MatchString(cell) || isOwed.MatchString(cell):
	case saysYes.MatchString(cell) || isPaid.MatchString(cell):
		return true
	default:
		n.Add(row.Line, "%s is neither yes nor no, so %s is not ticked as paid", text.Quoted(cell), name)
	}
	return false
}
