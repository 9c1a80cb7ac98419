package public

import (
	"bytes"
	"io"

	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/tsh"
	"wallchart/model/standing"
)

// WriteFeed writes the event as tsh's tourney.js, and notes what that cannot hold.
func (v *View) WriteFeed(w io.Writer, n *flaw.Notes) error {
	divisions := make([]tsh.FeedDivision, len(v.Divisions))
	for i, d := range v.Divisions {
		divisions[i] = tsh.FeedDivision{Division: d.division, Length: d.division.TotalRounds(), Ratings: d.ratings(), Ranks: d.ranks()}
		if d.over {
			divisions[i].Length = d.Rounds // a final may have ended early
		}
	}
	return tsh.WriteFeed(w, v.event, divisions, n)
}

// Feed returns what WriteFeed writes.
func (v *View) Feed() []byte {
	var out bytes.Buffer
	_ = v.WriteFeed(&out, &flaw.Notes{}) // it holds only numbers and text
	return out.Bytes()
}

// ratings gives each player's before round 1 and after each round. They are 0 where ratings are not public.
func (d *Division) ratings() map[PlayerID][]int {
	ratings := map[PlayerID][]int{}
	for id, p := range d.players() {
		if ratings[id] = make([]int, 1+d.Ranked); d.estimates != nil {
			ratings[id][0] = p.Rating
		}
	}
	for n := 1; n <= d.Ranked && d.estimates != nil; n++ {
		for _, e := range d.estimates(n) {
			ratings[e.Player.ID][n] = e.New
		}
	}
	return ratings
}

// ranks gives each player's seed and then their places, with 0 for any that may not be shown.
func (d *Division) ranks() map[PlayerID][]int {
	ranks, top := standing.PlacesByRound(d.division, d.Ranked), d.topPlaces()
	for i, p := range d.division.Seeded() {
		ranks[p.ID] = append([]int{i + 1}, ranks[p.ID]...)
		for n, place := range ranks[p.ID] {
			if top > 0 && (n == 0 || place > top) {
				ranks[p.ID][n] = 0
			}
		}
	}
	return ranks
}
