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

// byPlace ranks the players, or those of the prize's group. Within one division they rank by place: the official
// one for a prize open to everyone, and otherwise that of the main event. Across several, whose places cannot be
// compared, they rank by their record in the main event.
func byPlace(divisions []*model.Division, prize model.Prize) []contender {
	var contenders []contender
	for _, d := range divisions {
		var placings []standing.Placing
		if len(divisions) == 1 && prize.IsOpenPlace(prize.Division) {
			placings = standing.Placings(d, d.LatestResults())
		} else {
			placings = standing.MainPlacings(d)
		}
		for _, placing := range placings {
			record, eligible := placing.Record, placing.Status == model.InTheRunning && prize.Admits(d, placing.Player)
			switch prize.Kind {
			case model.ClassPrize:
				eligible = eligible && prize.Class != ""
			case model.GroupPrize:
				record, eligible = placing.Segment.Record, eligible && placing.Group == max(1, prize.Group)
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
		if team.Status() != model.InTheRunning {
			continue
		}
		c := contender{Winner{Name: team.Name}, sortKey{-team.Rank}}
		_, c.Detail = rankRecord(&t.Settings, team.Record)
		switch league.Rule {
		case standing.ByAverage:
			c.Detail = fmt.Sprintf("its players averaged %.2f wins and %s%s", team.AverageWins(),
				words.When(!t.Settings.RankByPoints, "a spread of "), tieBreakWords(&t.Settings, team.AverageTieBreaks()))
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

// measure says how good a game is for a kind of prize, or that it does not qualify.
func measure(kind model.PrizeKind, o standing.Outing, ownRating, otherRating int) (value int, ok bool) {
	switch kind {
	case model.HighLossPrize:
		return o.Own.Score, o.ResultStands && o.Margin() < 0
	case model.HighWordPrize:
		return o.Own.WordScore, o.Earns && o.Own.WordScore > 0
	case model.UpsetPrize:
		return otherRating - ownRating, o.ResultStands && o.Margin() > 0 && ownRating > 0 && otherRating > ownRating
	}
	return o.Own.Score, o.OwnStands
}

// bestGame is a player's best for a prize, with its measure.
type bestGame struct {
	standing.Outing
	value int
	// when is such as "round 3".
	when string
}

func (g bestGame) describe(kind model.PrizeKind, opponent string) string {
	switch {
	case kind == model.HighWordPrize:
		return strings.TrimPrefix(fmt.Sprintf("%s, %d", g.Own.Word, g.Own.WordScore), ", ")
	case kind == model.UpsetPrize:
		return fmt.Sprintf("beat %s, rated %d higher, in %s", opponent, g.value, g.when)
	case !g.ResultStands:
		return fmt.Sprintf("%d against %s in %s", g.Own.Score, opponent, g.when)
	}
	return fmt.Sprintf("%d–%d against %s in %s", g.Own.Score, g.Other.Score, opponent, g.when)
}

func (g bestGame) feat(kind model.PrizeKind) string {
	switch kind {
	case model.HighWordPrize:
		return g.describe(kind, "")
	case model.UpsetPrize:
		return fmt.Sprintf("beat a player rated %d higher, in %s", g.value, g.when)
	}
	return fmt.Sprintf("%d points in %s", g.Own.Score, g.when)
}

// byBestGame enters each player once, with their best game: the earliest if several are equal.
func byBestGame(divisions []*model.Division, prize model.Prize) []contender {
	var contenders []contender
	for _, d := range divisions {
		players, best := d.PlayersByID(), map[model.PlayerID]bestGame{}
		for _, o := range standing.Outings(d, len(d.Rounds)) {
			value, ok := measure(prize.Kind, o, d.SeedRating(players[o.Own.Player]), d.SeedRating(players[o.Other.Player]))
			if most, seen := best[o.Own.Player]; ok && (!seen || value > most.value) {
				best[o.Own.Player] = bestGame{o, value, d.When(o.Round, o.Game)}
			}
		}
		for _, p := range d.Seeded() {
			if g, ok := best[p.ID]; ok && prize.Admits(d, p) {
				c := playerContender(d, p, sortKey{g.value}, g.describe(prize.Kind, players[g.Other.Player].Name))
				c.Feat = g.feat(prize.Kind)
				contenders = append(contenders, c)
			}
		}
	}
	return contenders
}

// byPerformance ranks rated players on performance minus rating. It leaves out those who played under half
// the rounds, who could otherwise win on one good game.
func byPerformance(divisions []*model.Division, prize model.Prize) []contender {
	var contenders []contender
	for _, d := range divisions {
		d = d.MainEvent(model.ForEverything)
		rounds := d.LatestResults()
		for _, e := range rating.Estimates(d, rounds) {
			if e.Old == 0 || e.Games == 0 || 2*e.Games < rounds || !prize.Admits(d, e.Player) {
				continue
			}
			gain := e.Performance - e.Old
			detail := fmt.Sprintf("played at %d, %s on a rating of %d", e.Performance, words.Signed(gain), e.Old)
			contenders = append(contenders, playerContender(d, e.Player, sortKey{gain}, detail))
		}
	}
	return contenders
}
