package grid

import (
	"cmp"
	"slices"

	"wallchart/model"
)

// ByNumber returns a division's players in the order of their numbers.
func ByNumber(d *model.Division) []*model.Player {
	players := make([]*model.Player, len(d.Players))
	for i := range d.Players {
		players[i] = &d.Players[i]
	}
	slices.SortStableFunc(players, func(a, b *model.Player) int { return cmp.Compare(a.Number, b.Number) })
	return players
}

// RowNumbers numbers players from 1, in the order given.
func RowNumbers(players []*model.Player) map[model.PlayerID]int {
	numbers := make(map[model.PlayerID]int, len(players))
	for i, p := range players {
		numbers[p.ID] = i + 1
	}
	return numbers
}
