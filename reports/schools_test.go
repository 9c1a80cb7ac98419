package reports

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/prize"
)

// schoolsEvent is over after two rounds. Elm has more wins than Oak, but Oak has more a player.
func schoolsEvent(t testing.TB) (*model.Tournament, *model.Division) {
	t.Helper()
	event, d := newEvent(t, "Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon")
	event.Settings.Schools, event.Settings.Unrated, event.Settings.TeamAverage = true, true, true
	for i := range d.Players {
		d.Players[i].Club = cmp.Or(when(i < 3, "Oak"), "Elm")
	}
	for round, games := range []string{"Ann Dan Ben Eve Fay Cat Gus Hal Ivy Jon", "Ann Fay Cat Dan Gus Ben Ivy Eve Hal Jon"} {
		for i, pair := range slices.Collect(slices.Chunk(strings.Fields(games), 2)) {
			record(t, d, round+1, pair[0], 400-10*i, 300+round, pair[1])
		}
	}
	return event, d
}

func TestTeamSheetSaysWhatItRanksOn(t *testing.T) {
	event, d := schoolsEvent(t)
	wantLines(t, lines(Teams(d, 2), "Rank", "School", "Average wins", "Players", "Won–lost")[:3], "1|Oak|1.33|3|4–2", "2|Elm|0.86|7|6–8", "1st · Oak")
	wantText(t, printAndRead(t, event, sheetJob(TeamsSheet)).text(), "ranked on average wins", "The schools differ in size")
	event.Settings.TeamAverage = false
	wantLines(t, lines(Teams(d, 2), "School")[:2], "Elm", "Oak")
	wantText(t, printAndRead(t, event, sheetJob(TeamsSheet)).text(), "favours the larger schools: they have from 3 to 7 players")
}

func TestSchoolsAreRankedOverAllDivisionsFirst(t *testing.T) {
	event, _ := schoolsEvent(t)
	older := addDivision(t, event, "Kim", "Lee")
	older.Players[0].Club, older.Players[1].Club = "elm", "Oak"
	record(t, older, 1, "Kim", 400, 300, "Lee")
	wantLines(t, lines(OverallTeams(event, 9), "School", "Average wins", "Players"), "Oak|1.00|4", "Elm|0.88|8")
	wantText(t, printAndRead(t, event, sheetJob(TeamsSheet)).pages[0].text(), "Schools overall", "All divisions")
}

func TestSchoolGoesWithAChildsName(t *testing.T) {
	event, d := schoolsEvent(t)
	event.Prizes = []model.Prize{{Kind: model.PlacePrize, Division: d.ID, Place: 1}, {Kind: model.HighWordPrize}}
	for _, name := range []model.SheetName{PairingsSheet, AlphabeticalSheet, StandingsSheet, PrizesSheet, BadgesSheet, CertificatesSheet} {
		for _, large := range []bool{false, true} {
			wantText(t, printAndRead(t, event, Job{Sheets: []model.SheetName{name}, LargeType: large}).text(), "Ann", "Oak")
		}
	}
	wantLines(t, lines(Prizes(event, 0)), "1st place|Ann|Oak|2–0, +199")
}

func TestUnratedEventNeverMentionsRatings(t *testing.T) {
	event, _ := schoolsEvent(t)
	var offered []model.SheetName
	for _, s := range SheetsFor(event) {
		offered = append(offered, s.Name)
	}
	text := strings.ToLower(printAndRead(t, event, sheetJob(offered...)).text() + strings.Join(lines(Standings(event.Divisions[0], 0)), " "))
	for _, word := range []string{"rating", "rated", "2100", "club"} {
		if strings.Contains(text, word) {
			t.Errorf("a sheet says %q", word)
		}
	}
}

func TestSchoolsFirstRoundStartsWithFindYourName(t *testing.T) {
	event, d := schoolsEvent(t)
	must(t, d.RemoveRoundsFrom(1))
	pairDownTheStandings(d)
	out := printAndRead(t, event, sheetJob(append(RoundSheets(event), TeamsSheet)...))
	wantText(t, out.pages[0].text(), "Find your name")
	if strings.Contains(out.text(), "0–0") || len(out.warnings) > 0 {
		t.Errorf("%q, with warnings %q", out.text(), out.warnings)
	}
}

func TestEachSchoolGetsItsOwnResults(t *testing.T) {
	event, d := schoolsEvent(t)
	prize.AddUsual(event, d)
	tables := schoolTables(event, event.Divisions)
	if len(tables) != 2 || tables[0].Title != "Elm" || tables[1].Subtitle != "Final results · 1st school" {
		t.Fatalf("%+v", tables)
	}
	wantLines(t, lines(*tables[1]), "Division A · 10 players · 1st of 2 schools",
		"1st|Ann|2–0|+199|400|1st place; High game", "4th|Ben|1–1|+11|390|", "5th|Cat|1–1|+9|390|")
}

func TestStatistics(t *testing.T) {
	_, d := baseEvent(t)
	record(t, d, 3, "Ann", 350, 350, "Dan")
	got := strings.Join(lines(statistics(d, 3)), "\n")
	wantText(t, got, "Games played|5|", "Games tied|1|", "Points scored|3890|", "Average score|389|", "Average winning score|438|", "Average losing score|360|",
		"High game|500|Cat 500–300 Dan, round 1", "High loss|400|Cat 400–450 Ann, round 2", "Low win|400|Ann", "Most points in a game|850|Ann",
		"Biggest win|200|Cat", "Narrowest win|10|Ann", "Best average score|450|Cat", "Most wins in a row|2|Ann")
	if strings.Contains(got, "High word") || len(statistics(d, 0).Rows) > 0 {
		t.Error("a line with nothing to say is listed")
	}
}
