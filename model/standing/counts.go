package standing

import (
	"wallchart/model"
)

// hasBegun reports whether round n counts yet, given the division's CurrentRound. It does once no earlier round
// has a game open, or one of its own has been played. So a bye late in a printed schedule is not a win at once.
func hasBegun(d *model.Division, n, current int) bool {
	return n <= current || d.Round(n).Count(model.Played) > 0
}

// adjustmentRound returns the round in which an adjustment counts: its own, or the last if its own was removed.
func adjustmentRound(d *model.Division, a model.Adjustment) int {
	return min(max(a.Round, 1), len(d.Rounds))
}

// adjusted returns what an adjustment of so much spread adds to a record.
func adjusted(spread int) model.Record { return model.Record{Spread: spread, Points: spread} }

// tookPart reports whether the player in a seat was there: they had a game to play, or won without one.
func tookPart(g *model.Game, seat int) bool { return g.IsMeeting() || g.Seats[seat].Award == model.Win }

// WithdrawnBy reports whether a player had withdrawn by the end of a round: they are withdrawn now, and took
// no part in any later round.
func WithdrawnBy(d *model.Division, p *model.Player, round int) bool {
	if !p.Withdrawn {
		return false
	}
	for n := max(round, 0) + 1; n <= len(d.Rounds); n++ {
		if g := d.Round(n).GameOf(p.ID); g != nil && tookPart(g, g.SeatOf(p.ID)) {
			return false
		}
	}
	return true
}

// attendees marks the players who have taken part in a round. Before round 1, it marks everyone.
func attendees(divisions []*model.Division, roundOf func(*model.Division) int) map[model.PlayerID]bool {
	came := map[model.PlayerID]bool{}
	for _, d := range divisions {
		rounds := d.Rounds[:max(0, min(roundOf(d), len(d.Rounds)))]
		for i := range d.Players {
			came[d.Players[i].ID] = len(rounds) == 0
		}
		for _, r := range rounds {
			for i := range r.Games {
				for seat, s := range r.Games[i].Seats {
					came[s.Player] = came[s.Player] || tookPart(&r.Games[i], seat)
				}
			}
		}
	}
	return came
}

// splitByAttendance returns the seeding in two parts. Where an absence counts as nothing, those who have yet
// to play are away, or they would stand above anyone without a win. Otherwise everyone is here.
func splitByAttendance(d *model.Division, round int) (here, away []*model.Player) {
	if d.Event().Settings.AbsentAward != model.Neutral {
		return d.Seeded(), nil
	}
	came := attendees([]*model.Division{d}, func(*model.Division) int { return round })
	for _, p := range d.Seeded() {
		if came[p.ID] {
			here = append(here, p)
		} else {
			away = append(away, p)
		}
	}
	return here, away
}
