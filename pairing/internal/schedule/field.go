package schedule

import (
	"math/bits"
	"slices"
)

// Field is the games that may still be played.
type Field struct {
	players, seats int
	// allowed is how many more times each pair may meet, and games the sum for each player.
	allowed [][]uint8
	games   []int
	// satOut decides the bye of an odd field: it goes to one who has sat out least.
	satOut []int
}

// NewField returns a field with a player for each count of rounds sat out.
func NewField(satOut []int, allowed func(u, v int) int) *Field {
	n := len(satOut)
	f := &Field{players: n, seats: n + n%2, games: make([]int, n), satOut: slices.Clone(satOut)}
	for u := range n {
		row := make([]uint8, n)
		for v := range n {
			if v != u {
				row[v] = uint8(min(max(allowed(u, v), 0), 255))
				f.games[u] += int(row[v])
			}
		}
		f.allowed = append(f.allowed, row)
	}
	return f
}

// Play uses up a game of u and v, or a bye of u if v is no player. It returns
// the function that takes it back.
func (f *Field) Play(u, v int) (undo func()) {
	if v < f.players && f.allowed[u][v] == 0 {
		return func() {}
	}
	f.use(u, v, 1)
	return func() { f.use(u, v, -1) }
}

func (f *Field) use(u, v, times int) {
	u, v = min(u, v), max(u, v)
	if v >= f.players {
		f.satOut[u] += times
		return
	}
	f.allowed[u][v] = uint8(int(f.allowed[u][v]) - times)
	f.allowed[v][u] = f.allowed[u][v]
	f.games[u] -= times
	f.games[v] -= times
}

// byes returns the most byes that each player can have in the next rounds.
func (f *Field) byes(rounds int) []int {
	byes := make([]int, f.players)
	for level := 0; rounds > 0 && f.players < f.seats; level++ {
		for v, n := range f.satOut {
			if n <= level {
				byes[v]++
				rounds--
			}
		}
	}
	return byes
}

// HasGames reports whether there are enough games left for each player, and in
// all, to fill the rounds. They may still not fit together.
func (f *Field) HasGames(rounds int) bool {
	total := 0
	for v, byes := range f.byes(rounds) {
		total += f.games[v]
		if f.games[v]+byes < rounds {
			return false
		}
	}
	return f.players > 1 && total/2 >= rounds*(f.players/2)
}

// AlwaysFillable reports whether the rounds can be filled however each of them is paired.
// That is so while everyone has half the field still to play (Dirac's theorem).
func (f *Field) AlwaysFillable(rounds int) bool {
	for _, row := range f.allowed {
		opponents := 0
		for _, n := range row {
			opponents += int(min(n, 1))
		}
		if opponents-rounds < f.players/2 {
			return false
		}
	}
	return true
}

// hasBottleneck reports whether some set of players lacks the games to fill the
// rounds: each needs an opponent, and an odd set needs one from outside, every
// round. It tries every set, so is for small fields.
func (f *Field) hasBottleneck(rounds int) bool {
	var allowed [ExactLimit][ExactLimit]int16
	for u, byes := range f.byes(rounds) {
		for v, n := range f.allowed[u] {
			allowed[u][v] = int16(n)
		}
		if byes > 0 {
			allowed[u][f.players], allowed[f.players][u] = int16(byes), int16(byes)
		}
	}
	// Successive sets differ by one player (a Gray code).
	var withSet [ExactLimit]int16
	var set uint
	for i := uint(1); i < 1<<f.seats; i++ {
		changed := bits.TrailingZeros(i)
		set ^= 1 << changed
		sign := int16(set>>changed&1)*2 - 1
		inside, outside := 0, 0
		for v := range f.seats {
			withSet[v] += sign * allowed[changed][v]
			if set>>v&1 == 1 {
				inside += int(withSet[v])
			} else {
				outside += min(rounds, int(withSet[v]))
			}
		}
		if size := bits.OnesCount(set); inside+outside < rounds*size || size%2 == 1 && outside < rounds {
			return true
		}
	}
	return false
}
