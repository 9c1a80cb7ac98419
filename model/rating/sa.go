package rating

import "math"

// sa is Singapore's Elo system, and the default.
var sa = System{
	Name: "sa", Title: "SA", Checked: "checked against one rated event",
	newcomers: "A new player's rating is provisional, and equals their performance.",
	rate:      rateSA,
}

func rateSA(f *field) {
	f.rateByPerformance(f.scale.decisiveGap(), f.scale.performance, func(e *entrant) float64 {
		return change(e.rating, wins(e.games)-e.expected)
	}, func(e *entrant) float64 {
		expected, _ := f.scale.expected(e.rating, e.games)
		return expected
	})
}

// bands are the values of K, each for ratings in [from, to).
var bands = []struct{ from, to, k float64 }{
	{math.Inf(-1), 1800, 20},
	{1800, 2000, 16},
	{2000, math.Inf(1), 10},
}

func bandOf(rating float64) int {
	i := 0
	for rating >= bands[i].to {
		i++
	}
	return i
}

// change moves a rating by K for each win above expectation. The part of the change beyond a boundary uses
// the K of the band that it enters.
func change(rating, surplus float64) float64 {
	for i := bandOf(rating); ; {
		band := bands[i]
		next := rating + band.k*surplus
		edge := max(band.from, min(band.to, next))
		if edge == next {
			return next
		}
		rating, surplus = edge, (next-edge)/band.k
		if surplus > 0 {
			i++
		} else {
			i--
		}
	}
}
