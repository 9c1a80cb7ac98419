package site

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"wallchart/model"
	"wallchart/reports"
)

// withoutReasons returns a copy that does not say why anyone's spread was adjusted.
func withoutReasons(d *model.Division) *model.Division {
	public := *d
	public.Adjustments = slices.Clone(d.Adjustments)
	for i := range public.Adjustments {
		public.Adjustments[i].Reason = "the director's ruling."
	}
	return &public
}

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
func withShortNames(t *model.Tournament, options Options) (*model.Tournament, Options) {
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
			p.Name = shortName(p.Name)
			if sharing[model.NameKey(p.Name)] > 1 {
				p.Name += " " + reports.Tag(p)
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
	options.Season = options.Season.Clone()
	options.Season.Notes = nil
	for _, row := range options.Season.Rows {
		if names := options.Season.Column(reports.NameRole); row.Cells != nil && names >= 0 {
			row.Cells[names] = reports.Cell{Text: shortName(row.Cells[names].Text), Strong: row.Cells[names].Strong}
		}
	}
	return t, options
}
