package rating

import (
	"cmp"
	"slices"

	"wallchart/model"
)

// field is what a system rates: a division's players, in entry order, with
// their played games. It includes the stand-bys, whose games count for their opponents.
type field struct {
	entrants []*entrant
	byID     map[model.PlayerID]*entrant
	// rounds counts the rounds paired. It is not the number planned, since an event can stop early.
	rounds            int
	firstDay, lastDay model.Date
	// scale is the event's setting for the default system.
	scale curve
	// clubTournament is one that NASPA rates as a club's own.
	clubTournament bool
}

type entrant struct {
	player *model.Player
	old    int
	career model.Career
	games  []game
	// rating and deviation are what opponents are rated against: the player's
	// own, or provisional ones.
	rating, deviation float64
	result
}

// result is what a system works out for one player. If next, the new rating, is 0, the rating stays as it
// was.
type result struct {
	next, performance, expected, nextDeviation float64
}

type game struct {
	opponent     *entrant
	round        int
	score, other int
}

// wins is 1, ½ or 0.
func (g game) wins() float64 { return float64(1+cmp.Compare(g.score, g.other)) / 2 }

func wins(games []game) (sum float64) {
	for _, g := range games {
		sum += g.wins()
	}
	return sum
}

// mean averages a value over games, of which there is at least one.
func mean(games []game, value func(game) float64) (sum float64) {
	for _, g := range games {
		sum += value(g)
	}
	return sum / float64(len(games))
}

func (s System) newField(d *model.Division, round int) *field {
	t := d.Event()
	f := &field{
		byID: make(map[model.PlayerID]*entrant, len(d.Players)), rounds: len(d.Rounds),
		firstDay: t.Start, lastDay: cmp.Or(t.End, t.Start), scale: curve(t.Settings.RatingScale), clubTournament: t.Sanction.ClubTournament,
	}
	start, onWESPA, entrants := t.StartingRating(), s.OnWESPARatings(d), make([]entrant, len(d.Players))
	for i := range d.Players {
		p, e := &d.Players[i], &entrants[i]
		e.player, e.old, e.career = p, p.Rating, p.Career
		if onWESPA {
			e.old, e.career = p.WESPARating, p.WESPACareer
		}
		e.old = cmp.Or(e.old, start)
		e.rating = float64(e.old)
		f.entrants, f.byID[p.ID] = append(f.entrants, e), e
	}
	for n := 1; n <= min(round, len(d.Rounds)); n++ {
		games := d.Counted(n).Games
		for i := range games {
			g := &games[i]
			if g.Outcome != model.Played {
				continue
			}
			for seat, own := range g.Seats {
				e, other := f.byID[own.Player], g.Seats[1-seat]
				e.games = append(e.games, game{opponent: f.byID[other.Player], round: n, score: own.Score, other: other.Score})
			}
		}
	}
	return f
}

// active returns those who have played.
func (f *field) active() []*entrant {
	return slices.DeleteFunc(slices.Clone(f.entrants), func(e *entrant) bool { return len(e.games) == 0 })
}

func (e *entrant) estimate(day model.Date) Estimate {
	won := model.Halves(2 * wins(e.games))
	est := Estimate{Player: e.player, Old: e.old, New: e.old, Games: len(e.games), Wins: won, Career: e.career}
	if est.Games == 0 || e.next == 0 {
		return est
	}
	est.New, est.Performance = rounded(e.next), rounded(e.performance)
	est.Expected, est.Provisional = e.expected, e.old == 0
	if e.career.GamesKnown || est.Provisional {
		est.Career.Games, est.Career.GamesKnown = min(model.MaxCareerGames, e.career.Games+est.Games), true
	}
	est.Career.Deviation, est.Career.LastPlayed = cmp.Or(e.nextDeviation, e.career.Deviation), day
	return est
}
