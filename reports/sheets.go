package reports

import (
	"slices"

	"wallchart/model"
)

// The sheets.
const (
	PairingsSheet     model.SheetName = "pairings"
	AlphabeticalSheet model.SheetName = "alphabetical"
	StandingsSheet    model.SheetName = "standings"
	WallChartSheet    model.SheetName = "wallchart"
	SlipsSheet        model.SheetName = "slips"
	ScoreCardsSheet   model.SheetName = "scorecards"
	RosterSheet       model.SheetName = "roster"
	ScheduleSheet     model.SheetName = "schedule"
	CrossTableSheet   model.SheetName = "crosstable"
	TeamsSheet        model.SheetName = "teams"
	PrizesSheet       model.SheetName = "prizes"
	RatingsSheet      model.SheetName = "ratings"
)

// SheetInfo describes a sheet to the director.
type SheetInfo struct {
	Name           model.SheetName
	Title, Summary string
}

type sheet struct {
	SheetInfo
}

var sheets = []sheet{
	{SheetInfo{PairingsSheet, "Pairings", "Who plays whom at each table, and who starts."}},
	{SheetInfo{AlphabeticalSheet, "Pairings by name", "Find your name, read your table."}},
	{SheetInfo{StandingsSheet, "Standings", "Rank, wins and spread, with each player's last game."}},
	{SheetInfo{WallChartSheet, "Wall chart", "Every game: a row a player and a column a round."}},
	{SheetInfo{SlipsSheet, "Result slips", "One a table, to cut out, fill in and sign."}},
	{SheetInfo{ScoreCardsSheet, "Score cards", "One a player, blank or filled in to date."}},
	{SheetInfo{RosterSheet, "Roster", "The players by name, with a box for check-in."}},
	{SheetInfo{ScheduleSheet, "Schedule", "Every round of a round robin."}},
	{SheetInfo{CrossTableSheet, "Cross-table", "Everyone against everyone in a round robin."}},
	{SheetInfo{TeamsSheet, "Team standings", "Each team's totals, and its players."}},
	{SheetInfo{PrizesSheet, "Prizes", "The winners, to read out at the ceremony."}},
	{SheetInfo{RatingsSheet, "Ratings", "Estimated new ratings and performances."}},
}

// Sheets lists every sheet, in the order of a menu.
func Sheets() []SheetInfo {
	infos := make([]SheetInfo, len(sheets))
	for i, s := range sheets {
		infos[i] = s.SheetInfo
	}
	return infos
}

// RoundSheets returns the sheets that "Print round" prints.
func RoundSheets(t *model.Tournament) []model.SheetName {
	if len(t.Stationery.RoundSheets) > 0 {
		return slices.Clone(t.Stationery.RoundSheets)
	}
	return []model.SheetName{StandingsSheet, PairingsSheet, SlipsSheet}
}
