package exchange

import (
	"cmp"
	"strconv"

	"wallchart/model"
)

// Teams lists the league tables as of a round, or with 0 as they stand now.
// Match points are empty where teams do not play each other as teams.
func Teams(divisions []*model.Division, round int) Listing {
	var rows [][]string
	for _, d := range divisions {
		league := d.League(cmp.Or(round, len(d.Rounds)))
		for _, team := range league.Teams {
			points, average := "", ""
			switch league.Rule {
			case model.ByMatches:
				points = team.MatchPoints.String()
			case model.ByAverage:
				average = strconv.FormatFloat(team.AverageWins(), 'f', 2, 64)
			}
			rows = append(rows, []string{d.Name, strconv.Itoa(team.Rank), team.Name, points, team.Wins.String(), strconv.Itoa(team.Spread), average})
		}
	}
	return newListing(rows, textColumn("division"), numberColumn("rank"), textColumn("team"),
		numberColumn("match_points"), numberColumn("wins"), numberColumn("spread"), optional(numberColumn("average_wins")))
}

// teamInTie returns the team of a player, who may be nil, if the round is one of ties.
func teamInTie(d *model.Division, round int, p *model.Player) string {
	if p == nil || len(d.Round(round).Ties) == 0 {
		return ""
	}
	return d.Event().TeamOf(p)
}
