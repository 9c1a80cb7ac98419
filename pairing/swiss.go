package pairing

import (
	"fmt"

	"wallchart/model"
	"wallchart/pairing/internal/matching"
)

// winsWeight makes half a win outweigh all the distances of the largest field.
const winsWeight = 1 << 32

// swissDraw has the fewest repeats, then the least squared differences in wins,
// and then is as near as it can be to the ideal draw.
var swissDraw = drawer{
	avoidsRepeats: true,
	draw: func(f *field, open []int, _ []pair) []pair {
		bye, rest := f.giveBye(open)
		s := newIdealDraw(f, rest)
		mate := matching.Least(len(rest), s.cost)
		pairs := make([]pair, 0, len(open)/2+1)
		for i, k := range mate {
			if i < k {
				pairs = append(pairs, pair{rest[i], rest[k], s.explain(i, k)})
			}
		}
		return append(pairs, bye...)
	},
}

// idealDraw is the Swiss draw if nobody had met. In each group on equal wins the
// top half plays the bottom half, and one left over, the lowest, plays the
// highest of the next group. It knows players by their index in places.
type idealDraw struct {
	*field
	places []int
	wins   []model.Halves
	// half is the distance between opponents within each player's group.
	half []int
	mate []int
}

func newIdealDraw(f *field, places []int) *idealDraw {
	n := len(places)
	s := &idealDraw{field: f, places: places, wins: make([]model.Halves, n), half: make([]int, n), mate: make([]int, n)}
	for i, u := range places {
		s.wins[i] = f.entrants[u].Wins
	}
	for top, end := 0, 0; top < n; top = end {
		for end < n && s.wins[end] == s.wins[top] {
			end++
		}
		first := top + top%2
		half := (end - first) / 2
		for i := top; i < end; i++ {
			s.half[i] = half
		}
		for i := first; i < first+half; i++ {
			s.mate[i], s.mate[i+half] = i+half, i
		}
		if end%2 == 1 {
			s.mate[end-1], s.mate[end] = end, end-1
		}
	}
	return s
}

// cost ends with the square of how far a pair's distance is from the ideal one.
func (s *idealDraw) cost(i, k int) matching.Cost {
	gap, off := int64(s.wins[i]-s.wins[k]), int64(max(i-k, k-i)-1)
	if gap == 0 {
		off += 1 - int64(s.half[i])
	}
	return matching.Cost{Major: s.field.cost(s.places[i], s.places[k]), Minor: gap*gap*winsWeight + off*off}
}

func (s *idealDraw) explain(i, k int) string {
	u, v := s.places[i], s.places[k]
	both := s.placed(u) + " and " + s.placed(v)
	var text string
	switch {
	case s.unplayed:
		text = both + " meet with no results to go by"
	case s.wins[i] == s.wins[k]:
		text = both + " both have " + wins(s.wins[i])
	default:
		text = s.placed(u) + " has " + wins(s.wins[i]) + " and " + s.placed(v) + " has " + wins(s.wins[k])
	}
	switch {
	case s.mate[i] != k:
		text += ". " + s.whyChanged(i, k)
	case s.unplayed:
		text += ": the top half of the seeds plays the bottom half."
	case s.wins[i] == s.wins[k]:
		text += ": the top half of that group plays its bottom half."
	default:
		text += ": the lowest of one group is left over, and plays the highest of the next."
	}
	return sentences(text, s.excuse(pair{u: u, v: v}))
}

// whyChanged names the nearest pair of the ideal draw that was unwelcome. There
// is one, since the ideal draw is otherwise the best.
func (s *idealDraw) whyChanged(i, k int) string {
	for distance := range s.places {
		for _, a := range [...]int{i + distance, k + distance, i - distance, k - distance} {
			if a < 0 || a >= len(s.places) {
				continue
			}
			if u, v := s.places[min(a, s.mate[a])], s.places[max(a, s.mate[a])]; s.field.cost(u, v) > 0 {
				return fmt.Sprintf("Top half against bottom half would have paired %s with %s, who %s, so the draw is the nearest with fewer %s.",
					s.nameAt(u), s.nameAt(v), s.objection(u, v), s.costs())
			}
		}
	}
	return ""
}

func wins(h model.Halves) string {
	if h == 2 {
		return "1 win"
	}
	return h.String() + " wins"
}
