package draw

import (
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing/internal/matching"
	"wallchart/pairing/option"
	"wallchart/pairing/race"
)

// Contest is a round of the method contenders as it is being paired.
type Contest struct {
	*Field
	// Stakes has a runner for each place.
	race.Stakes
	// places is how many are played for, and rounds how many are left, this one included.
	places, rounds int
	classes        []race.Class // in the last round only

	// left are the places still unpaired.
	left  []int
	pairs []Pair
	// guard allows only choices that still leave the fewest pairs that the options forbid.
	// It knows players by their index in guarded, and is nil if nothing is forbidden.
	guard   *matching.Chooser
	guarded []int
}

// begin works out the race for the prizes, or for the places in a playoff.
func (c *Contest) begin(f *Field) {
	c.Field, c.Stakes = f, f.Setup.Stakes(f.standings, f.asOf, f.Round)
	c.places, c.rounds = max(f.Setup.Places, c.Qualifiers, 1), c.End-f.Round+1
	if f.phantom != nobody {
		c.Runners[f.phantom].Gone = true
	}
	if c.rounds == 1 {
		c.classes = race.Classes(f.Div, c.Race)
	}
}

// PairSettled begins the round. It applies the Gibson rule to those who have clinched, and then to
// anyone else whose prize place can no longer change.
func (c *Contest) PairSettled(f *Field, open []int) (pairs []Pair, rest []int) {
	c.begin(f)
	inClassRace := map[model.PlayerID]bool{}
	for _, class := range c.classes {
		for i, a := range class.Runners {
			inClassRace[a.ID] = class.BestPlace(i, class.Places) <= class.Places
		}
	}
	// Someone racing for a class prize meets a settled leader only if there is nobody else.
	inRace := func(u int) bool { return c.BestPlace(u, c.places) <= c.places }
	if slices.ContainsFunc(open, func(u int) bool { return !inRace(u) && !inClassRace[c.Runners[u].ID] }) {
		inRace = func(u int) bool { return c.BestPlace(u, c.places) <= c.places || inClassRace[c.Runners[u].ID] }
	}
	pairs, open = c.pairClinched(open, inRace)
	for u := range min(c.places, len(c.Runners)) {
		if c.isSettled(u) && slices.Contains(open, u) {
			because := fmt.Sprintf("%s will finish %s whatever happens", c.placed(u), words.Ordinal(u+1))
			p := c.gibsonPair(u, open, because, inRace)
			pairs, open = append(pairs, p), without(open, p.U, p.V)
		}
	}
	return pairs, open
}

func (c *Contest) isSettled(u int) bool {
	return c.Started && c.Player(u).Clinched != model.RuledNo &&
		c.BestPlace(u, u) == u+1 && c.WorstPlace(u, u+1) == u+1
}

// Pair follows PairSettled. It pairs the flights, the class rivals and the chasers, and those left as in the Australian Draw.
func (c *Contest) Pair(f *Field, open []int) []Pair {
	c.left, c.guarded = slices.Clone(open), open
	if c.apart || c.Options.Has(option.NoRematch) {
		c.guard = matching.NewChooser(len(open), func(i, k int) int64 { return c.optionCost(open[i], open[k]) })
	}
	c.pairFlights()
	c.pairClassRivals()
	c.pairChasers()
	for _, p := range FromTheTop(f, c.left) {
		p.Reason = "Below the race for the top places, repeats are avoided. " + p.Reason
		c.pairs = append(c.pairs, p)
	}
	return c.pairs
}

// join pairs u with the opponent wanted, and returns the one given. If the one wanted would
// force a pair that the options forbid, that is a rival, or else the least-met player.
func (c *Contest) join(u, wanted int, reason string) int {
	v := wanted
	if c.guard != nil {
		i, _ := slices.BinarySearch(c.guarded, u)
		v = c.guarded[c.guard.Choose(i, func(k int) int64 {
			other := c.guarded[k]
			switch {
			case other == wanted:
				return 0
			case c.isNear(max(u, other), min(u, other)):
				return int64(1 + other)
			}
			return int64((1+c.repeats(u, other))*len(c.standings) + 1 + other)
		})]
	}
	if v != wanted {
		reason = c.whyNot(u, wanted, v)
	}
	c.pairs = append(c.pairs, Pair{U: u, V: v, Reason: words.Join(" ", reason, c.drawback(u, v)), rivals: true})
	c.left = slices.DeleteFunc(c.left, func(w int) bool { return w == u || w == v })
	return v
}

// pairClassRivals pairs, from the top of each class, two of whom the lower can
// still pass the higher and win a prize.
func (c *Contest) pairClassRivals() {
	when, can := c.tense()
	for _, class := range c.classes {
		upper := nobody
		for i, a := range class.Runners {
			v := c.place[a.ID]
			switch {
			case class.BestPlace(i, class.Places) > class.Places || !slices.Contains(c.left, v):
			case upper != nobody && slices.Contains(c.left, upper) && c.CanCatch(v, upper) && c.optionCost(upper, v) == 0:
				c.join(upper, v, fmt.Sprintf("%s, %s and %s %s both still win a prize for players %s.",
					when, c.placed(upper), c.placed(v), can, class.Limits.Phrase()))
			default:
				upper = v
			}
		}
	}
}

// pairChasers pairs, in the closing rounds, those within a win of the last prize place. A game against someone
// with nothing at stake is taken as worse than a second meeting, but better than a third or one back to back.
func (c *Contest) pairChasers() {
	const repeatCost, softCost, backToBackCost = 4, 5, 2
	left := slices.Clone(c.left)
	stake, chasing := make([]bool, len(left)), make([]bool, len(left))
	for i, u := range left {
		k := c.lastPrize(u)
		stake[i] = c.hasStake(u)
		chasing[i] = stake[i] && k != nobody && c.Runners[k].Wins-c.Runners[u].Wins <= 2
	}
	if c.rounds > closingRounds || !c.Started || !slices.Contains(chasing, true) || !slices.Contains(stake, false) {
		return
	}
	cost := func(i, k int) int64 {
		u, v := left[i], left[k]
		cost := c.optionCost(u, v) + repeatCost*int64(c.repeats(u, v))
		if int(c.opponents[u][c.Round-2]) == v || int(c.opponents[v][c.Round-2]) == u {
			cost += backToBackCost
		}
		if chasing[i] && !stake[k] || chasing[k] && !stake[i] {
			cost += softCost
		}
		return cost
	}
	chooser := matching.NewChooser(len(left), cost)
	for i, u := range left {
		if !chasing[i] || !slices.Contains(c.left, u) {
			continue
		}
		k := chooser.Choose(i, func(k int) int64 { return cost(i, k)*int64(len(left)) + int64(k) })
		how := "Those just outside the prizes meet others with something at stake."
		if !stake[k] {
			how = "Nobody else with something at stake is left to play them without more repeats."
		}
		if v := left[k]; c.join(u, v, c.whatIsAtStake(min(u, v), max(u, v))+" "+how) != v {
			return
		}
	}
}
