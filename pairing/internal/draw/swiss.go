package draw

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing/internal/matching"
)

// winsWeight makes a gap of half a win cost more than all the distances of the largest field.
const winsWeight = 1 << 32

// TopHalfAgainstBottom minimises repeats, then squared gaps in wins, then the distance from the idealDraw.
func TopHalfAgainstBottom(f *Field, open []int) []Pair {
	s := newIdealDraw(f, open)
	pairs := pairsOf(open, matching.Least(len(open), s.row))
	for i, p := range pairs {
		pairs[i].Reason = s.explain(s.index[p.U], s.index[p.V])
	}
	return pairs
}

// idealDraw is the Swiss draw if nobody had met. In each group on equal wins the
// top half plays the bottom half, and one left over, the lowest, plays the
// highest of the next group. It knows players by their index in places.
type idealDraw struct {
	*Field
	places []int
	// index gives each place's index in places, or nobody.
	index []int
	seats []swissSeat
	mate  []int
}

// swissSeat is kept small because a draw reads millions of them.
type swissSeat struct {
	// wins are in halves, and half is the distance between opponents within the player's group.
	wins, half int16
	groupEnd   int16
	clubs      affiliations
}

func newIdealDraw(f *Field, places []int) *idealDraw {
	n := len(places)
	s := &idealDraw{Field: f, places: places, seats: make([]swissSeat, n), mate: make([]int, n)}
	s.index = slices.Repeat([]int{nobody}, len(f.standings))
	for i, u := range places {
		s.seats[i], s.index[u] = swissSeat{wins: int16(f.standings[u].Wins), clubs: f.clubs[u]}, i
	}
	for top, end := 0, 0; top < n; top = end {
		for end < n && s.seats[end].wins == s.seats[top].wins {
			end++
		}
		first := top + top%2
		half := (end - first) / 2
		for i := top; i < end; i++ {
			s.seats[i].half, s.seats[i].groupEnd = int16(half), int16(end)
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

// row is the matching.Costs of the draw. A pair's minor cost is its squared gap
// in wins, and then the square of how far its distance is from the ideal one.
func (s *idealDraw) row(i, first int, row []matching.Cost) {
	own, u, end := s.seats[i], s.places[i], first+len(row)
	for k := first; k < end; {
		gap, ideal, stop := int64(own.wins-s.seats[k].wins), 1, min(end, int(s.seats[k].groupEnd))
		if gap == 0 {
			ideal = int(own.half)
		}
		best := i + ideal
		if k < i {
			best, stop = i-ideal, min(stop, i)
		}
		fillSquares(row[k-first:stop-first], gap*gap*winsWeight, int64(k-best))
		k = stop
	}
	if s.apart {
		for k, other := range s.seats[first:][:len(row)] {
			row[k].Major = own.clubs.shared(other.clubs) * 2 * apartCost
		}
	}
	if len(row) <= len(s.opponents[u]) || u == s.phantom {
		for k, v := range s.places[first:][:len(row)] {
			row[k].Major = 2 * s.cost(u, v)
		}
		return
	}
	// Only a past opponent can cost anything more.
	for _, v := range s.opponents[u] {
		if v == nobody {
			continue
		}
		if k := s.index[v] - first; k >= 0 && k < len(row) {
			row[k].Major = 2 * s.cost(u, int(v))
		}
	}
}

// fillSquares fills a row with twice base + off², as off goes up in ones.
func fillSquares(row []matching.Cost, base, off int64) {
	cost, step := 2*(base+off*off), 4*off+2
	for k := range row {
		row[k] = matching.Cost{Minor: cost}
		cost, step = cost+step, step+4
	}
}

func (s *idealDraw) explain(i, k int) string {
	u, v := s.places[i], s.places[k]
	upper, lower := s.standings[u].Wins, s.standings[v].Wins
	both := s.placed(u) + " and " + s.placed(v)
	var text, why string
	switch {
	case s.unplayed:
		text = both + " meet with no results to go by"
		why = ": the top half of the seeds plays the bottom half."
	case upper == lower:
		text = both + " both have " + wins(upper)
		why = ": the top half of that group plays its bottom half."
	default:
		text = s.placed(u) + " has " + wins(upper) + " and " + s.placed(v) + " has " + wins(lower)
		why = ": the lowest of one group is left over, and plays the highest of the next."
	}
	if s.mate[i] != k {
		why = ". " + s.whyChanged(i, k)
	}
	return words.Join(" ", text+why, s.WhyUnavoidable(Pair{U: u, V: v}))
}

// whyChanged names the nearest pair of the ideal draw that has a cost. There
// is one, since the ideal draw would otherwise have been chosen.
func (s *idealDraw) whyChanged(i, k int) string {
	for distance := range s.places {
		for _, a := range [...]int{i + distance, k + distance, i - distance, k - distance} {
			if a < 0 || a >= len(s.places) {
				continue
			}
			if u, v := s.places[min(a, s.mate[a])], s.places[max(a, s.mate[a])]; s.cost(u, v) > 0 {
				return fmt.Sprintf("Top half against bottom half would have paired %s with %s, who %s, so the draw is the nearest with fewer %s.",
					s.nameAt(u), s.nameAt(v), s.objection(u, v), s.costNames())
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
