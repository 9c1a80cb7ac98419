package schedule

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func sorted(g Pair) Pair { return Pair{min(g[0], g[1]), max(g[0], g[1])} }

func TestCircleIsCompleteAndBalanced(t *testing.T) {
	for n := 2; n <= 61; n++ {
		seats := n + n%2
		met, surplus := map[Pair]int{}, make([]int, seats)
		for k := range seats - 1 {
			checkRound(t, seats, Circle(n, k))
			for _, g := range Circle(n, k) {
				if met[sorted(g)] = k; sorted(g)[1] < n {
					surplus[g[0]]++
					surplus[g[1]]--
				}
			}
		}
		if len(met) != seats*(seats-1)/2 || met[Pair{0, 1}] != seats-2 || slices.Max(surplus) > 1 || slices.Min(surplus) < -1 {
			t.Fatalf("%d players: %d pairs, 0 v 1 in round %d, starts less replies %v", n, len(met), met[Pair{0, 1}], surplus)
		}
	}
}

func checkRound(t *testing.T, seats int, r Round) {
	t.Helper()
	seated := map[int]bool{}
	for _, g := range r {
		seated[g[0]], seated[g[1]] = true, true
	}
	if len(seated) != seats || 2*len(r) != seats {
		t.Fatalf("%v does not fill %d seats", r, seats)
	}
}

func everyRound(seats []int) []Round {
	if len(seats) == 0 {
		return []Round{nil}
	}
	var rounds []Round
	for i := 1; i < len(seats); i++ {
		for _, rest := range everyRound(slices.Concat(seats[1:i], seats[i+1:])) {
			rounds = append(rounds, append(Round{{seats[0], seats[i]}}, rest...))
		}
	}
	return rounds
}

var upToEight = []int{0, 1, 2, 3, 4, 5, 6, 7}

// play returns what is left after a round, and whether the round is allowed.
func play(allowed [8][8]int, satOut []int, r Round) ([8][8]int, []int, bool) {
	after := slices.Clone(satOut)
	for _, g := range r {
		g = sorted(g)
		if g[1] == len(satOut) {
			if after[g[0]]++; satOut[g[0]] > slices.Min(satOut) {
				return allowed, nil, false
			}
		} else if allowed[g[0]][g[1]]--; allowed[g[0]][g[1]] < 0 {
			return allowed, nil, false
		}
	}
	return allowed, after, true
}

func canFill(all []Round, allowed [8][8]int, satOut []int, rounds int) bool {
	return rounds == 0 || slices.ContainsFunc(all, func(r Round) bool {
		left, after, ok := play(allowed, satOut, r)
		return ok && canFill(all, left, after, rounds-1)
	})
}

func TestPackEqualsBruteForce(t *testing.T) {
	possible := map[bool]int{}
	for seed := range uint64(3000) {
		r := rand.New(rand.NewPCG(seed, 1))
		n, rounds := 2+r.IntN(7), 1+r.IntN(4)
		var allowed [8][8]int
		satOut := make([]int, n)
		for u := range n {
			satOut[u] = r.IntN(3)
			for v := range u {
				allowed[v][u] = []int{0, 0, 1, 1, 1, 2}[r.IntN(6)]
			}
		}
		steps := 1 << 30
		got, sure := NewField(satOut, func(u, v int) int { return allowed[min(u, v)][max(u, v)] }).Pack(rounds, nil, &steps, steps)
		if want := canFill(everyRound(upToEight[:n+n%2]), allowed, satOut, rounds); !sure || want != (got != nil) || want && len(got) != rounds {
			t.Fatalf("seed %d: %v, sure %t, but brute force says %t", seed, got, sure, want)
		}
		for _, round := range got {
			checkRound(t, n+n%2, round)
			var ok bool
			if allowed, satOut, ok = play(allowed, satOut, round); !ok {
				t.Fatalf("seed %d: %v is not allowed", seed, round)
			}
		}
		possible[got != nil]++
	}
	if possible[true] < 500 || possible[false] < 500 {
		t.Errorf("the cases %v do not test both answers", possible)
	}
}

func TestPackCompletesLargeRoundRobins(t *testing.T) {
	for _, n := range []int{15, 16, 31, 60, 101} {
		steps := 100_000_000
		got, _ := NewField(make([]int, n), func(int, int) int { return 1 }).Pack(n+n%2-1, Round{{3, 4}}, &steps, steps)
		met := map[Pair]bool{}
		for _, g := range slices.Concat(got...) {
			met[sorted(g)] = true
		}
		if seats := n + n%2; len(met) != seats*(seats-1)/2 || got[0][0] != (Pair{3, 4}) {
			t.Errorf("%d players: only %d pairs meet", n, len(met))
		}
	}
}

func TestCheapestEqualsBruteForce(t *testing.T) {
	for seed := range uint64(24) {
		r := rand.New(rand.NewPCG(seed, 2))
		seats := 6 + 2*r.IntN(2)
		var costs [8][8]int
		for i := range 64 {
			costs[i/8][i%8] = r.IntN(3)
		}
		total := func(rounds ...Round) int {
			sum, met := 0, [8][8]bool{}
			for _, round := range rounds {
				for _, g := range round {
					if g = sorted(g); met[g[0]][g[1]] {
						return 1 << 20
					}
					sum, met[g[0]][g[1]] = sum+costs[g[0]][g[1]]+costs[g[1]][g[0]], true
				}
			}
			return sum
		}
		all, want := everyRound(upToEight[:seats]), 1<<20
		for a := range all {
			for b := range a {
				for c := range b {
					want = min(want, total(all[a], all[b], all[c]))
				}
			}
		}
		got := Cheapest(seats, 3, func(u, v int) int { return costs[u][v] })
		if total(got...) != want || len(got) != 3 {
			t.Fatalf("seed %d: %v costs %d, want %d", seed, got, total(got...), want)
		}
		// All the rounds but one are cheapest when the one left out is dearest.
		dearest := slices.MaxFunc(all, func(a, b Round) int { return total(a) - total(b) })
		everything := Cheapest(seats, seats-1, func(u, v int) int { return costs[u][v] })
		got = Cheapest(seats, seats-2, func(u, v int) int { return costs[u][v] })
		if total(got...) != total(everything...)-total(dearest) {
			t.Fatalf("seed %d: %v is not the cheapest", seed, got)
		}
	}
}

func TestBalanceEvensAnyGames(t *testing.T) {
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 3))
		n := 2 + r.IntN(20)
		var games []*Pair
		for range r.IntN(80) {
			u := r.IntN(n)
			games = append(games, &Pair{u, (u + 1 + r.IntN(n-1)) % n})
		}
		surplus := make([]int, n)
		Balance(games, surplus, r.Perm(n))
		for _, g := range games {
			surplus[g[0]]++
			surplus[g[1]]--
		}
		if slices.Max(surplus) > 1 || slices.Min(surplus) < -1 {
			t.Fatalf("seed %d: starts less replies %v", seed, surplus)
		}
	}
}
