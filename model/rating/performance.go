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
func (c curve) expected(rating float64, opponents []*entrant) (wins, slope float64) {
	for _, o := range opponents {
		p := 1 / (1 + math.Exp((o.rating-rating)/float64(c)))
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
	games := float64(len(e.opponents))
	target := max(leastShare*games, min((1-leastShare)*games, float64(e.wins)/2))
	low, high := math.Inf(1), math.Inf(-1)
	for _, o := range e.opponents {
		low, high = min(low, o.rating-c.reach()-1), max(high, o.rating+c.reach()+1)
	}
	rating := max(low, min(high, e.rating))
	for high-low > settled {
		wins, slope := c.expected(rating, e.opponents)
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

// rateNewcomers gives the unrated their performance as a rating. Those who met
// each other depend on each other, so it goes round until the ratings settle.
// Some results have no answer, as when the only rated player wins every game,
// so the ratings are held within two reaches of the rated players'.
func (c curve) rateNewcomers(field []entrant) {
	newcomers := linkNewcomers(field)
	floor, ceiling := math.Inf(1), math.Inf(-1)
	for i := range field {
		if e := &field[i]; e.old != 0 && len(e.opponents) > 0 {
			floor, ceiling = min(floor, e.rating-2*c.reach()), max(ceiling, e.rating+2*c.reach())
		}
	}
	for range maxSweeps {
		moved := 0.0
		for _, e := range newcomers {
			next := max(1, floor, min(ceiling, c.performance(e)))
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
func linkNewcomers(field []entrant) []*entrant {
	var linked []*entrant
	for i := range field {
		if field[i].old != 0 {
			linked = append(linked, &field[i])
		}
	}
	rated := len(linked)
	for i := 0; i < len(linked); i++ {
		for _, o := range linked[i].opponents {
			if o.rating == 0 {
				o.rating = linked[i].rating
				linked = append(linked, o)
			}
		}
	}
	return linked[rated:]
}
