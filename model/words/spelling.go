package words

import (
	"hash/maphash"
	"math/bits"
	"slices"
	"strings"
)

// cutLength is how many characters of a name AuPair and WESPA's rating list keep.
const cutLength = 20

// Spelling is a name prepared for loose comparison.
type Spelling struct {
	// spaced is the folded words, each after a space.
	spaced string
	// letters is the words run together. sorted is the same with the words in alphabetical order.
	letters, sorted []rune
	// short is letters for the name's first cutLength characters.
	short string
	// alphabet has a bit for each letter used, to rule most names out quickly.
	alphabet uint64
}

// Spell prepares a name for comparison with many others.
func Spell(name string) Spelling {
	words, runes := Fold(name), []rune(name)
	s := Spelling{spaced: " " + strings.Join(words, " "), short: strings.Join(words, "")}
	s.letters = []rune(s.short)
	if len(runes) > cutLength {
		s.short = strings.Join(Fold(string(runes[:cutLength])), "")
	}
	slices.Sort(words)
	s.sorted = []rune(strings.Join(words, ""))
	for _, r := range s.letters {
		s.alphabet |= 1 << (r % 64)
	}
	return s
}

// Begins reports whether the name starts with what was typed, or the two are the same once cut to 20
// characters.
func (s *Spelling) Begins(typed *Spelling) bool {
	return strings.HasPrefix(s.spaced, typed.spaced) || s.short == typed.short
}

// MatchesWords reports whether each word typed starts a different word of the name, in any order.
func (s *Spelling) MatchesWords(typed *Spelling) bool {
	for rest := typed.spaced; len(rest) > 1; {
		end := strings.IndexByte(rest[1:], ' ') + 1
		if end == 0 {
			end = len(rest)
		}
		word := rest[:end]
		if !strings.Contains(s.spaced, word) || strings.Count(s.spaced, word) < strings.Count(typed.spaced, word) {
			return false
		}
		rest = rest[end:]
	}
	return true
}

// Distance is how far apart two spellings are.
type Distance int

// The distances, nearest first. Any below Unrelated is a near miss.
const (
	// Alike names differ only in case, accents, spacing and punctuation.
	Alike Distance = iota
	Reordered
	CutShort
	OneTypo
	TwoTypos
	Unrelated
)

// Distance compares two names. Short names are allowed fewer typos.
func (s *Spelling) Distance(other *Spelling) Distance {
	shorter := min(len(s.letters), len(other.letters))
	allowed := min(shorter/4, 1) + min(shorter/12, 1)
	switch {
	case shorter == 0:
		return Unrelated
	case slices.Equal(s.letters, other.letters):
		return Alike
	case slices.Equal(s.sorted, other.sorted):
		return Reordered
	case s.short == other.short:
		return CutShort
	case len(s.letters)+len(other.letters)-2*shorter > allowed || bits.OnesCount64(s.alphabet^other.alphabet) > 2*allowed:
		return Unrelated
	}
	for typos := 1; typos <= allowed; typos++ {
		if withinTypos(s.letters, other.letters, typos) || withinTypos(s.sorted, other.sorted, typos) {
			return OneTypo + Distance(typos-1)
		}
	}
	return Unrelated
}

// withinTypos reports whether at most that many typos turn a into b. A typo is a letter added, dropped,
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

var hashSeed = maphash.MakeSeed()

// Hashes returns keys for an index of names. Two names that are at most OneTypo apart share at least one key,
// so near misses can be found without comparing every pair.
func (s *Spelling) Hashes() []uint64 {
	hashes := []uint64{maphash.String(hashSeed, s.short)}
	for _, letters := range [][]rune{s.letters, s.sorted} {
		hashes = append(hashes, maphash.String(hashSeed, string(letters)))
		for i := range letters {
			hashes = append(hashes, maphash.String(hashSeed, string(letters[:i])+string(letters[i+1:])))
		}
	}
	slices.Sort(hashes)
	return slices.Compact(hashes)
}
