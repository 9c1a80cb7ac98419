package rating

import (
	"cmp"
	"math"
	"slices"
)

// naspa is North America's Elo system, with its bonus for a big gain.
var naspa = System{
	Name: "naspa", Title: "NASPA", Checked: "checked against tsh's estimates",
	assumedGames: "100",
	newcomers:    "A new player's rating is provisional, and starts from their performance.",
	rate:         rateNASPA,
}

const (
	naspaCurve        curve = 1 / 0.0031879
	naspaAssumedGames       = 100
	// naspaSettledGames is the number of career games from which K is smaller.
	naspaSettledGames = 50
	// naspaBonusFrom is the gain for each game beyond which a bonus is earned.
	naspaBonusFrom = 5
	// naspaFeedback is the share of a bonus that goes to each rated opponent.
	naspaFeedback = 1.0 / 20
	naspaPasses   = 50
	// A club tournament counts for naspaClubShare of another, and changes a rating by at most naspaClubLimit.
	naspaClubShare = 1.0 / 3
	naspaClubLimit = 50
)

// naspaParts returns the last round of each part that an event is rated in, longer parts first.
func naspaParts(rounds int) []int {
	switch {
	case rounds <= 16:
		return []int{rounds}
	case rounds <= 35:
		return []int{(rounds + 1) / 2, rounds}
	}
	return []int{(rounds + 2) / 3, (2*rounds + 2) / 3, rounds}
}

// naspaPart is each player's games in one part of an event. A player whose next
// is still 0 is new in it.
type naspaPart map[*entrant][]game

func rateNASPA(f *field) {
	active := f.active()
	for _, e := range active {
		e.next = float64(e.old)
	}
	after := 0
	for _, last := range naspaParts(f.rounds) {
		part := naspaPart{}
		var rated, newcomers []*entrant
		for _, e := range active {
			part[e] = slices.DeleteFunc(slices.Clone(e.games), func(g game) bool { return g.round <= after || g.round > last })
			e.rating = e.next
			if e.next != 0 {
				rated = append(rated, e)
			} else if len(part[e]) > 0 {
				newcomers = append(newcomers, e)
			}
		}
		part.rateNewcomers(newcomers)
		part.rate(rated, f.clubTournament)
		for _, e := range newcomers {
			e.next = float64(rounded(e.rating))
		}
		after = last
	}
	for _, e := range active {
		e.rating = cmp.Or(float64(e.old), e.next)
	}
	for _, e := range active {
		e.performance = naspaPerformance(e.games)
	}
}

func (part naspaPart) rate(rated []*entrant, clubTournament bool) {
	feedback := make(map[*entrant]float64, len(rated))
	for _, e := range rated {
		games, career := part[e], e.career.Games
		if !e.career.GamesKnown && e.old != 0 {
			career = naspaAssumedGames
		}
		expected, _ := naspaCurve.expected(e.rating, games)
		e.expected += expected
		if clubTournament {
			next := naspaChange(e.rating, (wins(games)-expected)*naspaClubShare, career)
			e.next = min(max(next, e.rating-naspaClubLimit), e.rating+naspaClubLimit)
			continue
		}
		e.next = naspaChange(e.rating, wins(games)-expected, career)
		bonus := max(0, e.next-e.rating-naspaBonusFrom*float64(len(games)))
		e.next += bonus
		for _, g := range games {
			feedback[g.opponent] += bonus * naspaFeedback
		}
	}
	for _, e := range rated {
		e.next = float64(rounded(e.next + feedback[e]))
	}
}

// naspaChange is change with a larger K for a short career. A falling rating enters the band below at 1999 or
// 1799.
func naspaChange(rating, surplus float64, career int) float64 {
	if career < naspaSettledGames {
		surplus *= 1.5
	}
	for {
		band := bands[bandOf(rating)]
		edge := rating + band.k*surplus
		switch {
		case edge >= band.to:
			edge = band.to
		case edge < band.from:
			edge = band.from - 1
		default:
			return edge
		}
		rating, surplus = edge, surplus-(edge-rating)/band.k
	}
}

// rateNewcomers sets all the unrated to their performance, and repeats until nothing changes. If that takes
// more than naspaPasses, each gets their mean over that many further passes.
func (part naspaPart) rateNewcomers(newcomers []*entrant) {
	for _, e := range newcomers {
		e.rating = 1500
		rated := slices.DeleteFunc(slices.Clone(part[e]), func(g game) bool { return g.opponent.next == 0 })
		if len(rated) > 0 {
			e.rating = mean(rated, func(g game) float64 { return g.opponent.next })
		}
	}
	next, sums := make([]float64, len(newcomers)), make([]float64, len(newcomers))
	for pass := range 2 * naspaPasses {
		averaging, steady := pass >= naspaPasses, true
		for i, e := range newcomers {
			next[i] = naspaFirstRating(part[e], !averaging)
			steady = steady && next[i] == e.rating
		}
		for i, e := range newcomers {
			e.rating = next[i]
			if averaging {
				sums[i] += next[i]
			}
		}
		if steady && !averaging {
			return
		}
	}
	for i, e := range newcomers {
		e.rating = sums[i] / naspaPasses
	}
}

// naspaFirstRating returns a newcomer's performance, capped at up to 400 above their best rated opponent. If
// they met nobody rated and orUnrated is set, their best unrated opponent sets the cap.
func naspaFirstRating(games []game, orUnrated bool) float64 {
	var bestRated, best float64
	for _, g := range games {
		bestRated, best = max(bestRated, g.opponent.next), max(best, g.opponent.rating)
	}
	if bestRated == 0 && orUnrated {
		bestRated = best
	}
	rating := max(500, naspaPerformance(games))
	if bestRated == 0 {
		return rating
	}
	return min(rating, bestRated+400*wins(games)/float64(len(games)))
}

// naspaPerformance bisects the whole numbers from 0 to 3000 and returns the last midpoint, as tsh does. That
// can be one point under the true performance.
func naspaPerformance(games []game) float64 {
	target, count := wins(games), float64(len(games))
	if target == 0 || target == count {
		target = count * clampShare(target/count)
	}
	low, high, middle := 0.0, 3000.0, 0.0
	for high-low > 1 {
		middle = math.Floor((low + high) / 2)
		if expected, _ := naspaCurve.expected(middle, games); expected < target {
			low = middle
		} else {
			high = middle
		}
	}
	return middle
}
