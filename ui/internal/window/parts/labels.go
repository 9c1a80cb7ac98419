// Package parts holds the widgets, forms and labels that several screens share.
package parts

import (
	"fmt"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
	"wallchart/model/words"
	"wallchart/pairing"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
)

// Numbered returns a player's name and number.
func Numbered(p *model.Player) string {
	if p.StandBy {
		return p.Name + ", stand-by"
	}
	return fmt.Sprintf("%s  #%d", p.Name, p.Number)
}

// DivisionTitle returns a division's name as a heading.
func DivisionTitle(d *model.Division) string { return words.Division(d.Name) }

// DescribePlan returns a plan in a director's words.
func DescribePlan(plan model.Plan) string {
	return strings.Join(kit.Titles(plan, func(s model.Stage) string {
		return words.Join(" for ", pairing.Title(s.Method.Name), CountIfAny(s.Rounds, "round"))
	}), ", then ")
}

// CountIfAny is words.Count, but empty for none.
func CountIfAny(n int, noun string) string {
	if n == 0 {
		return ""
	}
	return words.Count(n, noun)
}

// NewTitle returns the empty title of a screen.
func NewTitle() *kit.Text { return kit.NewText("", kit.Style{Size: 19, Bold: true, Fit: kit.Shorten}) }

// Label returns plain text to go between controls.
func Label(text string) *kit.Text { return kit.NewText(text, kit.Style{}) }

// ShowWarnings lists the warnings about a file that was read or written, if there are any.
func ShowWarnings(h host.Host, title, text string, warnings []flaw.Warning) {
	if len(warnings) > 0 {
		kit.ShowNotes(h.Window(), title, text, kit.Titles(warnings, flaw.Warning.String))
	}
}
