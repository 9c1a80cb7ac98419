package draw

import (
	"fmt"
	"math"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing/internal/matching"
)

const (
	largestFlight = 12
	// In the last closingRounds, the leader meets the next player if that player must gain a win in every round.
	closingRounds = 4
)

// flight is a player and the rivals near them, who are paired among themselves.
type flight struct {
	// members are in order of standing. The first rivals of them are in the race, and one more may even the number.
	members []int
	rivals  int
	// duel marks a leader and the one player who is left to challenge them.
	duel bool
}

// pairFlights goes down the standings for as long as the top unpaired player is in the race.
func (c *Contest) pairFlights() {
	for len(c.left) > 0 && c.leadsAFlight(c.left[0]) {
		f := c.nextFlight()
		for _, p := range c.pairWithin(f) {
			if c.join(p.U, p.V, c.flightReason(f, p)) != p.V {
				break
			}
		}
	}
}

// lastPrize returns who holds the last place that matters, from the point of view of u, or nobody if u is in a
// prize place. A withdrawn player whom u can pass is not counted as above them.
func (c *Contest) lastPrize(u int) int {
	above := 0
	for k := range u {
		if k == c.phantom || c.Runners[k].Gone && c.CanCatch(u, k) {
			continue
		}
		if above++; above == c.places {
			return k
		}
	}
	return nobody
}

// hasStake reports whether a player is in a prize place or near one.
func (c *Contest) hasStake(u int) bool {
	k := c.lastPrize(u)
	return u != c.phantom && (k == nobody || c.isNear(u, k))
}

// leadsAFlight reports whether a player is in a prize place or, in the last round, near one.
func (c *Contest) leadsAFlight(u int) bool {
	return c.hasStake(u) && (c.rounds == 1 || c.lastPrize(u) == nobody)
}

// isNear reports whether v can catch u, and is no more wins behind than the square root of the games left.
func (c *Contest) isNear(v, u int) bool {
	most := model.Halves(2 * math.Ceil(math.Sqrt(float64(c.Runners[v].GamesLeft))))
	return v != c.phantom && c.CanCatch(v, u) && c.Runners[u].Wins-c.Runners[v].Wins <= most
}

func (c *Contest) nextFlight() flight {
	top, f := c.left[0], flight{rivals: 1}
	size := 1 << min(c.rounds, 4)
	if top > 0 && c.rounds > 1 {
		size *= 2 // below the leader several places are at stake, and a wider flight has fewer repeats
	}
	for f.rivals < min(len(c.left), size, largestFlight) && c.isNear(c.left[f.rivals], top) {
		f.rivals++
	}
	f.duel = top == 0 && f.rivals > 1 && c.rounds <= closingRounds &&
		c.winsToPass(c.left[1], top) >= c.Runners[top].GamesLeft
	if f.duel {
		f.rivals = 2
	}
	f.members = slices.Clone(c.left[:f.rivals+f.rivals%2])
	return f
}

// winsToPass returns how many more games v must win than u, to pass on present spreads.
func (c *Contest) winsToPass(v, u int) int {
	gap := int(c.Runners[u].Wins - c.Runners[v].Wins)
	if c.Runners[v].TieBreak > c.Runners[u].TieBreak {
		return (gap + 1) / 2
	}
	return gap/2 + 1
}

// pairWithin pairs a flight with the fewest repeats, and then highest against lowest. Of draws
// with equally few repeats, it prefers one without the games that this method made last round.
func (c *Contest) pairWithin(f flight) []Pair {
	const repeatCost, strangerCost = 8, 1 << 16
	n, followsItself := len(f.members), c.Round > 1 && c.Div.Round(c.Round-1).Method.Name == c.Method.Name
	chooser := matching.NewChooser(n, func(i, k int) int64 {
		u, v := f.members[min(i, k)], f.members[max(i, k)]
		cost := c.optionCost(u, v) + repeatCost*int64(c.repeats(u, v))
		if followsItself && int(c.opponents[u][c.Round-2]) == v && c.Round > c.since {
			cost++
		}
		if min(i, k) == 0 && max(i, k) >= f.rivals {
			cost += strangerCost
		}
		return cost
	})
	var pairs []Pair
	paired := make([]bool, n)
	for i := range n {
		if !paired[i] {
			k := chooser.Choose(i, func(k int) int64 { return int64(n - k) })
			pairs, paired[k] = append(pairs, Pair{U: f.members[i], V: f.members[k]}), true
		}
	}
	return pairs
}

// aim completes "can still", as in "finish first". It is empty for a player who is out of the prizes.
func (c *Contest) aim(u int) string {
	switch place := c.BestPlace(u, c.places); {
	case u == c.phantom:
		return ""
	case place <= c.Qualifiers && c.Qualifiers < len(c.Runners):
		return "reach the " + c.Playoff
	case place > c.places:
		return ""
	case place == 1:
		return "finish first"
	default:
		return "finish " + words.Ordinal(place)
	}
}

// tense returns how a reason begins, and its verb. With lag the standings may be out of date, so it speaks of the past.
func (c *Contest) tense() (when, can string) {
	switch {
	case c.asOf < c.Round-1 && c.asOf > 0:
		return fmt.Sprint("After round ", c.asOf), "could"
	case c.rounds == 1:
		return "In the last round", "can"
	}
	return "With " + words.Count(c.rounds, "round") + " to play", "can"
}

// whatIsAtStake says what each of a pair is playing for, u being the higher.
func (c *Contest) whatIsAtStake(u, v int) string {
	when, can := c.tense()
	switch upper, lower := c.aim(u), c.aim(v); {
	case upper == "":
		return fmt.Sprintf("%s plays %s.", c.placed(u), c.placed(v))
	case upper == lower:
		return fmt.Sprintf("%s, %s and %s %s both still %s.", when, c.placed(u), c.placed(v), can, upper)
	case lower == "":
		return fmt.Sprintf("%s, %s %s still %s, and plays %s.", when, c.placed(u), can, upper, c.placed(v))
	default:
		return fmt.Sprintf("%s, %s %s still %s, and %s %s still %s.", when, c.placed(u), can, upper, c.placed(v), can, lower)
	}
}

func (c *Contest) flightReason(f flight, p Pair) string {
	top := c.nameAt(f.members[0])
	var how string
	switch {
	case f.duel && c.rounds > 1:
		how = fmt.Sprintf("%s needs to gain on the leader in every round, so they meet.", c.nameAt(p.V))
	case f.rivals == 1:
		how = fmt.Sprintf("Nobody left to pair is close behind %s, who meets the next in the standings.", top)
	case len(f.members) == 2:
		how = "They are the top two left to pair."
	case p.V == f.members[len(f.members)-1] && f.rivals%2 == 1:
		how = fmt.Sprintf("The %d players in a close race from %s down are an odd number, so %s joins them as the next in the standings.",
			f.rivals, top, c.nameAt(p.V))
	default:
		how = fmt.Sprintf("The %d players from %s down meet each other: fewest repeats first, then highest against lowest.",
			len(f.members), top)
	}
	return words.Join(" ", c.whatIsAtStake(p.U, p.V), how)
}

// whyNot explains why the options gave u the opponent v, and not the one wanted.
func (c *Contest) whyNot(u, wanted, v int) string {
	why := "that would have forced another pair that is to be kept apart"
	if c.optionCost(u, wanted) > 0 {
		why = "they " + c.barred(u, wanted)
	}
	return fmt.Sprintf("%s %s would have met %s, but %s.",
		c.whatIsAtStake(min(u, v), max(u, v)), words.Capital(c.nameAt(u)), c.nameAt(wanted), why)
}

func (c *Contest) barred(u, v int) string {
	if c.keptApart(u, v) {
		return c.objection(u, v)
	}
	return "met in the round before"
}

// drawback admits what is wrong with a game between rivals, if anything.
func (c *Contest) drawback(u, v int) string {
	switch {
	case c.optionCost(u, v) > 0:
		return "They " + c.barred(u, v) + ", but no draw has fewer such games."
	case c.repeats(u, v) > 0:
		return "They " + c.objection(u, v) + ", but the race comes first."
	}
	return ""
}
