package schedule

import (
	"math/rand/v2"
	"slices"
)

// ExactLimit is the largest field that Pack searches exhaustively.
const ExactLimit = 14

// Pack looks for rounds made only of the games still allowed, the first holding those of opening.
// It takes what it spends from budget, up to most steps, so the answer is the same on every machine.
// packed is nil if it finds none, and sure is false if that is because the steps ran out.
func (f *Field) Pack(rounds int, opening Round, budget *int, most int) (packed []Round, sure bool) {
	granted := min(*budget, most)
	steps := granted - f.seats
	defer func() { *budget -= granted - steps }()
	if !f.HasGames(rounds) {
		return nil, true
	}
	// A search that has gone wrong early is better begun again in another order.
	limit := 4 * rounds * f.seats * f.seats
	for attempt := uint64(0); steps > 0; attempt++ {
		p := packer{Field: f, rounds: rounds, played: make([]int, f.seats), order: rand.NewPCG(attempt, 0)}
		p.thorough = f.seats <= ExactLimit && attempt > 0
		if p.thorough {
			limit = steps
		}
		p.steps = min(limit, steps)
		steps -= p.steps
		found := p.open(opening)
		steps += p.steps
		if found {
			return slices.Collect(slices.Chunk(p.chosen, f.seats/2)), true
		}
		if p.steps > 0 {
			return nil, true
		}
		limit += limit / 4
	}
	return nil, false
}

// packer is a depth-first search. It leaves the field as it found it.
type packer struct {
	*Field
	rounds, steps int
	thorough      bool
	order         *rand.PCG
	chosen        Round
	played        []int
	// sortedFrom is the first round that could change places with a later one.
	sortedFrom int
}

func (p *packer) open(opening Round) bool {
	for _, g := range opening {
		defer p.Play(min(g[0], g[1]), max(g[0], g[1]))()
		p.played[g[0]]++
		p.played[g[1]]++
		p.chosen, p.sortedFrom = append(p.chosen, g), 1
	}
	return p.extend(p.countChoices(0))
}

func (p *packer) canMeet(u, v int) bool {
	u, v = min(u, v), max(u, v)
	if v == p.players {
		return u != v && p.satOut[u] == slices.Min(p.satOut)
	}
	return p.allowed[u][v] > 0
}

// countChoices counts each player's possible opponents in a round, the bye aside.
func (p *packer) countChoices(round int) []int {
	choices := make([]int, p.players)
	for u, row := range p.allowed {
		for v, n := range row {
			if n > 0 && p.played[v] == round {
				choices[u]++
			}
		}
	}
	p.steps -= p.players * p.players / 4
	return choices
}

func (p *packer) extend(choices []int) bool {
	round, seated := len(p.chosen)/(p.seats/2), len(p.chosen)%(p.seats/2)
	p.steps -= p.seats
	if round == p.rounds || p.steps <= 0 {
		return round == p.rounds
	}
	if seated == 0 {
		return p.startRound(round)
	}
	u := p.hardestToPair(round, choices)
	offset := int(p.order.Uint64() % uint64(p.players))
	for i := range p.players {
		if v := (i + offset) % p.players; p.played[v] == round && p.canMeet(u, v) && p.try(u, v, choices) {
			return true
		}
	}
	return false
}

// startRound pairs the last seat. The order of the rounds does not matter, so that seat takes
// its opponents in order. If it is the bye, it starts again once everyone has had one.
func (p *packer) startRound(round int) bool {
	left := p.rounds - round
	if !p.HasGames(left) {
		return false
	}
	if p.thorough && left > 2 {
		p.steps -= p.seats << p.seats
		if p.hasBottleneck(left) {
			return false
		}
	}
	u, from := p.seats-1, 0
	if round > p.sortedFrom {
		from = p.chosen[len(p.chosen)-p.seats/2][1]
		if u == p.players && p.canMeet(u, from) {
			from = 0
		}
	}
	choices := p.countChoices(round)
	for v := from; v < p.players && p.canSkip(u, v, left); v++ {
		if p.canMeet(u, v) && p.try(u, v, choices) {
			return true
		}
	}
	return false
}

// canSkip reports whether seat u can fill the rounds left without meeting anyone before v.
func (p *packer) canSkip(u, v, left int) bool {
	skipped, games := 0, 0
	for w := range p.players {
		switch {
		case !p.canMeet(u, w):
		case w < v:
			skipped++
		case u == p.players:
			games++
		default:
			games += int(p.allowed[u][w])
		}
	}
	return skipped == 0 || games >= left
}

func (p *packer) hardestToPair(round int, choices []int) int {
	if last := p.seats - 1; p.played[last] == round && last == p.players {
		return last
	}
	hardest := -1
	for v := range p.players {
		if p.played[v] == round && (hardest < 0 || choices[v] < choices[hardest]) {
			hardest = v
		}
	}
	return hardest
}

func (p *packer) try(u, v int, choices []int) bool {
	if p.steps <= 0 {
		return false
	}
	p.seat(u, choices, 1)
	p.seat(v, choices, 1)
	p.use(u, v, 1)
	p.chosen = append(p.chosen, Pair{u, v})
	found := p.extend(choices)
	p.use(u, v, -1)
	if !found {
		p.chosen = p.chosen[:len(p.chosen)-1]
		p.seat(u, choices, -1)
		p.seat(v, choices, -1)
	}
	return found
}

// seat takes a player out of everyone's choices for this round, or puts them back.
func (p *packer) seat(u int, choices []int, games int) {
	p.played[u] += games
	if u < p.players {
		for v, n := range p.allowed[u] {
			choices[v] -= games * int(min(n, 1))
		}
	}
}
