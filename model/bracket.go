package model

import (
	"cmp"
	"slices"
	"strconv"
)

// Bracket is the state of a knock-out: each level's matches from the top down.
// The last level has the final, and then any match for third place.
type Bracket [][]Bout

// Bout is one match of a bracket.
type Bout struct {
	// Match has the leader first. A player with no opponent has it decided.
	Match
	// Sides are in the bracket's order. In a level to come, one not yet known is empty.
	Sides [2]Entrant
	// First is the round in which its level began, or 0.
	First, BestOf int
	// Field is how many players its level has room for, and Third marks the match for third place.
	Field int
	Third bool
	// Games are those played or in play, in order.
	Games []*Game
}

// Title names the bout's part in the knock-out.
func (b Bout) Title() string {
	switch {
	case b.Third:
		return "Third place"
	case b.Field == 2:
		return "Final"
	case b.Field == 4:
		return "Semi-final"
	case b.Field == 8:
		return "Quarter-final"
	}
	return "Last " + strconv.Itoa(b.Field)
}

// Contested reports whether the bout has two players.
func (b Bout) Contested() bool { return b.Sides[0].Player != 0 && b.Sides[1].Player != 0 }

// WinningSide returns the index in Sides of the winner, or -1 while there is none.
func (b Bout) WinningSide() int {
	if !b.Decided {
		return -1
	}
	return slices.IndexFunc(b.Sides[:], func(e Entrant) bool { return e.Player == b.Players[0] })
}

// RecordOf returns what one of the Sides has won in the bout.
func (b Bout) RecordOf(side int) Record {
	if b.Sides[side].Player == b.Players[0] {
		return b.Records[0]
	}
	return b.Records[1]
}

// InPlay returns the bouts of the latest level to have begun.
func (b Bracket) InPlay() []Bout {
	for _, bouts := range slices.Backward(b) {
		if bouts[0].First > 0 {
			return bouts
		}
	}
	return nil
}

// Decided reports whether the knock-out has no game left to play.
func (b Bracket) Decided() bool {
	return len(b) > 0 && !slices.ContainsFunc(b[len(b)-1], func(bout Bout) bool { return !bout.Decided })
}

// Bracket returns the latest knock-out as of a round, or nil.
func (d *Division) Bracket(round int) Bracket {
	for n := min(round, len(d.Rounds)); n > 0; n-- {
		if levels := d.Round(n).Levels; len(levels) > 0 {
			return d.BracketOf(levels, n)
		}
	}
	return nil
}

// BracketOf returns the state of some levels after a round.
func (d *Division) BracketOf(levels []Level, round int) Bracket {
	bracket := make(Bracket, len(levels))
	for i, l := range levels {
		if l.First == 0 {
			l.Places = goingThrough(bracket[i-1], l.Third)
		}
		if i+1 < len(levels) && levels[i+1].First > 0 {
			bracket[i] = d.bouts(l, min(round, levels[i+1].First-1))
			standAsPlayed(bracket[i], levels[i+1])
		} else {
			bracket[i] = d.bouts(l, round)
		}
	}
	return bracket
}

// standAsPlayed makes winners of those who went on to the next level, whatever
// has been corrected since.
func standAsPlayed(bouts []Bout, next Level) {
	through := map[PlayerID]bool{}
	for _, e := range next.Places[:len(bouts)] {
		through[e.Player] = e.Player != 0
	}
	for i := range bouts {
		b := &bouts[i]
		if b.Decided = true; through[b.Players[1]] && !through[b.Players[0]] {
			slices.Reverse(b.Players[:])
			slices.Reverse(b.Records[:])
		}
	}
}

// bouts returns a level's matches after a round. Each round of the level is one
// game of every match, so that no level outlasts its best-of.
func (d *Division) bouts(l Level, round int) []Bout {
	bouts, field := make([]Bout, len(l.Places)/2), len(l.Places)
	if l.Third {
		field /= 2
	}
	for i := range bouts {
		a, b := l.Places[2*i], l.Places[2*i+1]
		bouts[i] = Bout{Sides: [2]Entrant{a, b}, First: l.First, BestOf: l.BestOf, Field: field, Third: l.Third && i > 0}
		if a.Player == 0 || b.Player != 0 && b.Seed < a.Seed {
			a, b = b, a
		}
		bouts[i].Players = [2]PlayerID{a.Player, b.Player}
	}
	if l.First == 0 {
		return bouts
	}
	left, open := l.BestOf, make([]int, len(bouts))
	for n := l.First; n <= round && left > 0; n++ {
		if r := d.Round(n); len(r.Levels) > 0 || r.Method.Name == Manual {
			left--
			games := r.gamesByPlayer()
			for i := range bouts {
				if bouts[i].Contested() && !d.countRound(&bouts[i], games, n) {
					open[i]++
				}
			}
		}
	}
	for i := range bouts {
		if bouts[i].Decided = true; bouts[i].Contested() {
			bouts[i].settle(left + open[i])
		}
	}
	return bouts
}

// countRound adds round n to a bout, and reports whether it is over for its players.
// One whom the director marked absent, whatever their opponent got instead, has forfeited.
func (d *Division) countRound(b *Bout, games map[PlayerID]*Game, n int) (over bool) {
	g, other := games[b.Players[0]], games[b.Players[1]]
	if g == nil || other == nil {
		return n < len(d.Rounds)
	}
	if g != other {
		missing := [2]bool{g.Outcome == Absent && g.ByHand, other.Outcome == Absent && other.ByHand}
		if missing[0] == missing[1] {
			return true
		}
		forfeit := NewGame(b.Players[0], b.Players[1])
		forfeit.SetForfeit(missing, d.event.Settings.ForfeitMargin)
		g = &forfeit
	}
	if b.Games = append(b.Games, g); g.Outcome != Pending {
		b.count(g, n, &d.event.Settings)
	}
	return g.Outcome != Pending
}

func (r *Round) gamesByPlayer() map[PlayerID]*Game {
	games := make(map[PlayerID]*Game, 2*len(r.Games))
	for i := range r.Games {
		games[r.Games[i].Seats[0].Player], games[r.Games[i].Seats[1].Player] = &r.Games[i], &r.Games[i]
	}
	delete(games, 0)
	return games
}

// Order lists the bracket's players by the level that they reached, and then by
// seed. Within a level in play, those through come first and those beaten last. The
// matches of the last level part their own.
func (b Bracket) Order() []PlayerID {
	// A level has three steps: beaten, still playing, and through.
	const steps = 3
	type progress struct{ reached, seed int }
	all := map[PlayerID]progress{}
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
	order := make([]PlayerID, 0, len(all))
	for id := range all {
		order = append(order, id)
	}
	slices.SortFunc(order, func(x, y PlayerID) int {
		return cmp.Or(cmp.Compare(all[y].reached, all[x].reached), cmp.Compare(all[x].seed, all[y].seed), cmp.Compare(x, y))
	})
	return order
}
