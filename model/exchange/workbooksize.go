package exchange

import (
	"archive/zip"
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"regexp"
)

// A worksheet is read a row at a time, and every other part of a workbook whole.
// These limits bound the memory that either takes.
const (
	maxWorksheetRowBytes = 4 << 20
	maxWorkbookPartBytes = 16 << 20
)

var worksheetPart = regexp.MustCompile(`(?i)^xl/worksheets/sheet[^/]*\.xml$`)

func checkWorkbookSize(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errNotWorkbook
	}
	room := uint64(maxUnzippedBytes)
	for _, part := range archive.File {
		if part.UncompressedSize64 > room {
			return fmt.Errorf("unzipped, it is larger than the limit of %d MB", maxUnzippedBytes>>20)
		}
		room -= part.UncompressedSize64
	}
	for _, part := range archive.File {
		if worksheetPart.MatchString(part.Name) {
			err = checkRowSizes(part)
		} else if part.UncompressedSize64 > maxWorkbookPartBytes {
			err = fmt.Errorf("its part %s is larger than the limit of %d MB: save the sheet as .csv", quoted(part.Name), maxWorkbookPartBytes>>20)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func checkRowSizes(worksheet *zip.File) error {
	xml, err := worksheet.Open()
	if err != nil {
		return errNotWorkbook
	}
	defer func() { _ = xml.Close() }()
	rows := bufio.NewScanner(xml)
	rows.Buffer(nil, maxWorksheetRowBytes)
	rows.Split(func(data []byte, _ bool) (int, []byte, error) {
		return max(0, bytes.LastIndex(data, []byte("row>"))), nil, nil
	})
	rows.Scan() // it yields no token, so reads to the end
	switch err := rows.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return fmt.Errorf("a row is larger than the limit of %d MB: save the sheet as .csv", maxWorksheetRowBytes>>20)
	case err != nil:
		return errNotWorkbook
	}
	return nil
}
