package model

import (
	"cmp"
	"slices"
)

// Standing is one line of the standings.
type Standing struct {
	Player *Player
	// Rank is shared by level players: 1, 2, 2, 4.
	Rank int
	Record
}

// Standings ranks everyone but the stand-bys on rounds 1 to round, by wins and
// then spread. Level players are in seed order. Pairings are made from these;
// Placings gives the order for the wall and for prizes.
func (d *Division) Standings(round int) []Standing {
	return d.rank(d.Seeded(), d.records(1, round))
}

func (d *Division) rank(seeded []*Player, records map[PlayerID]*Record) []Standing {
	settings := &d.event.Settings
	standings := make([]Standing, len(seeded))
	for i, p := range seeded {
		standings[i] = Standing{Player: p, Rank: i, Record: *records[p.ID]}
	}
	slices.SortFunc(standings, func(a, b Standing) int { return cmp.Or(settings.Compare(a.Record, b.Record), a.Rank-b.Rank) })
	for i := range standings {
		standings[i].Rank = i + 1
		if i > 0 && settings.Compare(standings[i-1].Record, standings[i].Record) == 0 {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings
}

// GroupStandings ranks each progressive group of a round on its segment's
// results alone, up to that round. It is nil for a round without groups.
func (d *Division) GroupStandings(round int) [][]Standing {
	r := d.Round(round)
	if r == nil || len(r.Groups) == 0 {
		return nil
	}
	groupOf := map[PlayerID]int{}
	for i, group := range r.Groups {
		for _, id := range group {
			groupOf[id] = i
		}
	}
	members := make([][]*Player, len(r.Groups))
	for _, p := range d.Seeded() {
		if i, ok := groupOf[p.ID]; ok {
			members[i] = append(members[i], p)
		}
	}
	records := d.records(max(1, r.Block.First), round)
	groups := make([][]Standing, len(members))
	for i := range members {
		groups[i] = d.rank(members[i], records)
	}
	return groups
}
