package exchange

import (
	"wallchart/model"
	"wallchart/model/exchange/internal/grid"
)

// Codes lists each player's code for the hall's pages, by division and number.
func Codes[Code ~string](divisions []*model.Division, codes map[model.PlayerID]Code) Listing {
	var rows [][]string
	for _, d := range divisions {
		for _, p := range grid.ByNumber(d) {
			rows = append(rows, []string{d.Name, p.Name, string(codes[p.ID])})
		}
	}
	return newListing(rows, textColumn("division"), textColumn("name"), textColumn("code"))
}

// Settings lists rows of a key and its value.
func Settings(rows [][]string) Listing { return newListing(rows, textColumn("key"), textColumn("value")) }
