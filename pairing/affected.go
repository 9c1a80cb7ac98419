package pairing

import (
	"maps"
	"slices"

	"wallchart/model"
)

// Affected compares a division before and after a correction. It returns the
// latest round paired from standings that the change feeds, or 0, and whether
// that round's method would now pair it differently, both from before the change
// and from how it stands.
func Affected(before, after *model.Division) (round int, differs bool) {
	rounds := min(len(before.Rounds), len(after.Rounds))
	changed := make([]bool, rounds+1)
	for n := 1; n <= rounds; n++ {
		now := results(after, n)
		for id, was := range results(before, n) {
			changed[n] = changed[n] || now[id] != was
		}
	}
	for n := rounds; n > 1; n-- {
		if first, last := feedingRounds(after, n); first <= last && slices.Contains(changed[first:last+1], true) {
			was, wasErr := replay(before, n, nil)
			now, nowErr := replay(after, n, nil)
			if wasErr != nil || nowErr != nil {
				return n, false
			}
			posted := after.Rounds[n-1 : min(len(after.Rounds), n-1+len(now.Rounds))]
			return n, !slices.EqualFunc(was.Rounds, now.Rounds, samePairings) && !slices.EqualFunc(posted, now.Rounds, samePairings)
		}
	}
	return 0, false
}

// result is what a round did to one player's record.
type result struct {
	award             model.Award
	score, adjustment int
}

func results(d *model.Division, n int) map[model.PlayerID]result {
	games := d.Round(n).Games
	all := make(map[model.PlayerID]result, 2*len(games))
	for i := range games {
		for _, seat := range games[i].Seats {
			all[seat.Player] = result{award: seat.Award, score: seat.Score}
		}
	}
	delete(all, 0)
	for _, a := range d.Adjustments {
		if r := all[a.Player]; a.Round == n {
			r.adjustment += a.Spread
			all[a.Player] = r
		}
	}
	return all
}

// feedingRounds returns the rounds whose results round n was paired from. first
// is above last if there are none.
func feedingRounds(d *model.Division, n int) (first, last int) {
	r := d.Round(n)
	m, values, err := readMethod(r.Method.String())
	switch {
	case err != nil, m.Name == model.Manual, m.Name == roundRobin, m.Name == teamRoundRobin:
		return 1, 0
	case m.Name == progressive:
		if previous := d.Round(n - 1); r.Block.First == n && len(previous.Groups) > 0 {
			return max(1, previous.Block.First), n - 1
		}
		return 1, 0
	case othersAreResting(m) && r.Block.First != n:
		return 1, 0
	}
	return 1, standingsRound(n, values)
}

func samePairings(a, b model.Round) bool {
	pairs := func(r model.Round) map[[2]model.PlayerID]bool {
		set := make(map[[2]model.PlayerID]bool, len(r.Games))
		for i := range r.Games {
			if r.Games[i].Outcome != model.Absent {
				set[pairOf(&r.Games[i])] = true
			}
		}
		return set
	}
	return maps.Equal(pairs(a), pairs(b))
}
