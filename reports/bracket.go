package reports

import (
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/model/words"
)

// BracketSubtitle gives the size of a knock-out, and its winner or the level in play.
func BracketSubtitle(bracket standing.Bracket, players map[model.PlayerID]*model.Player) string {
	if bracket == nil {
		return ""
	}
	size := words.Count(len(bracket.Order()), "player")
	if final := bracket[len(bracket)-1][0]; final.Winner() != 0 {
		return words.Dotted(size, "won by "+players[final.Players[0]].Name)
	}
	return words.Dotted(size, strings.ToLower(LevelTitle(bracket.InPlay()[0])))
}

// LevelTitle names all the matches of a level of a knock-out, such as "Semi-finals".
func LevelTitle(b model.Bout) string {
	return b.Title() + words.When(b.Field == 4 || b.Field == 8, "s")
}

// LevelHeading is LevelTitle with the length of a match of several games.
func LevelHeading(b model.Bout) string { return words.Dotted(LevelTitle(b), bestOf(b)) }

func bestOf(b model.Bout) string { return words.When(b.BestOf > 1, "best of "+words.Number(b.BestOf)) }

// BoutScore returns the games that a side has won or, in a match of one game, its score.
func BoutScore(b model.Bout, side int) string {
	switch {
	case len(b.Games) == 0 || len(b.Games) == 1 && b.Games[0].Outcome == model.Pending:
		return ""
	case b.BestOf == 1 && b.Games[0].Outcome == model.Played:
		return words.Number(b.Games[0].Seats[b.Games[0].SeatOf(b.Sides[side].Player)].Score)
	}
	return b.RecordOf(side).Wins.String()
}

// BoutNote gives a match's scores, top side first, then the table in play or what settled a level match.
func BoutNote(b model.Bout) string {
	var games []string
	var after string
	for _, g := range b.Games {
		switch top := g.SeatOf(b.Sides[0].Player); {
		case g.Outcome == model.Pending:
			after = "table " + words.Number(g.Table)
		case g.Outcome != model.Played:
			games = append(games, g.Label())
		case b.BestOf > 1:
			games = append(games, ScoreLine(g, top))
		}
	}
	switch winner, loser := b.Records[0], b.Records[1]; {
	case b.Contested() && b.Out[0]:
		after = "both are out"
	case slices.ContainsFunc(b.Games, func(g *model.Game) bool { return g.Ruling.Kind == model.Disqualified }):
		after = "after a disqualification"
	case b.Contested() && b.Out[1]:
		after = "walkover"
	case !b.Decided || !b.Contested() || winner.Wins > loser.Wins:
	case winner.Wins < loser.Wins || winner.Spread < loser.Spread:
		after = "corrected later"
	case winner.Spread > loser.Spread:
		after = "on spread"
	default:
		after = "on seeding"
	}
	return words.Dotted(strings.Join(games, ", "), after)
}

// matchLine says how a match stands, such as "Ann leads Ben 2–1".
func matchLine(d *model.Division, m model.Match) string {
	first, second, a, b := d.NameOf(m.Players[0]), d.NameOf(m.Players[1]), m.Records[0], m.Records[1]
	score := a.Wins.String() + "–" + b.Wins.String()
	switch {
	case m.Out[0]:
		return fmt.Sprintf("neither %s nor %s could finish it, at %s", first, second, score)
	case m.Out[1]:
		return fmt.Sprintf("%s wins, as %s is out", first, second)
	case m.Decided && a.Wins > b.Wins:
		return fmt.Sprintf("%s beat %s %s", first, second, score)
	case m.Decided && a.Spread > b.Spread:
		return fmt.Sprintf("%s beat %s on spread, after %s", first, second, score)
	case m.Decided:
		return fmt.Sprintf("%s beat %s on the earlier standings, after %s", first, second, score)
	case a.Wins == b.Wins:
		return fmt.Sprintf("%s and %s are level at %s", first, second, score)
	}
	return fmt.Sprintf("%s leads %s %s", first, second, score)
}

// MatchScore is how a match stands, with the scores of its games, the leader's first.
type MatchScore struct {
	Title, Line string
	Games       []string
}

// Matches returns those of a round of a final or a knock-out, as they stand with its results.
func Matches(d *model.Division, round int) (scores []MatchScore) {
	for _, b := range boutsIn(d, round, round) {
		if !b.Contested() {
			continue
		}
		s := MatchScore{Title: words.Dotted(b.Title(), bestOf(b)), Line: matchLine(d, b.Match)}
		for _, g := range b.Games {
			if g.Outcome != model.Pending {
				s.Games = append(s.Games, scoreOrOutcome(g, g.SeatOf(b.Players[0]), ""))
			}
		}
		scores = append(scores, s)
	}
	return scores
}

// boutsIn returns the matches of a round as they stood after another. A final is a bracket of one.
func boutsIn(d *model.Division, round, after int) []model.Bout {
	r := d.Round(round)
	if r == nil {
		return nil
	} else if l := r.LevelInPlay(); l != nil {
		return d.Bouts(*l, after)
	} else if f := r.Block.Finalists; f[0] != 0 {
		sides := [2]model.Entrant{{Player: f[0], Seed: 1}, {Player: f[1], Seed: 2}}
		return []model.Bout{{Match: d.Final(r.Block, after), Sides: sides, First: r.Block.First, BestOf: r.Block.Length, Field: 2}}
	}
	return nil
}
