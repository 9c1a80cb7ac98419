package pairing

import (
	"cmp"
	"slices"

	"wallchart/model"
)

// runner is a player in a race.
type runner struct {
	id             model.PlayerID
	wins           model.Halves
	tiebreak, seed int
	// left is the rounds still to count. One who is gone wins none of them.
	left int
	gone bool
}

func (a *runner) bestWins() model.Halves {
	if a.gone {
		return a.wins
	}
	return a.wins + model.Halves(2*a.left)
}

// race is a field in order of standing.
type race struct {
	runners []runner
	swing   int
	started bool
}

// atBest compares a, having won every game left, with b, having lost them all.
func (r race) atBest(a, b *runner) int {
	if wins := a.bestWins(); wins != b.wins {
		return cmp.Compare(wins, b.wins)
	}
	return cmp.Or(cmp.Compare(a.tiebreak+r.swing*max(a.left, b.left), b.tiebreak), cmp.Compare(b.seed, a.seed))
}

// canCatch reports whether runner i can still finish level with k, or above.
func (r race) canCatch(i, k int) bool { return r.atBest(&r.runners[i], &r.runners[k]) >= 0 }

// bestPlace returns the highest place that runner i can reach, or limit+1 if it is past the limit.
func (r race) bestPlace(i, limit int) int {
	place := 1
	for k := 0; k < i && place <= limit && r.runners[k].wins >= r.runners[i].bestWins(); k++ {
		if !r.canCatch(i, k) {
			place++
		}
	}
	return place
}

// worstPlace returns the lowest place to which runner i can fall, or limit+1 if it is past the limit.
func (r race) worstPlace(i, limit int) int {
	place := 1
	for k := 0; k < len(r.runners) && place <= limit; k++ {
		if k != i && r.atBest(&r.runners[k], &r.runners[i]) > 0 {
			place++
		}
	}
	return place
}

// judge marks who is sure of one of the first places, and who can reach one of
// the prize places. It takes away no mark already made.
func (r race) judge(prospects map[model.PlayerID]Prospect, places, prizes int) {
	for i, a := range r.runners {
		p := prospects[a.id]
		prospects[a.id] = Prospect{p.Clinched || r.started && r.worstPlace(i, places) <= places, p.CanReachPrize || r.bestPlace(i, prizes) <= prizes}
	}
}

// among returns the race of some of the runners.
func (r race) among(keep func(model.PlayerID) bool) race {
	r.runners = slices.DeleteFunc(slices.Clone(r.runners), func(a runner) bool { return !keep(a.id) })
	return r
}
