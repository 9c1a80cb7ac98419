package exchange

import (
	"errors"
	"fmt"

	"github.com/xuri/excelize/v2"

	"archive/zip"
	"bytes"
	"os"
	"strings"
	"testing"

	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/exchange/internal/text"
)

// readEveryWay returns the error of each reader.
func readEveryWay(t *testing.T, path string) []error {
	t.Helper()
	event, _ := eventOf(t, "Ann")
	_, _, eventErr := ReadEvent(path)
	_, rosterErr := ReadRoster(path)
	_, _, listErr := ReadRatingList(path)
	_, _, resultsErr := ImportResults(event, path, "", false)
	return []error{eventErr, rosterErr, listErr, resultsErr}
}

func TestFilesOfTheWrongKind(t *testing.T) {
	for text, want := range map[string]string{
		"":                            "",
		"%PDF-1.4\n":                  "it is a PDF",
		text.SQLiteSignature + "more": "a tournament or other database",
		"\xd0\xcf\x11\xe0":            "save it as .xlsx",
		text.ZipSignature + "torn":    "workbook",
		"\x00\x01\x02\x03\x04abcdef":  "it is not text",
		"<!DOCTYPE html>\n<p>Ann":     "",
		`{"name": "Ann"}`:             "",
	} {
		for _, name := range []string{"file.csv", "file.xlsx", "file.tou", "file.t", "file.tsh"} {
			errs := readEveryWay(t, tempFile(t, name, text))
			for _, err := range errs {
				refused(t, err, "cannot read "+name)
			}
			refused(t, errs[0], want)
		}
	}
	for text, want := range map[string]string{gamesHeader: "it lists games", wespaList: "a rating list", springOpen: "a whole event"} {
		_, err := ParseRoster(text)
		refused(t, err, want)
	}
}

func TestOversizedFiles(t *testing.T) {
	path := tempFile(t, "huge.csv", "")
	must(t, os.Truncate(path, text.MaxFileBytes+1))
	for _, err := range readEveryWay(t, path) {
		refused(t, err, "limit of 20 MB")
	}
	for size, want := range map[uint64]string{text.MaxUnzippedBytes + 1: "limit of 200 MB", sheet.MaxWorkbookPartBytes + 1: "limit of 16 MB"} {
		var data bytes.Buffer
		archive := zip.NewWriter(&data)
		_, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/styles.xml", UncompressedSize64: size})
		must(t, err)
		must(t, archive.Close())
		for _, err := range readEveryWay(t, tempFile(t, "huge.xlsx", data.String())) {
			refused(t, err, want)
		}
	}
}

func TestAWorksheetWithOneVastRow(t *testing.T) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	part, err := archive.Create("xl/worksheets/sheet1.xml")
	must(t, err)
	_, err = part.Write([]byte("<worksheet><sheetData><row>" + strings.Repeat("<c/>", sheet.MaxWorksheetRowBytes/4) + "</row>"))
	must(t, err)
	must(t, archive.Close())
	_, err = ReadRoster(tempFile(t, "wide.xlsx", data.String()))
	refused(t, err, "limit of 4 MB")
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
		{"a.csv", strings.Repeat("x,", sheet.MaxColumns+1), "limit of 1000 columns"},
	} {
		_, _, err := ReadEvent(tempFile(t, test.name, test.text))
		refused(t, err, test.want)
	}
	_, err := ParseRoster(strings.Repeat("Ann\n", 11000))
	refused(t, err, "at most 10000 players")
}

func TestWarningsAreBounded(t *testing.T) {
	_, warnings := entriesOf(t, "Name,Rating\n"+strings.Repeat(",900\n", 1500))
	equal(t, len(warnings), text.MaxWarnings+1)
	equal(t, warnings[text.MaxWarnings].String(), "and 500 more warnings")
}

// formattedWorkbook has two players, and four columns formatted down to the last row.
func formattedWorkbook(tb testing.TB, lastRow int) string {
	tb.Helper()
	book := excelize.NewFile()
	blank, err := book.WriteToBuffer()
	must(tb, err)
	parts, err := zip.NewReader(bytes.NewReader(blank.Bytes()), int64(blank.Len()))
	must(tb, err)
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, part := range parts.File {
		if part.Name != "xl/worksheets/sheet1.xml" {
			must(tb, archive.Copy(part))
		}
	}
	part, err := archive.Create("xl/worksheets/sheet1.xml")
	must(tb, err)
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
	must(tb, errors.Join(err, archive.Close()))
	return tempFile(tb, "formatted.xlsx", data.String())
}

func TestFormattedRowsMoveNoPlayer(t *testing.T) {
	roster, err := ReadRoster(formattedWorkbook(t, 5000))
	must(t, err)
	entries, warnings := roster.Entries()
	equal(t, tellEntries(entries), "Ann Rowe=0; Ben?=0")
	warned(t, warnings, "line 900: check the name")
}
