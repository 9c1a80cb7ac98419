package pairing

import "wallchart/model"

// Each of these costs more than all the lesser ones of a round, the least being
// a repeat, which costs 1.
const (
	rematchCost   = 1 << 20
	apartCost     = 1 << 31
	outOfTurnCost = 1 << 42
)

// bonds number a player's team and club. Without one, or without the option
// apart, the number is the player's own.
type bonds struct{ team, club int16 }

// shared is 1 for a team or club in common, and otherwise 0. It does not branch.
func (a bonds) shared(b bonds) int64 {
	return int64((uint32(uint16(a.team^b.team))-1)|(uint32(uint16(a.club^b.club))-1)) >> 31
}

// ties are whom the options keep a player from.
type ties struct {
	bonds bonds
	// last is the opponent of the round before under no-rematch, or nobody.
	last int32
}

func (f *field) readTies() {
	f.ties, f.apart = make([]ties, len(f.entrants)), f.options.has(apartOption)
	noRematch := f.round > 1 && f.options.has(noRematchOption)
	teams, clubs := map[string]int16{}, map[string]int16{}
	for u := range f.ties {
		p, t := f.entrants[u].Player, ties{bonds{int16(u), int16(u)}, nobody}
		if noRematch {
			t.last = f.opponents[u][f.round-2]
		}
		if f.apart {
			t.bonds = bonds{firstOf(teams, p.Team, int16(u)), firstOf(clubs, p.Club, int16(u))}
		}
		f.ties[u] = t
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

// keptApart reports whether the option apart forbids a pair.
func (f *field) keptApart(u, v int) bool { return f.ties[u].bonds.shared(f.ties[v].bonds) != 0 }

// isRematch reports whether the option no-rematch forbids a pair.
func (f *field) isRematch(u, v int) bool { return int(f.ties[u].last) == v || int(f.ties[v].last) == u }

// repeats returns the earlier meetings that count against a pair.
func (f *field) repeats(u, v int) int {
	if !f.avoidsRepeats {
		return 0
	}
	return max(0, int(f.met[u][v])-f.free)
}

// barrier is what the options hold against a pair, whatever the method.
func (f *field) barrier(u, v int) int64 {
	cost := f.ties[u].bonds.shared(f.ties[v].bonds) * apartCost
	if f.isRematch(u, v) {
		cost += rematchCost
	}
	return cost
}

// cost is what a round keeps least before all else: team-mates, rematches, and then repeats.
func (f *field) cost(u, v int) int64 { return f.barrier(u, v) + int64(f.repeats(u, v)) }

func (f *field) total(pairs []pair) int64 {
	var total int64
	for _, p := range pairs {
		total += f.cost(p.u, p.v)
	}
	return total
}
