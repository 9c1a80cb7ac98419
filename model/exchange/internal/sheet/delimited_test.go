package sheet_test

import (
	"errors"
	"fmt"
	"testing"

	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/headings"
	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/modeltest"
)

var fewRows = sheet.Kind{HeaderScore: headings.ScoreRoster, MaxRows: 10, TooManyRows: errors.New("too many rows")}

func TestDelimitedRowsKeepTheirLines(t *testing.T) {
	for content, want := range map[string]string{
		"Name;Club\nTan, Mei;Hill":     `[{1 ["Name" "Club"]} {2 ["Tan, Mei" "Hill"]}]`,
		"a,\"b\n\"\"c\"\"\"\n,,\nd,e,": `[{1 ["a" "b \"c\""]} {4 ["d" "e"]}]`,
		"\"a,1\nb,2":                   `[{1 ["\"a" "1"]} {2 ["b" "2"]}]`,
		"sep=|\n'=a|=\"007\"":          `[{2 ["=a" "007"]}]`,
	} {
		s, err := sheet.Parse([]byte(content), fewRows, &flaw.Notes{})
		modeltest.Must(t, err)
		var rows []string
		for _, row := range s.Rows {
			rows = append(rows, fmt.Sprintf("{%d %q}", row.Line, row.Cells))
		}
		modeltest.Equal(t, fmt.Sprint(rows), want)
	}
}
