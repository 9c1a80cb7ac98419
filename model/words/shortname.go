package words

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

var (
	// aside is what a roster adds to a name: anything in brackets, or a class such as 7B or Year 6.
	aside    = regexp.MustCompile(`(?i)\(.*?(\)|$)|\b((year|form|class|grade) )?\d\w*`)
	nameWord = regexp.MustCompile(`\pL[\pL\pM'’-]*`)
	// unnaming are the words of a name that name nobody.
	unnaming = slices.Concat(suffixes, strings.Fields("dr mr mrs ms miss prof"))
)

// nameWords returns the words of a name, without an aside, a title, a suffix or a particle.
func nameWords(name string) (kept []string) {
	all := nameWord.FindAllString(aside.ReplaceAllString(name, " "), -1)
	for i, word := range all {
		isParticle := i > 0 && i < len(all)-1 && slices.Contains(particles, word)
		if !isParticle && !slices.Contains(unnaming, strings.ToLower(word)) {
			kept = append(kept, word)
		}
	}
	return kept
}

// GivenName returns the given name where a name's spelling shows it, as "Pillay, Devan" and "NAIDOO Kiran" do.
// Otherwise it is empty.
func GivenName(name string) string {
	if _, after, _ := strings.Cut(aside.ReplaceAllString(name, " "), ","); nameWords(after) != nil {
		return strings.Join(nameWords(after), " ")
	}
	all, surnames := nameWords(name), 0
	const initials = 2 // "AJ Brown" has no surname in capitals
	for surnames < len(all) && isInCapitals(all[surnames]) && len(letters(all[surnames])) > initials {
		surnames++
	}
	// Capitals anywhere else may be a country or a school.
	given := all[surnames:]
	plain := !slices.ContainsFunc(given, func(word string) bool { return isInCapitals(word) || word == strings.ToLower(word) })
	return When(surnames > 0 && plain, strings.Join(given, " "))
}

func isInCapitals(word string) bool {
	return word == strings.ToUpper(word) && word != strings.ToLower(word)
}

// ShortName returns the given name, or else the first word, and then the initials of the rest: "Tan W. M.". It is
// never the whole name, and is empty if no part is safe to show. given may be empty. With longer, the last
// initial has two letters where the word is long enough.
func ShortName(name, given string, longer bool) string {
	all := nameWords(name)
	if len(all) == 0 {
		return ""
	}
	kept, rest := partition(all, nameWords(given))
	if kept == nil || rest == nil {
		kept, rest = partition(all, nameWords(GivenName(name)))
	}
	if kept == nil || rest == nil {
		kept, rest = all[:1:1], all[1:]
	}
	if len(rest) > 1 { // then what was taken for the given name may be a whole one, beside a school's
		kept, rest = kept[:1:1], slices.Concat(kept[1:], rest)
	}
	cut := false
	for i, word := range kept {
		if IsUnspaced(word) && len(letters(word)) > 1 { // it may be a whole name by itself
			kept[i], cut = clip(word), true
		}
	}
	if len(letters(kept[0])) == 1 && !IsUnspaced(kept[0]) {
		kept[0] += "."
	}
	for i, word := range rest {
		initial := letters(word)[:1]
		if longer && i == len(rest)-1 && len(letters(word)) > 3 && !IsUnspaced(word) {
			initial = letters(word)[:2]
		}
		kept = append(kept, strings.ToUpper(initial[0])+strings.ToLower(strings.Join(initial[1:], ""))+".")
		cut = cut || len(letters(word)) > 1
	}
	if !cut && len(letters(kept[0])) == 1 {
		return clip(strings.Join(all, ""))
	} else if !cut {
		kept[0] = clip(kept[0])
	}
	return strings.Join(kept, " ")
}

func partition(all, wanted []string) (in, out []string) {
	for _, word := range all {
		if i := slices.IndexFunc(wanted, func(w string) bool { return strings.EqualFold(w, word) }); i >= 0 {
			in, wanted = append(in, word), slices.Delete(wanted, i, i+1)
		} else {
			out = append(out, word)
		}
	}
	return in, out
}

// clip hides part of a word: "Mad…" for Madonna, and as is usual there, "陈*明" for 陈伟明.
func clip(word string) string {
	const most = 3
	switch l := letters(word); {
	case len(l) < 2:
		return ""
	case IsUnspaced(word):
		return l[0] + "*" + When(len(l) > 2, l[len(l)-1])
	default:
		return strings.Join(l[:min(most, (len(l)+1)/2)], "") + "…"
	}
}

// letters returns a word's letters, each with its marks.
func letters(word string) (all []string) {
	for state := -1; word != ""; {
		var letter string
		letter, word, _, state = uniseg.FirstGraphemeClusterInString(word, state)
		if strings.ContainsFunc(letter, unicode.IsLetter) {
			all = append(all, letter)
		}
	}
	return all
}

// IsUnspaced reports whether text is in a script that writes a whole name with no space in it.
func IsUnspaced(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool {
		return r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hangul, unicode.Hiragana, unicode.Katakana)
	})
}
