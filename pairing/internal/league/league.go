// Package league pairs several rounds at once, on a fixed schedule: a round robin, or a segment of groups.
package league

import (
	"cmp"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing/internal/input"
	"wallchart/pairing/internal/schedule"
)

// League is players who follow one fixed schedule over rounds First to Last.
// They are known by their index in Members, and len(Members) is the bye.
type League struct {
	*input.Input
	Members     []*model.Player
	index       map[model.PlayerID]int
	First, Last int
	// Mates, if set, reports a pair that is not to meet.
	Mates func(u, v int) bool
}

// New returns the league of these members over rounds first to last.
func New(in *input.Input, members []*model.Player, first, last int) *League {
	l := &League{Input: in, Members: members, First: first, Last: last}
	l.index = make(map[model.PlayerID]int, len(members))
	for i, p := range members {
		l.index[p.ID] = i
	}
	return l
}

// eachGame visits the members' games with each other in rounds first to last, forfeits
// included. In this round those are the kept games. The pair has the starter first.
func (l *League) eachGame(first, last int, visit func(round int, p schedule.Pair, g *model.Game)) {
	for n := first; n <= last; n++ {
		games := l.Keep
		if n != l.Round {
			games = l.Div.Round(n).Games
		}
		for i := range games {
			u, uIn := l.index[games[i].Seats[0].Player]
			v, vIn := l.index[games[i].Seats[1].Player]
			if games[i].Started(1) {
				u, v = v, u
			}
			if uIn && vIn {
				visit(n, schedule.Pair{u, v}, &games[i])
			}
		}
	}
}

// follows reports whether the games so far, and those kept, match a schedule that
// begins with the league's first round, and whether their starts match too.
func (l *League) follows(planned []schedule.Round) (pairs, starts bool) {
	pairs, starts = true, true
	var games map[schedule.Pair]bool
	indexed := 0
	l.eachGame(l.First, l.Round, func(n int, p schedule.Pair, g *model.Game) {
		if n != indexed {
			games, indexed = map[schedule.Pair]bool{}, n
			for _, game := range planned[n-l.First] {
				games[game] = true
			}
		}
		pairs = pairs && (games[p] || games[p.Reversed()])
		starts = starts && (games[p] || g.Starts == model.Unsettled)
	})
	return pairs, starts
}

func unordered(p schedule.Pair) schedule.Pair { return schedule.Pair{min(p[0], p[1]), max(p[0], p[1])} }

func (l *League) isBye(p schedule.Pair) bool { return max(p[0], p[1]) == len(l.Members) }

// SettleStarts puts the starter first in each pair of the rounds, which follow round done.
// First meetings even out the league's starts, and each later one reverses the one before.
func (l *League) SettleStarts(rounds []schedule.Round, done int) {
	surplus, latest := make([]int, len(l.Members)), map[schedule.Pair]*schedule.Pair{}
	l.eachGame(l.First, done, func(_ int, p schedule.Pair, g *model.Game) {
		if g.Starts == model.Unsettled {
			return
		}
		if latest[unordered(p)] == nil {
			surplus[p[0]]++
			surplus[p[1]]--
		}
		latest[unordered(p)] = &p
	})
	var fresh []*schedule.Pair
	var returns [][2]*schedule.Pair
	for _, r := range rounds {
		for i, p := range r {
			if l.isBye(p) {
				continue
			}
			if before := latest[unordered(p)]; before == nil {
				fresh = append(fresh, &r[i])
			} else {
				returns = append(returns, [2]*schedule.Pair{before, &r[i]})
			}
			latest[unordered(p)] = &r[i]
		}
	}
	earlier := make([]int, len(l.Members)) // starts less replies before the league began
	for i, p := range l.Members {
		for _, past := range l.History(p.ID)[:l.First-1] {
			earlier[i] += past.Start
		}
	}
	schedule.Balance(fresh, surplus, earlier)
	for _, games := range returns {
		*games[1] = games[0].Reversed()
	}
}

// withStarts drops the kept games from the rounds from this one on, and settles the starts of the rest.
func (l *League) withStarts(rounds []schedule.Round) []schedule.Round {
	rounds[0] = slices.DeleteFunc(rounds[0], func(p schedule.Pair) bool {
		return l.free(p[0], l.Round) == nil && l.free(p[1], l.Round) == nil
	})
	l.SettleStarts(rounds, l.Round)
	return rounds
}

// AddGames adds the schedule from this round on to rounds, top members first.
// reason explains the game of two members, or with b nil a bye.
func (l *League) AddGames(rounds []model.Round, planned []schedule.Round, reason func(a, b *model.Player) string) {
	for i, r := range planned {
		n := l.Round + i
		r = slices.Clone(r)
		slices.SortFunc(r, func(a, b schedule.Pair) int { return cmp.Compare(min(a[0], a[1]), min(b[0], b[1])) })
		rounds[i].Games = slices.Grow(rounds[i].Games, len(r))
		for _, p := range r {
			a, b := l.free(p[0], n), l.free(p[1], n)
			if a == nil {
				a, b = b, a
			}
			switch {
			case b != nil:
				g := l.ScheduledGame(a.ID, b.ID, n, reason(a, b))
				g.Starts = model.FirstSeat
				rounds[i].Games = append(rounds[i].Games, g)
			case a != nil && l.Present(a, n):
				g := l.Settings.NewBye(a.ID)
				g.Reason = reason(a, nil)
				if !l.isBye(p) {
					g.Reason = "The director placed the scheduled opponent elsewhere, so " + a.Name + " has the bye."
				}
				rounds[i].Games = append(rounds[i].Games, g)
			}
		}
	}
}

// free returns the member in a seat, or nil if it is the bye's or their game is kept.
func (l *League) free(seat, round int) *model.Player {
	if seat == len(l.Members) || round == l.Round && l.Taken[l.Members[seat].ID] {
		return nil
	}
	return l.Members[seat]
}

// Span returns "round 4" or "rounds 4 to 6", for a reason that may be read aloud.
func Span(first, last int) string {
	return strings.Replace(words.Span("round", first, last), "–", " to ", 1)
}
