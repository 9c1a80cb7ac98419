package reports

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"wallchart/model"
)

// shortName is a given name and the initial of the last word: "Ann Lee" and
// "Lee, Ann" are both "Ann L.". A name of one word stays.
func shortName(name string) string {
	name, _, _ = strings.Cut(name, " (")
	if family, given, turned := strings.Cut(name, ","); turned {
		name = given + " " + family
	}
	parts := strings.Fields(name)
	for i := len(parts) - 1; i > 0; i-- {
		if at := strings.IndexFunc(parts[i], unicode.IsLetter); at >= 0 {
			return fmt.Sprintf("%s %c.", parts[0], unicode.ToUpper([]rune(parts[i][at:])[0]))
		}
	}
	return strings.Join(parts, " ")
}

// withShortNames returns copies in which no player's whole name is left. Those who
// would share a name in a division are told apart by their numbers.
func withShortNames(t *model.Tournament, options SiteOptions) (*model.Tournament, SiteOptions) {
	t = t.Clone()
	var whole []string
	for _, d := range t.Divisions {
		sharing := map[string]int{}
		for _, p := range d.Players {
			sharing[model.NameKey(shortName(p.Name))]++
			whole = append(whole, p.Name)
		}
		for i := range d.Players {
			p := &d.Players[i]
			if p.Name = shortName(p.Name); sharing[model.NameKey(p.Name)] > 1 {
				p.Name += " " + tag(p)
			}
		}
	}
	for i := range t.Prizes {
		t.Prizes[i].Winner = shortName(t.Prizes[i].Winner)
	}
	slices.SortFunc(whole, func(a, b string) int { return len(b) - len(a) })
	for _, name := range whole {
		if strings.Contains(strings.ToLower(options.Notice), strings.ToLower(name)) {
			options.Notice = regexp.MustCompile("(?i)"+regexp.QuoteMeta(name)).ReplaceAllLiteralString(options.Notice, shortName(name))
		}
	}
	season := &options.Season
	season.Rows, season.Notes = slices.Clone(season.Rows), nil
	for i, row := range season.Rows {
		if names := season.column(nameRole); row.Cells != nil && names >= 0 {
			season.Rows[i].Cells = slices.Clone(row.Cells)
			season.Rows[i].Cells[names] = Cell{Text: shortName(row.Cells[names].Text), Strong: row.Cells[names].Strong}
		}
	}
	return t, options
}
