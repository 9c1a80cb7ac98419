package text

import (
	"strings"
	"unicode"

	"wallchart/model/words"
)

// ToASCII drops whatever words.WithoutAccents cannot spell.
func ToASCII(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII || unicode.IsControl(r) {
			return -1
		}
		return r
	}, words.WithoutAccents(text))), " ")
}
