// Package listings makes the tables that the commands print, and writes them as text, CSV, JSON or a workbook.
package listings

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"io"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"wallchart/model/exchange/internal/sheet"
)

// Listing is a table for a terminal, a spreadsheet or a script. Its first
// columns are fixed. Others follow only when there is something to put in them.
type Listing struct {
	columns []column
	// rows hold each value as it is printed, empty where there is none.
	rows [][]string
}

type column struct {
	name    string
	numeric bool
	// optional columns are left out when they are empty in every row.
	optional bool
	// money is numeric, and has two decimals in a workbook.
	money bool
}

func textColumn(name string) column   { return column{name: name} }
func numberColumn(name string) column { return column{name: name, numeric: true} }

func moneyColumn(name string) column { return column{name: name, numeric: true, money: true} }

func optionalText(name string) column   { return column{name: name, optional: true} }
func optionalNumber(name string) column { return column{name: name, numeric: true, optional: true} }

// newListing leaves out the optional columns that are empty. They must come last.
func newListing(rows [][]string, columns ...column) Listing {
	l := Listing{columns, rows}
	for c := len(columns) - 1; l.columns[c].optional; c-- {
		if !slices.ContainsFunc(rows, func(row []string) bool { return row[c] != "" }) {
			l.deleteColumn(c)
		}
	}
	return l
}

func (l *Listing) deleteColumn(c int) {
	l.columns = slices.Delete(l.columns, c, c+1)
	for r := range l.rows {
		l.rows[r] = slices.Delete(l.rows[r], c, c+1)
	}
}

// OfText makes a listing whose columns all hold text.
func OfText(rows [][]string, names ...string) Listing {
	l := Listing{rows: rows}
	for _, name := range names {
		l.columns = append(l.columns, textColumn(name))
	}
	return l
}

// Records returns the header and then the rows, which share their cells with the listing.
func (l Listing) Records() [][]string {
	header := make([]string, len(l.columns))
	for i, c := range l.columns {
		header[i] = c.name
	}
	return append([][]string{header}, l.rows...)
}

// WriteCSV writes UTF-8, with the byte order mark that Excel needs if bom is
// set. Text that a spreadsheet would run as a formula gets a leading apostrophe.
func (l Listing) WriteCSV(w io.Writer, bom bool) error {
	records := l.Records()
	if bom {
		records[0][0] = "\ufeff" + records[0][0]
	}
	for r, row := range l.rows {
		records[r+1] = slices.Clone(row)
		for i, value := range row {
			if !l.columns[i].numeric && sheet.LooksLikeFormula(value) {
				records[r+1][i] = "'" + value
			}
		}
	}
	return csv.NewWriter(w).WriteAll(records)
}

// WriteJSON writes an array with an object a row. A missing value is null.
func (l Listing) WriteJSON(w io.Writer) error {
	out := bytes.NewBufferString("[")
	for r, row := range l.rows {
		if r > 0 {
			out.WriteByte(',')
		}
		separator := "\n  {"
		for i, value := range row {
			out.WriteString(separator + `"` + l.columns[i].name + `": `)
			switch {
			case value == "":
				out.WriteString("null")
			case l.columns[i].numeric:
				out.WriteString(value)
			default:
				quoted, _ := json.Marshal(value) // a string cannot fail
				out.Write(quoted)
			}
			separator = ", "
		}
		out.WriteByte('}')
	}
	if len(l.rows) > 0 {
		out.WriteByte('\n')
	}
	out.WriteString("]\n")
	_, err := out.WriteTo(w)
	return err
}

// WriteText writes columns aligned for a terminal, numbers to the right.
func (l Listing) WriteText(w io.Writer) error {
	rows, widths := l.Records(), l.widths()
	var out bytes.Buffer
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, value := range row {
			padding := strings.Repeat(" ", widths[i]-uniseg.StringWidth(value))
			cells[i] = value + padding
			if l.columns[i].numeric {
				cells[i] = padding + value
			}
		}
		out.WriteString(strings.TrimRight(strings.Join(cells, "  "), " ") + "\n")
	}
	_, err := out.WriteTo(w)
	return err
}

func (l Listing) widths() []int {
	widths := make([]int, len(l.columns))
	for i, c := range l.columns {
		widths[i] = len(c.name)
		for _, row := range l.rows {
			widths[i] = max(widths[i], uniseg.StringWidth(row[i]))
		}
	}
	return widths
}
