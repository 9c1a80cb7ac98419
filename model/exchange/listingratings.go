package exchange

import (
	"cmp"

	"wallchart/model"
	"wallchart/model/rating"
)

// Ratings lists the rating estimates as of a round, or with 0 as they stand now.
func Ratings(divisions []*model.Division, round int) Listing {
	var rows [][]string
	for _, d := range divisions {
		for _, e := range rating.Estimates(d, cmp.Or(round, len(d.Rounds))) {
			rows = append(rows, []string{d.Name, e.Player.Name, unlessZero(e.Old), unlessZero(e.New), unlessZero(e.Performance)})
		}
	}
	return newListing(rows, textColumn("division"), textColumn("name"), numberColumn("rating"), numberColumn("new_rating"), numberColumn("performance"))
}
