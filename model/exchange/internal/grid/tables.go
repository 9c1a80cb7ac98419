package grid

import (
	"cmp"
	"slices"

	"wallchart/model"
	"wallchart/model/exchange/internal/text"
)

// FreeSharedTables takes the table from each game that an earlier one has too,
// and returns the tables in use.
func FreeSharedTables(games []model.Game) map[int]bool {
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
	taken := FreeSharedTables(games)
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

// NoteSharedTables warns where open games of two divisions have one table
// number. The numbers are kept, since the hall is already using them.
func NoteSharedTables(t *model.Tournament, n *text.Notes) {
	user := map[int]*model.Division{}
	for _, d := range t.Divisions {
		r := d.Round(d.CurrentRound())
		for i := 0; r != nil && i < len(r.Games); i++ {
			g := &r.Games[i]
			if other := user[g.Table]; g.Outcome == model.Pending && other != nil {
				n.Add(0, "divisions %s and %s both have a game open at table %d, so enter the rounds already paired by name; new rounds get separate tables", other.Name, d.Name, g.Table)
				return
			} else if g.Outcome == model.Pending {
				user[g.Table] = d
			}
		}
	}
}
