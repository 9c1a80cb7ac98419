package paper

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/standing"
	"wallchart/reports"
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
	IncidentsSheet    model.SheetName = "incidents"
	PosterSheet       model.SheetName = "poster"
	EntriesSheet      model.SheetName = "entries"
	TreasurerSheet    model.SheetName = "treasurer"
	RaceSheet         model.SheetName = "race"
	FrontPageSheet    model.SheetName = "front"
	// ClubSheet is not among Sheets, since no one event can give it: it needs Job.Club.
	ClubSheet model.SheetName = "club"
)

// Sheet is one kind of printout.
type Sheet struct {
	Name           model.SheetName
	Title, Summary string

	timing timing
	pages  divisionPages
	// whole plans the pages that cover all the divisions at once. They come before any division's own.
	whole func(p *printer, divisions []*model.Division) ([]layout.Page, error)
	// hasBlank marks a sheet with a blank form, for which pages is given round 0.
	hasBlank bool
	// suits is nil for a sheet that is worth offering in every event.
	suits func(t *model.Tournament) bool
}

// divisionPages plans a division's sheet, or says why the sheet does not apply to it.
type divisionPages func(p *printer, d *model.Division, round int) ([]layout.Page, error)

// timing is which round a sheet is about.
type timing int

const (
	anyTime timing = iota // none
	inPlay                // the round being played
	results               // the results up to a round
)

// sheets is the list to add a sheet to. For a table that needs no special care, use tableSheet.
var sheets = []Sheet{
	{Name: PairingsSheet, Title: "Pairings", Summary: "Who plays whom at each table, and who starts.",
		timing: inPlay, pages: (*printer).pairings},
	{Name: AlphabeticalSheet, Title: "Pairings by name", Summary: "Find your name, read your table.",
		timing: inPlay, pages: (*printer).alphabetical},
	{Name: StandingsSheet, Title: "Standings", Summary: "Rank, wins and spread, with each player's last game.",
		timing: results, pages: (*printer).standings},
	{Name: WallChartSheet, Title: "Wall chart", Summary: "Every game: a row a player and a column a round.",
		timing: results, pages: (*printer).wallChart, hasBlank: true},
	{Name: SlipsSheet, Title: "Result slips", Summary: "One a table, to cut out, fill in and sign.",
		timing: inPlay, pages: (*printer).slips, hasBlank: true},
	{Name: ScoreCardsSheet, Title: "Score cards", Summary: "One a player, blank or filled in to date.",
		timing: results, pages: (*printer).scoreCards, hasBlank: true},
	{Name: RosterSheet, Title: "Roster", Summary: "The players by name, with a box for check-in.",
		pages: (*printer).roster},
	{Name: ScheduleSheet, Title: "Schedule", Summary: "Every round of a round robin.",
		timing: results, pages: (*printer).schedule},
	{Name: CrossTableSheet, Title: "Cross-table", Summary: "Everyone against everyone in a round robin.",
		timing: results, pages: tableSheet(reports.CrossTable)},
	{Name: TeamsSheet, Title: "Team standings", Summary: "The league table, then each team's players.",
		timing: results, pages: (*printer).teams, whole: (*printer).overallTeams, suits: hasTeams},
	{Name: BracketSheet, Title: "Bracket", Summary: "The tree of a knock-out, with every score.",
		timing: results, pages: (*printer).bracket, suits: hasKnockout},
	{Name: RaceSheet, Title: "The race", Summary: "A chart of places round by round, for the leaders or one player.",
		timing: results, pages: (*printer).race, suits: func(t *model.Tournament) bool { return !t.DropsIn() }},
	{Name: FrontPageSheet, Title: "Front page", Summary: "The winners, the race and the records, with public names, for a newsletter.",
		whole: (*printer).frontPage},
	{Name: PrizesSheet, Title: "Prizes", Summary: "The winners, to read out at the ceremony.", whole: (*printer).prizes},
	{Name: RatingsSheet, Title: "Ratings", Summary: "Estimated new ratings and performances.",
		timing: results, pages: (*printer).ratings, suits: isRated},
	{Name: CertificatesSheet, Title: "Certificates",
		Summary: "One for each prize, and one for everyone else who took part.", whole: (*printer).certificates},
	{Name: SchoolsSheet, Title: "Results for each club", Summary: "A page for each club or school to take home.",
		whole: (*printer).clubResults, suits: hasClubs},
	{Name: StatisticsSheet, Title: "Statistics", Summary: "Averages, highs and lows.", pages: (*printer).statistics},
	{Name: IncidentsSheet, Title: "Incident log", Summary: "Every ruling with its reason. Not for the wall.",
		whole: (*printer).incidents, suits: hasRulings},
	{Name: EntriesSheet, Title: "Entry list", Summary: "Who has a place and who is waiting, with no money.",
		whole: (*printer).entryList, suits: booking.InUse},
	{Name: TreasurerSheet, Title: "Treasurer's sheet", Summary: "Fees, costs and the balance. Not for the wall.",
		whole: (*printer).treasurer, suits: booking.InUse},
	{Name: BadgesSheet, Title: "Name badges", Summary: "90 by 55 mm, to cut out.", whole: (*printer).badges},
	{Name: TableNumbersSheet, Title: "Table numbers", Summary: "To fold and stand on each table.",
		whole: (*printer).tableNumbers},
	{Name: PosterSheet, Title: "Poster for phones", Summary: "A QR code that leads to the event's pages.",
		whole: (*printer).poster, suits: func(*model.Tournament) bool { return false }},
}

// Sheets lists every sheet, in the order of a menu.
func Sheets() []Sheet { return slices.Clone(sheets) }

// SheetsFor lists the sheets that suit an event. In a schools event, teams and clubs are called schools.
func SheetsFor(t *model.Tournament) []Sheet {
	suited := slices.DeleteFunc(Sheets(), func(s Sheet) bool { return s.suits != nil && !s.suits(t) })
	for i := range suited {
		switch s := &suited[i]; {
		case t.Settings.Schools && s.Name == TeamsSheet:
			s.Title, s.Summary = "School standings", "The league table, then each school's players."
		case t.Settings.Schools && s.Name == SchoolsSheet:
			s.Title, s.Summary = "Results for each school", "A page for each school to take home."
		}
	}
	return suited
}

func isRated(t *model.Tournament) bool { return !t.Settings.Unrated }

func hasRulings(t *model.Tournament) bool {
	return slices.ContainsFunc(t.Divisions, func(d *model.Division) bool { return len(d.Rulings()) > 0 })
}

func hasTeams(t *model.Tournament) bool {
	return anyPlayer(t, func(p model.Player) bool { return t.TeamOf(&p) != "" })
}

func hasClubs(t *model.Tournament) bool {
	return anyPlayer(t, func(p model.Player) bool { return reports.ClubOf(&p) != "" })
}

func anyPlayer(t *model.Tournament, test func(model.Player) bool) bool {
	return slices.ContainsFunc(t.Divisions, func(d *model.Division) bool { return slices.ContainsFunc(d.Players, test) })
}

// RoundSheetChoices returns the sheets that "Print round" can print, in the order that it does.
func RoundSheetChoices(t *model.Tournament) []model.SheetName {
	if t.Settings.Schools {
		return []model.SheetName{AlphabeticalSheet, StandingsSheet, TeamsSheet, WallChartSheet, PairingsSheet, SlipsSheet}
	}
	return []model.SheetName{StandingsSheet, TeamsSheet, WallChartSheet, PairingsSheet, AlphabeticalSheet, SlipsSheet}
}

// RoundSheets returns the sheets that "Print round" prints.
func RoundSheets(t *model.Tournament) []model.SheetName {
	if len(t.Stationery.RoundSheets) > 0 {
		return slices.Clone(t.Stationery.RoundSheets)
	}
	if t.DropsIn() {
		return []model.SheetName{PairingsSheet, SlipsSheet}
	}
	if t.Settings.Schools {
		return []model.SheetName{AlphabeticalSheet, StandingsSheet, PairingsSheet, SlipsSheet}
	}
	return []model.SheetName{StandingsSheet, PairingsSheet, SlipsSheet}
}

// FinalSheets returns the sheets that finishing an event prints.
func FinalSheets(t *model.Tournament) []model.SheetName {
	if t.DropsIn() && len(t.Prizes) == 0 {
		return []model.SheetName{StandingsSheet, StatisticsSheet}
	}
	if t.Settings.Schools || slices.ContainsFunc(t.Prizes, func(p model.Prize) bool { return p.Kind == model.TeamPrize }) {
		return []model.SheetName{FrontPageSheet, PrizesSheet, StandingsSheet, TeamsSheet}
	}
	return []model.SheetName{FrontPageSheet, PrizesSheet, StandingsSheet}
}

func findSheets(names []model.SheetName) ([]Sheet, error) {
	if len(names) == 0 {
		return nil, errors.New("no sheet is chosen to print")
	}
	byName := map[model.SheetName]Sheet{ClubSheet: {Name: ClubSheet, Title: "Club", whole: (*printer).club}}
	var known []string
	for _, s := range sheets {
		byName[s.Name], known = s, append(known, string(s.Name))
	}
	var chosen []Sheet
	for _, name := range names {
		if byName[name].Name == "" {
			return nil, fmt.Errorf("there is no sheet named “%s”: choose from %s", name, strings.Join(known, ", "))
		}
		chosen = append(chosen, byName[name])
	}
	return chosen, nil
}

func hasKnockout(t *model.Tournament) bool {
	return slices.ContainsFunc(t.Divisions, func(d *model.Division) bool { return standing.LatestBracket(d, len(d.Rounds)) != nil })
}
