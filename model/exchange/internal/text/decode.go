package text

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/gabriel-vasile/mimetype"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
)

// ErrZipped is Decode's error for a workbook, which a caller may go on to read as one.
var ErrZipped = wrongKind("a workbook or other zipped file")

// wrongKinds are the errors for the files most often chosen by mistake, by MIME type.
var wrongKinds = map[string]error{
	"application/zip":           ErrZipped,
	"application/vnd.sqlite3":   wrongKind("a tournament or other database"),
	"application/x-ole-storage": wrongKind("an old or password-protected Office file (save it as .xlsx or .csv, with no password)"),
	"application/pdf":           wrongKind("a PDF"),
	"application/gzip":          wrongKind("a compressed file"),
	"text/rtf":                  wrongKind("a rich text document (save it as plain text)"),
}

func wrongKind(kind string) error {
	return fmt.Errorf("it is %s, not the kind of file needed here", kind)
}

// checkKind refuses every kind of file but text in an encoding that Decode reads.
func checkKind(kind *mimetype.MIME, head []byte) error {
	for k := kind; k != nil; k = k.Parent() {
		if err := wrongKinds[k.String()]; err != nil {
			return err
		}
		if k.Is("text/plain") && !strings.Contains(kind.String(), "utf-32") {
			return nil
		}
	}
	// Some signatures are letters that a name can begin with, such as a program's MZ.
	if !bytes.ContainsFunc(head, func(r rune) bool { return r < '\t' }) {
		return nil
	}
	if strings.HasPrefix(kind.String(), "image/") {
		return wrongKind("a picture")
	}
	return errors.New("it is not text in UTF-8, UTF-16 or Windows-1252: save it again as UTF-8")
}

// Decode returns a text file as UTF-8 with \n line ends. With no byte order
// mark it is UTF-8 if it can be, and otherwise Windows-1252, with a warning.
func Decode(data []byte, n *flaw.Notes) (string, error) {
	text, err := DecodeLongLines(data, n)
	for number, line := range NumberedLines(text) {
		if len(line) > MaxLineBytes {
			return "", fmt.Errorf("line %d is longer than the limit of %d KB", number, MaxLineBytes>>10)
		}
	}
	return text, err
}

// KindOf returns the kind of text that a file begins with, or an error that says what else it is.
func KindOf(data []byte) (*mimetype.MIME, error) {
	// The kind is told from the first line alone, since NULs pad the names in some AuPair files.
	const signatureBytes = 12 // a signature may itself hold a line end
	head := data
	if end := bytes.IndexAny(data, "\r\n"); end >= 0 {
		head = data[:min(len(data), max(end, signatureBytes))]
	}
	kind := mimetype.Detect(head)
	return kind, checkKind(kind, head)
}

// DecodeLongLines is Decode with no limit on the length of a line.
func DecodeLongLines(data []byte, n *flaw.Notes) (string, error) {
	kind, err := KindOf(data)
	if err != nil {
		return "", err
	}
	unmarked := encoding.Nop
	if !utf8.Valid(data) && !strings.Contains(kind.String(), "utf-16") {
		unmarked = charmap.Windows1252
		n.Once("the file is not Unicode, so it is read as Western European (Windows-1252): if names look wrong, save it as UTF-8")
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data)
	return lineEnds.Replace(string(data)), err
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\x1a", "")

// PlainSpaces turns padding into spaces, one for one, for the formats with fixed columns.
var PlainSpaces = strings.NewReplacer("\x00", " ", "\t", " ", "\u00a0", " ")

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

// Fit cleans text from a file and cuts it to the longest that the model holds.
func Fit(text string, line int, n *flaw.Notes) string {
	text = model.CleanText(text)
	if utf8.RuneCountInString(text) > model.MaxNameLength {
		n.Add(line, "%s was cut to the limit of %d characters", Quoted(text), model.MaxNameLength)
	}
	return Cut(text, model.MaxNameLength)
}

// Cut returns at most the first n characters of text.
func Cut(text string, n int) string {
	for i := range text {
		if n == 0 {
			return strings.TrimSpace(text[:i])
		}
		n--
	}
	return text
}

// Quoted shows a value from a file in a message, shortened if it is long.
func Quoted(text string) string {
	if short := Cut(text, 40); short != text {
		text = short + "…"
	}
	return "“" + model.CleanText(text) + "”"
}
