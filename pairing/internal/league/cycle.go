package league

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing/internal/input"
	"wallchart/pairing/internal/schedule"
	"wallchart/pairing/option"
)

// Cycle is one pass in which everyone meets everyone they should.
type Cycle struct {
	Length int
	// Rounds returns the first n rounds, with starts.
	Rounds func(n int) []schedule.Round
}

// Circle returns the cycle of a plain round robin.
func Circle(players int) Cycle {
	return Cycle{schedule.CycleLength(players), func(n int) []schedule.Round { return schedule.Circles(players, n) }}
}

// repeated fills n rounds with the cycle, reversing the starts each time round.
// Back to back, each of its rounds is repeated before the next.
func (c Cycle) repeated(n int, backToBack bool) []schedule.Round {
	once := c.Rounds(min(n, c.Length))
	rounds := make([]schedule.Round, 0, n)
	passes := (n + c.Length - 1) / c.Length
	for i := range passes * len(once) {
		k, pass := i%len(once), i/len(once)
		if backToBack {
			k, pass = i/passes, i%passes
		}
		if pass*c.Length+k < n {
			rounds = append(rounds, slices.Clone(once[k]))
			if pass%2 == 1 {
				reverse(rounds[len(rounds)-1])
			}
		}
	}
	return rounds
}

func reverse(r schedule.Round) {
	for i := range r {
		r[i] = r[i].Reversed()
	}
}

// PairCycles pairs the rest of a stage made of one cycle, repeated as needed.
func PairCycles(in *input.Input, cycleOf func(*League) (Cycle, error)) ([]model.Round, error) {
	if in.Last == 0 {
		if err := fitOneCycle(in, cycleOf); err != nil {
			return nil, err
		}
	}
	members, err := in.NeedResultsAndPlayers(in.First-1, in.Last)
	if err != nil {
		return nil, err
	}
	l, planned := carryOn(in, cycleOf)
	reason := "%s and %s meet here in the schedule, which was fixed in advance for %s."
	if l == nil {
		l = New(in, members, in.First, in.Last)
		c, err := cycleOf(l)
		if in.First == in.Round {
			if err != nil {
				return nil, err
			}
			if rounds := in.Last - in.First + 1; rounds < c.Length {
				in.Warn("Everyone needs %s to meet, and this stage has %d, so some players will not.",
					words.Count(c.Length, "round"), rounds)
			}
			planned = l.schedule(c)
		}
		if planned == nil {
			planned = l.complete()
			reason = "%s and %s meet here in a schedule for %s, fitted around the games already paired."
		}
	}
	block := model.Block{First: in.Round, Length: in.Last - in.Round + 1, Scheduled: true}
	whole := model.Block{First: in.First, Length: in.Last - in.First + 1, Scheduled: true}
	if before := in.Div.Round(in.Round - 1); before != nil && before.Block == whole {
		block = whole
	}
	rounds, period := slices.Repeat([]model.Round{{Block: block}}, len(planned)), Span(block.First, block.Last())
	l.AddGames(rounds, planned, func(a, b *model.Player) string {
		if b == nil {
			return fmt.Sprintf("The schedule has no opponent for %s in this round.", a.Name)
		}
		return fmt.Sprintf(reason, a.Name, b.Name, period)
	})
	return rounds, nil
}

// fitOneCycle gives a stage that is not in the plan the length of one cycle.
func fitOneCycle(in *input.Input, cycleOf func(*League) (Cycle, error)) error {
	members, err := in.NeedPlayers(in.Round + 1)
	if err != nil {
		return err
	}
	c, err := cycleOf(New(in, members, in.Round, in.Round))
	if in.Round-in.First >= c.Length {
		in.First = in.Round
	}
	in.Last = min(in.First+c.Length-1, model.MaxRounds)
	return err
}

// schedule returns the cycle's rounds from this one on, or nil if the games so far do not follow it.
func (l *League) schedule(c Cycle) []schedule.Round {
	planned := c.repeated(l.Last-l.First+1, l.Options.Has(option.BackToBack))
	if l.repeatsEarlierStarts(planned) {
		for _, r := range planned {
			reverse(r)
		}
	}
	switch pairs, starts := l.follows(planned); {
	case !pairs:
		return nil
	case !starts:
		return l.withStarts(planned[l.Round-l.First:])
	}
	return planned[l.Round-l.First:]
}

// repeatsEarlierStarts reports whether most pairs would next have the same starter
// as when they last met in an earlier round robin.
func (l *League) repeatsEarlierStarts(rounds []schedule.Round) bool {
	latest := map[schedule.Pair]schedule.Pair{}
	for n := 1; n < l.First; n++ {
		if m, _ := input.MethodOf(l.Div, l.Setup.Plan, n); m.Name != l.Method.Name {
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

// carryOn finds the schedule that a stage under way has been following, if there is one, and returns the rest of it.
func carryOn(in *input.Input, cycleOf func(*League) (Cycle, error)) (*League, []schedule.Round) {
	if in.First == in.Round {
		return nil, nil
	}
	for _, members := range seatings(in) {
		l := New(in, members, in.First, in.Last)
		c, err := cycleOf(l)
		if err != nil {
			continue
		}
		planned := l.schedule(c)
		if planned == nil {
			continue
		}
		left := slices.ContainsFunc(members, func(p *model.Player) bool { return !in.Attends(p, in.Last) })
		if left && (in.Round-in.First)%c.Length == 0 && !in.Options.Has(option.BackToBack) {
			in.First = in.Round // a new cycle need not keep places for those who have left
			return nil, nil
		}
		return l, planned
	}
	return nil, nil
}

// seatings returns the orders in which the players of a stage under way may have
// been scheduled: by seed, or with a late entrant in the bye's place.
func seatings(in *input.Input) [][]*model.Player {
	joined := map[model.PlayerID]int{}
	for n := in.Round - 1; n >= in.First; n-- {
		for id, there := range input.Attendance(in.Div.Round(n)) {
			if there {
				joined[id] = n
			}
		}
	}
	neverThere := func(p *model.Player) bool { return joined[p.ID] == 0 && !in.Attends(p, in.Last) }
	members := slices.DeleteFunc(in.Div.Seeded(), neverThere)
	seatings := [][]*model.Player{members}
	if len(members)%2 == 0 {
		// The late entrant is whoever began to play last or, if several did, was entered last.
		late := slices.MaxFunc(members, func(a, b *model.Player) int {
			return cmp.Or(cmp.Or(joined[a.ID], in.Round)-cmp.Or(joined[b.ID], in.Round), cmp.Compare(a.ID, b.ID))
		})
		others := slices.DeleteFunc(slices.Clone(members), func(p *model.Player) bool { return p == late })
		seatings = append(seatings, append(others, late))
	}
	return seatings
}
