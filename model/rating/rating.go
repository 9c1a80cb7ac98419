// Package rating estimates new ratings from a division's played games. The
// association's own run is the official one.
package rating

import (
	"math"

	"wallchart/model"
)

// Estimate is what the event so far does to one player's rating.
type Estimate struct {
	Player *model.Player
	// Old is 0 for an unrated player. Performance is 0 with no played game, or
	// where no chain of games leads to anyone rated.
	Old, New, Performance int
	// Games, Wins and Expected count played games only.
	Games    int
	Wins     model.Halves
	Expected float64
	// Provisional marks an unrated player, whose New is their Performance.
	Provisional bool
}

// Estimates rates rounds 1 to round on the ratings that seed the division, and
// returns the players in standings order.
func Estimates(d *model.Division, round int) []Estimate {
	scale := curve(d.Event().Settings.RatingScale)
	field, byID := gather(d, round)
	scale.rateNewcomers(field)
	standings := d.Standings(round)
	estimates := make([]Estimate, len(standings))
	for i, s := range standings {
		estimates[i] = scale.estimate(byID[s.Player.ID])
		estimates[i].Player = s.Player
	}
	return estimates
}

// entrant is a player's played games, with an opponent listed once for each.
type entrant struct {
	old int
	// rating is what opponents are rated against: old, or a provisional rating.
	rating    float64
	wins      model.Halves
	opponents []*entrant
}

// gather includes the stand-bys, since their games count for their opponents.
func gather(d *model.Division, round int) ([]entrant, map[model.PlayerID]*entrant) {
	field := make([]entrant, len(d.Players))
	byID := make(map[model.PlayerID]*entrant, len(field))
	for i := range d.Players {
		old := d.SeedRating(&d.Players[i])
		field[i] = entrant{old: old, rating: float64(old)}
		byID[d.Players[i].ID] = &field[i]
	}
	for n := 1; n <= min(round, len(d.Rounds)); n++ {
		for _, g := range d.Round(n).Games {
			if g.Outcome != model.Played {
				continue
			}
			for seat := range g.Seats {
				e := byID[g.Seats[seat].Player]
				e.opponents = append(e.opponents, byID[g.Seats[1-seat].Player])
				if award, _ := g.Result(seat); award == model.Win {
					e.wins += 2
				} else if award == model.Tie {
					e.wins++
				}
			}
		}
	}
	return field, byID
}

func (c curve) estimate(e *entrant) Estimate {
	est := Estimate{Old: e.old, New: e.old, Games: len(e.opponents), Wins: e.wins}
	if est.Games == 0 || e.rating == 0 {
		return est
	}
	est.Expected, _ = c.expected(e.rating, e.opponents)
	if e.old == 0 {
		est.New, est.Performance, est.Provisional = int(e.rating), int(e.rating), true
		return est
	}
	est.New = whole(change(e.rating, float64(e.wins)/2-est.Expected))
	est.Performance = whole(c.performance(e))
	return est
}

// bands are the values of K, each for ratings in [from, to).
var bands = []struct{ from, to, k float64 }{
	{math.Inf(-1), 1800, 20},
	{1800, 2000, 16},
	{2000, math.Inf(1), 10},
}

// change moves a rating by K for each win above expectation. The part of the
// change beyond a boundary uses the K of the band that it enters.
func change(rating, surplus float64) float64 {
	i := 0
	for rating >= bands[i].to {
		i++
	}
	for {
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

// whole rounds a rating, never to the 0 that means unrated.
func whole(rating float64) int { return max(1, int(math.Round(rating))) }
