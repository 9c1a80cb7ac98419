package words

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// spellings are for the letters and marks that Unicode does not take apart.
var spellings = strings.NewReplacer(
	"ß", "ss", "æ", "ae", "Æ", "Ae", "œ", "oe", "Œ", "Oe", "ø", "o", "Ø", "O", "þ", "th", "Þ", "Th",
	"đ", "d", "Đ", "D", "ð", "d", "Ð", "D", "ł", "l", "Ł", "L", "ħ", "h", "Ħ", "H", "ı", "i",
	"ŋ", "ng", "Ŋ", "Ng", "ɛ", "e", "Ɛ", "E", "ɔ", "o", "Ɔ", "O",
	"’", "'", "‘", "'", "ʻ", "'", "ʼ", "'", "“", `"`, "”", `"`, "‐", "-", "–", "-", "—", "-",
)

// WithoutAccents spells Latin letters in ASCII and leaves other scripts alone.
func WithoutAccents(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if r >= 0x300 && r <= 0x36f {
			return -1
		}
		return r
	}, spellings.Replace(norm.NFKD.String(text)))
}

// Fold returns the words of a name as a search compares them: in lower case,
// without accents or punctuation.
func Fold(text string) []string {
	text = strings.ToLower(strings.ReplaceAll(WithoutAccents(text), "'", ""))
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) })
}

// Sort orders items by name as a directory does: Ánh among the As, Łukasz among
// the Ls, and "Year 9" before "Year 10".
func Sort[T any](items []T, name func(T) string) {
	collator := collate.New(language.Und, collate.Loose, collate.Numeric)
	slices.SortStableFunc(items, func(a, b T) int { return collator.CompareString(name(a), name(b)) })
}
