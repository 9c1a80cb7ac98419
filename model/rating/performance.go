package rating

import "math"

const (
	// leastShare keeps a player's share of wins between 5% and 95%, since no rating expects none or all.
	leastShare = 0.05
	// tolerance is a move in points too small to matter after rounding.
	tolerance = 1e-4
	// maxPasses bounds the work in a large field with hardly anyone rated.
	maxPasses = 500
)

func clampShare(share float64) float64 { return max(leastShare, min(1-leastShare, share)) }

// curve is the rating difference at which the odds of winning are e to 1.
type curve float64

// expected returns the wins expected of a rating in these games, and how much one more rating point adds to
// them.
func (c curve) expected(rating float64, games []game) (wins, slope float64) {
	for _, g := range games {
		p := 1 / (1 + math.Exp((g.opponent.rating-rating)/float64(c)))
		wins += p
		slope += p * (1 - p) / float64(c)
	}
	return wins, slope
}

// decisiveGap is the rating difference that expects to win 95% of games.
func (c curve) decisiveGap() float64 { return float64(c) * math.Log((1-leastShare)/leastShare) }

// performance returns the rating at which e would be expected to win as many games as they did. It uses
// Newton's method, and bisects whenever a step would leave the bounds found so far.
func (c curve) performance(e *entrant) float64 {
	games := float64(len(e.games))
	target := max(leastShare*games, min((1-leastShare)*games, wins(e.games)))
	low, high := math.Inf(1), math.Inf(-1)
	for _, g := range e.games {
		low, high = min(low, g.opponent.rating-c.decisiveGap()-1), max(high, g.opponent.rating+c.decisiveGap()+1)
	}
	rating := max(low, min(high, e.rating))
	for high-low > tolerance {
		wins, slope := c.expected(rating, e.games)
		step := (target - wins) / slope
		if math.Abs(step) < tolerance {
			return rating + step
		}
		if wins < target {
			low = rating
		} else {
			high = rating
		}
		rating += step
		if !(low < rating && rating < high) {
			rating = (low + high) / 2
		}
	}
	return rating
}

// rateByPerformance rates the unrated at their performance, and everyone else by next. decisiveGap is the
// rating difference at which a win is nearly certain.
func (f *field) rateByPerformance(decisiveGap float64, performance, next, expected func(*entrant) float64) {
	f.estimateNewcomers(decisiveGap, performance)
	for _, e := range f.active() {
		if e.rating == 0 {
			continue
		}
		e.expected = expected(e)
		e.next, e.performance = e.rating, e.rating
		if e.old != 0 {
			e.next, e.performance = max(1, next(e)), performance(e)
		}
	}
}

// estimateNewcomers rates the unrated. Those who met each other depend on each other, so it repeats until the
// ratings stop moving. Some results have no finite answer, as when the only rated player wins every game, so
// the ratings are kept within two decisive gaps of the rated players'.
func (f *field) estimateNewcomers(decisiveGap float64, performance func(*entrant) float64) {
	newcomers := f.linkNewcomers()
	floor, ceiling := math.Inf(1), math.Inf(-1)
	for _, e := range f.active() {
		if e.old != 0 {
			floor, ceiling = min(floor, e.rating-2*decisiveGap), max(ceiling, e.rating+2*decisiveGap)
		}
	}
	for range maxPasses {
		moved := 0.0
		for _, e := range newcomers {
			next := max(1, floor, min(ceiling, performance(e)))
			moved, e.rating = max(moved, math.Abs(next-e.rating)), next
		}
		if moved < tolerance {
			break
		}
	}
	for _, e := range newcomers {
		e.rating = float64(rounded(e.rating))
	}
}

// linkNewcomers returns the unrated whom a chain of games links to someone
// rated, and starts each at that player's rating.
func (f *field) linkNewcomers() []*entrant {
	var linked []*entrant
	for _, e := range f.entrants {
		if e.old != 0 {
			linked = append(linked, e)
		}
	}
	rated := len(linked)
	for i := 0; i < len(linked); i++ {
		for _, g := range linked[i].games {
			if g.opponent.rating == 0 {
				g.opponent.rating = linked[i].rating
				linked = append(linked, g.opponent)
			}
		}
	}
	return linked[rated:]
}
