package intake

import (
	"cmp"
	"fmt"
	"slices"
	"unicode"

	"wallchart/model/words"
)

// mostCompared limits the search for typing mistakes, which compares every pair of names.
const mostCompared = 1000

// mergeNearMisses offers one spelling for each group. Spellings with the same words are safe to merge.
// A name that looks mistyped or shortened may be another school, so the director is asked.
func (f *finder) mergeNearMisses(g grouping) {
	groups, renamed := f.groups(g), map[string]string{}
	for _, own := range groups {
		others := own.spellings[1:]
		if len(others) > 0 && f.offer(g.topic+Topic(" "+own.name), true, fmt.Sprintf("Merge %s into “%s”", quote(others), own.name)) {
			for _, t := range others {
				renamed[t.Name] = own.name
			}
		}
	}
	slices.SortStableFunc(groups, func(a, b *group) int {
		return cmp.Or(count(b.entered)-count(a.entered), count(a.isNumber())-count(b.isNumber()), b.players-a.players)
	})
	for i, own := range groups[:min(len(groups), mostCompared)] {
		at := slices.IndexFunc(groups[:i], own.mayBe)
		if at < 0 || own.entered {
			continue
		}
		name := cmp.Or(renamed[groups[at].name], groups[at].name)
		text := fmt.Sprintf("Is %s the same as “%s”?", quote([]Tally{{own.name, own.players}}), groups[at].name)
		if f.offer(g.topic+Topic("? "+own.name), false, text) {
			for _, t := range own.spellings {
				renamed[t.Name] = name
			}
		}
	}
	for i := range f.Entries {
		value := g.of(&f.Entries[i])
		*value = cmp.Or(renamed[*value], *value)
	}
}

// mayBe reports whether a group's name is another's mistyped or cut short.
func (g *group) mayBe(other *group) bool {
	if g.isNumberOf(other) || other.isNumberOf(g) {
		return true
	}
	shorter := min(len(g.keyWords), len(other.keyWords))
	if g.spelled.Distance(&other.spelled) > words.TwoTypos && !slices.Equal(g.keyWords[:shorter], other.keyWords[:shorter]) {
		return false
	}
	labels := func(parts []string) []string {
		return slices.DeleteFunc(slices.Clone(parts), func(word string) bool { return !isLabel(word) })
	}
	return slices.Equal(labels(g.keyWords), labels(other.keyWords))
}

// isNumberOf reports whether a group's name is another's number alone, as "5" is of "Year 5".
func (g *group) isNumberOf(other *group) bool {
	return g.isNumber() && len(other.keyWords) == 2 && g.keyWords[0] == other.keyWords[1]
}

func (g *group) isNumber() bool {
	return len(g.keyWords) == 1 && unicode.IsDigit(rune(g.keyWords[0][0]))
}

func quote(tallies []Tally) string {
	names := make([]string, len(tallies))
	for i, t := range tallies {
		names[i] = fmt.Sprintf("“%s” (%d)", t.Name, t.Players)
	}
	return words.ShortList(names)
}
