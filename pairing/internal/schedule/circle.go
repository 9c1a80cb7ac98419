// Package schedule lays out several rounds at once. Players are numbered from 0.
// An odd field of n gains a seat numbered n, and whoever meets it has the bye.
package schedule

// Pair is a game. Where starts are settled, its first player starts.
type Pair [2]int

// Round is the games of one round.
type Round []Pair

// Reversed returns the pair with the other player first.
func (p Pair) Reversed() Pair { return Pair{p[1], p[0]} }

// Circle returns round k, counted from 0, of a round robin of n players. Over
// the cycle each player's starts and replies differ by at most one, and players
// 0 and 1 meet in its last round.
func Circle(n, k int) Round {
	// All but the last seat stand in a ring, and meet when their numbers add up to sum.
	ring := n + n%2 - 1
	sum := (ring - k%ring) % ring
	round := make(Round, 0, ring/2+1)
	for u := range ring {
		switch v := (sum - u + ring) % ring; {
		case v == u && k%2 == 0:
			round = append(round, Pair{u, ring})
		case v == u:
			round = append(round, Pair{ring, u})
		case (v-u+ring)%ring%2 == 1:
			round = append(round, Pair{u, v})
		}
	}
	return round
}

// Circles returns the first rounds of a round robin of n players.
func Circles(n, rounds int) []Round {
	all := make([]Round, rounds)
	for k := range all {
		all[k] = Circle(n, k)
	}
	return all
}

// CycleLength returns the rounds of one round robin of n players.
func CycleLength(n int) int { return n - 1 + n%2 }
