package exchange_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"wallchart/model"
	"wallchart/model/exchange"
	"wallchart/model/exchange/entrants"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/exchange/ratinglist"
	"wallchart/model/exchange/rosterfile"
	"wallchart/model/modeltest"
)

// readEveryWay returns the error of each reader.
func readEveryWay(t *testing.T, path string) []error {
	t.Helper()
	event, _ := filetest.EventOf(t, "Ann")
	_, _, eventErr := exchange.ReadEvent(path)
	_, rosterErr := rosterfile.Read(path)
	_, _, listErr := ratinglist.Read(path)
	_, _, resultsErr := importResults(event, path)
	return []error{eventErr, rosterErr, listErr, resultsErr}
}

func TestFilesOfTheWrongKind(t *testing.T) {
	for text, want := range map[string]string{
		"":                                 "",
		"%PDF-1.4\n":                       "it is a PDF",
		"SQLite format 3\x00more":          "a tournament or other database",
		"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1": "save it as .xlsx",
		"PK\x03\x04torn":                   "workbook",
		"\x00\x01\x02\x03\x04abcdef":       "it is not text",
		"<!DOCTYPE html>\n<p>Ann":          "",
		`{"name": "Ann"}`:                  "",
	} {
		for _, name := range []string{"file.csv", "file.xlsx", "file.tou", "file.t", "file.tsh", "file.js"} {
			errs := readEveryWay(t, filetest.TempFile(t, name, text))
			for _, err := range errs {
				modeltest.Refused(t, err, "cannot read "+name)
			}
			modeltest.Refused(t, errs[0], want)
		}
	}
	for text, want := range map[string]string{filetest.GamesHeader: "it lists games", wespaHeader + wespaRow("SGP", "Mei Tan", 1850): "a rating list", touSample: "a whole event"} {
		_, err := rosterfile.Parse(text)
		modeltest.Refused(t, err, want)
	}
}

func TestOversizedFiles(t *testing.T) {
	path := filetest.TempFile(t, "huge.csv", "")
	modeltest.Must(t, os.Truncate(path, text.MaxFileBytes+1))
	for _, err := range readEveryWay(t, path) {
		modeltest.Refused(t, err, "limit of 20 MB")
	}
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/styles.xml", UncompressedSize64: 200<<20 + 1})
	modeltest.Must(t, err)
	modeltest.Must(t, archive.Close())
	for _, err := range readEveryWay(t, filetest.TempFile(t, "huge.xlsx", data.String())) {
		modeltest.Refused(t, err, "limit of 200 MB")
	}
}

func TestEventsPastALimit(t *testing.T) {
	const header = "*M12.11.2016 Open\n"
	for _, test := range []struct{ name, text, want string }{
		{"a.tou", header + "*A\n" + strings.Repeat("Ann\n", 2001), "at most 2000 players"},
		{"a.tou", header + strings.Repeat("*A\n"+strings.Repeat("Ann\n", 2000), 6), "at most 10000 players"},
		{"a.tou", header + strings.Repeat("*A\n", 65), "at most 64 divisions"},
		{"a.tou", header + "*A\nAnn" + strings.Repeat(" 2001 1", 201), "at most 200 rounds"},
		{"a.t", strings.Repeat("Ann 0;\n", 2001), "at most 2000 players"},
		{"a.t", "Ann 1500" + strings.Repeat(" 0", 201), "at most 200 rounds"},
		{"config.tsh", strings.Repeat("division a a.t\n", 65), "at most 64 divisions"},
		{"config.tsh", "config max_rounds = 201", "at most 200 rounds"},
		{"a.csv", strings.Repeat(",", text.MaxLineBytes+1), "limit of 64 KB"},
		{"a.csv", strings.Repeat("x,", 1001), "limit of 1000 columns"},
	} {
		_, _, err := exchange.ReadEvent(filetest.TempFile(t, test.name, test.text))
		modeltest.Refused(t, err, test.want)
	}
	_, err := rosterfile.Parse(strings.Repeat("Ann\n", 11000))
	modeltest.Refused(t, err, "at most 10000 players")
}

// formattedWorkbook has two players, and four columns formatted down to the last row.
func formattedWorkbook(tb testing.TB, lastRow int) string {
	tb.Helper()
	book := excelize.NewFile()
	blank, err := book.WriteToBuffer()
	modeltest.Must(tb, err)
	parts, err := zip.NewReader(bytes.NewReader(blank.Bytes()), int64(blank.Len()))
	modeltest.Must(tb, err)
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, part := range parts.File {
		if part.Name != "xl/worksheets/sheet1.xml" {
			modeltest.Must(tb, archive.Copy(part))
		}
	}
	part, err := archive.Create("xl/worksheets/sheet1.xml")
	modeltest.Must(tb, err)
	xml := []byte(`<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>`)
	for row := 1; row <= lastRow; row++ {
		if name := map[int]string{2: "Name", 3: "Ann Rowe", 900: "Ben?"}[row]; name != "" {
			xml = fmt.Appendf(xml, `<row r="%d"><c r="A%[1]d" t="inlineStr"><is><t>%s</t></is></c></row>`, row, name)
		} else if row%7 == 0 {
			xml = fmt.Appendf(xml, `<row r="%d" ht="20"/>`, row)
		} else {
			xml = fmt.Appendf(xml, `<row r="%d"><c r="A%[1]d" s="0"/><c r="B%[1]d" s="0"/><c r="C%[1]d" s="0"/><c r="D%[1]d" s="0"/></row>`, row)
		}
	}
	_, err = part.Write(append(xml, "</sheetData></worksheet>"...))
	modeltest.Must(tb, errors.Join(err, archive.Close()))
	return filetest.TempFile(tb, "formatted.xlsx", data.String())
}

func TestFormattedRowsMoveNoPlayer(t *testing.T) {
	roster, err := rosterfile.Read(formattedWorkbook(t, 5000))
	modeltest.Must(t, err)
	entries, warnings := roster.Entries()
	modeltest.Equal(t, entries, []entrants.Entry{{Line: 3, Player: model.Player{Name: "Ann Rowe"}}, {Line: 900, Player: model.Player{Name: "Ben?"}}})
	filetest.Warned(t, warnings, "line 900: check the name")
}
