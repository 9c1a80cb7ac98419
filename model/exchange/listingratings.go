package exchange

import (
	"cmp"
	"strconv"

	"wallchart/model"
	"wallchart/model/club"
	"wallchart/model/rating"
	"wallchart/model/words"
)

// Ratings lists the rating estimates as of a round, or with 0 as they stand now.
func Ratings(divisions []*model.Division, round int) Listing {
	var rows [][]string
	for _, d := range divisions {
		for _, e := range rating.Estimates(d, cmp.Or(round, len(d.Rounds))) {
			rows = append(rows, []string{d.Name, e.Player.Name, words.UnlessZero(e.Old), words.UnlessZero(e.New), words.UnlessZero(e.Performance)})
		}
	}
	return newListing(rows, textColumn("division"), textColumn("name"), numberColumn("rating"), numberColumn("new_rating"), numberColumn("performance"))
}

// Season lists a club's season table.
func Season(s *club.Season) Listing {
	rows := make([][]string, len(s.Lines))
	for i, l := range s.Lines {
		rows[i] = []string{
			strconv.Itoa(l.Rank), l.Person.Name, strconv.Itoa(l.Events), strconv.Itoa(l.Games), l.Wins.String(), strconv.Itoa(l.Spread),
			l.Points.String(), words.UnlessZero(l.Rating.Value), words.UnlessZero(l.Peak.Value),
		}
	}
	return newListing(rows, numberColumn("rank"), textColumn("name"), numberColumn("events"), numberColumn("games"), numberColumn("wins"),
		numberColumn("spread"), numberColumn("points"), numberColumn("rating"), numberColumn("peak"))
}
