package sheet_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"slices"
	"testing"

	"github.com/xuri/excelize/v2"

	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/exchange/internal/sheet"
	"wallchart/model/modeltest"
)

// workbook has a name in column A of each of the rows.
func workbook(t *testing.T, rows ...int) []byte {
	t.Helper()
	book := excelize.NewFile()
	for _, row := range rows {
		modeltest.Must(t, book.SetCellStr("Sheet1", fmt.Sprint("A", row), "Ann"))
	}
	data, err := book.WriteToBuffer()
	modeltest.Must(t, err)
	return data.Bytes()
}

func TestAWorksheetEndsAtALongGapWithAWarning(t *testing.T) {
	var n flaw.Notes
	s, err := sheet.Parse(workbook(t, 1, 2001, 4002), fewRows, &n)
	modeltest.Must(t, err)
	modeltest.Equal(t, s.Rows, []sheet.Row{{Line: 1, Cells: []string{"Ann"}}, {Line: 2001, Cells: []string{"Ann"}}})
	filetest.Warned(t, n.List(), "the 2000 rows from row 2002 on are empty")
}

func TestAWorksheetWithTooManyRowsIsRefused(t *testing.T) {
	rows := make([]int, 100)
	for i := range rows {
		rows[i] = i + 1
	}
	_, err := sheet.Parse(workbook(t, rows...), fewRows, &flaw.Notes{})
	modeltest.Refused(t, err, "too many rows")
}

func TestADamagedWorksheetIsRefused(t *testing.T) {
	data := workbook(t, 1, 2, 3)
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	modeltest.Must(t, err)
	part := archive.File[slices.IndexFunc(archive.File, func(f *zip.File) bool { return f.Name == "xl/worksheets/sheet1.xml" })]
	start, err := part.DataOffset()
	modeltest.Must(t, err)
	data[start+int64(part.CompressedSize64)-20] ^= 0xff
	_, err = sheet.Parse(data, fewRows, &flaw.Notes{})
	modeltest.Refused(t, err, "it is damaged")
}
