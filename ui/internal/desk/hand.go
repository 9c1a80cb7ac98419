package desk

import (
	"wallchart/model"
	"wallchart/ui/internal/director"
)

// Hand is the round of each division whose slips a desk is typing. It moves only when the typist says so, so
// a second slip for a table is a correction and never the next round's result.
type Hand map[model.DivisionID]int

// Resume returns the hand of a desk that last had these rounds. It is never behind that of a fresh desk.
func Resume(t *model.Tournament, last map[model.DivisionID]int) Hand {
	h := Hand{}
	for _, d := range t.Divisions {
		h[d.ID] = max(h.Round(d), min(last[d.ID], len(d.Rounds)))
	}
	return h
}

// Round returns the round in hand, or 0 if nothing is paired or there are no rounds. A desk starts with the latest round whose
// slips are coming in, so that a game still out from before is asked about and not assumed.
func (h Hand) Round(d *model.Division) int {
	if d.DropsIn() {
		return 0
	}
	n := min(h[d.ID], len(d.Rounds))
	if n <= 0 {
		n = d.CurrentRound()
		for n < len(d.Rounds) && d.Round(n+1).Count(model.Played) > 0 {
			n++
		}
		if director.PairedAhead(d, n) && d.Round(n).Count(model.Played) == 0 {
			n--
		}
	}
	h[d.ID] = n
	return n
}

// Next returns the round that GoOn would take, or 0 if there is none.
func (h Hand) Next(d *model.Division) int {
	if n := h.Round(d); n < len(d.Rounds) && !d.DropsIn() {
		return max(n+1, d.CurrentRound())
	}
	return 0
}

// Spent reports whether the round in hand is all in, and a later one is open.
func (h Hand) Spent(d *model.Division) bool {
	next := h.Next(d)
	return next > 0 && d.Round(h.Round(d)).Count(model.Pending) == 0 && d.Round(next).Count(model.Pending) > 0
}

// GoOn takes a division's next round. Any other division with the same next round goes on too, since a slip for a
// game that it still has out is then asked about, where one for its next round would land on that game.
func (h Hand) GoOn(d *model.Division) {
	next := h.Next(d)
	for _, other := range d.Event().Divisions {
		if next > 0 && h.Next(other) == next {
			h[other.ID] = next
		}
	}
}

// GoBack takes the round before.
func (h Hand) GoBack(d *model.Division) { h[d.ID] = max(1, h.Round(d)-1) }

// Paired takes a round that the typist has just paired, unless an earlier one is still being played.
func (h Hand) Paired(d *model.Division, round int) {
	if round == d.CurrentRound() {
		h[d.ID] = round
	}
}
