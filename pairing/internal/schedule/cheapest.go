package schedule

import (
	"cmp"
	"slices"
)

const cheapestSteps = 20_000_000

// Cheapest returns rounds for an even number of seats, with no pair twice, at the
// least total cost. A game costs cost(u, v) + cost(v, u). The search is bounded
// by steps: beyond 8 seats it may end with the cheapest that it has seen.
func Cheapest(seats, rounds int, cost func(u, v int) int) []Round {
	s := cheapestSearch{rounds: rounds, steps: cheapestSteps, played: make([]int, seats), floor: make([]int, seats)}
	for u := range seats {
		costs := make([]int, seats)
		var choices []int
		for v := range seats {
			if v != u {
				costs[v], choices = cost(u, v), append(choices, v)
			}
		}
		slices.SortStableFunc(choices, func(a, b int) int { return cmp.Compare(costs[a], costs[b]) })
		s.cost, s.choices, s.used = append(s.cost, costs), append(s.choices, choices), append(s.used, make([]bool, seats))
	}
	// The cheapest rounds of a round robin are the schedule to beat.
	cycle := Circles(seats, seats-1)
	slices.SortStableFunc(cycle, func(a, b Round) int { return cmp.Compare(s.costOf(a), s.costOf(b)) })
	s.best = slices.Concat(cycle[:rounds]...)
	s.bestCost = s.costOf(s.best)
	bound := 0
	for u := range seats {
		bound += s.updateFloor(u)
	}
	s.extend(bound, 0)
	return slices.Collect(slices.Chunk(s.best, seats/2))
}

// cheapestSearch is a branch-and-bound search, game by game and round by round.
type cheapestSearch struct {
	rounds, steps int
	cost          [][]int
	// choices are each seat's opponents, cheapest first.
	choices [][]int
	used    [][]bool
	played  []int
	// floor is the least that each seat's remaining games can cost it.
	floor       []int
	games, best Round
	bestCost    int
}

func (s *cheapestSearch) costOf(r Round) int {
	total := 0
	for _, g := range r {
		total += s.cost[g[0]][g[1]] + s.cost[g[1]][g[0]]
	}
	return total
}

// updateFloor brings a seat's floor up to date, and returns the change.
func (s *cheapestSearch) updateFloor(u int) int {
	old, needed := s.floor[u], s.rounds-s.played[u]
	s.floor[u] = 0
	for _, v := range s.choices[u] {
		if needed > 0 && !s.used[u][v] {
			s.floor[u] += s.cost[u][v]
			needed--
		}
	}
	return s.floor[u] - old
}

// extend tries each next game. The order of the rounds does not matter, so seat 0
// takes its opponents in order, starting from its choice number next.
func (s *cheapestSearch) extend(bound, next int) {
	seats := len(s.cost)
	round := len(s.games) / (seats / 2)
	s.steps -= seats
	if bound >= s.bestCost || s.steps <= 0 {
		return
	}
	if round == s.rounds {
		s.best, s.bestCost = slices.Clone(s.games), bound
		return
	}
	u := slices.Index(s.played, round)
	for i, v := range s.choices[u] {
		if s.played[v] != round || s.used[u][v] || u == 0 && i < next {
			continue
		}
		if u == 0 {
			next = i + 1
		}
		s.games = append(s.games, Pair{u, v})
		s.extend(bound+s.cost[u][v]+s.cost[v][u]+s.seat(u, v, 1), next)
		s.seat(u, v, -1)
		s.games = s.games[:len(s.games)-1]
	}
}

// seat adds or takes back a game, and returns the change in the floors.
func (s *cheapestSearch) seat(u, v, games int) int {
	s.used[u][v], s.used[v][u] = games > 0, games > 0
	s.played[u] += games
	s.played[v] += games
	return s.updateFloor(u) + s.updateFloor(v)
}
