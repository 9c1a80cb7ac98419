package draw

import (
	"cmp"
	"slices"

	"wallchart/model/words"
	"wallchart/pairing/internal/schedule"
	"wallchart/pairing/option"
)

// The steps allowed for one round's search. The first is only a safeguard: a small field takes far fewer.
const (
	exactSteps   = 2_000_000_000
	boundedSteps = 40_000_000
)

// lookahead searches this round's least-cost draws, in the method's order, for one
// that leaves later rounds free of repeats.
type lookahead struct {
	*Field
	// later is the games still allowed in later rounds, and seat each place's number in it.
	later *schedule.Field
	seat  map[int]int
	// horizon is how many later rounds are to be kept free.
	horizon int
	// steps is how many are left in all, and share the most to spend on one draw.
	steps, share int
	// unsure is set once a search has run out of steps.
	unsure bool
	pairs  []Pair
}

// lookAhead returns the plain draw and its bye, or under that option one that keeps more rounds free of repeats.
func (f *Field) lookAhead(open []int, fixed, plain, bye []Pair) []Pair {
	rounds, usual := f.Last-f.Round, slices.Concat(plain, bye)
	if !f.Options.Has(option.Lookahead) || rounds < 1 || f.since > f.Round || len(open) < 3 {
		return usual
	}
	players := f.withPhantom(f.presentIn(f.Round + 1))
	l := f.newLookahead(players, fixed)
	if l.later.AlwaysFillable(rounds + 1) {
		return usual
	}
	least := f.total(plain)
	// A round with no repeat, no fixed game and the same players can be searched for together with the later ones.
	alike := least == 0 && len(fixed)+len(f.Keep) == 0 && slices.Equal(open, players)
	defer l.warnIfShort(rounds)
	for l.horizon = rounds; l.horizon > 0 && l.steps > 0; l.horizon-- {
		if alike && !l.later.HasGames(l.horizon+1) {
			continue
		}
		if l.accepts(usual) {
			return usual
		}
		if l.search(open, least, alike) {
			return l.explain(open)
		}
	}
	l.horizon = 0
	return usual
}

func (f *Field) newLookahead(players []int, fixed []Pair) *lookahead {
	l := &lookahead{Field: f, seat: make(map[int]int, len(players)), steps: exactSteps, share: exactSteps}
	if len(players) > schedule.ExactLimit {
		l.steps, l.share = boundedSteps, boundedSteps/4
	}
	satOut := make([]int, len(players))
	for i, u := range players {
		l.seat[u], satOut[i] = i, f.satOut[u]
		if u != f.phantom && !f.Present(f.Player(u), f.Round) {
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
	for i := range f.Keep {
		u, v := f.placesOf(&f.Keep[i])
		l.play(Pair{U: max(u, v), V: min(u, v)})
	}
	return l
}

// play takes a game out of those allowed later, and returns a function that puts it back.
func (l *lookahead) play(p Pair) (undo func()) {
	if p.V == nobody {
		p.V = l.phantom
	}
	u, first := l.seat[p.U]
	v, second := l.seat[p.V]
	switch {
	case first && second:
		return l.later.Play(u, v)
	case first && p.V == l.phantom:
		return l.later.Play(u, len(l.seat))
	}
	return func() {}
}

func (l *lookahead) pack(rounds int) []schedule.Round {
	packed, sure := l.later.Pack(rounds, nil, &l.steps, l.share)
	l.unsure = l.unsure || !sure
	return packed
}

// accepts reports whether a draw leaves the next horizon rounds free of repeats.
func (l *lookahead) accepts(draw []Pair) bool {
	for _, p := range draw {
		defer l.play(p)()
	}
	return l.pack(l.horizon) != nil
}

// search sets pairs to the first draw that is accepted. If the steps run out, it falls back on any that it knows of.
func (l *lookahead) search(open []int, least int64, alike bool) bool {
	var known []schedule.Round
	if alike {
		known = l.pack(l.horizon + 1)
		if known == nil {
			return false
		}
	} else if len(l.seat)%2 == 0 && l.pack(l.horizon) == nil {
		return false
	}
	l.pairs = nil
	if l.extend(open, least) {
		return true
	}
	l.unsure = l.unsure || l.steps <= 0
	if known != nil {
		l.adopt(known[0], open)
	}
	return known != nil
}

// extend tries each way to pair the places left whose total cost is no more than spare.
func (l *lookahead) extend(left []int, spare int64) bool {
	if len(left) == 0 {
		return l.accepts(l.pairs)
	}
	var choices []Pair
	if len(left)%2 == 1 {
		for _, u := range l.dueBye(left) {
			choices = append(choices, Pair{U: u, V: nobody})
		}
	} else {
		for _, v := range left[1:] {
			if l.cost(left[0], v) <= spare {
				choices = append(choices, Pair{U: left[0], V: v})
			}
		}
		slices.SortStableFunc(choices, func(a, b Pair) int { return cmp.Compare(l.cost(a.U, a.V), l.cost(b.U, b.V)) })
	}
	for _, p := range choices {
		l.steps -= 100 + 4*len(left)
		if l.steps <= 0 {
			return false
		}
		var cost int64
		if p.V != nobody {
			cost = l.cost(p.U, p.V)
		}
		l.pairs = append(l.pairs, p)
		if l.extend(without(left, p.U, p.V), spare-cost) {
			return true
		}
		l.pairs = l.pairs[:len(l.pairs)-1]
	}
	return false
}

// adopt makes a round of the later schedule this round's draw, in the order that extend would give.
func (l *lookahead) adopt(round schedule.Round, open []int) {
	places := append(slices.Clone(open), nobody)
	l.pairs = nil
	for _, g := range round {
		l.pairs = append(l.pairs, Pair{U: places[min(g[0], g[1])], V: places[max(g[0], g[1])]})
	}
	slices.SortFunc(l.pairs, byHigherPlace)
}

func (l *lookahead) explain(open []int) []Pair {
	later := "the next round"
	if l.horizon > 1 {
		later = "the next " + words.Count(l.horizon, "round")
	}
	foresight := "would force a repeat in " + later
	if l.Options.Has(option.Apart) {
		foresight = "would force a repeat, or a game within a team or club, in " + later
	}
	if l.unsure {
		foresight = "was not found to leave " + later + " free of repeats"
	}
	if len(open)%2 == 0 {
		l.explainFromTheTop(l.pairs, open, foresight)
		return l.pairs
	}
	u := l.pairs[0].U
	l.pairs[0] = l.byeFor(u, open, "either costs more now or "+foresight)
	l.explainFromTheTop(l.pairs[1:], without(open, u), foresight)
	return l.pairs
}

func (l *lookahead) warnIfShort(rounds int) {
	switch by := l.Round + l.horizon + 1; {
	case l.horizon == rounds:
	case l.unsure || l.steps <= 0:
		l.Warn("The look-ahead found no draw that keeps the rounds up to round %d free of repeats.", l.Last)
	case l.Options.Has(option.Apart):
		l.Warn("With these players there will be a repeat, or a game within a team or club, by round %d.", by)
	default:
		l.Warn("With these players there will be a repeat by round %d.", by)
	}
}
