package listings

import (
	"cmp"
	"io"
	"strconv"

	"github.com/xuri/excelize/v2"
)

// Worksheet is a listing with a name for its tab.
type Worksheet struct {
	Name string
	Listing
}

// WriteWorkbook writes an Excel workbook.
func WriteWorkbook(w io.Writer, sheets ...Worksheet) error {
	book := excelize.NewFile()
	defer func() { _ = book.Close() }()
	const twoDecimals = 4 // Excel's own “#,##0.00”
	moneyStyle, err := book.NewStyle(&excelize.Style{NumFmt: twoDecimals})
	if err = cmp.Or(err, book.SetSheetName(book.GetSheetName(0), sheets[0].Name)); err != nil {
		return err
	}
	for _, s := range sheets {
		if err := s.writeTo(book, moneyStyle); err != nil {
			return err
		}
	}
	return book.Write(w)
}

func (s Worksheet) writeTo(book *excelize.File, moneyStyle int) error {
	if _, err := book.NewSheet(s.Name); err != nil {
		return err
	}
	out, err := book.NewStreamWriter(s.Name)
	if err != nil {
		return err
	}
	for i, width := range s.widths() {
		if s.columns[i].money {
			width += len(",000.00")
		}
		if err := out.SetColWidth(i+1, i+1, float64(min(width+2, excelize.MaxColumnWidth))); err != nil {
			return err
		}
	}
	for r, row := range s.Records() {
		cells := make([]any, len(row))
		for i, value := range row {
			// A workbook has only floating point, which holds any amount of up to 15 digits as it is written.
			if amount, err := strconv.ParseFloat(value, 64); err == nil && s.columns[i].money {
				cells[i] = excelize.Cell{StyleID: moneyStyle, Value: amount}
			} else if number, err := strconv.Atoi(value); err == nil && s.columns[i].numeric {
				cells[i] = number
			} else if value != "" {
				cells[i] = value
			}
		}
		if err := out.SetRow("A"+strconv.Itoa(r+1), cells); err != nil {
			return err
		}
	}
	return out.Flush()
}
