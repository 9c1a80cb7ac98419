package pairing

import (
	"slices"

	"wallchart/model"
	"wallchart/pairing/internal/matching"
)

var placesOption = OptionInfo{Name: "places", Title: "Prize places", Kind: Number, Default: "as listed", least: 1, most: model.MaxDivisionPlayers,
	Summary: "How many places are played for, if not the division's prize places."}

// pairContenders has those who can still win a prize meet each other, in flights
// from the top, and the rest play an Australian Draw.
func pairContenders(j *job) ([]model.Round, error) {
	if j.options.has(placesOption) {
		d := *j.d
		d.SetPrizePlaces(j.options.number(placesOption))
		j.d = &d
	}
	var c *contest
	return byStandings(drawer{
		avoidsRepeats: true,
		setAside: func(f *field, open []int) (pairs []pair, rest []int) {
			c = newContest(f)
			return c.pairSettled(open)
		},
		draw: func(f *field, open []int, _ []pair) []pair {
			bye, rest := f.giveBye(open)
			c.begin(rest)
			c.pairFlights()
			c.pairClassRivals()
			c.pairTheRest()
			return append(c.pairs, bye...)
		},
	})(j)
}

// contest is a round of contenders as it is being paired.
type contest struct {
	*field
	// stakes has a runner for each place.
	stakes
	// rounds is how many are left, this one included.
	rounds int
	// classes are raced for only in the last round.
	classes []classRace

	// left are the places still unpaired.
	left  []int
	pairs []pair
	// guard keeps the fewest pairs that the options forbid within reach. It knows
	// players by their index in guarded, and is nil if nothing is forbidden.
	guard   *matching.Chooser
	guarded []int
}

func newContest(f *field) *contest {
	standings := make([]model.Standing, len(f.entrants))
	for u := range f.entrants {
		standings[u] = f.entrants[u].Standing
	}
	c := &contest{field: f, stakes: stakesOf(f.d, standings, f.asOf, f.round)}
	c.places, c.rounds = max(c.places, c.qualifiers, 1), c.end-f.round+1
	if f.phantom != nobody {
		c.runners[f.phantom].gone = true
	}
	if c.rounds == 1 {
		c.classes = classRaces(f.d, c.race)
	}
	return c
}

// pairSettled applies the Gibson rule to those who have clinched, and then to
// anyone else whose prize place can no longer change.
func (c *contest) pairSettled(open []int) (pairs []pair, rest []int) {
	inClassRace := map[model.PlayerID]bool{}
	for _, class := range c.classes {
		for i, a := range class.runners {
			inClassRace[a.id] = class.bestPlace(i, class.places) <= class.places
		}
	}
	// A class contender is spared a leader with nothing to play for, if anyone else will do.
	inRace := func(u int) bool { return c.bestPlace(u, c.places) <= c.places }
	if slices.ContainsFunc(open, func(u int) bool { return !inRace(u) && !inClassRace[c.runners[u].id] }) {
		inRace = func(u int) bool { return c.bestPlace(u, c.places) <= c.places || inClassRace[c.runners[u].id] }
	}
	pairs, open = c.gibsonise(open, inRace)
	for u := range min(c.places, len(c.runners)) {
		if c.isSettled(u) && slices.Contains(open, u) {
			p := c.gibsonPair(u, open, c.sureOf(u), inRace)
			pairs, open = append(pairs, p), without(open, p.u, p.v)
		}
	}
	return pairs, open
}

func (c *contest) isSettled(u int) bool {
	return c.started && c.entrants[u].Player.Clinched != model.RuledNo && c.bestPlace(u, u) == u+1 && c.worstPlace(u, u+1) == u+1
}

func (c *contest) begin(open []int) {
	c.left, c.guarded = slices.Clone(open), open
	if c.apart || c.options.has(noRematchOption) {
		c.guard = matching.NewChooser(len(open), func(i, k int) int64 { return c.barrier(open[i], open[k]) })
	}
}

// join pairs u with the opponent wanted or, if that would force a pair that the
// options forbid, with a rival or else the least-met player who does not. It
// returns the opponent.
func (c *contest) join(u, wanted int, reason string) int {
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
			return int64((1+c.repeats(u, other))*len(c.entrants) + 1 + other)
		})]
	}
	if v != wanted {
		reason = c.whyNot(u, wanted, v)
	}
	c.pairs = append(c.pairs, pair{u: u, v: v, reason: sentences(reason, c.ownUp(u, v)), rivals: true})
	c.left = slices.DeleteFunc(c.left, func(w int) bool { return w == u || w == v })
	return v
}

// pairClassRivals pairs, from the top of each class, two of whom the lower can
// still pass the higher and win a prize.
func (c *contest) pairClassRivals() {
	for _, class := range c.classes {
		upper := nobody
		for i, a := range class.runners {
			v := c.place[a.id]
			switch {
			case class.bestPlace(i, class.places) > class.places || !slices.Contains(c.left, v):
			case upper != nobody && slices.Contains(c.left, upper) && c.canCatch(v, upper) && c.barrier(upper, v) == 0:
				c.join(upper, v, c.classReason(upper, v, class))
			default:
				upper = v
			}
		}
	}
}

func (c *contest) pairTheRest() {
	pairs := c.fromTheTop(c.left)
	c.explainFromTheTop(pairs, c.left, "")
	for _, p := range pairs {
		p.reason = sentences(restReason, p.reason)
		c.pairs = append(c.pairs, p)
	}
}
