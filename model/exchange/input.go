package exchange

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"wallchart/model"
)

const (
	maxFileBytes     = 20 << 20
	maxUnzippedBytes = 200 << 20
	maxLineBytes     = 64 << 10

	zipSignature    = "PK\x03\x04"
	sqliteSignature = "SQLite format 3\x00"
)

var (
	errTooLarge         = fmt.Errorf("it is larger than the limit of %d MB for an imported file", maxFileBytes>>20)
	errEmpty            = errors.New("it is empty")
	errTooManyPlayers   = fmt.Errorf("a tournament holds at most %d players", model.MaxPlayers)
	errDivisionTooBig   = fmt.Errorf("a division holds at most %d players", model.MaxDivisionPlayers)
	errTooManyRounds    = fmt.Errorf("a division plays at most %d rounds", model.MaxRounds)
	errTooManyDivisions = fmt.Errorf("a tournament holds at most %d divisions", model.MaxDivisions)
)

// otherKinds are the files most often chosen by mistake, by their first bytes.
var otherKinds = []struct{ signature, kind string }{
	{sqliteSignature, "a tournament or other database"},
	{zipSignature, "a workbook or other zipped file"},
	{"\xd0\xcf\x11\xe0", "an old or password-protected Office file (save it as .xlsx or .csv, with no password)"},
	{"%PDF-", "a PDF"},
	{"\x89PNG", "a picture"},
	{"\xff\xd8\xff", "a picture"},
	{"\x1f\x8b", "a compressed file"},
	{`{\rtf`, "a rich text document (save it as plain text)"},
}

func cannotRead(path string, err error) error {
	return fmt.Errorf("cannot read %s: %w", filepath.Base(path), plainFileError(err))
}

// plainFileError drops the system call and the path from an error.
func plainFileError(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

func readFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	info, err := f.Stat()
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("it is a folder")
	case info.Size() > maxFileBytes:
		return nil, errTooLarge
	}
	data, err := io.ReadAll(io.LimitReader(f, maxFileBytes+1))
	if len(data) > maxFileBytes {
		return nil, errTooLarge
	}
	return data, err
}

func readText(path string) (string, error) {
	data, err := readFile(path)
	if err != nil {
		return "", err
	}
	return decodeText(data)
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\x1a", "")

// plainSpaces is for the formats with fixed columns.
var plainSpaces = strings.NewReplacer("\x00", " ", "\t", " ", "\u00a0", " ")

// decodeText returns a text file as UTF-8 with \n line ends. With no byte order
// mark it is UTF-8 if it can be, and otherwise Windows-1252.
func decodeText(data []byte) (string, error) {
	for _, other := range otherKinds {
		if bytes.HasPrefix(data, []byte(other.signature)) {
			return "", fmt.Errorf("it is %s, not the kind of file needed here", other.kind)
		}
	}
	unmarked := encoding.Nop
	if !utf8.Valid(data) {
		unmarked = charmap.Windows1252
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data)
	if err != nil {
		return "", err
	}
	text := lineEnds.Replace(string(data))
	if !isText(text) {
		return "", errors.New("it is not text in UTF-8, UTF-16 or Windows-1252: save it again as UTF-8")
	}
	for n, line := range numberedLines(text) {
		if len(line) > maxLineBytes {
			return "", fmt.Errorf("line %d is longer than the limit of %d KB", n, maxLineBytes>>10)
		}
	}
	return text, nil
}

// isText tolerates a few control characters, and runs of NUL, which pad names
// in some AuPair files.
func isText(text string) bool {
	text = text[:min(len(text), 4096)]
	controls := 0
	for i := range len(text) {
		if c := text[i]; c < ' ' && c != '\n' && c != '\t' && (c != 0 || i == 0 || text[i-1] != 0) {
			controls++
		}
	}
	return controls <= len(text)/16
}

// numberedLines yields each line that is not blank, with its number.
func numberedLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		n := 0
		for line := range strings.SplitSeq(text, "\n") {
			n++
			if strings.TrimSpace(line) != "" && !yield(n, line) {
				return
			}
		}
	}
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// stem is a file's name without its folder or extension.
func stem(path string) string {
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}
