package reports

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/reports/internal/layout"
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

// timing is which round a sheet is about.
type timing int

const (
	inPlay     timing = iota // the round being played
	results                  // the results up to a round
	anyTime                  // none
	wholeEvent               // none, and one sheet serves all the divisions
)

type sheet struct {
	SheetInfo
	timing timing
	// pages plans a division's sheet, or says why it does not apply.
	pages func(p *printer, d *model.Division, round int) ([]layout.Page, error)
	// blank is nil for a sheet with no blank form.
	blank func(p *printer, d *model.Division) []layout.Page
}

var sheets = []sheet{
	{SheetInfo{PairingsSheet, "Pairings", "Who plays whom at each table, and who starts."}, inPlay, (*printer).pairings, nil},
	{SheetInfo{AlphabeticalSheet, "Pairings by name", "Find your name, read your table."}, inPlay, (*printer).alphabetical, nil},
	{SheetInfo{StandingsSheet, "Standings", "Rank, wins and spread, with each player's last game."}, results, (*printer).standings, nil},
	{SheetInfo{WallChartSheet, "Wall chart", "Every game: a row a player and a column a round."}, results, (*printer).wallChart, (*printer).blankWallChart},
	{SheetInfo{SlipsSheet, "Result slips", "One a table, to cut out, fill in and sign."}, inPlay, (*printer).slips, (*printer).blankSlips},
	{SheetInfo{ScoreCardsSheet, "Score cards", "One a player, blank or filled in to date."}, results, (*printer).scoreCards, (*printer).blankScoreCards},
	{SheetInfo{RosterSheet, "Roster", "The players by name, with a box for check-in."}, anyTime, (*printer).roster, nil},
	{SheetInfo{ScheduleSheet, "Schedule", "Every round of a round robin."}, results, (*printer).schedule, nil},
	{SheetInfo{CrossTableSheet, "Cross-table", "Everyone against everyone in a round robin."}, results, (*printer).crossTable, nil},
	{SheetInfo{TeamsSheet, "Team standings", "Each team's totals, and its players."}, results, (*printer).teams, nil},
	{SheetInfo{PrizesSheet, "Prizes", "The winners, to read out at the ceremony."}, wholeEvent, nil, nil},
	{SheetInfo{RatingsSheet, "Ratings", "Estimated new ratings and performances."}, results, (*printer).ratings, nil},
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

func findSheets(names []model.SheetName) ([]sheet, error) {
	if len(names) == 0 {
		return nil, errors.New("no sheet is chosen to print")
	}
	chosen := make([]sheet, len(names))
	for i, name := range names {
		at := slices.IndexFunc(sheets, func(s sheet) bool { return s.Name == name })
		if at < 0 {
			var known []string
			for _, s := range sheets {
				known = append(known, string(s.Name))
			}
			return nil, fmt.Errorf("there is no sheet named “%s”: choose from %s", name, strings.Join(known, ", "))
		}
		chosen[i] = sheets[at]
	}
	return chosen, nil
}
