package words

import (
	"hash/maphash"
	"slices"
)

var hintSeed = maphash.MakeSeed()

// Hints returns numbers of which any two names up to OneTypo apart share at least
// one. They find the near misses in a long list without comparing every pair.
func (s *Spelling) Hints() []uint64 {
	hints := []uint64{maphash.String(hintSeed, s.short)}
	for _, letters := range [][]rune{s.letters, s.sorted} {
		hints = append(hints, maphash.String(hintSeed, string(letters)))
		for i := range letters {
			hints = append(hints, maphash.String(hintSeed, string(letters[:i])+string(letters[i+1:])))
		}
	}
	slices.Sort(hints)
	return slices.Compact(hints)
}
