package draw

import (
	"slices"

	"wallchart/model"
	"wallchart/pairing/option"
)

// A repeat costs 1. Each of these costs more than all the lesser ones of a round together.
const (
	rematchCost   = 1 << 20
	apartCost     = 1 << 31
	outOfTurnCost = 1 << 42
)

// affiliations has a number for a player's team and one for their club, which team-mates and
// club-mates share. Without a team or club, or without the option apart, nobody shares the number.
type affiliations struct{ team, club int16 }

// shared is 1 for a team or club in common, and otherwise 0. It avoids branches, as it runs for every pair.
func (a affiliations) shared(b affiliations) int64 {
	return int64((uint32(uint16(a.team^b.team))-1)|(uint32(uint16(a.club^b.club))-1)) >> 31
}

func (f *Field) readRestrictions() {
	f.apart, f.clubs = f.Options.Has(option.Apart), make([]affiliations, len(f.standings))
	f.previous = slices.Repeat([]int32{nobody}, len(f.standings))
	noRematch := f.Round > 1 && f.Options.Has(option.NoRematch)
	teams, clubs := map[string]int16{}, map[string]int16{}
	for u := range f.standings {
		if noRematch {
			f.previous[u] = f.opponents[u][f.Round-2]
		}
		f.clubs[u] = affiliations{int16(u), int16(u)}
		if p := f.Player(u); f.apart {
			f.clubs[u] = affiliations{firstOf(teams, p.Team, int16(u)), firstOf(clubs, p.Club, int16(u))}
		}
	}
}

// firstOf returns the first place seen with a name, which may be this one.
func firstOf(seen map[string]int16, name string, place int16) int16 {
	key := model.NameKey(name)
	if first, ok := seen[key]; ok && key != "" {
		return first
	}
	seen[key] = place
	return place
}

func (f *Field) keptApart(u, v int) bool { return f.clubs[u].shared(f.clubs[v]) != 0 }

func (f *Field) isRematch(u, v int) bool { return int(f.previous[u]) == v || int(f.previous[v]) == u }

// repeats returns the earlier meetings that count against a pair.
func (f *Field) repeats(u, v int) int {
	if !f.avoidRepeats {
		return 0
	}
	return max(0, int(f.met[u][v])-f.free)
}

// optionCost is the cost of a pair under the options apart and no-rematch, whatever the method.
func (f *Field) optionCost(u, v int) int64 {
	cost := f.clubs[u].shared(f.clubs[v]) * apartCost
	if f.isRematch(u, v) {
		cost += rematchCost
	}
	return cost
}

// cost is what a round minimises before the method's own aims: team-mates, then rematches, then repeats.
func (f *Field) cost(u, v int) int64 { return f.optionCost(u, v) + int64(f.repeats(u, v)) }

func (f *Field) total(pairs []Pair) int64 {
	var total int64
	for _, p := range pairs {
		total += f.cost(p.U, p.V)
	}
	return total
}
