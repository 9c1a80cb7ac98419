package club

import (
	"cmp"
	"slices"

	"wallchart/model"
)

// Rung is one place on the ladder.
type Rung struct {
	Person *Person
	// Rose is how many rungs they went up in the latest event, and is negative for a fall.
	Rose int
}

// Ladder plays through the club's games in order, in the division named or with no name in any, and returns the
// rungs from the top. Newcomers join at the bottom as their first event begins, the highest rated first. A winner
// below the loser takes that rung, and those between move down one. Events out of the season are left out.
func (c *Club) Ladder(division string) []Rung {
	var ladder []Rung
	at := make([]int, len(c.People)+1) // each person's rung by their Number, or 0
	var before []int
	for _, e := range c.Events {
		if e.outOfSeason {
			continue
		}
		for _, p := range e.newcomers(division) {
			if at[p.Number] == 0 {
				ladder = append(ladder, Rung{Person: p})
				at[p.Number] = len(ladder)
			}
		}
		before = append(before[:0], at...)
		for m := range e.meetings(division) {
			winner, loser := at[m.people[0].Number], at[m.people[1].Number]
			if m.gains[0].Wins < m.gains[1].Wins {
				winner, loser = loser, winner
			}
			for ; m.gains[0].Wins != m.gains[1].Wins && winner > loser; winner-- {
				up, down := &ladder[winner-2], &ladder[winner-1]
				*up, *down = *down, *up
				at[up.Person.Number], at[down.Person.Number] = winner-1, winner
			}
		}
	}
	for i := range ladder {
		ladder[i].Rose = before[ladder[i].Person.Number] - (i + 1)
	}
	return ladder
}

// newcomers returns an event's people in the order in which any who are new join the ladder.
func (e *Event) newcomers(division string) (people []*Person) {
	var results []*Result
	for _, r := range e.entries {
		if isChosen(r.Division, division) {
			results = append(results, r)
		}
	}
	slices.SortFunc(results, func(a, b *Result) int { return cmp.Or(b.Old-a.Old, int(a.Player-b.Player)) })
	for _, r := range results {
		people = append(people, r.Person)
	}
	return people
}

// Distance returns the measure by which an evening's setting pairs people, or nil if that is rating alone. Someone
// who is not in the register is below the last rung, and has met nobody.
func (c *Club) Distance(t *model.Tournament) func(a, b *model.Player) int {
	switch who := c.Finder(); t.Settings.Closeness {
	case model.ByLadder:
		ladder, above := c.Ladder(""), map[*Person]int{}
		for i, rung := range ladder {
			above[rung.Person] = len(ladder) - i
		}
		return func(a, b *model.Player) int { return max(above[who(a)]-above[who(b)], above[who(b)]-above[who(a)]) }
	case model.ByLeastMet:
		season, met := &Season{Rules: t.Season}, map[[2]*Person]int{}
		season.chooseEvents(c.Events)
		for p, rivalries := range season.HeadToHead() {
			for _, r := range rivalries {
				met[[2]*Person{p, r.Opponent}] = r.Games
			}
		}
		return func(a, b *model.Player) int { return met[[2]*Person{who(a), who(b)}] }
	}
	return nil
}
