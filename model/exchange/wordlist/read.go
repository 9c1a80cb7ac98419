package wordlist

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
)

const (
	// maxBytes leaves room for a definition of every word.
	maxBytes = 64 << 20
	maxWords = 5_000_000
	// usualBytes holds a tournament list without its definitions.
	usualBytes = 4 << 20
	// fewWords is far fewer than any tournament list has.
	fewWords = 50_000
)

var errTooLarge = fmt.Errorf("it is larger than the limit of %d MB, or %d million words", maxBytes>>20, maxWords/1_000_000)

// Read reads a file of one word a line, in any letter case, perhaps with a definition after white space, and with
// # comments. It never holds the definitions in memory.
func Read(path string) (*List, []flaw.Warning, error) {
	var n flaw.Notes
	list, err := read(path, &n)
	if err != nil {
		return nil, nil, text.CannotRead(path, err)
	}
	list.Name = strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	return list, n.List(), nil
}

func read(path string, n *flaw.Notes) (*List, error) {
	f, err := text.Open(path, maxBytes, errTooLarge)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	return Parse(io.LimitReader(f, maxBytes), n)
}

// Parse is Read for a file's contents.
func Parse(from io.Reader, n *flaw.Notes) (*List, error) {
	source := bufio.NewReader(from)
	head, _ := source.Peek(source.Size()) // a short file gives what it has
	if _, err := text.KindOf(head); err != nil {
		return nil, err
	}
	lines := bufio.NewScanner(transform.NewReader(source, xunicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, text.MaxLineBytes)
	var r reader
	r.kept.Grow(usualBytes)
	for lines.Scan() {
		r.line++
		if err := r.take(lines.Bytes()); err != nil {
			return nil, flaw.AtLine(r.line, err)
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return nil, flaw.AtLine(r.line+1, errNotOneALine)
	} else if lines.Err() != nil {
		return nil, lines.Err()
	}
	return r.list(n)
}

var errNotOneALine = errors.New("this is not a word list, which has one word a line: if it is one, save it again with Windows or Unix line ends")

// reader gathers the words.
type reader struct {
	line int
	// kept has each word in capitals, with a line end after it, and word is room for the latest.
	kept  strings.Builder
	word  []byte
	signs signs
	// heading is the first entry, if that may be a title. It is one for certain unless its first word was kept.
	heading     string
	headingLine int
	headingKept bool

	entries, unplayable int
}

func (r *reader) take(line []byte) error {
	if line = bytes.TrimSpace(line); bytes.IndexByte(line, '\r') >= 0 {
		return errors.New("its lines end as on an old Mac, with a carriage return alone: save it again as plain text")
	}
	line, _, _ = bytes.Cut(line, []byte("#"))
	if line = bytes.TrimRight(line, " \t\x1a"); len(line) == 0 {
		return nil
	}
	first, rest := line, []byte(nil)
	if end := bytes.IndexFunc(line, unicode.IsSpace); end >= 0 {
		first, rest = line[:end], line[end:]
	}
	if r.entries++; r.entries > maxWords {
		return errTooLarge
	} else if r.entries <= sampled {
		r.signs.note(string(first), string(rest))
	}
	r.word = r.word[:0]
	for _, c := range string(norm.NFC.Bytes(first)) {
		r.word = utf8.AppendRune(r.word, unicode.ToUpper(c))
	}
	playable := !bytes.ContainsFunc(r.word, func(c rune) bool { return !isLetter(c) })
	switch {
	case !utf8.Valid(first):
		return errors.New("it is not text in UTF-8 or UTF-16: save it again as UTF-8")
	case playable:
		r.kept.Write(r.word)
		r.kept.WriteByte('\n')
	case r.entries == 1:
	case !bytes.ContainsFunc(r.word, func(c rune) bool { return !isLetter(c) && !strings.ContainsRune("'’-.", c) }):
		r.unplayable++
	default:
		return fmt.Errorf("%s is not a word, so this is not a word list, which has one word a line", text.Quoted(string(first)))
	}
	if r.entries == 1 && (rest != nil || !playable) {
		r.heading, r.headingLine, r.headingKept = string(line), r.line, playable
	}
	return nil
}

var titleWord = regexp.MustCompile(`(?i)\b(words?|list|lexicon|dictionary|(19|20)\d\d)\b`)

// withoutTitle leaves out a first line that is out of order, and either reads like a title or is the only one with several words.
func (r *reader) withoutTitle(all []string, n *flaw.Notes) []string {
	switch {
	case r.heading == "":
		return all
	case !r.headingKept:
	case len(all) > 1 && all[0] > all[1] && (titleWord.MatchString(r.heading) || r.signs.followed == 1 && len(all) > sampled):
		all = all[1:]
	default:
		return all
	}
	n.Add(r.headingLine, "%s is read as a title", text.Quoted(r.heading))
	return all
}

func (r *reader) list(n *flaw.Notes) (*List, error) {
	all := r.withoutTitle(strings.Fields(r.kept.String()), n)
	switch err := r.signs.verdict(); {
	case r.entries == 0:
		return nil, errors.New("it has no words")
	case err != nil:
		return nil, err
	case 2*r.unplayable > r.entries || len(all) == 0:
		return nil, errors.New("most of its lines do not begin with a word, so it is not a word list")
	}
	slices.Sort(all)
	all = slices.Compact(all)
	if r.unplayable > 0 {
		n.Add(0, "left out, since no tile has an apostrophe, a hyphen or a full stop: %s", words.Count(r.unplayable, "word"))
	}
	if z, _ := slices.BinarySearch(all, "Z"); len(all) < fewWords {
		n.Add(0, "it has only %s, and a tournament list has well over 100,000: check that it is whole", words.Count(len(all), "word"))
	} else if z == len(all) || all[z][0] != 'Z' && z > 0 {
		n.Add(0, "no word begins with Z, so it seems to be cut short: check that it is whole")
	}
	return &List{words: all}, nil
}
