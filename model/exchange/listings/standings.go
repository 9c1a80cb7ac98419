package listings

import (
	"cmp"
	"slices"
	"strconv"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/prize"
	"wallchart/model/rating"
	"wallchart/model/standing"
	"wallchart/model/words"
)

// Standings lists the official order as of a round, or with 0 as it stands now.
func Standings(divisions []*model.Division, round int) Listing {
	return Placings(divisions, func(d *model.Division) []standing.Placing { return standing.Placings(d, cmp.Or(round, len(d.Rounds))) })
}

// Placings is Standings for any placings of each division.
func Placings(divisions []*model.Division, of func(*model.Division) []standing.Placing) Listing {
	var rows [][]string
	for _, d := range divisions {
		for _, p := range of(d) {
			overall, points := "", ""
			if p.Group > 0 {
				overall = strconv.Itoa(p.Rank)
			}
			if d.Event().Settings.RankByPoints {
				points = strconv.Itoa(p.Points)
			}
			rows = append(rows, []string{
				d.Name, strconv.Itoa(p.Place), p.Player.Name,
				p.Wins.String(), p.Losses.String(), strconv.Itoa(p.Spread),
				words.UnlessZero(p.Group), overall, points,
			})
		}
	}
	return newListing(rows, textColumn("division"), numberColumn("rank"), textColumn("name"),
		numberColumn("wins"), numberColumn("losses"), numberColumn("spread"),
		optionalNumber("group"), optionalNumber("overall_rank"), optionalNumber("points"))
}

// Teams lists the league tables as of a round, or with 0 as they stand now.
// Match points are empty where teams do not play each other as teams.
func Teams(divisions []*model.Division, round int) Listing {
	var rows [][]string
	for _, d := range divisions {
		league := standing.LeagueOf(d, cmp.Or(round, len(d.Rounds)))
		for _, team := range league.Teams {
			points, average := "", ""
			switch league.Rule {
			case standing.ByMatches:
				points = team.MatchPoints.String()
			case standing.ByAverage:
				average = strconv.FormatFloat(team.AverageWins(), 'f', 2, 64)
			}
			rows = append(rows, []string{d.Name, strconv.Itoa(team.Rank), team.Name, points,
				team.Wins.String(), strconv.Itoa(team.Spread), average})
		}
	}
	return newListing(rows, textColumn("division"), numberColumn("rank"), textColumn("team"),
		numberColumn("match_points"), numberColumn("wins"), numberColumn("spread"), optionalNumber("average_wins"))
}

// Ratings lists the rating estimates as of a round, or with 0 as they stand now.
func Ratings(divisions []*model.Division, round int) Listing {
	var rows [][]string
	for _, d := range divisions {
		for _, e := range rating.Estimates(d, cmp.Or(round, len(d.Rounds))) {
			rows = append(rows, []string{d.Name, e.Player.Name,
				words.UnlessZero(e.Old), words.UnlessZero(e.New), words.UnlessZero(e.Performance)})
		}
	}
	return newListing(rows, textColumn("division"), textColumn("name"),
		numberColumn("rating"), numberColumn("new_rating"), numberColumn("performance"))
}

// Season lists a club's season table.
func Season(s *club.Season) Listing {
	rows := make([][]string, len(s.Lines))
	for i, l := range s.Lines {
		rows[i] = []string{
			strconv.Itoa(l.Rank), l.Person.Name, strconv.Itoa(l.Events), strconv.Itoa(l.Games),
			l.Wins.String(), strconv.Itoa(l.Spread), l.Points.String(),
			words.UnlessZero(l.Rating.Value), words.UnlessZero(l.Peak.Value),
			l.Losses.String(), l.Average.String(), words.UnlessZero(l.HighGame), strconv.Itoa(l.Bingos),
		}
	}
	return newListing(rows, numberColumn("rank"), textColumn("name"), numberColumn("events"), numberColumn("games"),
		numberColumn("wins"), numberColumn("spread"), numberColumn("points"), numberColumn("rating"), numberColumn("peak"),
		numberColumn("losses"), numberColumn("average"), numberColumn("high_game"), numberColumn("bingos"))
}

// Ladder lists a club's ladder from the top.
func Ladder(ladder []club.Rung) Listing {
	rows := make([][]string, len(ladder))
	for i, rung := range ladder {
		rows[i] = []string{strconv.Itoa(i + 1), rung.Person.Name}
	}
	return newListing(rows, numberColumn("rung"), textColumn("name"))
}

// Prizes lists the winners so far of those divisions' prizes, and of the ones open to all. A prize that nobody
// has won has a row with no name.
func Prizes(t *model.Tournament, divisions []*model.Division) Listing {
	var rows [][]string
	for _, a := range prize.Awards(t) {
		division, winners := "", a.Winners
		if d := t.Division(a.Prize.Division); d != nil && !slices.Contains(divisions, d) || a.Pooled {
			continue
		} else if d != nil {
			division = d.Name
		}
		if len(winners) == 0 {
			winners = []prize.Winner{{Amount: a.Prize.Amount}}
		}
		for _, w := range winners {
			rows = append(rows, []string{division, a.Name, w.Name, w.Amount.String()})
		}
	}
	return newListing(rows, textColumn("division"), textColumn("prize"), textColumn("name"), numberColumn("amount"))
}
