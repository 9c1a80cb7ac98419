package prize

import (
	"fmt"
	"strings"

	"wallchart/model"
	"wallchart/model/rating"
	"wallchart/model/words"
)

// side is a played game as one of its players saw it.
type side struct {
	own, other             model.Seat
	ownRating, otherRating int
	opponent               string
	round                  int
}

// feat measures one side of a game. ok is false if the game does not qualify.
type feat struct {
	measure  func(s *side) (value int, ok bool)
	describe func(s *side) string
}

var (
	highGame = feat{
		measure:  func(s *side) (int, bool) { return s.own.Score, true },
		describe: describeScore,
	}
	highLoss = feat{
		measure:  func(s *side) (int, bool) { return s.own.Score, s.own.Score < s.other.Score },
		describe: describeScore,
	}
	highWord = feat{
		measure: func(s *side) (int, bool) { return s.own.WordScore, s.own.WordScore > 0 },
		describe: func(s *side) string {
			return strings.TrimPrefix(fmt.Sprintf("%s, %d", s.own.Word, s.own.WordScore), ", ")
		},
	}
	upset = feat{
		measure: func(s *side) (int, bool) {
			gap := s.otherRating - s.ownRating
			return gap, s.own.Score > s.other.Score && s.ownRating > 0 && gap > 0
		},
		describe: func(s *side) string {
			return fmt.Sprintf("beat %s, rated %d higher, in round %d", s.opponent, s.otherRating-s.ownRating, s.round)
		},
	}
)

func describeScore(s *side) string {
	return fmt.Sprintf("%d–%d against %s in round %d", s.own.Score, s.other.Score, s.opponent, s.round)
}

// bestGame enters each player once, with their best game.
func bestGame(f feat) func([]*model.Division, model.Prize) []contender {
	return func(divisions []*model.Division, _ model.Prize) []contender {
		var contenders []contender
		for _, d := range divisions {
			best := f.bestSides(d)
			for _, p := range d.Seeded() {
				if s, ok := best[p.ID]; ok {
					value, _ := f.measure(&s)
					contenders = append(contenders, playerContender(d, p, merit{value}, f.describe(&s)))
				}
			}
		}
		return contenders
	}
}

func (f feat) bestSides(d *model.Division) map[model.PlayerID]side {
	players := d.PlayersByID()
	best := map[model.PlayerID]side{}
	values := map[model.PlayerID]int{}
	var s side
	for i, r := range d.Rounds {
		for _, g := range r.Games {
			if g.Outcome != model.Played {
				continue
			}
			for seat, own := range g.Seats {
				other := g.Seats[1-seat]
				s = side{
					own: own, other: other, opponent: players[other.Player].Name, round: i + 1,
					ownRating: d.SeedRating(players[own.Player]), otherRating: d.SeedRating(players[other.Player]),
				}
				value, ok := f.measure(&s)
				if most, seen := values[own.Player]; ok && (!seen || value > most) {
					best[own.Player], values[own.Player] = s, value
				}
			}
		}
	}
	return best
}

// byPerformance leaves out those who played under half the rounds, for whom one
// win would be enough.
func byPerformance(divisions []*model.Division, _ model.Prize) []contender {
	var contenders []contender
	for _, d := range divisions {
		rounds := d.LatestResults()
		for _, e := range rating.Estimates(d, rounds) {
			if e.Old == 0 || e.Games == 0 || 2*e.Games < rounds {
				continue
			}
			gain := e.Performance - e.Old
			detail := fmt.Sprintf("played at %d, %s on a rating of %d", e.Performance, words.Signed(gain), e.Old)
			contenders = append(contenders, playerContender(d, e.Player, merit{gain}, detail))
		}
	}
	return contenders
}
