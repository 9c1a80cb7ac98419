package standing

import (
	"cmp"
	"maps"
	"slices"

	"wallchart/model"
)

// Bracket is the state of a knock-out: each level's matches from the top down.
// The last level has the final, and then any match for third place.
type Bracket [][]model.Bout

// InPlay returns the bouts of the latest level to have begun.
func (b Bracket) InPlay() []model.Bout {
	for _, bouts := range slices.Backward(b) {
		if bouts[0].First > 0 {
			return bouts
		}
	}
	return nil
}

// Decided reports whether the knock-out has no game left to play.
func (b Bracket) Decided() bool {
	return len(b) > 0 && !slices.ContainsFunc(b[len(b)-1], func(bout model.Bout) bool { return !bout.Decided })
}

// LatestBracket returns the latest knock-out as of a round, or nil.
func LatestBracket(d *model.Division, round int) Bracket {
	for n := min(round, len(d.Rounds)); n > 0; n-- {
		if levels := d.Round(n).Levels; len(levels) > 0 {
			return BracketOf(d, levels, n)
		}
	}
	return nil
}

// BracketOf returns the state of some levels after a round.
func BracketOf(d *model.Division, levels []model.Level, round int) Bracket {
	bracket := make(Bracket, len(levels))
	for i, l := range levels {
		if l.First == 0 {
			l.Places = model.GoingThrough(bracket[i-1], l.Third)
			if i == len(levels)-1 && bracket[:i].Decided() {
				l = withoutPlay(d, l, round)
			}
		}
		if i+1 < len(levels) && levels[i+1].First > 0 {
			bracket[i] = d.Bouts(l, min(round, levels[i+1].First-1))
			decideByNextLevel(bracket[i], levels[i+1])
		} else {
			bracket[i] = d.Bouts(l, round)
		}
	}
	return bracket
}

// withoutPlay begins the last level after a round if its matches are all walkovers, so that no round is paired for it.
func withoutPlay(d *model.Division, l model.Level, round int) model.Level {
	begun := l
	if begun.First = round + 1; (Bracket{d.Bouts(begun, round)}).Decided() {
		return begun
	}
	return l
}

// decideByNextLevel makes the winners of bouts those who went on to the next level, even if a score has been
// corrected since.
func decideByNextLevel(bouts []model.Bout, next model.Level) {
	through := map[model.PlayerID]bool{}
	for _, e := range next.Places[:len(bouts)] {
		through[e.Player] = e.Player != 0
	}
	for i := range bouts {
		b := &bouts[i]
		b.Decided = true
		if through[b.Players[1]] && !through[b.Players[0]] {
			b.Reverse()
		}
		b.Out[0] = !through[b.Players[0]]
	}
}

// Order lists the bracket's players by the level that they reached, and then by seed. In the level being
// played, those who are through come first and those who are beaten last. In the last level, the matches
// decide the order.
func (b Bracket) Order() []model.PlayerID {
	// A level has three steps: beaten, still playing, and through.
	const steps = 3
	type progress struct{ reached, seed int }
	all := map[model.PlayerID]progress{}
	for level, bouts := range b {
		for i, bout := range bouts {
			for side, e := range bout.Sides {
				p := progress{steps * level, e.Seed}
				switch {
				case e.Player == 0 || bout.First == 0:
					continue
				case level == len(b)-1:
					p = progress{steps * len(b), 2*i + slices.Index(bout.Players[:], e.Player)}
				case b[level+1][0].First > 0:
				case !bout.Decided:
					p.reached++
				case bout.WinningSide() == side:
					p.reached += 2
				}
				all[e.Player] = p
			}
		}
	}
	return slices.SortedFunc(maps.Keys(all), func(x, y model.PlayerID) int {
		return cmp.Or(all[y].reached-all[x].reached, all[x].seed-all[y].seed, cmp.Compare(x, y))
	})
}

// FinalMatch returns the latest final as of a round, whether it stands alone or ends a knock-out. ok is false
// if there is none, or if a later knock-out has not reached its final yet.
func FinalMatch(d *model.Division, round int) (match model.Match, ok bool) {
	round = min(round, len(d.Rounds))
	for n := round; n > 0; n-- {
		r := d.Round(n)
		if last := len(r.Levels) - 1; last >= 0 {
			final := BracketOf(d, r.Levels, n)[last][0]
			return final.Match, final.First > 0 && final.Contested()
		}
		if r.Block.Finalists[0] != 0 {
			return d.Final(r.Block, n), true
		}
	}
	return model.Match{}, false
}

// StillIn returns who may play again, in a division that is playing the final or knock-out that ends it.
// Otherwise it returns nil.
func StillIn(d *model.Division) map[model.PlayerID]bool {
	n := len(d.Rounds)
	r := d.Round(n)
	if r == nil || r.Block.Last() < d.TotalRounds() || r.Block.Finalists[0] == 0 && r.LevelInPlay() == nil {
		return nil
	}
	in := map[model.PlayerID]bool{}
	if f := r.Block.Finalists; f[0] != 0 && !d.Final(r.Block, n).Decided {
		in[f[0]], in[f[1]] = true, true
	}
	if level := r.LevelInPlay(); level != nil {
		bouts := d.Bouts(*level, n)
		for _, b := range bouts {
			in[b.Players[0]], in[b.Players[1]] = !b.Decided, !b.Decided
		}
		if next := slices.IndexFunc(r.Levels, func(l model.Level) bool { return l.First == 0 }); next >= 0 {
			for _, e := range model.GoingThrough(bouts, r.Levels[next].Third) {
				in[e.Player] = true
			}
		}
	}
	return in
}
