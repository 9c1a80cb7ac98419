package pairing

import (
	"cmp"
	"slices"

	"wallchart/pairing/internal/schedule"

	"wallchart/model/words"
)

// The steps allowed to look ahead from one round. The first is only a safeguard
// against waiting for ever: a small field takes far fewer.
const (
	exactSteps   = 2_000_000_000
	boundedSteps = 40_000_000
)

// lookout searches this round's least-cost draws, in the method's order, for one
// that leaves later rounds free of repeats.
type lookout struct {
	*field
	// later is what is left for the later rounds, and seat each place's number there.
	later *schedule.Field
	seat  map[int]int
	// horizon is how many later rounds are to be kept free.
	horizon int
	// steps is what is left in all, and share the most for one draw.
	steps, share int
	// unsure is set once a search has run out of steps.
	unsure bool
	draw   []pair
}

// lookAhead returns the draw to use in place of plain and its bye, or nil if they will do.
func (f *field) lookAhead(open []int, fixed, plain, bye []pair) []pair {
	rounds := f.last - f.round
	if rounds < 1 || f.since > f.round || len(open) < 3 {
		return nil
	}
	players := f.withPhantom(f.presentIn(f.round + 1))
	l := f.newLookout(players, fixed)
	if l.later.Roomy(rounds + 1) {
		return nil
	}
	least := f.total(plain)
	// Then this round is just one more like the later ones.
	alike := least == 0 && len(fixed)+len(f.keep) == 0 && slices.Equal(open, players)
	for l.horizon = rounds; l.horizon > 0 && l.steps > 0; l.horizon-- {
		if alike && !l.later.HasGames(l.horizon+1) {
			continue
		}
		if l.accepts(slices.Concat(plain, bye)) {
			l.warnIfShort(rounds)
			return nil
		}
		if l.search(open, least, alike) {
			l.warnIfShort(rounds)
			return l.explain(open)
		}
	}
	l.horizon = 0
	l.warnIfShort(rounds)
	return nil
}

func (f *field) newLookout(players []int, fixed []pair) *lookout {
	l := &lookout{field: f, seat: make(map[int]int, len(players)), steps: exactSteps, share: exactSteps}
	if len(players) > schedule.ExactLimit {
		l.steps, l.share = boundedSteps, boundedSteps/4
	}
	satOut := make([]int, len(players))
	for i, u := range players {
		l.seat[u], satOut[i] = i, f.entrants[u].satOut
		if u != f.phantom && !f.present(f.entrants[u].Player, f.round) {
			satOut[i]++
		}
	}
	l.later = schedule.NewField(satOut, func(i, k int) int {
		if f.keptApart(players[i], players[k]) {
			return 0
		}
		return f.free + 1 - int(f.met[players[i]][players[k]])
	})
	for _, p := range fixed {
		l.play(p)
	}
	for i := range f.keep {
		u, v := f.placesOf(&f.keep[i])
		l.play(pair{u: max(u, v), v: min(u, v)})
	}
	return l
}

// play takes a game out of what is left for later, and returns its undoing.
func (l *lookout) play(p pair) (undo func()) {
	if p.v == nobody {
		p.v = l.phantom
	}
	u, first := l.seat[p.u]
	v, second := l.seat[p.v]
	switch {
	case first && second:
		return l.later.Play(u, v)
	case first && p.v == l.phantom:
		return l.later.Play(u, len(l.seat))
	}
	return func() {}
}

func (l *lookout) pack(rounds int) ([]schedule.Round, schedule.Verdict) {
	steps := min(l.steps, l.share)
	l.steps -= steps
	packed, verdict := l.later.Pack(rounds, nil, &steps)
	l.steps += steps
	l.unsure = l.unsure || verdict == schedule.Unknown
	return packed, verdict
}

func (l *lookout) accepts(draw []pair) bool {
	for _, p := range draw {
		defer l.play(p)()
	}
	_, verdict := l.pack(l.horizon)
	return verdict == schedule.Possible
}

// search sets draw to the first that is accepted.
func (l *lookout) search(open []int, least int64, alike bool) bool {
	var known []schedule.Round
	if alike {
		var verdict schedule.Verdict
		if known, verdict = l.pack(l.horizon + 1); verdict != schedule.Possible {
			return false
		}
	} else if len(l.seat)%2 == 0 {
		if _, verdict := l.pack(l.horizon); verdict != schedule.Possible {
			return false
		}
	}
	if l.draw = nil; l.extend(open, least) {
		return true
	}
	l.unsure = l.unsure || l.steps <= 0
	if known != nil {
		l.adopt(known[0], open)
	}
	return known != nil
}

// extend tries each way to pair the places left at no more than the cost spare.
func (l *lookout) extend(left []int, spare int64) bool {
	if len(left) == 0 {
		return l.accepts(l.draw)
	}
	var choices []pair
	if len(left)%2 == 1 {
		for _, u := range l.dueBye(left) {
			choices = append(choices, pair{u: u, v: nobody})
		}
	} else {
		for _, v := range left[1:] {
			if l.cost(left[0], v) <= spare {
				choices = append(choices, pair{u: left[0], v: v})
			}
		}
		slices.SortStableFunc(choices, func(a, b pair) int { return cmp.Compare(l.cost(a.u, a.v), l.cost(b.u, b.v)) })
	}
	for _, p := range choices {
		if l.steps -= 100 + 4*len(left); l.steps <= 0 {
			return false
		}
		var cost int64
		if p.v != nobody {
			cost = l.cost(p.u, p.v)
		}
		if l.draw = append(l.draw, p); l.extend(without(left, p.u, p.v), spare-cost) {
			return true
		}
		l.draw = l.draw[:len(l.draw)-1]
	}
	return false
}

// adopt makes a round of the later field the draw, in the order that extend gives.
func (l *lookout) adopt(round schedule.Round, open []int) {
	places := append(slices.Clone(open), nobody)
	l.draw = nil
	for _, g := range round {
		l.draw = append(l.draw, pair{u: places[min(g[0], g[1])], v: places[max(g[0], g[1])]})
	}
	slices.SortFunc(l.draw, func(a, b pair) int { return cmp.Compare(min(a.u, a.v), min(b.u, b.v)) })
}

func (l *lookout) explain(open []int) []pair {
	later := "the next round"
	if l.horizon > 1 {
		later = "the next " + words.Count(l.horizon, "round")
	}
	foresight := "would force a repeat in " + later
	if l.options.has(apartOption) {
		foresight = "would force a repeat, or a game within a team or club, in " + later
	}
	if l.unsure {
		foresight = "was not found to leave " + later + " free of repeats"
	}
	if len(open)%2 == 0 {
		l.explainFromTheTop(l.draw, open, foresight)
		return l.draw
	}
	u := l.draw[0].u
	l.draw[0] = l.byeFor(u, open, "either costs more now or "+foresight)
	l.explainFromTheTop(l.draw[1:], without(open, u), foresight)
	return l.draw
}

func (l *lookout) warnIfShort(rounds int) {
	switch {
	case l.horizon == rounds:
	case l.unsure || l.steps <= 0:
		l.warn("The look-ahead found no draw that keeps the rounds up to round %d free of repeats.", l.last)
	case l.options.has(apartOption):
		l.warn("With these players there will be a repeat, or a game within a team or club, by round %d.", l.round+l.horizon+1)
	default:
		l.warn("With these players there will be a repeat by round %d.", l.round+l.horizon+1)
	}
}
