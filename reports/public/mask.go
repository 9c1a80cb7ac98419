package public

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"wallchart/model/words"
)

// Mask returns text with public names in place of the whole ones that the public may not see. It knows a name
// by two or more of its words in a row, in any order.
func (n *Names) Mask(text string) string {
	if len(n.veiled) == 0 || text == "" {
		return text
	}
	index := n.index()
	text = index.maskRuns(text)
	for _, l := range index.literals {
		text = l.mask(text)
	}
	return text
}

var letterRun = regexp.MustCompile(`[\pL\pM]+`)

// nameIndex finds whole names in a text.
type nameIndex struct {
	// byWord lists the names that have each word, folded.
	byWord   map[string][]indexed
	literals []literal
}

type indexed struct {
	*person
	words []string
}

// A literal is found only as it is written: a name of one word, or one in a script without spaces.
type literal struct{ text, public string }

func newNameIndex(people []*person) *nameIndex {
	index := &nameIndex{byWord: map[string][]indexed{}}
	for _, p := range people {
		for _, spelling := range slices.Compact([]string{p.name, apostrophes.Replace(p.name), p.former}) {
			if spelling != "" {
				index.add(p, spelling)
			}
		}
	}
	slices.SortStableFunc(index.literals, func(a, b literal) int { return len(b.text) - len(a.text) })
	return index
}

var apostrophes = strings.NewReplacer("'", "", "’", "")

func (x *nameIndex) add(p *person, spelling string) {
	name, long := indexed{person: p}, 0
	for _, word := range letterRun.FindAllString(spelling, -1) {
		name.words = append(name.words, folded(word))
		if utf8.RuneCountInString(word) > 1 {
			long++
		}
	}
	for _, word := range name.words {
		x.byWord[word] = append(x.byWord[word], name)
	}
	if bare, _, _ := strings.Cut(spelling, " ("); words.IsUnspaced(bare) {
		x.literals = append(x.literals, literal{strings.ReplaceAll(bare, " ", ""), p.public})
	} else if !strings.Contains(bare, " ") || long < 2 {
		x.literals = append(x.literals, literal{bare, p.public})
	}
}

func (x *nameIndex) maskRuns(text string) string {
	spans := letterRun.FindAllStringIndex(text, -1)
	all := make([]string, len(spans))
	for i, span := range spans {
		all[i] = folded(text[span[0]:span[1]])
	}
	var out strings.Builder
	done := 0
	for i := 0; i+1 < len(all); i++ {
		if who, length := x.longestRun(all[i:]); length > 1 {
			end := spans[i+length-1][1]
			if strings.HasSuffix(who.public, ".") && strings.HasPrefix(text[end:], ".") {
				end++
			}
			out.WriteString(text[done:spans[i][0]] + who.public)
			done, i = end, i+length-1
		}
	}
	return out.String() + text[done:]
}

// longestRun returns whose name has most of the words that a text begins with, and how many. A word with an
// initial is no run, unless it is the whole name.
func (x *nameIndex) longestRun(text []string) (who *person, length int) {
	candidates, fewestLeft := x.byWord[text[0]], 0
	if second := x.byWord[text[1]]; len(second) < len(candidates) {
		candidates = second
	}
	for _, name := range candidates {
		left, n, long := slices.Clone(name.words), 0, 0
		for ; n < len(text) && slices.Contains(left, text[n]); n++ {
			at := slices.Index(left, text[n])
			left = slices.Delete(left, at, at+1)
			long += min(1, utf8.RuneCountInString(text[n])-1)
		}
		if (long > 1 || len(left) == 0) && (n > length || n == length && len(left) < fewestLeft) {
			who, length, fewestLeft = name.person, n, len(left)
		}
	}
	return who, length
}

func (l literal) mask(text string) string {
	switch {
	case !strings.Contains(text, l.text):
		return text
	case words.IsUnspaced(l.text):
		return strings.ReplaceAll(text, l.text, l.public)
	}
	alone := regexp.MustCompile(`(^|[^\pL\pM])` + regexp.QuoteMeta(l.text) + `($|[^\pL\pM])`)
	return alone.ReplaceAllString(text, "${1}"+strings.ReplaceAll(l.public, "$", "$$")+"${2}")
}
