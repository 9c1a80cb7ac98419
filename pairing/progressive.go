package pairing

import (
	"cmp"
	"fmt"
	"slices"

	"wallchart/model"
	"wallchart/model/words"
	"wallchart/pairing/internal/schedule"
)

// repeatCost outweighs every preference about byes in a larger group's segment.
const repeatCost = 1 << 28

// GroupsByHand reports whether a round's groups are the director's, not the method's.
func GroupsByHand(r *model.Round) bool { return r.GroupsByHand }

// pairProgressive pairs a segment, or what is left of one.
func pairProgressive(j *job) ([]model.Round, error) {
	segment, start := j.segment()
	if err := j.needResults(segment.First - 1); err != nil {
		return nil, err
	}
	if n := len(j.attending(segment.Last())); n < 2 {
		return nil, j.tooFewError(n)
	}
	groups, before := j.groupsFor(segment, start)
	if len(j.groups) > 0 {
		var err error
		if groups, err = j.checkedGroups(j.groups, segment); err != nil {
			return nil, err
		}
	} else if posted := j.groupsToHold(groups, segment); posted != nil {
		groups, before = posted, nil
		j.warn("The groups stay as they were: new ones would part the players of a game that is kept.")
	}
	rounds := make([]model.Round, segment.Last()-j.round+1)
	for g, group := range groups {
		members := make([]*model.Player, len(group))
		for i, id := range group {
			members[i] = j.players[id]
		}
		l := j.newLeague(members, segment.First, segment.Last())
		l.addGames(rounds, l.segmentSchedule(), func(a, b *model.Player) string { return l.groupReason(g+1, a, b, before) })
	}
	for i := range rounds {
		rounds[i].Block, rounds[i].Groups = segment, model.Round{Groups: groups}.Clone().Groups
		rounds[i].GroupsByHand = len(j.groups) > 0
	}
	return rounds, nil
}

// segment returns the segment that holds this round, and the first round of the
// stage whose groups are not on record.
func (j *job) segment() (segment model.Block, start int) {
	if before := j.d.Round(j.round - 1); before != nil && len(before.Groups) > 0 && before.Block.Last() >= j.round {
		return before.Block, j.round
	}
	for start = j.round; start > j.first && len(j.d.Round(start-1).Groups) == 0; {
		start--
	}
	size := j.options.number(groupOption)
	first := j.round - (j.round-start)%cycleLength(size)
	last := min(first+cycleLength(size)-1, cmp.Or(j.last, model.MaxRounds))
	return model.Block{First: first, Length: last - first + 1, Scheduled: true, Move: min(j.options.number(moveOption), size/2)}, start
}

// segmentSchedule returns one group's rounds from this one on.
func (l *league) segmentSchedule() []schedule.Round {
	length := l.last - l.first + 1
	var planned []schedule.Round
	if c := circle(len(l.members)); c.length <= length {
		planned = c.repeated(length, false)
	} else {
		planned = l.fewestRepeatsOver(length)
	}
	if pairs, _ := l.follows(planned); !pairs {
		return l.complete()
	}
	return l.withStarts(planned[l.round-l.first:])
}

// fewestRepeatsOver schedules a group too large to play everyone: no game or bye
// twice, the fewest repeats of earlier games, and byes for the lowest of those
// who have sat out least.
func (l *league) fewestRepeatsOver(length int) []schedule.Round {
	n := len(l.members)
	// The bye, if any, is the seat that Cheapest pairs first, as that is quickest.
	odd := n % 2
	rounds := schedule.Cheapest(n+odd, length, func(u, v int) int {
		if v < odd {
			return 0
		}
		met, satOut := 0, 0
		for _, past := range l.pastOf(l.members[v-odd].ID)[:l.first-1] {
			if past.opponent == 0 || l.players[past.opponent].StandBy {
				satOut++
			} else if u >= odd && past.opponent == l.members[u-odd].ID {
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

// groupReason explains a game or a bye. before is each player's previous group:
// empty in a first segment, and nil where that is not known.
func (l *league) groupReason(group int, a, b *model.Player, before map[model.PlayerID]int) string {
	rounds := span(l.first, l.last)
	if b == nil {
		return fmt.Sprintf("The schedule of group %d for %s has no opponent for %s in this round.", group, rounds, a.Name)
	}
	reason := fmt.Sprintf("%s and %s are in group %d for %s.", a.Name, b.Name, group, rounds)
	if len(l.groups) > 0 {
		return reason + " The director chose the groups."
	}
	if before != nil && len(before) == 0 {
		return reason + " The groups follow the seeding."
	}
	var moves []string
	for _, p := range []*model.Player{a, b} {
		switch from := before[p.ID]; {
		case from == group:
			moves = append(moves, p.Name+" stayed in it")
		case from > group:
			moves = append(moves, fmt.Sprintf("%s came up from group %d", p.Name, from))
		case from != 0:
			moves = append(moves, fmt.Sprintf("%s came down from group %d", p.Name, from))
		}
	}
	if moves == nil {
		return reason
	}
	return reason + " " + words.List(moves, "and") + "."
}

// groupsToHold returns the groups as posted if fresh ones would part the players
// of a game that is kept, and they still hold everyone.
func (j *job) groupsToHold(fresh [][]model.PlayerID, segment model.Block) [][]model.PlayerID {
	r := j.d.Round(j.round)
	if r == nil || !slices.ContainsFunc(j.keep, func(g model.Game) bool { return withinGroup(r.Groups, g) && !withinGroup(fresh, g) }) {
		return nil
	}
	posted, _ := j.checkedGroups(r.Groups, segment)
	return posted
}

func withinGroup(groups [][]model.PlayerID, g model.Game) bool {
	return slices.ContainsFunc(groups, func(group []model.PlayerID) bool {
		return slices.Contains(group, g.Seats[0].Player) && slices.Contains(group, g.Seats[1].Player)
	})
}

// checkedGroups returns the given groups less those who are away, if they place everyone else once.
func (j *job) checkedGroups(given [][]model.PlayerID, segment model.Block) ([][]model.PlayerID, error) {
	if segment.First != j.round {
		return nil, fmt.Errorf("round %d is part of a segment that began in round %d: groups change only between segments", j.round, segment.First)
	}
	placed := map[model.PlayerID]bool{}
	var groups [][]model.PlayerID
	for _, group := range given {
		for _, id := range group {
			switch p := j.players[id]; {
			case p == nil || p.StandBy:
				return nil, fmt.Errorf("a group has someone who is not a player of division %s", j.d.Name)
			case placed[id]:
				return nil, fmt.Errorf("%s is in the groups twice", p.Name)
			}
			placed[id] = true
		}
		group = slices.DeleteFunc(slices.Clone(group), func(id model.PlayerID) bool { return !j.attends(j.players[id], segment.Last()) })
		if len(group) > 0 {
			groups = append(groups, group)
		}
	}
	for _, p := range j.attending(segment.Last()) {
		if !placed[p.ID] {
			return nil, fmt.Errorf("%s is in none of the groups", p.Name)
		}
	}
	return groups, nil
}
