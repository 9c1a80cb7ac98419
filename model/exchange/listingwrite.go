package exchange

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"io"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/exchange/internal/text"
)

func (l Listing) header() []string {
	names := make([]string, len(l.columns))
	for i, c := range l.columns {
		names[i] = c.name
	}
	return names
}

// WriteCSV writes UTF-8, with the byte order mark that Excel needs if bom is
// set. Text that a spreadsheet would run as a formula gets a leading apostrophe.
func (l Listing) WriteCSV(w io.Writer, bom bool) error {
	if bom {
		if _, err := io.WriteString(w, "\ufeff"); err != nil {
			return err
		}
	}
	records := [][]string{l.header()}
	for _, row := range l.rows {
		record := make([]string, len(row))
		for i, value := range row {
			if record[i] = value; !l.columns[i].numeric && sheet.LooksLikeFormula(value) {
				record[i] = "'" + value
			}
		}
		records = append(records, record)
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
				text, err := json.Marshal(value)
				if err != nil {
					return err
				}
				out.Write(text)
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
	rows, widths := append([][]string{l.header()}, l.rows...), l.widths()
	var out bytes.Buffer
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, value := range row {
			padding := strings.Repeat(" ", widths[i]-displayWidth(value))
			if cells[i] = value + padding; l.columns[i].numeric {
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
			widths[i] = max(widths[i], displayWidth(row[i]))
		}
	}
	return widths
}

// displayWidth counts terminal columns: two for Chinese, none for a mark.
func displayWidth(text string) int {
	columns := 0
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			columns += 2
		case !unicode.In(r, unicode.Mn, unicode.Cf):
			columns++
		}
	}
	return columns
}

func writeGamesCSV(w io.Writer, e export, n *text.Notes) error {
	noteUnlisted(e.divisions, n)
	return Games(e.divisions, 1, 0).WriteCSV(w, false)
}
