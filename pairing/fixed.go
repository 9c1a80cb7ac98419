package pairing

import (
	"cmp"
	"slices"

	"wallchart/model"
	"wallchart/pairing/internal/schedule"
)

// league is players who follow one fixed schedule over rounds first to last.
// They are known by their index in members, and len(members) is the bye.
type league struct {
	*job
	members     []*model.Player
	index       map[model.PlayerID]int
	first, last int
	// mates, if set, reports a pair that is not to meet.
	mates func(u, v int) bool
}

func (j *job) newLeague(members []*model.Player, first, last int) *league {
	l := &league{job: j, members: members, index: make(map[model.PlayerID]int, len(members)), first: first, last: last}
	for i, p := range members {
		l.index[p.ID] = i
	}
	return l
}

// gamesIn returns the games of an earlier round, or those kept in this one.
func (j *job) gamesIn(n int) []model.Game {
	if n == j.round {
		return j.keep
	}
	return j.d.Round(n).Games
}

// eachGame visits the members' games with each other in rounds first to last,
// forfeits included. The pair has the starter first.
func (l *league) eachGame(first, last int, visit func(round int, p schedule.Pair, g *model.Game)) {
	for n := first; n <= last; n++ {
		games := l.gamesIn(n)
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

// follows reports whether the games so far, and those kept, are those of a
// schedule from the league's first round, and whether their starts are too.
func (l *league) follows(planned []schedule.Round) (pairs, starts bool) {
	pairs, starts = true, true
	var games map[schedule.Pair]bool
	indexed := 0
	l.eachGame(l.first, l.round, func(n int, p schedule.Pair, g *model.Game) {
		if n != indexed {
			games, indexed = map[schedule.Pair]bool{}, n
			for _, game := range planned[n-l.first] {
				games[game] = true
			}
		}
		pairs = pairs && (games[p] || games[p.Reversed()])
		starts = starts && (games[p] || g.Starts == model.Unsettled)
	})
	return pairs, starts
}

func unordered(p schedule.Pair) schedule.Pair { return schedule.Pair{min(p[0], p[1]), max(p[0], p[1])} }

func (l *league) isBye(p schedule.Pair) bool { return max(p[0], p[1]) == len(l.members) }

// settleStarts orders the pairs of the rounds after round done. First meetings
// in the league even out its starts, and each later one reverses the one before.
func (l *league) settleStarts(rounds []schedule.Round, done int) {
	surplus, latest := make([]int, len(l.members)), map[schedule.Pair]*schedule.Pair{}
	l.eachGame(l.first, done, func(_ int, p schedule.Pair, g *model.Game) {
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
	schedule.Balance(fresh, surplus, l.earlierSurplus())
	for _, games := range returns {
		*games[1] = games[0].Reversed()
	}
}

// earlierSurplus returns each member's starts less replies before the league began.
func (l *league) earlierSurplus() []int {
	surplus := make([]int, len(l.members))
	for i, p := range l.members {
		for _, past := range l.pastOf(p.ID)[:l.first-1] {
			surplus[i] += past.start
		}
	}
	return surplus
}

// pastRound is what one player did in one round.
type pastRound struct {
	// opponent is 0 without a meeting. start is +1 for a start and -1 for a reply.
	opponent model.PlayerID
	start    int
}

// pastOf returns a player's rounds before this one.
func (j *job) pastOf(id model.PlayerID) []pastRound {
	if j.past == nil {
		j.past = make(map[model.PlayerID][]pastRound, len(j.players))
		for id := range j.players {
			j.past[id] = make([]pastRound, j.round-1)
		}
		for n, r := range j.d.Rounds[:j.round-1] {
			for i := range r.Games {
				if g := &r.Games[i]; g.IsMeeting() {
					start := [...]int{model.FirstSeat: 1, model.SecondSeat: -1}[g.Starts]
					j.past[g.Seats[0].Player][n] = pastRound{g.Seats[1].Player, start}
					j.past[g.Seats[1].Player][n] = pastRound{g.Seats[0].Player, -start}
				}
			}
		}
	}
	return j.past[id]
}

// addGames adds the schedule from this round on to rounds, top members first.
// reason explains the game of two members, or with b nil a bye.
func (l *league) addGames(rounds []model.Round, planned []schedule.Round, reason func(a, b *model.Player) string) {
	for i, r := range planned {
		n := l.round + i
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
				g := l.fixture(a.ID, b.ID, n, reason(a, b))
				g.Starts = model.FirstSeat
				rounds[i].Games = append(rounds[i].Games, g)
			case a != nil && l.present(a, n):
				g := l.settings.NewBye(a.ID)
				if g.Reason = reason(a, nil); !l.isBye(p) {
					g.Reason = "The director placed the scheduled opponent elsewhere, so " + a.Name + " has the bye."
				}
				rounds[i].Games = append(rounds[i].Games, g)
			}
		}
	}
}

// free returns the member in a seat, or nil if it is the bye's or their game is kept.
func (l *league) free(seat, round int) *model.Player {
	if seat == len(l.members) || round == l.round && l.taken[l.members[seat].ID] {
		return nil
	}
	return l.members[seat]
}

// fixture returns a game that does not depend on who is there: whoever is away forfeits it.
func (j *job) fixture(a, b model.PlayerID, round int, reason string) model.Game {
	g := model.NewGame(a, b)
	g.Reason = reason
	if away := [2]bool{!j.present(j.players[a], round), !j.present(j.players[b], round)}; away[0] || away[1] {
		g.SetForfeit(away, j.settings.ForfeitMargin)
	}
	return g
}
