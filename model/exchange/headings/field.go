// Package headings tells what each column of a roster or a results file holds, from its heading.
package headings

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
)

// Field is what a column holds. Its value is the name that the director sees.
type Field string

// Ignored marks a column that is not read.
const Ignored Field = "Ignored"

// IsUsed reports whether a column that holds the field is read.
func IsUsed(f Field) bool { return f != Ignored }

// NoteUnused names, in one warning, the ignored columns that hold anything but row numbers.
func NoteUnused(headers []string, columns []Field, rows []sheet.Row, n *flaw.Notes) {
	var unused []string
	for c, field := range columns {
		sample := sheet.Sample(rows, c)
		if IsUsed(field) || sample == "" || c >= len(headers) || countsRows(headers[c], rows, c) {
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

// countsRows reports whether a column only numbers the rows.
func countsRows(heading string, rows []sheet.Row, column int) bool {
	return countHeading.MatchString(sheet.HeadingKey(heading)) && !slices.ContainsFunc(rows, func(row sheet.Row) bool {
		number, ok := text.ParseWhole(cmp.Or(row.Cell(column), "0"))
		return !ok || number > len(rows)
	})
}

// wordings are the headings that mean a field, as sheet.HeadingKey gives them, the surest first.
type wordings struct {
	field Field
	keys  []string
}

func fieldsOf(headings []wordings) []Field {
	fields := []Field{Ignored}
	for _, h := range headings {
		fields = append(fields, h.field)
	}
	return fields
}
