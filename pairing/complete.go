package pairing

import (
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing/internal/matching"
	"wallchart/pairing/internal/schedule"
)

const completionSteps = 200_000_000

// completion carries on a league whose games so far follow no schedule of ours.
type completion struct {
	*league
	met    [][]uint8
	satOut []int
	rounds []schedule.Round
	steps  int
}

// complete returns the league's rounds from this one on, with starts. Where it
// can be done, everyone meets everyone before any pair meets again.
func (l *league) complete() []schedule.Round {
	n := len(l.members)
	c := completion{league: l, met: make([][]uint8, n), satOut: slices.Repeat([]int{l.round - l.first}, n), steps: completionSteps}
	for u := range n {
		c.met[u] = make([]uint8, n)
	}
	l.eachGame(l.first, l.round-1, func(_ int, p schedule.Pair, _ *model.Game) { c.count(p) })
	var repeats []string
	for len(c.rounds) <= l.last-l.round {
		rounds := c.withoutRepeats()
		if rounds == nil {
			level := c.level()
			rounds = []schedule.Round{c.fewestRepeats()}
			for _, p := range rounds[0] {
				if !l.isBye(p) && int(c.met[p[0]][p[1]]) > level {
					repeats = append(repeats, l.members[p[0]].Name+" v "+l.members[p[1]].Name)
				}
			}
		}
		for _, r := range rounds {
			c.add(r)
		}
	}
	if repeats != nil {
		l.warn("The games already paired fit no complete round robin that could be found, so some meet again before everyone has met: %s.",
			words.ShortList(repeats))
	}
	return l.withStarts(c.rounds)
}

// withStarts settles the starts of the rounds from this one on, around the kept games.
func (l *league) withStarts(rounds []schedule.Round) []schedule.Round {
	rounds[0] = slices.DeleteFunc(rounds[0], func(p schedule.Pair) bool {
		return l.free(p[0], l.round) == nil && l.free(p[1], l.round) == nil
	})
	l.settleStarts(rounds, l.round)
	return rounds
}

func (c *completion) count(p schedule.Pair) {
	c.met[p[0]][p[1]]++
	c.met[p[1]][p[0]]++
	c.satOut[p[0]]--
	c.satOut[p[1]]--
}

func (c *completion) add(r schedule.Round) {
	for u := range c.satOut {
		c.satOut[u]++
	}
	for _, p := range r {
		if !c.isBye(p) {
			c.count(p)
		}
	}
	c.rounds = append(c.rounds, r)
}

func (c *completion) mayMeet(u, v int) bool { return c.mates == nil || !c.mates(u, v) }

// level returns how many times everyone has met everyone.
func (c *completion) level() int {
	level := model.MaxRounds
	for u := 0; u < len(c.met) && level > 0; u++ {
		for v := range u {
			if c.mayMeet(u, v) {
				level = min(level, int(c.met[u][v]))
			}
		}
	}
	return level
}

// kept returns the kept games of the round being made, and the members left to pair.
func (c *completion) kept() (games schedule.Round, open []int) {
	round := c.round + len(c.rounds)
	if round == c.round {
		c.eachGame(round, round, func(_ int, p schedule.Pair, _ *model.Game) { games = append(games, p) })
	}
	for u := range c.members {
		if c.free(u, round) != nil {
			open = append(open, u)
		} else if !slices.ContainsFunc(games, func(p schedule.Pair) bool { return p[0] == u || p[1] == u }) {
			games = append(games, schedule.Pair{u, len(c.members)})
		}
	}
	return games, open
}

// withoutRepeats returns as many more rounds of the present cycle as it can find.
func (c *completion) withoutRepeats() []schedule.Round {
	kept, open := c.kept()
	byes := 2*len(kept) + len(open) - len(c.members)
	if c.steps <= 0 || byes > len(c.members)%2 {
		return nil
	}
	level := c.level()
	field := schedule.NewField(c.satOut, func(u, v int) int {
		if !c.mayMeet(u, v) {
			return 0
		}
		return level + 1 - int(c.met[u][v])
	})
	c.steps -= len(c.members) * len(c.members)
	for n := min(c.last-c.round+1-len(c.rounds), len(c.members)); n > 0 && c.steps > 0; n-- {
		steps := min(c.steps, completionSteps/2)
		c.steps -= steps
		rounds, verdict := field.Pack(n, kept, &steps)
		if c.steps += steps; verdict == schedule.Possible {
			return rounds
		}
	}
	return nil
}

// fewestRepeats returns one more round, at the least total of meetings.
func (c *completion) fewestRepeats() schedule.Round {
	round, open := c.kept()
	bye := len(c.members)
	if len(open)%2 == 1 {
		open = append(open, bye)
	}
	mate := matching.Least(len(open), matching.Each(func(i, k int) matching.Cost {
		switch u, v := open[min(i, k)], open[max(i, k)]; {
		case v == bye:
			return matching.Cost{Major: int64(c.satOut[u]) * outOfTurnCost, Minor: int64(bye - u)}
		case !c.mayMeet(u, v):
			return matching.Cost{Major: apartCost + int64(c.met[u][v])}
		default:
			return matching.Cost{Major: int64(c.met[u][v])}
		}
	}))
	for _, p := range pairsOf(open, mate) {
		if p.v == bye || c.mayMeet(p.u, p.v) {
			round = append(round, schedule.Pair{p.u, p.v})
		} else {
			round = append(round, schedule.Pair{p.u, bye}, schedule.Pair{p.v, bye})
		}
	}
	return round
}
