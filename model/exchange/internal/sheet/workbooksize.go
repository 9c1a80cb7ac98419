package sheet

import (
	"archive/zip"
	"bufio"
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"regexp"
	"unicode"

	"wallchart/model/exchange/internal/text"
)

// A worksheet is read a row at a time, and every other part of a workbook whole.
// These limits bound the memory that either takes.
const (
	MaxWorksheetRowBytes = 4 << 20
	MaxWorkbookPartBytes = 16 << 20
)

var worksheetPart = regexp.MustCompile(`(?i)^xl/worksheets/sheet[^/]*\.xml$`)

// trimWorkbook checks a workbook's size, and returns it without the rows that hold
// only formatting. There may be a million, each slow to parse.
func trimWorkbook(data []byte) (*bytes.Buffer, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errNotWorkbook
	}
	room := uint64(text.MaxUnzippedBytes)
	for _, part := range archive.File {
		if part.UncompressedSize64 > room {
			return nil, fmt.Errorf("unzipped, it is larger than the limit of %d MB", text.MaxUnzippedBytes>>20)
		}
		room -= part.UncompressedSize64
	}
	var trimmed bytes.Buffer
	out := zip.NewWriter(&trimmed)
	out.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestSpeed) })
	for _, part := range archive.File {
		switch {
		case worksheetPart.MatchString(part.Name):
			err = copyFilledRows(out, part)
		case part.UncompressedSize64 > MaxWorkbookPartBytes:
			err = fmt.Errorf("its part %s is larger than the limit of %d MB: save the sheet as .csv", text.Quoted(part.Name), MaxWorkbookPartBytes>>20)
		case !part.FileInfo().IsDir() && out.Copy(part) != nil:
			err = errNotWorkbook
		}
		if err != nil {
			return nil, err
		}
	}
	return &trimmed, out.Close()
}

func copyFilledRows(archive *zip.Writer, worksheet *zip.File) error {
	xml, err := worksheet.Open()
	if err != nil {
		return errNotWorkbook
	}
	defer func() { _ = xml.Close() }()
	out, err := archive.Create(worksheet.Name)
	if err != nil {
		return errNotWorkbook
	}
	rows := bufio.NewScanner(xml)
	rows.Buffer(make([]byte, 64<<10), MaxWorksheetRowBytes)
	rows.Split(splitRows)
	for first := true; rows.Scan(); first = false {
		if row := rows.Bytes(); first || !isBare(row) {
			_, _ = out.Write(row) // memory takes every write
		}
	}
	switch err := rows.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return fmt.Errorf("a row is larger than the limit of %d MB: save the sheet as .csv", MaxWorksheetRowBytes>>20)
	case err != nil:
		return errNotWorkbook
	}
	return nil
}

// isBare reports whether a row has no value and gives its own number, so that
// leaving it out moves no other.
func isBare(row []byte) bool {
	has := func(mark string) bool { return bytes.Contains(row, []byte(mark)) }
	tag, _, _ := bytes.Cut(row, []byte(">"))
	return bytes.Contains(tag, []byte(` r=`)) && !has("v>") && !has("is>") && !has("sheetData")
}

// splitRows cuts a worksheet before each row's opening tag, with or without a prefix.
func splitRows(data []byte, atEOF bool) (int, []byte, error) {
	for at := 0; ; {
		found := bytes.Index(data[at:], []byte("row"))
		if at += found + len("row"); found < 0 || at >= len(data) {
			break
		}
		open := at - len("row") - 1
		if open > 0 && data[open] == ':' {
			for open--; open > 0 && unicode.IsLetter(rune(data[open])); {
				open--
			}
		}
		if open > 0 && data[open] == '<' && bytes.IndexByte([]byte(" />\r\n\t"), data[at]) >= 0 {
			return open, data[:open], nil
		}
	}
	if atEOF && len(data) > 0 {
		return len(data), data, nil
	}
	return 0, nil, nil
}
