package rating

import (
	"cmp"
	"math"
	"time"

	"wallchart/model"
)

// coco rates by spread: each game is evidence that the player is as far above
// the opponent as five times the margin.
var coco = System{
	Name: "coco", Title: "CoCo", Checked: "checked against CoCo's own program",
	assumedGames: "none", assumedDeviation: "150",
	newcomers: "A new player's rating is provisional, and rests on their spread in this event.",
	rate:      rateCoCo,
}

const (
	cocoPointsPerSpread = 5
	// cocoLuck is the deviation of one game's evidence.
	cocoLuck         = 450
	cocoMaxDeviation = 150
	cocoNewcomer     = 1500
	cocoFloor        = 300
	cocoPasses       = 50
)

func rateCoCo(f *field) {
	for _, e := range f.entrants {
		e.deviation = idleDeviation(e.career, f.firstDay)
		if e.old == 0 {
			e.rating, e.deviation = cocoNewcomer, cocoMaxDeviation
		}
	}
	rateCoCoNewcomers(f)
	for _, e := range f.active() {
		if e.old != 0 {
			e.result = cocoResult(e)
		}
	}
}

// idleDeviation grows a deviation for the days between the last game and the event.
func idleDeviation(c model.Career, day model.Date) float64 {
	deviation := cmp.Or(c.Deviation, cocoMaxDeviation)
	last, errLast := time.Parse(time.DateOnly, string(c.LastPlayed))
	now, errNow := time.Parse(time.DateOnly, string(day))
	if errLast != nil || errNow != nil {
		return deviation
	}
	return min(cocoMaxDeviation, math.Sqrt(deviation*deviation+100*max(0, now.Sub(last).Hours()/24)))
}

// rateCoCoNewcomers rates the unrated in entry order, and repeats from the new ratings until nothing changes.
// A player with 40% or more of their games against other newcomers starts each pass from the field's mean.
func rateCoCoNewcomers(f *field) {
	fieldMean := 0.0
	for _, e := range f.entrants {
		fieldMean += float64(e.old)
	}
	fieldMean /= float64(len(f.entrants))
	if fieldMean < cocoFloor {
		fieldMean = cocoNewcomer
	}
	active := f.active()
	for pass, changed := 0, true; changed && pass < cocoPasses; pass++ {
		changed = false
		for _, e := range active {
			if e.old != 0 {
				continue
			}
			newcomers := 0
			for _, g := range e.games {
				if g.opponent.old == 0 {
					newcomers++
				}
			}
			if 5*newcomers >= 2*len(e.games) {
				e.rating = fieldMean
			}
			e.result = cocoResult(e)
			changed, e.rating = changed || e.next != e.rating, e.next
		}
	}
}

func cocoResult(e *entrant) result {
	own := 1 / (e.deviation * e.deviation)
	evidence, surplus := 0.0, 0.0
	for _, g := range e.games {
		// CoCo's files mark a forfeit by a score of 0.
		if g.score != 0 && g.other != 0 {
			variance := cocoLuck*cocoLuck + g.opponent.deviation*g.opponent.deviation
			evidence += 1 / variance
			surplus += (float64(cocoPointsPerSpread*(g.score-g.other)) + g.opponent.rating - e.rating) / variance
		}
	}
	r := result{
		next:          max(cocoFloor, math.RoundToEven(e.rating+cocoDamping(e)*surplus/(own+evidence))),
		nextDeviation: hundredths(1 / math.Sqrt(own+evidence)),
		performance:   e.rating,
	}
	if evidence > 0 {
		r.performance += surplus / evidence
	}
	return r
}

// cocoDamping is the share of a change that a player gets: less for the experienced and the strong.
func cocoDamping(e *entrant) float64 {
	games := float64(e.career.Games + len(e.games))
	switch {
	case games < 200:
		return 1
	case games > 1000:
		return 0.5
	case e.rating > 2000:
		return min(0.5, 1-games/1800)
	case e.rating > 1800:
		return min(0.75, 1-games/1800)
	}
	return 1 - games/1800
}
