package exchange

import (
	"cmp"
	"slices"

	"wallchart/model"
)

// freeSharedTables takes the table from each game that an earlier one has too,
// and returns the tables in use.
func freeSharedTables(games []model.Game) map[int]bool {
	taken := map[int]bool{}
	for i := range games {
		if taken[games[i].Table] {
			games[i].Table = 0
		}
		taken[games[i].Table] = true
	}
	return taken
}

// numberTables gives a free table to each game that lacks one, and sorts by
// table. Unlike Division.Arrange it invents no starter for an open game.
func numberTables(games []model.Game, next int) {
	taken := freeSharedTables(games)
	for i := range games {
		for games[i].Table == 0 {
			if !taken[next] {
				games[i].Table = next
			}
			next++
		}
	}
	slices.SortFunc(games, func(a, b model.Game) int { return cmp.Compare(a.Table, b.Table) })
}
