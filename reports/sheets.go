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
	CertificatesSheet model.SheetName = "certificates"
	BadgesSheet       model.SheetName = "badges"
	TableNumbersSheet model.SheetName = "tables"
	SchoolsSheet      model.SheetName = "schools"
	StatisticsSheet   model.SheetName = "statistics"
	BracketSheet      model.SheetName = "bracket"
	PosterSheet       model.SheetName = "poster"
)

// SheetInfo describes a sheet to the director.
type SheetInfo struct {
	Name           model.SheetName
	Title, Summary string
}

// timing is which round a sheet is about.
type timing int

const (
	anyTime timing = iota // none
	inPlay                // the round being played
	results               // the results up to a round
)

type sheet struct {
	SheetInfo
	timing timing
	// pages plans a division's sheet, or says why it does not apply.
	pages func(p *printer, d *model.Division, round int) ([]layout.Page, error)
	// whole plans what serves all the divisions at once, ahead of any pages of theirs.
	whole func(p *printer, divisions []*model.Division) ([]layout.Page, error)
	// blank is nil for a sheet with no blank form.
	blank func(p *printer, d *model.Division) []layout.Page
	// suits is nil for a sheet that is worth offering in every event.
	suits func(t *model.Tournament) bool
}

var sheets = []sheet{
	{SheetInfo: SheetInfo{PairingsSheet, "Pairings", "Who plays whom at each table, and who starts."}, timing: inPlay, pages: (*printer).pairings},
	{SheetInfo: SheetInfo{AlphabeticalSheet, "Pairings by name", "Find your name, read your table."}, timing: inPlay, pages: (*printer).alphabetical},
	{SheetInfo: SheetInfo{StandingsSheet, "Standings", "Rank, wins and spread, with each player's last game."}, timing: results, pages: (*printer).standings},
	{SheetInfo: SheetInfo{WallChartSheet, "Wall chart", "Every game: a row a player and a column a round."}, timing: results, pages: (*printer).wallChart, blank: (*printer).blankWallChart},
	{SheetInfo: SheetInfo{SlipsSheet, "Result slips", "One a table, to cut out, fill in and sign."}, timing: inPlay, pages: (*printer).slips, blank: (*printer).blankSlips},
	{SheetInfo: SheetInfo{ScoreCardsSheet, "Score cards", "One a player, blank or filled in to date."}, timing: results, pages: (*printer).scoreCards, blank: (*printer).blankScoreCards},
	{SheetInfo: SheetInfo{RosterSheet, "Roster", "The players by name, with a box for check-in."}, timing: anyTime, pages: (*printer).roster},
	{SheetInfo: SheetInfo{ScheduleSheet, "Schedule", "Every round of a round robin."}, timing: results, pages: (*printer).schedule},
	{SheetInfo: SheetInfo{CrossTableSheet, "Cross-table", "Everyone against everyone in a round robin."}, timing: results, pages: (*printer).crossTable},
	{SheetInfo: SheetInfo{TeamsSheet, "Team standings", "The league table, then each team's players."}, timing: results, pages: (*printer).teams, whole: (*printer).overallTeams, suits: hasTeams},
	{SheetInfo: SheetInfo{BracketSheet, "Bracket", "The tree of a knock-out, with every score."}, timing: results, pages: (*printer).bracket, suits: hasKnockout},
	{SheetInfo: SheetInfo{PrizesSheet, "Prizes", "The winners, to read out at the ceremony."}, whole: (*printer).prizes},
	{SheetInfo: SheetInfo{RatingsSheet, "Ratings", "Estimated new ratings and performances."}, timing: results, pages: (*printer).ratings, suits: isRated},
	{SheetInfo: SheetInfo{CertificatesSheet, "Certificates", "One for each prize, and one for everyone else who took part."}, whole: (*printer).certificates},
	{SheetInfo: SheetInfo{SchoolsSheet, "Results for each club", "A page for each club or school to take home."}, whole: (*printer).schoolResults, suits: hasClubs},
	{SheetInfo: SheetInfo{StatisticsSheet, "Statistics", "Averages, highs and lows."}, pages: (*printer).statistics},
	{SheetInfo: SheetInfo{BadgesSheet, "Name badges", "90 by 55 mm, to cut out."}, whole: (*printer).badges},
	{SheetInfo: SheetInfo{TableNumbersSheet, "Table numbers", "To fold and stand on each table."}, whole: (*printer).tableNumbers},
	{SheetInfo: SheetInfo{PosterSheet, "Poster for phones", "A QR code that leads to the event's pages."}, whole: (*printer).poster, suits: func(*model.Tournament) bool { return false }},
}

// Sheets lists every sheet, in the order of a menu.
func Sheets() []SheetInfo {
	infos := make([]SheetInfo, len(sheets))
	for i, s := range sheets {
		infos[i] = s.SheetInfo
	}
	return infos
}

// SheetsFor is Sheets in an event's own words, less those that mean nothing to it.
func SheetsFor(t *model.Tournament) []SheetInfo {
	forSchools := map[model.SheetName]SheetInfo{
		TeamsSheet:   {TeamsSheet, "School standings", "The league table, then each school's players."},
		SchoolsSheet: {SchoolsSheet, "Results for each school", "A page for each school to take home."},
	}
	var infos []SheetInfo
	for _, s := range sheets {
		if own, ok := forSchools[s.Name]; ok && t.Settings.Schools {
			s.SheetInfo = own
		}
		if s.suits == nil || s.suits(t) {
			infos = append(infos, s.SheetInfo)
		}
	}
	return infos
}

func isRated(t *model.Tournament) bool { return !t.Settings.Unrated }

func hasTeams(t *model.Tournament) bool {
	return anyPlayer(t, func(p model.Player) bool { return t.TeamOf(&p) != "" })
}

func hasClubs(t *model.Tournament) bool {
	return anyPlayer(t, func(p model.Player) bool { return clubOf(&p) != "" })
}

func anyPlayer(t *model.Tournament, test func(model.Player) bool) bool {
	return slices.ContainsFunc(t.Divisions, func(d *model.Division) bool { return slices.ContainsFunc(d.Players, test) })
}

// RoundSheets returns the sheets that "Print round" prints.
func RoundSheets(t *model.Tournament) []model.SheetName {
	if len(t.Stationery.RoundSheets) > 0 {
		return slices.Clone(t.Stationery.RoundSheets)
	}
	if t.Settings.Schools {
		return []model.SheetName{AlphabeticalSheet, StandingsSheet, PairingsSheet, SlipsSheet}
	}
	return []model.SheetName{StandingsSheet, PairingsSheet, SlipsSheet}
}

func findSheets(names []model.SheetName) ([]sheet, error) {
	if len(names) == 0 {
		return nil, errors.New("no sheet is chosen to print")
	}
	chosen := make([]sheet, len(names))
	for i, name := range names {
		if name == SeasonSheet {
			chosen[i] = seasonSheet
			continue
		}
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
