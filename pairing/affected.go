package pairing

import (
	"maps"
	"slices"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/pairing/internal/input"
	"wallchart/pairing/option"
)

// Affected compares a division before and after a correction. It returns the latest
// round that was paired from a changed result, or 0. differs is true if the correction
// makes its method pair it differently, and not as it is posted. If the correction
// overturns a knock-out match, the round is the first of the next level, however old.
func Affected(before, after *model.Division) (round int, differs bool) {
	if after.DropsIn() {
		return 0, false
	}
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
		if first, last := RoundsRead(after, n); first <= last && slices.Contains(changed[first:last+1], true) {
			now, err := replay(after, n, nil)
			posted := after.Rounds[n-1 : min(len(after.Rounds), n-1+len(now.Rounds))]
			if err != nil || slices.EqualFunc(posted, now.Rounds, samePairings) {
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
		was, now := standing.BracketOf(before, last.Levels[:i], first-1)[i-1], standing.BracketOf(after, last.Levels[:i], first-1)[i-1]
		for k := range now {
			winner := now[k].Winner()
			isWinner := func(e model.Entrant) bool { return e.Player == winner }
			if winner != was[k].Winner() && !slices.ContainsFunc(last.Levels[i].Places[:len(now)], isWinner) {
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
	games := d.Counted(n).Games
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

// RoundsRead returns the rounds from whose results a paired round was made, or first above last for none.
func RoundsRead(d *model.Division, round int) (first, last int) {
	if round < 2 || round > len(d.Rounds) {
		return 1, 0
	}
	m, values, err := readMethod(d.Round(round).Method.String())
	if err != nil {
		return 1, 0
	}
	if roundsRead := Info(m.Name).roundsRead; roundsRead != nil {
		return roundsRead(d, round, values)
	}
	return 1, input.StandingsRound(d, round, values)
}

func noRounds(*model.Division, int, option.Values) (first, last int) { return 1, 0 }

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
