// Package wordlist reads the director's word list, and judges a play against it.
package wordlist

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"wallchart/model/exchange/internal/text"
)

// List is the acceptable words. It gives none of them out, and is safe for use by several goroutines.
type List struct {
	// Name is that of its file, without the extension.
	Name string
	// words are in capitals, and sorted.
	words []string
}

// Size counts the words.
func (l *List) Size() int { return len(l.words) }

// Digest is the same for any two lists of the same words.
func (l *List) Digest() string {
	sum := sha256.Sum256([]byte(strings.Join(l.words, "\n")))
	return hex.EncodeToString(sum[:8])
}

// Play is the words of one challenge, in capitals.
type Play []string

// ParsePlay reads words with spaces or commas between them. A slip of the finger is an error, so that it
// cannot cost anyone a turn.
func ParsePlay(typed string) (Play, error) {
	play := strings.FieldsFunc(typed, func(r rune) bool { return unicode.IsSpace(r) || r == ',' })
	if len(play) == 0 {
		return nil, errors.New("type the words that are challenged")
	}
	for i, word := range play {
		if play[i] = capitals(word); !isWord(play[i]) {
			return nil, fmt.Errorf("%s is not all letters, so there is no verdict: type a blank as the letter that it stands for", text.Quoted(word))
		}
	}
	return play, nil
}

func (p Play) String() string { return strings.Join(p, " ") }

// Accepts reports whether every word of a play is listed.
func (l *List) Accepts(play Play) bool {
	return !slices.ContainsFunc(play, func(word string) bool {
		_, listed := slices.BinarySearch(l.words, word)
		return !listed
	})
}

func capitals(word string) string { return strings.ToUpper(norm.NFC.String(word)) }

func isLetter(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) }

func isWord(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !isLetter(r) })
}
