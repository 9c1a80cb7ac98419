package exchange

import (
	"cmp"
	"slices"
	"strings"

	"wallchart/model"
)

// Rated is one player of a rating list.
type Rated struct {
	Name, Country string
	Rating        int
}

// RatingList finds players in an association's list of ratings.
type RatingList struct {
	// players are in order of rating, highest first.
	players   []Rated
	spellings []spelling
	byKey     map[string][]int
	wespa     bool
}

func newRatingList(players []Rated, wespa bool) *RatingList {
	slices.SortStableFunc(players, func(a, b Rated) int { return cmp.Compare(b.Rating, a.Rating) })
	l := &RatingList{players: players, spellings: make([]spelling, len(players)), byKey: make(map[string][]int, len(players)), wespa: wespa}
	for i, p := range players {
		key := model.NameKey(p.Name)
		l.spellings[i], l.byKey[key] = newSpelling(p.Name), append(l.byKey[key], i)
	}
	return l
}

// Len returns the number of players.
func (l *RatingList) Len() int { return len(l.players) }

// IsWESPA reports whether the ratings are WESPA's, and not local ones.
func (l *RatingList) IsWESPA() bool { return l.wespa }

// Complete returns up to most players in whose names each typed word begins a
// word. Names that begin as typed come first, then the higher rated.
func (l *RatingList) Complete(typed string, most int) []Rated {
	wanted := newSpelling(typed)
	if len(wanted.letters) == 0 || most < 1 {
		return nil
	}
	starts := strings.Fields(wanted.spaced)
	for i := range starts {
		starts[i] = " " + starts[i]
	}
	var leading, others []Rated
	for i := 0; i < len(l.players) && len(leading) < most; i++ {
		name := &l.spellings[i]
		switch {
		case strings.HasPrefix(name.spaced, wanted.spaced) || name.short == wanted.short:
			leading = append(leading, l.players[i])
		case len(others) < most && !slices.ContainsFunc(starts, func(start string) bool { return !strings.Contains(name.spaced, start) }):
			others = append(others, l.players[i])
		}
	}
	return append(leading, others...)[:min(most, len(leading)+len(others))]
}

// maxNearMatches is as many as a director will read through.
const maxNearMatches = 8

// Match returns the one player with that name, whatever its case or spacing.
// Failing that it returns those who may be meant, likeliest first: namesakes,
// then names that differ by accents, word order, the list's cut at 20 characters
// or a typing slip. These are for the director to choose from.
func (l *RatingList) Match(name string) (exact *Rated, near []Rated) {
	namesakes := l.byKey[model.NameKey(name)]
	if len(namesakes) == 1 {
		found := l.players[namesakes[0]]
		return &found, nil
	}
	wanted := newSpelling(name)
	var byDistance [unrelated][]Rated
	for i := range l.players {
		if slices.Contains(namesakes, i) {
			near = append(near, l.players[i])
		} else if distance := wanted.distance(&l.spellings[i]); distance < unrelated {
			byDistance[distance] = append(byDistance[distance], l.players[i])
		}
	}
	near = append(near, slices.Concat(byDistance[:]...)...)
	return nil, near[:min(len(near), max(maxNearMatches, len(namesakes)))]
}
