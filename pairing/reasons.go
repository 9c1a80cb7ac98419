package pairing

import (
	"fmt"
	"slices"
	"strconv"

	"wallchart/model/words"
)

const (
	// mostInReason is how many players a reason names in one list.
	mostInReason = 3
	// largestExample is the most players whose draw is worked out only to give an example.
	largestExample = 64
)

func (f *field) nameAt(u int) string { return f.entrants[u].Player.Name }

// placed returns a name with the place on the standings sheet, or with the seed
// before there are results.
func (f *field) placed(u int) string {
	switch {
	case u == f.phantom:
		return f.nameAt(u)
	case f.unplayed:
		return f.nameAt(u) + " (seed " + strconv.Itoa(u+1) + ")"
	}
	return f.nameAt(u) + " (" + words.Ordinal(f.entrants[u].Rank) + ")"
}

// some describes the first few of the places, and counts the rest.
func some(places []int, conjunction string, describe func(int) string) string {
	var items []string
	for _, u := range places[:min(len(places), mostInReason)] {
		items = append(items, describe(u))
	}
	if more := len(places) - len(items); more > 0 {
		items = append(items, strconv.Itoa(more)+" more")
	}
	return words.List(items, conjunction)
}

func (f *field) anyOf(places []int) string { return some(places, "or", f.nameAt) }

// costs names what the round keeps least.
func (f *field) costs() string {
	var costs []string
	if f.avoidsRepeats || !f.apart && !f.options.has(noRematchOption) {
		costs = append(costs, "repeats")
	}
	if f.options.has(noRematchOption) {
		costs = append(costs, "rematches")
	}
	if f.apart {
		costs = append(costs, "games within a team or club")
	}
	return words.List(costs, "or")
}

// objection says what is wrong with a pair that has a cost.
func (f *field) objection(u, v int) string {
	if f.keptApart(u, v) {
		return "share a team or club"
	}
	return "met in " + roundList(f.roundsAgainst(u, v))
}

// roundsAgainst returns the rounds whose meetings count against a pair.
func (f *field) roundsAgainst(u, v int) []int {
	if f.isRematch(u, v) && f.repeats(u, v) == 0 {
		return []int{f.round - 1}
	}
	return f.roundsMet(u, v)
}

// excuse owns up to a pair that has a cost.
func (f *field) excuse(p pair) string {
	if f.cost(p.u, p.v) == 0 {
		return ""
	}
	return fmt.Sprintf("They %s, but no draw of the players to be paired has fewer %s.", f.objection(p.u, p.v), f.costs())
}

// explainFromTheTop gives reasons to pairs that were made going down the places.
// If the draw looked ahead, foresight is what spoke against the draws passed over.
func (f *field) explainFromTheTop(pairs []pair, places []int, foresight string) {
	left := slices.Clone(places)
	for i, p := range pairs {
		left = left[1:]
		var unwelcome, refused []int
		own := f.cost(p.u, p.v)
		for _, v := range left {
			if v >= p.v && own == 0 {
				break
			}
			if cost := f.cost(p.u, v); cost < own || cost == own && v < p.v {
				refused = append(refused, v)
			} else if v < p.v {
				unwelcome = append(unwelcome, v)
			}
		}
		var text string
		switch chosen := f.placed(p.v); {
		case refused == nil && unwelcome == nil:
			text = f.placed(p.u) + " plays " + chosen + ", the highest-placed player still unpaired."
		case refused == nil:
			text = f.passesOver(p.u, unwelcome) + ", so plays " + chosen + "."
		case unwelcome == nil:
			text = fmt.Sprintf("%s, so %s plays %s.", f.whyRefused(pairs[i:], left, refused, foresight), f.placed(p.u), chosen)
		default:
			text = fmt.Sprintf("%s. %s, so %s plays %s.", f.passesOver(p.u, unwelcome), f.whyRefused(pairs[i:], left, refused, foresight), f.nameAt(p.u), chosen)
		}
		pairs[i].reason = sentences(text, f.excuse(p))
		// Those before the opponent move up, which is less to copy than those after.
		k := slices.Index(left, p.v)
		copy(left[1:], left[:k])
		left = left[1:]
	}
}

// passesOver says whom u has met, or is kept apart from.
func (f *field) passesOver(u int, unwelcome []int) string {
	var met, mates []int
	for _, v := range unwelcome {
		if f.keptApart(u, v) {
			mates = append(mates, v)
		} else {
			met = append(met, v)
		}
	}
	var clauses []string
	if met != nil {
		clauses = append(clauses, "has already played "+some(met, "and", func(v int) string {
			return f.nameAt(v) + " (" + roundList(f.roundsAgainst(u, v)) + ")"
		}))
	}
	if mates != nil {
		clauses = append(clauses, "shares a team or club with "+some(mates, "and", f.nameAt))
	}
	return f.placed(u) + " " + words.List(clauses, "and")
}

// whyRefused says what the first of the opponents refused to the first pair's
// leader would have done to the players left, and names the others.
func (f *field) whyRefused(pairs []pair, left, refused []int, foresight string) string {
	u, v := pairs[0].u, refused[0]
	effect := "would force more " + f.costs()
	if len(left) <= largestExample || foresight != "" {
		rest := f.cheapest(without(left, v))
		i := slices.IndexFunc(rest, func(p pair) bool { return f.cost(p.u, p.v) > 0 })
		switch {
		case f.cost(u, v)+f.total(rest) == f.total(pairs):
			effect = foresight
		case len(rest) == 1 && i == 0 && !f.keptApart(rest[0].u, rest[0].v):
			effect = fmt.Sprintf("would leave %s and %s to meet again", f.nameAt(rest[0].u), f.nameAt(rest[0].v))
		case i >= 0:
			effect += fmt.Sprintf(" (such as %s against %s)", f.nameAt(rest[i].u), f.nameAt(rest[i].v))
		}
	}
	text := "Playing " + f.nameAt(v) + " " + effect
	if len(refused) > 1 {
		text += ", and " + f.anyOf(refused[1:]) + " would not do either"
	}
	return text
}
