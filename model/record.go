package model

import (
	"cmp"
	"strconv"

	"wallchart/model/words"
)

// Halves counts wins or losses in halves, so that a tie is a whole number.
type Halves int

// String returns the count in games, such as "3" or "3.5".
func (h Halves) String() string { return strconv.FormatFloat(float64(h)/2, 'f', -1, 64) }

// Record is a player's or a team's totals.
type Record struct {
	Wins, Losses Halves
	Spread       int
	// Points is the sum of scores. A round not played adds its margin.
	Points int
}

// Compare orders two records, the better first.
func (s *Settings) Compare(a, b Record) int {
	return cmp.Or(cmp.Compare(b.Wins, a.Wins), cmp.Compare(s.TieBreak(b), s.TieBreak(a)))
}

// TieBreak returns what ranks a record among those on equal wins.
func (s *Settings) TieBreak(r Record) int {
	if s.RankByPoints {
		return r.Points
	}
	return r.Spread
}

// TieBreakCell returns TieBreak as a table shows it, and its column's title.
func (s *Settings) TieBreakCell(r Record) (title, text string) {
	if s.RankByPoints {
		return "Points", words.Number(r.Points)
	}
	return "Spread", words.Signed(r.Spread)
}

func (r *Record) add(other Record) {
	r.Wins += other.Wins
	r.Losses += other.Losses
	r.Spread += other.Spread
	r.Points += other.Points
}

// gain returns what a seat's finished game adds to a record under a spread cap.
func (g *Game) gain(seat, spreadCap int) Record {
	award, margin := g.Result(seat)
	if spreadCap > 0 {
		margin = max(-spreadCap, min(spreadCap, margin))
	}
	gain := Record{Spread: margin, Points: margin}
	if g.Outcome == Played {
		gain.Points = g.Seats[seat].Score
	}
	switch award {
	case Win:
		gain.Wins = 2
	case Loss:
		gain.Losses = 2
	case Tie:
		gain.Wins, gain.Losses = 1, 1
	case Neutral:
	}
	return gain
}

func (a Adjustment) gain() Record { return Record{Spread: a.Spread, Points: a.Spread} }

// adjustmentRound is the round an adjustment counts in, even if its own was removed.
func (d *Division) adjustmentRound(a Adjustment) int { return min(max(a.Round, 1), len(d.Rounds)) }

// records totals rounds first to last for each player.
func (d *Division) records(first, last int) map[PlayerID]*Record {
	totals := make([]Record, len(d.Players))
	records := make(map[PlayerID]*Record, len(d.Players))
	for i := range d.Players {
		records[d.Players[i].ID] = &totals[i]
	}
	begun := d.begun()
	for n := first; n <= min(last, len(d.Rounds)); n++ {
		spreadCap := d.event.Settings.SpreadCap(n)
		for i := range d.Rounds[n-1].Games {
			g := &d.Rounds[n-1].Games[i]
			if g.Outcome == Pending || !begun[n-1] {
				continue
			}
			records[g.Seats[0].Player].add(g.gain(0, spreadCap))
			if g.Paired() {
				records[g.Seats[1].Player].add(g.gain(1, spreadCap))
			}
		}
	}
	for _, a := range d.Adjustments {
		if n := d.adjustmentRound(a); n <= last && (n >= first || first == 1) {
			records[a.Player].add(a.gain())
		}
	}
	return records
}
