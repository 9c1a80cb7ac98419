// Package draw pairs one round from the standings, and gives each game its reason. It applies
// the bye and the options, so that a method need only say how to pair an even number of players.
package draw

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing/internal/input"
	"wallchart/pairing/internal/matching"
	"wallchart/pairing/option"
)

// Pair is a game between two places in the standings, counted from 0. If V is nobody, U has the bye.
type Pair struct {
	U, V   int
	Reason string
	// rivals marks a pair made for the sake of a prize, whether or not they have met.
	rivals bool
}

// Rule is a method that pairs one round from the standings.
type Rule struct {
	// AvoidRepeats makes earlier meetings count against a pair.
	AvoidRepeats bool
	// SetAside, if set, takes the place of the Gibson rule: it pairs some players first, and returns the rest.
	SetAside func(f *Field, open []int) (pairs []Pair, rest []int)
	// Pair pairs an even number of places, which are in order.
	Pair func(f *Field, open []int) []Pair
}

// Round pairs the round, if there are enough players and the results that it needs are in.
func (r Rule) Round(in *input.Input) ([]model.Round, error) {
	if _, err := in.NeedPlayers(in.Round); err != nil && len(in.Keep) == 0 {
		return nil, err
	}
	if err := in.NeedResults(input.StandingsRound(in.Div, in.Round, in.Options)); err != nil {
		return nil, err
	}
	return []model.Round{{Games: r.Games(in)}}, nil
}

// Games pairs everyone who is present and has no game yet, and lists the leaders' games first.
func (r Rule) Games(in *input.Input) []model.Game {
	f := newField(in, r.AvoidRepeats)
	open := slices.DeleteFunc(f.presentIn(in.Round), func(u int) bool { return in.Taken[f.Player(u).ID] })
	var pairs []Pair
	if in.Options.OpensInGroups(in.Round) {
		pairs = f.pairInGroups(open)
	} else {
		pairs = r.pairs(f, open)
	}
	slices.SortFunc(pairs, byHigherPlace)
	games := make([]model.Game, len(pairs))
	for i, p := range pairs {
		games[i] = f.game(p)
	}
	return games
}

func (r Rule) pairs(f *Field, open []int) (pairs []Pair) {
	if r.SetAside != nil {
		pairs, open = r.SetAside(f, open)
	} else if f.Options.Has(option.Gibson) {
		pairs, open = f.pairClinched(open, nil)
	}
	open = f.withPhantom(open)
	bye, rest := f.giveBye(open)
	drawn := f.lookAhead(open, pairs, r.Pair(f, rest), bye)
	f.warnOfCosts(drawn, pairs)
	return append(pairs, drawn...)
}

func byHigherPlace(a, b Pair) int { return cmp.Compare(min(a.U, a.V), min(b.U, b.V)) }

func (f *Field) game(p Pair) model.Game {
	if p.U == f.phantom {
		p.U, p.V = p.V, p.U
	}
	id := f.Player(p.U).ID
	g := f.Settings.NewBye(id)
	if p.V != nobody && p.V != f.phantom {
		g = model.NewGame(id, f.Player(p.V).ID)
	} else if p.V != nobody {
		if rest, ok := strings.CutPrefix(p.Reason, phantomName); ok {
			p.Reason = "The phantom" + rest
		}
		p.Reason += " A game with the phantom is a bye."
	}
	g.Reason = p.Reason
	if f.asOf < f.Round-1 && !f.unplayed {
		g.Reason += fmt.Sprintf(" Places are as after round %d.", f.asOf)
	}
	return g
}

// FromTheTop goes down the standings, giving each unpaired player the highest-placed
// opponent among those that cost least and still allow the best round.
func FromTheTop(f *Field, open []int) []Pair {
	pairs := f.InOrder(open)
	f.explainFromTheTop(pairs, open, "")
	return pairs
}

// InOrder has each of an even number of players in turn take the cheapest, and then
// the earliest, opponent who still allows the least total cost. It gives no reasons.
func (f *Field) InOrder(order []int) []Pair {
	cost := func(i, k int) int64 { return f.cost(order[i], order[k]) }
	return pairsOf(order, matching.First(len(order), len(order), cost))
}

// cheapest returns some draw of the least total cost.
func (f *Field) cheapest(places []int) []Pair {
	return pairsOf(places, matching.Least(len(places), matching.Each(func(i, k int) matching.Cost {
		return matching.Cost{Major: f.cost(places[i], places[k])}
	})))
}

func pairsOf(order, mate []int) []Pair {
	pairs := make([]Pair, 0, len(order)/2+1)
	for i, k := range mate {
		if i < k {
			pairs = append(pairs, Pair{U: order[i], V: order[k]})
		}
	}
	return pairs
}

// warnOfCosts warns of the team-mates, rematches and repeats that the round could not avoid.
// A repeat that was chosen, by the Gibson rule or between rivals, is left out.
func (f *Field) warnOfCosts(drawn, fixed []Pair) {
	var repeats, mates, rematches []string
	for i, p := range slices.Concat(drawn, fixed) {
		if p.V == nobody || f.cost(p.U, p.V) == 0 {
			continue
		}
		names := f.nameAt(p.U) + " v " + f.nameAt(p.V)
		if f.keptApart(p.U, p.V) {
			mates = append(mates, names)
		}
		if f.isRematch(p.U, p.V) {
			rematches = append(rematches, names)
		} else if f.repeats(p.U, p.V) > 0 && i < len(drawn) && !p.rivals {
			repeats = append(repeats, fmt.Sprintf("%s (%s)", names, RoundList(f.roundsMet(p.U, p.V))))
		}
	}
	if mates != nil {
		f.Warn("Round %d cannot keep every team and club apart: %s.", f.Round, words.ShortList(mates))
	}
	if rematches != nil {
		f.Warn("Round %d cannot avoid playing %s of round %d again: %s.",
			f.Round, words.Count(len(rematches), "game"), f.Round-1, words.ShortList(rematches))
	}
	if repeats != nil {
		f.Warn("Round %d cannot avoid %s: %s.", f.Round, words.Count(len(repeats), "repeat"), words.ShortList(repeats))
	}
}
