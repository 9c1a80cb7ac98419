package prize

import (
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/rating"
	"wallchart/model/standing"
	"wallchart/model/words"
)

// sortKey orders contenders. Higher is better, and the second number breaks ties in the first.
type sortKey [2]int

// contender is a player or team that can win a prize. Those with equal keys are level.
type contender struct {
	Winner
	sortKey sortKey
}

func playerContender(d *model.Division, p *model.Player, m sortKey, detail string) contender {
	w := Winner{Name: p.Name, PlaysFor: d.Event().PlaysFor(p), Player: p.ID, Division: d.ID, Detail: detail}
	return contender{w, m}
}

// rankRecord returns a record's sort key, and the record in words.
func rankRecord(s *model.Settings, r model.Record) (sortKey, string) {
	return sortKey{int(r.Wins), s.TieBreak(r)}, fmt.Sprintf("%s–%s, %s", r.Wins, r.Losses, tieBreakWords(s, r))
}

func tieBreakWords(s *model.Settings, r model.Record) string {
	if s.RankByPoints {
		return fmt.Sprintf("%d points", r.Points)
	}
	return words.Signed(r.Spread)
}

// byPlace ranks the players, or those of the prize's class or group. Within one division they rank by
// official place. Across several, whose places cannot be compared, they rank by record.
func byPlace(divisions []*model.Division, prize model.Prize) []contender {
	var contenders []contender
	class := model.NameKey(prize.Class)
	for _, d := range divisions {
		for _, placing := range standing.Placings(d, d.LatestResults()) {
			record, eligible := placing.Record, true
			switch prize.Kind {
			case model.ClassPrize:
				eligible = class != "" && model.NameKey(placing.Player.Class) == class
			case model.GroupPrize:
				record, eligible = placing.Segment.Record, placing.Group == max(1, prize.Group)
			}
			if !eligible {
				continue
			}
			m, detail := rankRecord(&d.Event().Settings, record)
			if len(divisions) == 1 {
				m = sortKey{-placing.Place}
				if placing.Group > 0 {
					_, segment := rankRecord(&d.Event().Settings, placing.Segment.Record)
					detail = fmt.Sprintf("%s in group %d", segment, placing.Group)
				}
			}
			contenders = append(contenders, playerContender(d, placing.Player, m, detail))
		}
	}
	return contenders
}

// byTeam ranks each team on its players in all the divisions.
func byTeam(divisions []*model.Division, _ model.Prize) []contender {
	if len(divisions) == 0 {
		return nil
	}
	t := divisions[0].Event()
	league := standing.CombinedLeague(t, divisions, model.MaxRounds)
	var teams []contender
	for _, team := range league.Teams {
		c := contender{Winner{Name: team.Name}, sortKey{-team.Rank}}
		_, c.Detail = rankRecord(&t.Settings, team.Record)
		switch league.Rule {
		case standing.ByAverage:
			c.Detail = fmt.Sprintf("%.2f wins and %s a player",
				team.AverageWins(), tieBreakWords(&t.Settings, team.AverageTieBreaks()))
		case standing.ByMatches:
			c.Detail = fmt.Sprintf("match points %s; games %s", team.MatchPoints, c.Detail)
		case standing.ByTotal, standing.ByBest:
		}
		for _, d := range divisions { // a team has a division only if all its players are in it
			if !slices.ContainsFunc(team.Members, func(s standing.Standing) bool { return d.Player(s.Player.ID) == nil }) {
				c.Division = d.ID
			}
		}
		teams = append(teams, c)
	}
	return teams
}

// playerGame is a played game from the side of one of its players.
type playerGame struct {
	own, other             model.Seat
	ownRating, otherRating int
	opponent               string
	round                  int
	// value is its measure for the prize.
	value int
}

// measure says how good the game is for a kind of prize, or that it does not qualify.
func (s *playerGame) measure(kind model.PrizeKind) (value int, ok bool) {
	switch kind {
	case model.HighLossPrize:
		return s.own.Score, s.own.Score < s.other.Score
	case model.HighWordPrize:
		return s.own.WordScore, s.own.WordScore > 0
	case model.UpsetPrize:
		gap := s.otherRating - s.ownRating
		return gap, s.own.Score > s.other.Score && s.ownRating > 0 && gap > 0
	}
	return s.own.Score, true
}

func (s *playerGame) describe(kind model.PrizeKind) string {
	switch kind {
	case model.HighWordPrize:
		return strings.TrimPrefix(fmt.Sprintf("%s, %d", s.own.Word, s.own.WordScore), ", ")
	case model.UpsetPrize:
		return fmt.Sprintf("beat %s, rated %d higher, in round %d", s.opponent, s.value, s.round)
	}
	return fmt.Sprintf("%d–%d against %s in round %d", s.own.Score, s.other.Score, s.opponent, s.round)
}

// byBestGame enters each player once, with their best game.
func byBestGame(divisions []*model.Division, prize model.Prize) []contender {
	var contenders []contender
	for _, d := range divisions {
		best := bestGames(d, prize.Kind)
		for _, p := range d.Seeded() {
			if s, ok := best[p.ID]; ok {
				contenders = append(contenders, playerContender(d, p, sortKey{s.value}, s.describe(prize.Kind)))
			}
		}
	}
	return contenders
}

// bestGames returns each player's best game, the earliest if several are equal.
func bestGames(d *model.Division, kind model.PrizeKind) map[model.PlayerID]playerGame {
	players := d.PlayersByID()
	best := map[model.PlayerID]playerGame{}
	for i, r := range d.Rounds {
		for _, g := range r.Games {
			if g.Outcome != model.Played {
				continue
			}
			for seat, own := range g.Seats {
				other := g.Seats[1-seat]
				s := playerGame{
					own: own, other: other, opponent: players[other.Player].Name, round: i + 1,
					ownRating: d.SeedRating(players[own.Player]), otherRating: d.SeedRating(players[other.Player]),
				}
				value, ok := s.measure(kind)
				if most, seen := best[own.Player]; ok && (!seen || value > most.value) {
					s.value = value
					best[own.Player] = s
				}
			}
		}
	}
	return best
}

// byPerformance ranks rated players on performance minus rating. It leaves out those who played under half
// the rounds, who could otherwise win on one good game.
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
			contenders = append(contenders, playerContender(d, e.Player, sortKey{gain}, detail))
		}
	}
	return contenders
}
