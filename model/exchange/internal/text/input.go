// Package text holds what every reader needs: files within their limits, numbers
// and dates as people write them, and the notes that say what was assumed.
package text

import (
	"bytes"
	"cmp"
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

// The limits of an imported file, and how some kinds of file begin.
const (
	MaxFileBytes     = 20 << 20
	MaxUnzippedBytes = 200 << 20
	MaxLineBytes     = 64 << 10

	ZipSignature    = "PK\x03\x04"
	SQLiteSignature = "SQLite format 3\x00"
)

// The reasons that any reader may refuse a file.
var (
	ErrTooLarge         = fmt.Errorf("it is larger than the limit of %d MB for an imported file", MaxFileBytes>>20)
	ErrEmpty            = errors.New("it is empty")
	ErrTooManyPlayers   = fmt.Errorf("a tournament holds at most %d players", model.MaxPlayers)
	ErrDivisionTooBig   = fmt.Errorf("a division holds at most %d players", model.MaxDivisionPlayers)
	ErrTooManyRounds    = fmt.Errorf("a division plays at most %d rounds", model.MaxRounds)
	ErrTooManyDivisions = fmt.Errorf("a tournament holds at most %d divisions", model.MaxDivisions)
)

// otherKinds are the files most often chosen by mistake, by their first bytes.
var otherKinds = []struct{ signature, kind string }{
	{SQLiteSignature, "a tournament or other database"},
	{ZipSignature, "a workbook or other zipped file"},
	{"\xd0\xcf\x11\xe0", "an old or password-protected Office file (save it as .xlsx or .csv, with no password)"},
	{"%PDF-", "a PDF"},
	{"\x89PNG", "a picture"},
	{"\xff\xd8\xff", "a picture"},
	{"\x1f\x8b", "a compressed file"},
	{`{\rtf`, "a rich text document (save it as plain text)"},
}

// CannotRead puts the name of a file before its error.
func CannotRead(path string, err error) error {
	return fmt.Errorf("cannot read %s: %w", filepath.Base(path), PlainFileError(err))
}

// PlainFileError drops the system call and the path from an error.
func PlainFileError(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

// ReadFile refuses a file past MaxFileBytes.
func ReadFile(path string) ([]byte, error) {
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
	case info.Size() > MaxFileBytes:
		return nil, ErrTooLarge
	}
	data, err := io.ReadAll(io.LimitReader(f, MaxFileBytes+1))
	if len(data) > MaxFileBytes {
		return nil, ErrTooLarge
	}
	return data, err
}

// Read returns a text file as Decode does, and notes how it was read.
func Read(path string, n *Notes) (string, error) {
	data, err := ReadFile(path)
	if err != nil {
		return "", err
	}
	NoteEncoding(data, n)
	return Decode(data)
}

// NoteEncoding says how Decode reads text that is not Unicode.
func NoteEncoding(data []byte, n *Notes) {
	if !utf8.Valid(data) && !bytes.HasPrefix(data, []byte("\xff\xfe")) && !bytes.HasPrefix(data, []byte("\xfe\xff")) {
		n.Once("the file is not Unicode, so it is read as Western European (Windows-1252): if names look wrong, save it as UTF-8")
	}
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\x1a", "")

// PlainSpaces is for the formats with fixed columns.
var PlainSpaces = strings.NewReplacer("\x00", " ", "\t", " ", "\u00a0", " ")

// Decode returns a text file as UTF-8 with \n line ends. With no byte order
// mark it is UTF-8 if it can be, and otherwise Windows-1252.
func Decode(data []byte) (string, error) {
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
	for n, line := range NumberedLines(text) {
		if len(line) > MaxLineBytes {
			return "", fmt.Errorf("line %d is longer than the limit of %d KB", n, MaxLineBytes>>10)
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

// NumberedLines yields each line that is not blank, with its number.
func NumberedLines(text string) iter.Seq2[int, string] {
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

// Extension is in lower case, with its dot.
func Extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// Stem is a file's name without its folder or extension.
func Stem(path string) string {
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}

// NewEvent starts a tournament for a file that may not give its name.
func NewEvent(name string) *model.Tournament {
	return model.New(cmp.Or(Cut(model.CleanText(name), model.MaxNameLength), "Imported event"))
}
