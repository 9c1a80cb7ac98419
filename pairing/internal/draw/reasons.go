package draw

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wallchart/model/words"
	"wallchart/pairing/option"
)

const (
	// mostInReason is how many players a reason names in one list.
	mostInReason = 3
	// largestExample is the most players whose draw is worked out only to give an example.
	largestExample = 64
)

func (f *Field) nameAt(u int) string { return f.Player(u).Name }

// placed returns a name with its rank, or with its seed before there are results.
func (f *Field) placed(u int) string {
	switch {
	case u == f.phantom:
		return f.nameAt(u)
	case f.unplayed:
		return f.nameAt(u) + " (seed " + strconv.Itoa(u+1) + ")"
	}
	return f.nameAt(u) + " (" + words.Ordinal(f.standings[u].Rank) + ")"
}

// firstFew describes the first few of the places, and counts the rest.
func firstFew(places []int, conjunction string, describe func(int) string) string {
	var items []string
	for _, u := range places[:min(len(places), mostInReason)] {
		items = append(items, describe(u))
	}
	if more := len(places) - len(items); more > 0 {
		items = append(items, strconv.Itoa(more)+" more")
	}
	return words.List(items, conjunction)
}

func (f *Field) anyOf(places []int) string { return firstFew(places, "or", f.nameAt) }

// RoundList returns "round 2" or "rounds 2 and 5".
func RoundList(rounds []int) string {
	if len(rounds) == 1 {
		return "round " + strconv.Itoa(rounds[0])
	}
	return "rounds " + words.ShortList(strings.Split(words.Numbers(rounds), ", "))
}

// costNames names what the round has as few of as it can, such as "repeats or rematches".
func (f *Field) costNames() string {
	var costNames []string
	if f.avoidRepeats || !f.apart && !f.Options.Has(option.NoRematch) {
		costNames = append(costNames, "repeats")
	}
	if f.Options.Has(option.NoRematch) {
		costNames = append(costNames, "rematches")
	}
	if f.apart {
		costNames = append(costNames, "games within a team or club")
	}
	return words.List(costNames, "or")
}

// objection says what is wrong with a pair that has a cost.
func (f *Field) objection(u, v int) string {
	if f.keptApart(u, v) {
		return "share a team or club"
	}
	return "met in " + RoundList(f.roundsAgainst(u, v))
}

func (f *Field) roundsAgainst(u, v int) []int {
	if f.isRematch(u, v) && f.repeats(u, v) == 0 {
		return []int{f.Round - 1}
	}
	return f.roundsMet(u, v)
}

// WhyUnavoidable admits what is wrong with a pair that has a cost, and is empty for any other.
func (f *Field) WhyUnavoidable(p Pair) string {
	if f.cost(p.U, p.V) == 0 {
		return ""
	}
	return fmt.Sprintf("They %s, but no draw of the players to be paired has fewer %s.",
		f.objection(p.U, p.V), f.costNames())
}

// explainFromTheTop gives reasons to pairs that were made going down the places.
// If the draw looked ahead, foresight says what was wrong with the draws passed over.
func (f *Field) explainFromTheTop(pairs []Pair, places []int, foresight string) {
	left := slices.Clone(places)
	for i, p := range pairs {
		left = left[1:]
		// An unwelcome opponent costs more than the one chosen. A refused one does not, but spoils the rest.
		var unwelcome, refused []int
		own := f.cost(p.U, p.V)
		for _, v := range left {
			if v >= p.V && own == 0 {
				break
			}
			if cost := f.cost(p.U, v); cost < own || cost == own && v < p.V {
				refused = append(refused, v)
			} else if v < p.V {
				unwelcome = append(unwelcome, v)
			}
		}
		var text string
		switch chosen := f.placed(p.V); {
		case refused == nil && unwelcome == nil:
			text = f.placed(p.U) + " plays " + chosen + ", the highest-placed player still unpaired."
		case refused == nil:
			text = f.passesOver(p.U, unwelcome) + ", so plays " + chosen + "."
		case unwelcome == nil:
			text = f.whyRefused(pairs[i:], left, refused, foresight) + ", so " + f.placed(p.U) + " plays " + chosen + "."
		default:
			text = fmt.Sprintf("%s. %s, so %s plays %s.",
				f.passesOver(p.U, unwelcome), f.whyRefused(pairs[i:], left, refused, foresight), f.nameAt(p.U), chosen)
		}
		pairs[i].Reason = words.Join(" ", text, f.WhyUnavoidable(p))
		// Remove the opponent by moving those before them, who are fewer than those after.
		k := slices.Index(left, p.V)
		copy(left[1:], left[:k])
		left = left[1:]
	}
}

func (f *Field) passesOver(u int, unwelcome []int) string {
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
		clauses = append(clauses, "has already played "+firstFew(met, "and", func(v int) string {
			return f.nameAt(v) + " (" + RoundList(f.roundsAgainst(u, v)) + ")"
		}))
	}
	if mates != nil {
		clauses = append(clauses, "shares a team or club with "+firstFew(mates, "and", f.nameAt))
	}
	return f.placed(u) + " " + words.List(clauses, "and")
}

// whyRefused says why pairs[0].U plays none of the refused opponents: what playing
// the first would have done to the players left, and the names of the others.
func (f *Field) whyRefused(pairs []Pair, left, refused []int, foresight string) string {
	u, v := pairs[0].U, refused[0]
	effect := "would force more " + f.costNames()
	if len(left) <= largestExample || foresight != "" {
		rest := f.cheapest(without(left, v))
		i := slices.IndexFunc(rest, func(p Pair) bool { return f.cost(p.U, p.V) > 0 })
		switch {
		case f.cost(u, v)+f.total(rest) == f.total(pairs):
			effect = foresight
		case len(rest) == 1 && i == 0 && !f.keptApart(rest[0].U, rest[0].V):
			effect = fmt.Sprintf("would leave %s and %s to meet again", f.nameAt(rest[0].U), f.nameAt(rest[0].V))
		case i >= 0:
			effect += fmt.Sprintf(" (such as %s against %s)", f.nameAt(rest[i].U), f.nameAt(rest[i].V))
		}
	}
	text := "Playing " + f.nameAt(v) + " " + effect
	if len(refused) > 1 {
		text += ", and " + f.anyOf(refused[1:]) + " would not do either"
	}
	return text
}
