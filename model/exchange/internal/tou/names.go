package tou

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
)

func writtenDivision(d *model.Division) string {
	if name := withoutQuotes(writtenText(d.Name)); name != "" && !endLine.MatchString("*"+name) {
		return name
	}
	return fmt.Sprintf("Division %d", d.ID)
}

// writtenText drops a leading asterisk, which would begin a new division.
func writtenText(content string) string { return strings.TrimLeft(text.ToASCII(content), "* ") }

// withoutQuotes is for an event's or a division's name, where a quotation mark
// would lose the whole event.
func withoutQuotes(name string) string { return strings.ReplaceAll(name, `"`, "'") }

func writtenTitle(t *model.Tournament) string {
	return cmp.Or(withoutQuotes(text.ToASCII(t.Name)), "Tournament")
}

// digits would corrupt a player's row. They go with any brackets round them.
var digits = regexp.MustCompile(`[(\[#@]*\d+[)\]]*`)

// wholeName is a player's name as it is sent, before it is cut. A comma would
// lose the whole event, so "Tan, Mei" is turned round.
func wholeName(p *model.Player) string {
	return writtenText(words.GivenFirst(digits.ReplaceAllString(text.ToASCII(cmp.Or(p.RatingsName, p.Name)), " ")))
}

// WrittenName returns a player's name as the file has it.
func WrittenName(p *model.Player) string { return text.Cut(wholeName(p), NameWidth) }
