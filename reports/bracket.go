package reports

import (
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
	if final := bracket[len(bracket)-1][0]; final.Decided && final.Players[0] != 0 {
		return words.Dotted(size, "won by "+players[final.Players[0]].Name)
	}
	return words.Dotted(size, strings.ToLower(LevelTitle(bracket.InPlay()[0])))
}

// LevelTitle names all the matches of a level of a knock-out, such as "Semi-finals".
func LevelTitle(b model.Bout) string {
	return b.Title() + words.When(b.Field == 4 || b.Field == 8, "s")
}

// LevelHeading is LevelTitle with the length of a match of several games.
func LevelHeading(b model.Bout) string {
	return words.Dotted(LevelTitle(b), words.When(b.BestOf > 1, "best of "+words.Number(b.BestOf)))
}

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
			games = append(games, "forfeit")
		case b.BestOf > 1:
			games = append(games, ScoreLine(g, top))
		}
	}
	switch winner, loser := b.Records[0], b.Records[1]; {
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
