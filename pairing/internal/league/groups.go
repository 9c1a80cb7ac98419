package league

import (
	"cmp"
	"slices"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/pairing/internal/input"
	"wallchart/pairing/internal/schedule"
)

// Groups returns a segment's groups of a size, and each player's group before it,
// counted from 1. The rounds from start on were entered by hand and have no groups
// on record, so theirs are worked out segment by segment.
func Groups(in *input.Input, segment model.Block, start, size int) (
	groups [][]model.PlayerID, before map[model.PlayerID]int,
) {
	if previous := in.Div.Round(in.Round - 1); segment.First < in.Round && len(previous.Groups) > 0 {
		return previous.Groups, nil
	}
	scratch := *in.Div
	scratch.Rounds = slices.Clone(in.Div.Rounds)
	block := model.Block{First: start, Length: schedule.CycleLength(size), Move: segment.Move}
	for ; block.First < segment.First; block.First += block.Length {
		there := map[model.PlayerID]bool{}
		for n := block.First; n <= block.Last(); n++ {
			for id, paired := range input.Attendance(in.Div.Round(n)) {
				there[id] = there[id] || paired
			}
		}
		order, _ := afterMoves(&scratch, block.First-1)
		order = slices.DeleteFunc(order, func(id model.PlayerID) bool { return !there[id] })
		last := scratch.Round(block.Last())
		last.Block, last.Groups = block, asPlayed(Cut(order, size), in.Div.Rounds[block.First-1:block.Last()])
	}
	order, before := afterMoves(&scratch, segment.First-1)
	order = slices.DeleteFunc(order, func(id model.PlayerID) bool { return !in.Attends(in.Players[id], segment.Last()) })
	return Cut(order, size), before
}

// afterMoves lists the players after a round's promotions and demotions. Each group gives those
// demoted into it, those who stayed and those promoted, each by rank in the segment.
// Those in no group follow in seed order. before is each player's group in that round.
func afterMoves(d *model.Division, round int) (order []model.PlayerID, before map[model.PlayerID]int) {
	before = map[model.PlayerID]int{}
	if r := d.Round(round); r != nil && len(r.Groups) > 0 {
		placings := slices.DeleteFunc(standing.Placings(d, round), func(p standing.Placing) bool { return p.Group == 0 })
		slices.SortStableFunc(placings, func(a, b standing.Placing) int {
			return cmp.Or(cmp.Compare(a.Group-a.Movement, b.Group-b.Movement), cmp.Compare(a.Group, b.Group))
		})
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

// Cut makes groups of a size. Those left over join the last, unless a bye would
// make them a full group of even size.
func Cut(order []model.PlayerID, size int) [][]model.PlayerID {
	groups := slices.Collect(slices.Chunk(order, size))
	last := len(groups) - 1
	if last > 0 && len(groups[last]) < schedule.CycleLength(size) {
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
				seen[queue[0]] = true
				group, queue = append(group, queue[0]), append(queue, opponents[queue[0]]...)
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
	slices.SortStableFunc(groups, func(a, b []model.PlayerID) int { return level(a)*len(b) - level(b)*len(a) })
	return groups
}

// SegmentSchedule returns one group's rounds from this one on.
func (l *League) SegmentSchedule() []schedule.Round {
	length := l.Last - l.First + 1
	var planned []schedule.Round
	if c := Circle(len(l.Members)); c.Length <= length {
		planned = c.repeated(length, false)
	} else {
		planned = l.fewestRepeatsOver(length)
	}
	if pairs, _ := l.follows(planned); !pairs {
		return l.complete()
	}
	return l.withStarts(planned[l.Round-l.First:])
}

// fewestRepeatsOver schedules a group too large to play everyone: no game or bye twice, the fewest
// repeats of earlier games, and byes for the lowest of those who have sat out least.
func (l *League) fewestRepeatsOver(length int) []schedule.Round {
	const repeatCost = 1 << 28 // outweighs every preference about byes
	n := len(l.Members)
	// The bye, if any, is the seat that Cheapest pairs first, as that is quickest.
	odd := n % 2
	rounds := schedule.Cheapest(n+odd, length, func(u, v int) int {
		if v < odd {
			return 0
		}
		met, satOut := 0, 0
		for _, past := range l.History(l.Members[v-odd].ID)[:l.First-1] {
			if past.Opponent == 0 || l.Players[past.Opponent].StandBy {
				satOut++
			} else if u >= odd && past.Opponent == l.Members[u-odd].ID {
				met++
			}
		}
		if u < odd {
			return satOut*n*length + n - v
		}
		return met * repeatCost
	})
	for _, r := range rounds {
		for i, p := range r {
			r[i] = schedule.Pair{(p[0] + n) % (n + odd), (p[1] + n) % (n + odd)}
		}
	}
	return rounds
}
