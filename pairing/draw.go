package pairing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing/internal/matching"
)

// pair is a game between two places, or with v nobody a bye for u.
type pair struct {
	u, v   int
	reason string
	// rivals marks a pair made for the sake of a prize, whether or not they have met.
	rivals bool
}

// drawer is a method that pairs one round from the standings.
type drawer struct {
	avoidsRepeats bool
	// setAside pairs some first, in place of the option gibson, and returns the places left.
	setAside func(f *field, open []int) (pairs []pair, rest []int)
	// draw pairs the open places, which are in order. fixed are already paired.
	draw func(f *field, open []int, fixed []pair) []pair
}

func byStandings(m drawer) func(*job) ([]model.Round, error) {
	return func(j *job) ([]model.Round, error) {
		if err := j.needPlayers(len(j.attending(j.round))); err != nil {
			return nil, err
		}
		if err := j.needResults(standingsRound(j.d, j.round, j.options)); err != nil {
			return nil, err
		}
		return []model.Round{{Games: m.games(j)}}, nil
	}
}

// games pairs everyone who is present and not yet taken, leaders first.
func (m drawer) games(j *job) []model.Game {
	f := newField(j, m.avoidsRepeats)
	open := slices.DeleteFunc(f.presentIn(j.round), func(u int) bool { return j.taken[f.entrants[u].Player.ID] })
	var pairs []pair
	if m.setAside != nil {
		pairs, open = m.setAside(f, open)
	} else if j.options.has(gibsonOption) {
		pairs, open = f.gibsonise(open, nil)
	}
	drawn := m.draw(f, f.withPhantom(open), pairs)
	f.warnOfCosts(drawn, pairs)
	pairs = append(pairs, drawn...)
	slices.SortFunc(pairs, func(a, b pair) int { return cmp.Compare(min(a.u, a.v), min(b.u, b.v)) })
	games := make([]model.Game, len(pairs))
	for i, p := range pairs {
		games[i] = f.game(p)
	}
	return games
}

func (f *field) game(p pair) model.Game {
	if p.u == f.phantom {
		p.u, p.v = p.v, p.u
	}
	id := f.entrants[p.u].Player.ID
	g := f.settings.NewBye(id)
	if p.v != nobody && p.v != f.phantom {
		g = model.NewGame(id, f.entrants[p.v].Player.ID)
	} else if p.v != nobody {
		if rest, ok := strings.CutPrefix(p.reason, phantomName); ok {
			p.reason = "The phantom" + rest
		}
		p.reason += " A game with the phantom is a bye."
	}
	if g.Reason = p.reason; f.asOf < f.round-1 && !f.unplayed {
		g.Reason += fmt.Sprintf(" Places are as after round %d.", f.asOf)
	}
	return g
}

// fromTheTop has each of an even number of players in turn take the cheapest,
// and then the earliest, opponent who still allows the least total cost.
func (f *field) fromTheTop(order []int) []pair {
	return pairsOf(order, matching.First(len(order), len(order), func(i, k int) int64 { return f.cost(order[i], order[k]) }))
}

// cheapest returns some draw of the least total cost.
func (f *field) cheapest(places []int) []pair {
	return pairsOf(places, matching.Least(len(places), matching.Each(func(i, k int) matching.Cost {
		return matching.Cost{Major: f.cost(places[i], places[k])}
	})))
}

func pairsOf(order, mate []int) []pair {
	pairs := make([]pair, 0, len(order)/2+1)
	for i, k := range mate {
		if i < k {
			pairs = append(pairs, pair{u: order[i], v: order[k]})
		}
	}
	return pairs
}

func (f *field) warnOfCosts(drawn, fixed []pair) {
	var repeats, mates, rematches []string
	for i, p := range slices.Concat(drawn, fixed) {
		if p.v == nobody || f.cost(p.u, p.v) == 0 {
			continue
		}
		names := f.nameAt(p.u) + " v " + f.nameAt(p.v)
		if f.keptApart(p.u, p.v) {
			mates = append(mates, names)
		}
		if f.isRematch(p.u, p.v) {
			rematches = append(rematches, names)
		} else if f.repeats(p.u, p.v) > 0 && i < len(drawn) && !p.rivals {
			repeats = append(repeats, fmt.Sprintf("%s (%s)", names, roundList(f.roundsMet(p.u, p.v))))
		}
	}
	if mates != nil {
		f.warn("Round %d cannot keep every team and club apart: %s.", f.round, words.ShortList(mates))
	}
	if rematches != nil {
		f.warn("Round %d cannot avoid playing %s of round %d again: %s.", f.round, words.Count(len(rematches), "game"), f.round-1, words.ShortList(rematches))
	}
	if repeats != nil {
		f.warn("Round %d cannot avoid %s: %s.", f.round, words.Count(len(repeats), "repeat"), words.ShortList(repeats))
	}
}
