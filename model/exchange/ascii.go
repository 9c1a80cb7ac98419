package exchange

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// spellings are for the letters and marks that Unicode does not take apart.
var spellings = strings.NewReplacer(
	"ß", "ss", "æ", "ae", "Æ", "Ae", "œ", "oe", "Œ", "Oe", "ø", "o", "Ø", "O", "þ", "th", "Þ", "Th",
	"đ", "d", "Đ", "D", "ð", "d", "Ð", "D", "ł", "l", "Ł", "L", "ħ", "h", "Ħ", "H", "ı", "i",
	"ŋ", "ng", "Ŋ", "Ng", "ɛ", "e", "Ɛ", "E", "ɔ", "o", "Ɔ", "O",
	"’", "'", "‘", "'", "ʻ", "'", "ʼ", "'", "“", `"`, "”", `"`, "‐", "-", "–", "-", "—", "-",
)

// withoutAccents spells Latin letters in ASCII and leaves other scripts alone.
func withoutAccents(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= 0x300 && r <= 0x36f {
			return -1
		}
		return r
	}, spellings.Replace(norm.NFKD.String(text)))
}

// toASCII drops whatever withoutAccents cannot spell.
func toASCII(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII || unicode.IsControl(r) {
			return -1
		}
		return r
	}, withoutAccents(text))), " ")
}

// plainWords returns the words of text in lower case, without accents or punctuation.
func plainWords(text string) []string {
	text = strings.ToLower(strings.ReplaceAll(withoutAccents(text), "'", ""))
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) })
}
