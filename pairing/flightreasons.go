package pairing

import (
	"fmt"

	"wallchart/model/words"
)

const restReason = "Below the race for the top places, repeats are avoided."

// aim words the best that a place allows, as in "can still finish first". It is
// empty for a place outside the prizes.
func (c *contest) aim(place int) string {
	switch {
	case place <= c.qualifiers && c.qualifiers < len(c.runners):
		return "reach " + c.playoff
	case place > c.places:
		return ""
	case place == 1:
		return "finish first"
	}
	return "finish " + words.Ordinal(place)
}

func (c *contest) aimOf(u int) string {
	if u == c.phantom {
		return ""
	}
	return c.aim(c.bestPlace(u, c.places))
}

// lags reports whether the standings are older than the round before, and may be overtaken.
func (c *contest) lags() bool { return c.asOf < c.round-1 && c.asOf > 0 }

func (c *contest) can() string {
	if c.lags() {
		return "could"
	}
	return "can"
}

func (c *contest) toPlay() string {
	if c.lags() {
		return fmt.Sprint("After round ", c.asOf)
	}
	if c.rounds == 1 {
		return "In the last round"
	}
	return "With " + words.Count(c.rounds, "round") + " to play"
}

// whatIsAtStake says what each of a pair is playing for, u being the higher.
func (c *contest) whatIsAtStake(u, v int) string {
	switch upper, lower := c.aimOf(u), c.aimOf(v); {
	case upper == "":
		return fmt.Sprintf("%s plays %s.", c.placed(u), c.placed(v))
	case upper == lower:
		return fmt.Sprintf("%s, %s and %s %s both still %s.", c.toPlay(), c.placed(u), c.placed(v), c.can(), upper)
	case lower == "":
		return fmt.Sprintf("%s, %s %s still %s, and plays %s.", c.toPlay(), c.placed(u), c.can(), upper, c.placed(v))
	default:
		return fmt.Sprintf("%s, %s %s still %s, and %s %s still %s.", c.toPlay(), c.placed(u), c.can(), upper, c.placed(v), c.can(), lower)
	}
}

func (c *contest) flightReason(f flight, p pair) string {
	top := c.nameAt(f.members[0])
	var how string
	switch {
	case f.duel && c.rounds > 1:
		how = fmt.Sprintf("%s needs to gain on the leader in every round, so they meet.", c.nameAt(p.v))
	case f.rivals == 1:
		how = fmt.Sprintf("Nobody left to pair is close behind %s, who meets the next in the standings.", top)
	case len(f.members) == 2:
		how = "They are the top two left to pair."
	case p.v == f.members[len(f.members)-1] && f.rivals%2 == 1:
		how = fmt.Sprintf("The %d players in a close race from %s down are an odd number, so %s joins them as the next in the standings.", f.rivals, top, c.nameAt(p.v))
	default:
		how = fmt.Sprintf("The %d players from %s down meet each other: fewest repeats first, then highest against lowest.", len(f.members), top)
	}
	return sentences(c.whatIsAtStake(p.u, p.v), how)
}

func (c *contest) classReason(u, v int, class classRace) string {
	return fmt.Sprintf("%s, %s and %s %s both still win a prize in class %s.", c.toPlay(), c.placed(u), c.placed(v), c.can(), class.class)
}

func (c *contest) sureOf(u int) string {
	return fmt.Sprintf("%s will finish %s whatever happens", c.placed(u), words.Ordinal(u+1))
}

// whyNot explains a game that the options put in the place of the one wanted.
func (c *contest) whyNot(u, wanted, v int) string {
	why := "that would have forced another pair that is to be kept apart"
	if c.barrier(u, wanted) > 0 {
		why = "they " + c.barred(u, wanted)
	}
	return fmt.Sprintf("%s %s would have met %s, but %s.", c.whatIsAtStake(min(u, v), max(u, v)), words.Capital(c.nameAt(u)), c.nameAt(wanted), why)
}

func (c *contest) barred(u, v int) string {
	if c.keptApart(u, v) {
		return c.objection(u, v)
	}
	return "met in the round before"
}

// ownUp says what speaks against a game between rivals.
func (c *contest) ownUp(u, v int) string {
	switch {
	case c.barrier(u, v) > 0:
		return "They " + c.barred(u, v) + ", but no draw has fewer such games."
	case c.repeats(u, v) > 0:
		return "They " + c.objection(u, v) + ", but the race comes first."
	}
	return ""
}
