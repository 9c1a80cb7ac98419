package rating

import "math"

const (
	// leastShare holds a score to 5–95%, since no rating expects to win every game.
	leastShare = 0.05
	// settled is a move in points too small to matter after rounding.
	settled = 1e-4
	// maxSweeps bounds the work in a large field with hardly anyone rated.
	maxSweeps = 500
)

// curve is the rating difference at which the odds of winning are e to 1.
type curve float64

// expected returns the wins expected of a rating, and their rise for each point.
func (c curve) expected(rating float64, games []game) (wins, slope float64) {
	for _, g := range games {
		p := 1 / (1 + math.Exp((g.opponent.rating-rating)/float64(c)))
		wins += p
		slope += p * (1 - p) / float64(c)
	}
	return wins, slope
}

// reach is the rating difference that expects to win 95% of games.
func (c curve) reach() float64 { return float64(c) * math.Log((1-leastShare)/leastShare) }

// performance returns the rating whose expected wins are e's own. It takes
// Newton's step where that stays between the bounds found so far, and else halves them.
func (c curve) performance(e *entrant) float64 {
	games := float64(len(e.games))
	target := max(leastShare*games, min((1-leastShare)*games, wins(e.games)))
	low, high := math.Inf(1), math.Inf(-1)
	for _, g := range e.games {
		low, high = min(low, g.opponent.rating-c.reach()-1), max(high, g.opponent.rating+c.reach()+1)
	}
	rating := max(low, min(high, e.rating))
	for high-low > settled {
		wins, slope := c.expected(rating, e.games)
		step := (target - wins) / slope
		if math.Abs(step) < settled {
			return rating + step
		}
		if wins < target {
			low = rating
		} else {
			high = rating
		}
		if rating += step; !(low < rating && rating < high) {
			rating = (low + high) / 2
		}
	}
	return rating
}

// rateByPerformance gives the unrated their performance as a rating, and the
// rated what next makes of their games. reach is the gap that all but decides a game.
func (f *field) rateByPerformance(reach float64, performance, next, expected func(*entrant) float64) {
	f.settleNewcomers(reach, performance)
	for _, e := range f.active() {
		if e.rating == 0 {
			continue
		}
		e.expected = expected(e)
		if e.next, e.performance = e.rating, e.rating; e.old != 0 {
			e.next, e.performance = max(1, next(e)), performance(e)
		}
	}
}

// settleNewcomers rates the unrated. Those who met each other depend on each
// other, so it goes round until the ratings settle. Some results have no answer,
// as when the only rated player wins every game, so the ratings are held within
// two reaches of the rated players'.
func (f *field) settleNewcomers(reach float64, performance func(*entrant) float64) {
	newcomers := f.linkNewcomers()
	floor, ceiling := math.Inf(1), math.Inf(-1)
	for _, e := range f.active() {
		if e.old != 0 {
			floor, ceiling = min(floor, e.rating-2*reach), max(ceiling, e.rating+2*reach)
		}
	}
	for range maxSweeps {
		moved := 0.0
		for _, e := range newcomers {
			next := max(1, floor, min(ceiling, performance(e)))
			moved, e.rating = max(moved, math.Abs(next-e.rating)), next
		}
		if moved < settled {
			break
		}
	}
	for _, e := range newcomers {
		e.rating = float64(whole(e.rating))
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
