package tsh

import (
	"fmt"
	"strings"
	"unicode"

	"wallchart/model"
	"wallchart/model/exchange/internal/text"
	"wallchart/model/words"
)

// writtenText spells a value in ISO-8859-1, without the semicolon that would end
// it. It reports whether every letter could be spelled.
func writtenText(value string) (written string, whole bool) {
	return latin1(strings.ReplaceAll(value, ";", ","))
}

func latin1(value string) (written string, whole bool) {
	beyond := func(r rune) bool { return r > unicode.MaxLatin1 }
	var out strings.Builder
	for _, r := range value {
		if beyond(r) {
			out.WriteString(words.WithoutAccents(string(r)))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String(), !strings.ContainsFunc(out.String(), beyond)
}

// writtenNames gives each player a name that tsh reads whole and tells from the
// others', or refuses.
func writtenNames(players []*model.Player, n *text.Notes) (map[model.PlayerID]string, error) {
	names, owners := map[model.PlayerID]string{}, map[string]*model.Player{}
	var faults text.Faults
	for _, p := range players {
		name, whole := writtenText(p.Name)
		if !whole && p.RatingsName != "" {
			name, whole = writtenText(p.RatingsName)
		}
		name = bracketNumbers(strings.TrimLeft(name, "# "))
		switch other := owners[model.NameKey(name)]; {
		case !whole || name == "":
			faults.Add(0, fmt.Errorf("tsh cannot read the name %s: give a name for ratings in the letters A to Z", p.Name))
		case other != nil:
			faults.Add(0, fmt.Errorf("%s and %s would both be “%s” in tsh: add an initial to one", other.Name, p.Name, name))
		case name != p.Name:
			n.Add(0, "%s is written as “%s”", p.Name, name)
		}
		names[p.ID], owners[model.NameKey(name)] = name, p
	}
	return names, faults.Err()
}

// bracketNumbers hides the numbers in a name, which tsh would take for the rating.
func bracketNumbers(name string) string {
	parts := strings.Fields(name)
	for i, part := range parts {
		if text.IsSignedDigits(part) {
			parts[i] = "(" + part + ")"
		}
	}
	return strings.Join(parts, " ")
}
