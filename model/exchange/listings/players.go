package listings

import (
	"slices"
	"strconv"

	"wallchart/model"
	"wallchart/model/exchange/internal/grid"
	"wallchart/model/rating"
	"wallchart/model/words"
)

// Players lists everyone by division and number. It reads back as a roster.
func Players(divisions []*model.Division) Listing {
	var rows [][]string
	for _, d := range divisions {
		for _, p := range grid.ByNumber(d) {
			if !p.Visitor {
				rows = append(rows, playerCells(d, p))
			}
		}
	}
	return newListing(rows, playerColumns()...)
}

// Carried lists the players as they go on to another event, at their new ratings, and returns them in the same order.
func Carried(divisions []*model.Division) (Listing, []model.Player) {
	var rows [][]string
	var players []model.Player
	for _, d := range divisions {
		for _, p := range rating.Carried(d) {
			players, rows = append(players, p), append(rows, playerCells(d, &p))
		}
	}
	return newListing(rows, playerColumns()...), players
}

func playerColumns() []column {
	return slices.Concat([]column{
		textColumn("division"), numberColumn("number"), textColumn("name"), numberColumn("rating"),
		textColumn("team"), optionalText("club"), optionalText("country"), optionalText("class"),
		optionalNumber("wespa_rating"), optionalText("id"),
	}, careerColumns(""), careerColumns("wespa_"))
}

func playerCells(d *model.Division, p *model.Player) []string {
	return slices.Concat([]string{
		d.Name, strconv.Itoa(p.Number), p.Name, words.UnlessZero(p.Rating), p.Team,
		p.Club, p.Country, p.Class, words.UnlessZero(p.WESPARating), p.Membership,
	}, careerCells(p.Career), careerCells(p.WESPACareer))
}

// careerColumns returns the columns that careerCells fills.
func careerColumns(prefix string) []column {
	return []column{optionalNumber(prefix + "games"), optionalNumber(prefix + "deviation"), optionalText(prefix + "last_played")}
}

func careerCells(c model.Career) []string {
	cells := []string{"", "", string(c.LastPlayed)}
	if c.GamesKnown {
		cells[0] = strconv.Itoa(c.Games)
	}
	if c.Deviation != 0 {
		cells[1] = strconv.FormatFloat(c.Deviation, 'f', -1, 64)
	}
	return cells
}

// Codes lists each player's code for the hall's pages, by division and number.
func Codes[Code ~string](divisions []*model.Division, codes map[model.PlayerID]Code) Listing {
	var rows [][]string
	for _, d := range divisions {
		for _, p := range grid.ByNumber(d) {
			rows = append(rows, []string{d.Name, p.Name, string(codes[p.ID])})
		}
	}
	return OfText(rows, "division", "name", "code")
}
