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

// TieBreak returns the spread, or the total points if the event ranks on those.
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

// Add adds the totals of other to r.
func (r *Record) Add(other Record) {
	r.Wins += other.Wins
	r.Losses += other.Losses
	r.Spread += other.Spread
	r.Points += other.Points
}

// Gain returns what a finished game adds to the record of the player in a seat. A spreadCap of 0 is no cap.
func (g *Game) Gain(seat, spreadCap int) Record {
	award, margin := g.Result(seat)
	if spreadCap > 0 {
		margin = max(-spreadCap, min(spreadCap, margin))
	}
	gain := Record{Spread: margin, Points: margin}
	if g.Outcome == Played {
		gain.Points = g.Seats[seat].Score + g.HandicapOf(seat)
	} else if g.Ruling.Kind == Disqualified && g.Ruling.Played && award == Win {
		gain.Points = g.Ruling.Scores[seat]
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
