package model

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"wallchart/model/words"
)

// CleanText returns s as one line of valid, composed Unicode with single spaces.
func CleanText(s string) string {
	s = strings.Map(func(r rune) rune {
		switch {
		case r == '\ufeff' || r == '\u200b':
			return -1
		case unicode.IsControl(r):
			return ' '
		}
		return r
	}, strings.ToValidUTF8(s, "\ufffd"))
	return norm.NFC.String(strings.Join(strings.Fields(s), " "))
}

// NameKey is equal for names that differ only in case, spacing or Unicode form.
func NameKey(name string) string {
	if isPlainASCII(name) {
		return strings.ToLower(strings.Join(strings.Fields(name), " "))
	}
	return norm.NFKC.String(cases.Fold().String(norm.NFKC.String(CleanText(name))))
}

func isPlainASCII(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' {
			return false
		}
	}
	return true
}

// NamesNobody reports whether text is what files write for no opponent, such as
// “Bye” or a dash. No new player may have such a name.
func NamesNobody(text string) bool {
	switch NameKey(strings.Trim(text, "() ")) {
	case "bye", "-", "--", "---", "–", "—", "n/a", "#n/a":
		return true
	}
	return false
}

func checkSomebody(name string) error {
	if NamesNobody(name) || words.OnlyBye(name) {
		return fmt.Errorf("“%s” means no opponent, so cannot be a player's name: an odd field gets its bye by itself, and a person needs their full name", CleanText(name))
	}
	return nil
}

func checkName(owner, name string) error {
	if name == "" {
		return errors.New(owner + " needs a name")
	}
	return checkLength("the name", name)
}

func checkLength(what, text string) error {
	if utf8.RuneCountInString(text) > MaxNameLength {
		return fmt.Errorf("%s “%s…” is longer than the limit of %d characters", what, string([]rune(text)[:20]), MaxNameLength)
	}
	return nil
}
