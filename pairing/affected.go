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
// A knock-out's match that the change overturns counts however many levels ago it was.
func Affected(before, after *model.Division) (round int, differs bool) {
	if n := levelOverturned(before, after); n > 0 {
		return n, true
	}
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
			now, err := replay(after, n, nil)
			if err != nil || slices.EqualFunc(after.Rounds[n-1:min(len(after.Rounds), n-1+len(now.Rounds))], now.Rounds, samePairings) {
				return n, false
			}
			// The difference may be older than the correction, or the director's own.
			was, err := replay(before, n, nil)
			return n, err == nil && !slices.EqualFunc(was.Rounds, now.Rounds, samePairings)
		}
	}
	return 0, false
}

// levelOverturned returns the first round of a level, begun before the latest round,
// that a correction would have given other players, or 0.
func levelOverturned(before, after *model.Division) int {
	last := after.Round(min(len(before.Rounds), len(after.Rounds)))
	for i := 1; last != nil && i < len(last.Levels); i++ {
		first := last.Levels[i].First
		if first == 0 || first == len(after.Rounds) {
			break
		}
		was, now := before.BracketOf(last.Levels[:i], first-1)[i-1], after.BracketOf(last.Levels[:i], first-1)[i-1]
		for k := range now {
			wentOn := slices.ContainsFunc(last.Levels[i].Places[:len(now)], func(e model.Entrant) bool { return e.Player == now[k].Players[0] })
			if now[k].Players[0] != was[k].Players[0] && !wentOn {
				return first
			}
		}
	}
	return 0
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
	read, values, err := readMethod(d.Round(n).Method.String())
	if err != nil {
		return 1, 0
	}
	if m, _ := methodNamed(read.Name); m.feeds != nil {
		return m.feeds(d, n, values)
	}
	return 1, standingsRound(d, n, values)
}

func noRounds(*model.Division, int, options) (first, last int) { return 1, 0 }

// segmentBefore feeds the first round of a progressive segment.
func segmentBefore(d *model.Division, n int, _ options) (first, last int) {
	if previous := d.Round(n - 1); d.Round(n).Block.First == n && len(previous.Groups) > 0 {
		return max(1, previous.Block.First), n - 1
	}
	return 1, 0
}

// beforeFinal feeds a final's first round, and its later ones if the others play on.
func beforeFinal(d *model.Division, n int, o options) (first, last int) {
	if o.choice(othersOption) == othersRest && d.Round(n).Block.First != n {
		return 1, 0
	}
	return 1, n - 1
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
