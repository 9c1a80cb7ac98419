package pairing

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing/internal/schedule"
)

// cycle is one pass in which everyone meets everyone they should.
type cycle struct {
	length int
	// rounds returns the first n rounds, with starts.
	rounds func(n int) []schedule.Round
}

func pairRoundRobin(j *job) ([]model.Round, error) {
	return j.pairCycles(func(l *league) (cycle, error) { return circle(len(l.members)), nil })
}

func circle(players int) cycle {
	return cycle{cycleLength(players), func(n int) []schedule.Round {
		rounds := make([]schedule.Round, n)
		for k := range rounds {
			rounds[k] = schedule.Circle(players, k)
		}
		return rounds
	}}
}

// repeated fills n rounds with the cycle, reversing the starts each time round.
// Back to back, each of its rounds is repeated before the next.
func (c cycle) repeated(n int, backToBack bool) []schedule.Round {
	once := c.rounds(min(n, c.length))
	rounds := make([]schedule.Round, 0, n)
	add := func(k, pass int) {
		if pass*c.length+k < n {
			rounds = append(rounds, slices.Clone(once[k]))
			if pass%2 == 1 {
				reverse(rounds[len(rounds)-1])
			}
		}
	}
	passes := (n + c.length - 1) / c.length
	for i := range passes * len(once) {
		if backToBack {
			add(i/passes, i%passes)
		} else {
			add(i%len(once), i/len(once))
		}
	}
	return rounds
}

func reverse(r schedule.Round) {
	for i := range r {
		r[i] = r[i].Reversed()
	}
}

// pairCycles pairs the rest of a stage made of one cycle, repeated as needed.
func (j *job) pairCycles(cycleOf func(*league) (cycle, error)) ([]model.Round, error) {
	if j.last == 0 {
		if err := j.fitOneCycle(cycleOf); err != nil {
			return nil, err
		}
	}
	if err := j.needResults(j.first - 1); err != nil {
		return nil, err
	}
	members := j.attending(j.last)
	if len(members) < 2 {
		return nil, j.tooFewError(len(members))
	}
	l, planned := j.carryOn(cycleOf)
	reason := "%s and %s meet here in the schedule, which was fixed in advance for %s."
	if l == nil {
		l = j.newLeague(members, j.first, j.last)
		c, err := cycleOf(l)
		if err != nil && j.first == j.round {
			return nil, err
		}
		if j.first == j.round && j.last-j.first+1 < c.length {
			j.warn("Everyone needs %s to meet, and this stage has %d, so some players will not.", words.Count(c.length, "round"), j.last-j.first+1)
		}
		if j.first == j.round {
			planned = l.schedule(c)
		}
		if planned == nil {
			planned = l.complete()
			reason = "%s and %s meet here in a schedule for %s, fitted around the games already paired."
		}
	}
	block := model.Block{First: j.round, Length: j.last - j.round + 1, Scheduled: true}
	if before := j.d.Round(j.round - 1); before != nil && before.Block == (model.Block{First: j.first, Length: j.last - j.first + 1, Scheduled: true}) {
		block = before.Block
	}
	rounds := slices.Repeat([]model.Round{{Block: block}}, len(planned))
	l.addGames(rounds, planned, func(a, b *model.Player) string {
		if b == nil {
			return fmt.Sprintf("The schedule has no opponent for %s in this round.", a.Name)
		}
		return fmt.Sprintf(reason, a.Name, b.Name, span(block.First, block.Last()))
	})
	return rounds, nil
}

// fitOneCycle bounds a stage that the plan does not have.
func (j *job) fitOneCycle(cycleOf func(*league) (cycle, error)) error {
	members := j.attending(j.round + 1)
	if len(members) < 2 {
		return j.tooFewError(len(members))
	}
	c, err := cycleOf(j.newLeague(members, j.round, j.round))
	if j.round-j.first >= c.length {
		j.first = j.round
	}
	j.last = min(j.first+c.length-1, model.MaxRounds)
	return err
}

// schedule returns the cycle's rounds from this one on, or nil if the games so
// far are not its own.
func (l *league) schedule(c cycle) []schedule.Round {
	planned := c.repeated(l.last-l.first+1, l.options.has(backToBackOption))
	if l.repeatsEarlierStarts(planned) {
		for _, r := range planned {
			reverse(r)
		}
	}
	switch pairs, starts := l.follows(planned); {
	case !pairs:
		return nil
	case !starts:
		return l.withStarts(planned[l.round-l.first:])
	}
	return planned[l.round-l.first:]
}

// repeatsEarlierStarts reports whether most pairs would next have the same starter
// as when they last met in an earlier round robin.
func (l *league) repeatsEarlierStarts(rounds []schedule.Round) bool {
	latest := map[schedule.Pair]schedule.Pair{}
	for n := 1; n < l.first; n++ {
		if m, _ := methodOf(l.d, n); m.Name != l.method.Name {
			continue
		}
		l.eachGame(n, n, func(_ int, p schedule.Pair, g *model.Game) {
			if g.Starts != model.Unsettled {
				latest[unordered(p)] = p
			}
		})
	}
	lead := 0
	for _, r := range rounds {
		for _, p := range r {
			if before, met := latest[unordered(p)]; met && before == p {
				lead++
			} else if met {
				lead--
			}
			delete(latest, unordered(p))
		}
	}
	return lead > 0
}

// carryOn finds the schedule of ours that a stage under way has been following,
// if there is one, and returns the rest of it.
func (j *job) carryOn(cycleOf func(*league) (cycle, error)) (*league, []schedule.Round) {
	if j.first == j.round {
		return nil, nil
	}
	for _, members := range j.seatings() {
		l := j.newLeague(members, j.first, j.last)
		c, err := cycleOf(l)
		if err != nil {
			continue
		}
		planned := l.schedule(c)
		if planned == nil {
			continue
		}
		left := slices.ContainsFunc(members, func(p *model.Player) bool { return !j.attends(p, j.last) })
		if left && (j.round-j.first)%c.length == 0 && !j.options.has(backToBackOption) {
			j.first = j.round // a new cycle need not keep places for those who have left
			return nil, nil
		}
		return l, planned
	}
	return nil, nil
}

// seatings returns the orders in which the players of a stage under way may have
// been scheduled: by seed, or with a late entrant in the bye's place.
func (j *job) seatings() [][]*model.Player {
	joined := map[model.PlayerID]int{}
	for n := j.round - 1; n >= j.first; n-- {
		for id, there := range attendance(j.d.Round(n)) {
			if there {
				joined[id] = n
			}
		}
	}
	members := slices.DeleteFunc(j.d.Seeded(), func(p *model.Player) bool { return joined[p.ID] == 0 && !j.attends(p, j.last) })
	seatings := [][]*model.Player{members}
	if len(members)%2 == 0 {
		// One who entered during the first round is known only by being the newest.
		late := slices.MaxFunc(members, func(a, b *model.Player) int {
			return cmp.Or(cmp.Compare(cmp.Or(joined[a.ID], j.round), cmp.Or(joined[b.ID], j.round)), cmp.Compare(a.ID, b.ID))
		})
		seatings = append(seatings, append(slices.DeleteFunc(slices.Clone(members), func(p *model.Player) bool { return p == late }), late))
	}
	return seatings
}
