package intake

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"wallchart/model"
	"wallchart/model/exchange/entrants"
	"wallchart/model/words"
)

// grouping is a detail that many players share, and so should spell alike.
type grouping struct {
	topic Topic
	of    func(*entrants.Entry) *string
}

var (
	divisions = grouping{"division", func(e *entrants.Entry) *string { return &e.Division }}
	clubs     = grouping{"club", func(e *entrants.Entry) *string { return &e.Player.Club }}
	teams     = grouping{"team", func(e *entrants.Entry) *string { return &e.Player.Team }}
	classes   = grouping{"class", func(e *entrants.Entry) *string { return &e.Player.Class }}
)

// tally counts the entries by each spelling, A to Z.
func (f *finder) tally(g grouping) []Tally {
	var tallies []Tally
	at := map[string]int{}
	for i := range f.Entries {
		name := *g.of(&f.Entries[i])
		if _, seen := at[name]; !seen && name != "" {
			at[name], tallies = len(tallies), append(tallies, Tally{Name: name})
		}
		if name != "" {
			tallies[at[name]].Players++
		}
	}
	words.Sort(tallies, func(t Tally) string { return t.Name })
	return tallies
}

var (
	// shortForms gives one spelling for a word that has several. A word mapped to nothing is ignored.
	shortForms = map[string]string{
		"saint": "st", "under": "u", "year": "y", "yr": "y", "pri": "primary", "prim": "primary",
		"sec": "secondary", "intl": "international",
		"the": "", "and": "", "school": "", "sch": "", "division": "", "div": "", "section": "",
	}
	// ages are read as numbers only after "Year" or "Under", so that Seven Oaks keeps its name.
	ages         = strings.Fields("one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen")
	numberOrWord = regexp.MustCompile(`\d+s?\b|\d+|\D+`)
	// signed keeps the marks that tell "60+" from "60", and "<1200" from ">1200".
	signed = strings.NewReplacer("+", " plus ", "<", " under ", ">", " over ")
)

// keyWords returns the words of a group's name that tell it from others, so that
// "U11s" and "Under 11" have the same.
func keyWords(name string) []string {
	var kept []string
	for _, word := range words.Fold(signed.Replace(name)) {
		for _, part := range numberOrWord.FindAllString(word, -1) {
			if short, known := shortForms[part]; known {
				part = short
			} else if unicode.IsDigit(rune(part[0])) {
				part = strings.TrimSuffix(part, "s")
			} else if age := slices.Index(ages, strings.TrimSuffix(part, "s")); age >= 0 && len(kept) == 1 && (kept[0] == "y" || kept[0] == "u") {
				part = strconv.Itoa(age + 1)
			}
			if part != "" {
				kept = append(kept, part)
			}
		}
	}
	if kept == nil {
		return []string{name}
	}
	return kept
}

// group is the spellings of one name: those with the same keyWords.
type group struct {
	// name is the best spelling, and entered is set if the tournament has it already.
	name      string
	entered   bool
	spellings []Tally
	players   int
	keyWords  []string
	spelled   words.Spelling
}

func (f *finder) groups(g grouping) []*group {
	inUse := map[string]bool{}
	for _, d := range f.event.Divisions {
		inUse[*g.of(&entrants.Entry{Division: d.Name})] = true
	}
	for _, p := range f.entered {
		inUse[*g.of(&entrants.Entry{Player: *p})] = true
	}
	tallies := f.tally(g)
	for _, name := range slices.Sorted(maps.Keys(inUse)) {
		if name != "" && !slices.ContainsFunc(tallies, func(t Tally) bool { return t.Name == name }) {
			tallies = append(tallies, Tally{Name: name})
		}
	}
	// The best spelling is the tournament's, else one typed with care, else the commonest.
	score := func(t Tally) []int {
		return []int{count(inUse[t.Name]), count(words.MendCase(t.Name) == t.Name), count(strings.ContainsAny(t.Name, "'’")), t.Players, len(t.Name)}
	}
	slices.SortStableFunc(tallies, func(a, b Tally) int { return slices.Compare(score(b), score(a)) })
	var groups []*group
	byKey := map[string]*group{}
	for _, t := range tallies {
		parts := keyWords(t.Name)
		key := strings.Join(parts, "")
		if slices.ContainsFunc(parts, isLabel) {
			key = strings.Join(parts, " ")
		}
		if byKey[key] == nil {
			byKey[key] = &group{name: t.Name, entered: inUse[t.Name], keyWords: parts, spelled: words.Spell(key)}
			groups = append(groups, byKey[key])
		}
		if into := byKey[key]; !inUse[t.Name] || t.Name == into.name {
			into.spellings, into.players = append(into.spellings, t), into.players+t.Players
		}
	}
	return groups
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// isLabel reports whether a word is a number or a single letter, as in "Owls 2" or "Owls B".
func isLabel(word string) bool { return len(word) == 1 || unicode.IsDigit(rune(word[0])) }

// ClubMeant returns the tournament's club or school whose name begins with what was typed. If there is
// none, it returns what was typed, as a new one.
func ClubMeant(t *model.Tournament, typed string) (string, error) {
	var begun []string
	start := strings.Join(keyWords(typed), " ")
	for _, d := range t.Divisions {
		for _, p := range d.Players {
			if name := strings.Join(keyWords(p.Club), " "); name == start {
				return p.Club, nil
			} else if strings.HasPrefix(name, start) && !slices.Contains(begun, p.Club) {
				begun = append(begun, p.Club)
			}
		}
	}
	if len(begun) > 1 {
		return "", fmt.Errorf("“%s” may be %s: type more of it", typed, words.List(begun, "or"))
	}
	return append(begun, typed)[0], nil
}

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
