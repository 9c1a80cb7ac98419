package pairing

import (
	"cmp"
	"slices"

	"wallchart/model"
)

// groupsFor returns a segment's groups, and each player's group before it,
// counted from 1. The groups of rounds from start on are not on record, since
// they were entered by hand, so they are worked out segment by segment.
func (j *job) groupsFor(segment model.Block, start int) (groups [][]model.PlayerID, before map[model.PlayerID]int) {
	if previous := j.d.Round(j.round - 1); segment.First < j.round && len(previous.Groups) > 0 {
		return previous.Groups, nil
	}
	scratch := *j.d
	scratch.Rounds = slices.Clone(j.d.Rounds)
	size := j.options.number(groupOption)
	for block := (model.Block{First: start, Length: cycleLength(size), Move: segment.Move}); block.First < segment.First; block.First += block.Length {
		there := map[model.PlayerID]bool{}
		for n := block.First; n <= block.Last(); n++ {
			for id, paired := range attendance(j.d.Round(n)) {
				there[id] = there[id] || paired
			}
		}
		order, _ := afterMoves(&scratch, block.First-1)
		order = slices.DeleteFunc(order, func(id model.PlayerID) bool { return !there[id] })
		last := scratch.Round(block.Last())
		last.Block, last.Groups = block, asPlayed(cut(order, size), j.d.Rounds[block.First-1:block.Last()])
	}
	order, before := afterMoves(&scratch, segment.First-1)
	order = slices.DeleteFunc(order, func(id model.PlayerID) bool { return !j.attends(j.players[id], segment.Last()) })
	return cut(order, size), before
}

// afterMoves lists the players after a round. Each of its groups gives those
// demoted into it, those who stayed and those promoted, each by segment rank.
// Those in no group follow in seed order.
func afterMoves(d *model.Division, round int) (order []model.PlayerID, before map[model.PlayerID]int) {
	before = map[model.PlayerID]int{}
	if r := d.Round(round); r != nil && len(r.Groups) > 0 {
		placings := slices.DeleteFunc(d.Placings(round), func(p model.Placing) bool { return p.Group == 0 })
		slices.SortStableFunc(placings, func(a, b model.Placing) int { return cmp.Compare(a.Group-a.Movement, b.Group-b.Movement) })
		for _, p := range placings {
			order, before[p.Player.ID] = append(order, p.Player.ID), p.Group
		}
	}
	for _, p := range d.Seeded() {
		if before[p.ID] == 0 {
			order = append(order, p.ID)
		}
	}
	return order, before
}

// cut makes groups of a size. Those left over join the last, unless a bye would
// make them a full group of even size.
func cut(order []model.PlayerID, size int) [][]model.PlayerID {
	groups := slices.Collect(slices.Chunk(order, size))
	last := len(groups) - 1
	if last > 0 && len(groups[last]) < cycleLength(size) {
		groups[last-1] = order[(last-1)*size:]
		return groups[:last]
	}
	return groups
}

// asPlayed returns the expected groups if the games stayed within them, and
// otherwise the sets of players that the games connect, in the same order.
func asPlayed(expected [][]model.PlayerID, rounds []model.Round) [][]model.PlayerID {
	groupOf := map[model.PlayerID]int{}
	for g, group := range expected {
		for _, id := range group {
			groupOf[id] = g + 1
		}
	}
	opponents, crossed := map[model.PlayerID][]model.PlayerID{}, false
	for _, r := range rounds {
		for _, g := range r.Games {
			if a, b := g.Seats[0].Player, g.Seats[1].Player; groupOf[a] != 0 && groupOf[b] != 0 {
				opponents[a], opponents[b] = append(opponents[a], b), append(opponents[b], a)
				crossed = crossed || groupOf[a] != groupOf[b]
			}
		}
	}
	if !crossed {
		return expected
	}
	var groups [][]model.PlayerID
	seen := map[model.PlayerID]bool{}
	for _, id := range slices.Concat(expected...) {
		var group []model.PlayerID
		for queue := []model.PlayerID{id}; len(queue) > 0; queue = queue[1:] {
			if !seen[queue[0]] {
				seen[queue[0]], group, queue = true, append(group, queue[0]), append(queue, opponents[queue[0]]...)
			}
		}
		if group != nil {
			groups = append(groups, group)
		}
	}
	level := func(group []model.PlayerID) (sum int) {
		for _, id := range group {
			sum += groupOf[id]
		}
		return sum
	}
	slices.SortStableFunc(groups, func(a, b []model.PlayerID) int { return cmp.Compare(level(a)*len(b), level(b)*len(a)) })
	return groups
}
