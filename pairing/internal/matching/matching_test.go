package matching

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

func randomCosts(r *rand.Rand, n int) [][]Cost {
	majors, minors := []int64{1, 2, 3, 10, 1000}[r.IntN(5)], []int64{1, 1, 4, 1000}[r.IntN(4)]
	// Clusters that are dear to leave are what make nested blossoms.
	cluster, toll := make([]int, n), r.Int64N(3)*majors
	costs := make([][]Cost, n)
	for u := range n {
		cluster[u], costs[u] = r.IntN(8), make([]Cost, n)
		for v := range u {
			c := Cost{r.Int64N(majors) + toll*int64(bits.Len(uint(cluster[u]^cluster[v]))), r.Int64N(minors)}
			costs[u][v], costs[v][u] = c, c
		}
	}
	return costs
}

// leastBySubsets returns the least cost of matching each set of vertices.
func leastBySubsets(costs [][]Cost) []Cost {
	least := make([]Cost, 1<<len(costs))
	for set := 1; set < len(least); set++ {
		if bits.OnesCount(uint(set))%2 == 1 {
			continue
		}
		u := bits.TrailingZeros(uint(set))
		least[set] = Cost{Major: 1 << 60}
		for v := u + 1; v < len(costs); v++ {
			if c := costs[u][v].plus(least[set&^(1<<u|1<<v)]); set&(1<<v) != 0 && c.less(least[set]) {
				least[set] = c
			}
		}
	}
	return least
}

func total(t *testing.T, costs [][]Cost, mate []int) (sum Cost) {
	t.Helper()
	for u, v := range mate {
		if v == none || v == u || mate[v] != u {
			t.Fatalf("%v is not a perfect matching", mate)
		}
		if u < v {
			sum = sum.plus(costs[u][v])
		}
	}
	return sum
}

func table(costs [][]Cost) Costs { return Each(func(u, v int) Cost { return costs[u][v] }) }

func TestLeastEqualsBruteForce(t *testing.T) {
	for seed := range uint64(4000) {
		r := rand.New(rand.NewPCG(seed, 1))
		costs := randomCosts(r, 2*r.IntN(8))
		least := leastBySubsets(costs)
		for _, steps := range []int{stepsInOrder(len(costs)), 0} {
			if got := total(t, costs, solve(len(costs), table(costs), steps).mate); got != least[len(least)-1] {
				t.Fatalf("seed %d, %d steps: cost %v, but %v is possible", seed, steps, got, least[len(least)-1])
			}
		}
	}
}

// Prices that no edge undercuts and that add up to the matching's cost prove it
// least, at sizes that brute force cannot reach.
func TestPricesProveLargeMatchingsLeast(t *testing.T) {
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 2))
		costs := randomCosts(r, 20+2*r.IntN(50))
		s := solve(len(costs), table(costs), []int{stepsInOrder(len(costs)), 0, 0}[seed%3])
		var bound Cost
		around, counted := make([][]*blossom, len(costs)), map[*blossom]bool{}
		for v := range costs {
			bound = bound.plus(s.price[v])
			for b := s.leaf[v].parent; b != nil; b = b.parent {
				if b.dual.less(Cost{}) {
					t.Fatalf("seed %d: a blossom has the dual %v", seed, b.dual)
				}
				if counted[b] {
					bound = bound.minus(b.dual)
				}
				around[v], counted[b] = append(around[v], b), true
			}
			for u := range v {
				slack := s.slack(u, v)
				for _, b := range around[u] {
					if slices.Contains(around[v], b) {
						slack = slack.plus(b.dual).plus(b.dual)
					}
				}
				if slack.less(Cost{}) {
					t.Fatalf("seed %d: edge %d-%d has slack %v", seed, u, v, slack)
				}
			}
		}
		if got := total(t, costs, s.mate); got.plus(got) != bound {
			t.Fatalf("seed %d: cost %v is not half the bound %v", seed, got, bound)
		}
	}
}

func TestFirstEqualsBruteForce(t *testing.T) {
	for seed := range uint64(4000) {
		r := rand.New(rand.NewPCG(seed, 3))
		costs := randomCosts(r, 2*r.IntN(8))
		for _, row := range costs {
			for v := range row {
				row[v].Minor = 0
			}
		}
		n, least := len(costs), leastBySubsets(costs)
		want := make([]int, n)
		for set := len(least) - 1; set != 0; {
			u, best := bits.TrailingZeros(uint(set)), none
			for v := u + 1; v < n; v++ {
				allowed := set&(1<<v) != 0 && costs[u][v].plus(least[set&^(1<<u|1<<v)]) == least[set]
				if allowed && (best == none || costs[u][v].less(costs[u][best])) {
					best = v
				}
			}
			want[u], want[best] = best, u
			set &^= 1<<u | 1<<best
		}
		if got := First(n, n, func(u, v int) int64 { return costs[u][v].Major }); !slices.Equal(got, want) {
			t.Fatalf("seed %d: got %v, want %v", seed, got, want)
		}
	}
}
