package exchange

import (
	"math/bits"
	"slices"
	"strings"
)

// spelling is a name prepared for loose comparison.
type spelling struct {
	// spaced is the plainWords, each after a space.
	spaced string
	// letters are the words run together, and sorted the same in word order A to Z.
	letters, sorted []rune
	// short is what the cut at 20 characters leaves of letters.
	short string
	// alphabet has a bit for each letter used, to rule most names out quickly.
	alphabet uint64
}

func newSpelling(name string) spelling {
	words := plainWords(name)
	s := spelling{
		spaced:  " " + strings.Join(words, " "),
		letters: []rune(strings.Join(words, "")),
		short:   strings.Join(plainWords(cut(name, touNameWidth)), ""),
	}
	slices.Sort(words)
	s.sorted = []rune(strings.Join(words, ""))
	for _, r := range s.letters {
		s.alphabet |= 1 << (r % 64)
	}
	return s
}

// How far apart two spellings are, nearest first.
const (
	samePlainly = iota
	reordered
	cutShort
	oneTypo
	twoTypos
	unrelated
)

func (s *spelling) distance(other *spelling) int {
	shorter := min(len(s.letters), len(other.letters))
	allowed := min(shorter/4, 1) + min(shorter/12, 1)
	switch {
	case shorter == 0:
		return unrelated
	case slices.Equal(s.letters, other.letters):
		return samePlainly
	case slices.Equal(s.sorted, other.sorted):
		return reordered
	case s.short == other.short:
		return cutShort
	case len(s.letters)+len(other.letters)-2*shorter > allowed || bits.OnesCount64(s.alphabet^other.alphabet) > 2*allowed:
		return unrelated
	}
	for typos := 1; typos <= allowed; typos++ {
		if withinTypos(s.letters, other.letters, typos) || withinTypos(s.sorted, other.sorted, typos) {
			return oneTypo + typos - 1
		}
	}
	return unrelated
}

// withinTypos reports whether a becomes b by so many letters added, dropped,
// changed or swapped with the next.
func withinTypos(a, b []rune, typos int) bool {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	switch {
	case len(a) == 0 || len(b) == 0:
		return len(a)+len(b) <= typos
	case typos == 0:
		return false
	case len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] && withinTypos(a[2:], b[2:], typos-1):
		return true
	}
	return withinTypos(a[1:], b[1:], typos-1) || withinTypos(a[1:], b, typos-1) || withinTypos(a, b[1:], typos-1)
}
