package model

import (
	"cmp"
	"math/rand/v2"
)

type startCount struct{ starts, replies int }

// settleStarts chooses who starts each open game of round n that has no starter
// yet, and puts that player in the first seat.
func (d *Division) settleStarts(n int) {
	var counts map[PlayerID]startCount
	var lastStarter map[[2]PlayerID]PlayerID
	for i := range d.Round(n).Games {
		g := &d.Round(n).Games[i]
		if g.Outcome != Pending || g.Starts != Unsettled {
			continue
		}
		if counts == nil {
			counts, lastStarter = d.startsBefore(n)
		}
		a, b := g.Seats[0].Player, g.Seats[1].Player
		order := cmp.Or(counts[a].starts-counts[b].starts, counts[b].replies-counts[a].replies)
		if order == 0 && d.event.Settings.DrawTiles {
			continue
		}
		secondStarts := order > 0
		if order == 0 {
			pair := orderedPair(a, b)
			last, met := lastStarter[pair]
			if !met {
				last = pair[d.coinToss(n, pair)]
			}
			secondStarts = last == a
		}
		if secondStarts {
			g.flip()
		}
		g.Starts = FirstSeat
	}
}

// startsBefore counts starts and replies before round n, and finds who last
// started between each pair that meets in it.
func (d *Division) startsBefore(n int) (map[PlayerID]startCount, map[[2]PlayerID]PlayerID) {
	counts := make(map[PlayerID]startCount, len(d.Players))
	lastStarter := map[[2]PlayerID]PlayerID{}
	meets := make(map[PlayerID]PlayerID, len(d.Players))
	for _, g := range d.Round(n).Games {
		meets[g.Seats[0].Player], meets[g.Seats[1].Player] = g.Seats[1].Player, g.Seats[0].Player
	}
	for _, r := range d.Rounds[:n-1] {
		for i := range r.Games {
			g := &r.Games[i]
			if !g.IsMeeting() || g.Starts == Unsettled {
				continue
			}
			starter := g.Seats[g.Starts-FirstSeat].Player
			replier := g.Opponent(starter)
			s, r := counts[starter], counts[replier]
			s.starts++
			r.replies++
			counts[starter], counts[replier] = s, r
			if meets[starter] == replier {
				lastStarter[orderedPair(starter, replier)] = starter
			}
		}
	}
	return counts, lastStarter
}

func orderedPair(a, b PlayerID) [2]PlayerID { return [2]PlayerID{min(a, b), max(a, b)} }

// coinToss returns 0 or 1, the same on every machine: PCG's output is fixed.
func (d *Division) coinToss(round int, pair [2]PlayerID) uint64 {
	source := rand.NewPCG(uint64(d.event.Seed), uint64(round)<<40|uint64(pair[0])<<20|uint64(pair[1]))
	source.Uint64()
	return source.Uint64() & 1
}
