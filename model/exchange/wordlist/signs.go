package wordlist

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wallchart/model/exchange/internal/text"
)

// signs tell definitions from the rest of a roster, a rating list, a letter or a list in columns, whose lines
// also begin with a word. They count the first lines of each kind.
type signs struct {
	lines, followed                  int
	figures, names, columns, phrases int
	// unordered counts the phrases that do not come after the line before in the alphabet.
	unordered int
	previous  string
}

// sampled is how many lines are enough to tell.
const sampled = 2000

// note takes a line's first word, and what follows from the white space on.
func (s *signs) note(first, rest string) {
	word, fields := strings.ToUpper(first), strings.Fields(rest)
	s.lines++
	if len(fields) > 0 {
		s.followed++
		s.noteFields(word, fields)
		if rest[0] != '\t' && first != word {
			if s.phrases++; word <= s.previous {
				s.unordered++
			}
		}
	}
	s.previous = word
}

func (s *signs) noteFields(word string, fields []string) {
	const longestName = 3
	lowerCase := func(field string) bool {
		initial, _ := utf8.DecodeRuneInString(field)
		return !unicode.IsUpper(initial)
	}
	switch {
	case slices.ContainsFunc(fields, func(field string) bool { return len(field) > 2 && text.IsSignedDigits(field) }):
		s.figures++
	case len(fields) <= longestName && !slices.ContainsFunc(fields, lowerCase):
		s.names++
	case strings.ToUpper(fields[0]) >= word && isWord(strings.Join(fields, "")):
		s.columns++
	}
}

// verdict says what else the file is, or returns nil.
func (s *signs) verdict() error {
	const fewest = 8 // a few definitions may be in alphabetical order by chance
	var kind string
	switch {
	case 2*s.figures > s.lines:
		kind = "a table of figures, such as a rating list"
	case 2*(s.names+s.figures) > s.lines:
		kind = "names, or several words a line"
	case s.lines >= fewest && 10*s.columns > 9*s.lines:
		kind = "several words a line"
	case 2*s.phrases > s.lines && (3*s.unordered > s.phrases || s.lines == 1):
		kind = "sentences"
	default:
		return nil
	}
	return errors.New("it reads like " + kind + ", so it is not a word list, which has one word a line")
}
