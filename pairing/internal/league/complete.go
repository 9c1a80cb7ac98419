package league

import (
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing/internal/matching"
	"wallchart/pairing/internal/schedule"
)

// completionSteps bounds the search, so that it ends alike on every machine.
const completionSteps = 200_000_000

// completion finishes a league whose games so far follow none of the standard schedules.
type completion struct {
	*League
	met    [][]uint8
	satOut []int
	rounds []schedule.Round
	steps  int
}

// complete returns the league's rounds from this one on, with starts. Where it
// can be done, everyone meets everyone before any pair meets again.
func (l *League) complete() []schedule.Round {
	n := len(l.Members)
	c := completion{League: l, met: make([][]uint8, n), steps: completionSteps}
	c.satOut = slices.Repeat([]int{l.Round - l.First}, n)
	for u := range n {
		c.met[u] = make([]uint8, n)
	}
	l.eachGame(l.First, l.Round-1, func(_ int, p schedule.Pair, _ *model.Game) { c.count(p) })
	var repeats []string
	for len(c.rounds) <= l.Last-l.Round {
		rounds := c.withoutRepeats()
		if rounds == nil {
			level := c.level()
			rounds = []schedule.Round{c.fewestRepeats()}
			for _, p := range rounds[0] {
				if !l.isBye(p) && int(c.met[p[0]][p[1]]) > level {
					repeats = append(repeats, l.Members[p[0]].Name+" v "+l.Members[p[1]].Name)
				}
			}
		}
		for _, r := range rounds {
			c.add(r)
		}
	}
	if repeats != nil {
		l.Warn("The games already paired fit no complete round robin that could be found, "+
			"so some meet again before everyone has met: %s.", words.ShortList(repeats))
	}
	return l.withStarts(c.rounds)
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

func (c *completion) mayMeet(u, v int) bool { return c.Mates == nil || !c.Mates(u, v) }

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
	round := c.Round + len(c.rounds)
	if round == c.Round {
		c.eachGame(round, round, func(_ int, p schedule.Pair, _ *model.Game) { games = append(games, p) })
	}
	for u := range c.Members {
		if c.free(u, round) != nil {
			open = append(open, u)
		} else if !slices.ContainsFunc(games, func(p schedule.Pair) bool { return p[0] == u || p[1] == u }) {
			games = append(games, schedule.Pair{u, len(c.Members)})
		}
	}
	return games, open
}

// withoutRepeats returns as many more rounds of the present cycle as it can find.
func (c *completion) withoutRepeats() []schedule.Round {
	kept, open := c.kept()
	byes := 2*len(kept) + len(open) - len(c.Members)
	if c.steps <= 0 || byes > len(c.Members)%2 {
		return nil
	}
	level := c.level()
	field := schedule.NewField(c.satOut, func(u, v int) int {
		if !c.mayMeet(u, v) {
			return 0
		}
		return level + 1 - int(c.met[u][v])
	})
	c.steps -= len(c.Members) * len(c.Members)
	for n := min(c.Last-c.Round+1-len(c.rounds), len(c.Members)); n > 0 && c.steps > 0; n-- {
		if rounds, _ := field.Pack(n, kept, &c.steps, completionSteps/2); rounds != nil {
			return rounds
		}
	}
	return nil
}

// fewestRepeats returns one more round, with the fewest earlier meetings in all.
func (c *completion) fewestRepeats() schedule.Round {
	round, open := c.kept()
	const apartCost, outOfTurnCost = 1 << 31, 1 << 42 // each outweighs all the lesser costs of a round
	bye := len(c.Members)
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
	for i, k := range mate {
		switch u, v := open[i], open[k]; {
		case i > k:
		case v == bye || c.mayMeet(u, v):
			round = append(round, schedule.Pair{u, v})
		default:
			round = append(round, schedule.Pair{u, bye}, schedule.Pair{v, bye})
		}
	}
	return round
}
