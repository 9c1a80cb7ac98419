package exchange

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/rating"
	"wallchart/model/store"
)

func careerEntries(t *testing.T, content string) ([]Entry, []Warning) {
	t.Helper()
	roster, err := ParseRoster(content)
	must(t, err)
	return roster.Entries()
}

func TestRosterGivesMembershipAndCareer(t *testing.T) {
	entries, warnings := careerEntries(t, "Name;Rating;ID;Games;Deviation;Last played\n"+
		"Ann;1690;AB000012;1.204;129,771;20260823\nBen;1500;;0;;14 March 2026\nCat;1400;007;many;-3;01/02/2026\n")
	equal(t, entries[0].Player.Career, model.Career{Games: 1204, GamesKnown: true, Deviation: 129.771, LastPlayed: "2026-08-23"})
	equal(t, entries[1].Player.Career, model.Career{GamesKnown: true, LastPlayed: "2026-03-14"})
	equal(t, entries[2].Player.Career, model.Career{})
	equal(t, entries[0].Player.Membership+entries[2].Player.Membership, "AB000012007")
	for _, want := range []string{"“many” is not a number of career games", "“-3” is not a deviation", "“01/02/2026” is not a date"} {
		warned(t, warnings, want)
	}
	entries, warnings = careerEntries(t, "ID,Name,WESPA rating,Deviation\n1,Ann,1900,61\n2,Ben,1800,\n")
	equal(t, entries[0].Player.WESPACareer.Deviation, 61.0)
	warned(t, warnings, "run 1, 2, 3")
}

func TestWESPAListGivesCareers(t *testing.T) {
	list, _, err := ReadRatingList(tempFile(t, "latest.txt", "NICKstateNAME   x.tou 20260823\nANLE SGP Ann Lee               222 1931 20181209  63  M **\n"))
	must(t, err)
	found, _ := list.Match("ann lee")
	p := model.Player{Rating: 1500}
	list.Give(&p, *found)
	equal(t, p, model.Player{Rating: 1500, WESPARating: 1931, Country: "SGP", WESPACareer: model.Career{Games: 222, GamesKnown: true, Deviation: 63, LastPlayed: "2018-12-09"}})
}

func TestSavedTournamentIsARosterAtItsNewRatings(t *testing.T) {
	event, d := eventOf(t, "Ann", "Ben")
	event.Start = "2027-03-14"
	for i := range d.Players {
		d.Players[i].Rating, d.Players[i].Career = 1500, model.Career{Games: 60, GamesKnown: true}
	}
	play(t, event, "1,Ann,400,Ben,300\n")
	path := filepath.Join(t.TempDir(), "March.wallchart")
	_, err := store.Create(path, event)
	must(t, err)
	roster, err := ReadRoster(path)
	must(t, err)
	entries, warnings := roster.Entries()
	equal(t, entries[0], Entry{Line: 1, Player: model.Player{Name: "Ann", Rating: 1510, Person: "ann", Career: model.Career{Games: 61, GamesKnown: true, LastPlayed: "2027-03-14"}}})
	warned(t, warnings, "estimates after")
}

func standingsText(t *testing.T, event *model.Tournament) string {
	t.Helper()
	var out strings.Builder
	must(t, Standings(event.Divisions, 0).WriteCSV(&out, false))
	return out.String()
}

func TestTshFolderAndSubmissionReadBackToTheSameStandings(t *testing.T) {
	for seed := range 24 {
		event, d := randomEvent(t, uint64(seed), 4+seed, 1+seed%7)
		event.Name, event.Start, event.End = `Zoë's @home $5 \ "Open"; x`, "2027-03-13", "2027-03-14"
		event.Sanction = model.Sanction{Association: []model.Association{"", "naspa", "absp"}[seed%3], System: "naspa", DirectorID: "AB000001", TournamentID: "77"}
		event.Settings.SpreadCaps, event.Settings.RankByPoints = [][]int{nil, {100}, {150, 80}, {0, 60}}[seed%4], seed%5 == 0
		d.Players[0].Membership, d.Players[0].Career = "CD000123", model.Career{Games: 12, GamesKnown: true}
		other := addDivision(t, event, "Under 11", "Mei Ling Tan", "Søren Holm")
		_, err := other.AddPlayers(model.Player{Name: "Sam Spare", StandBy: true})
		must(t, err)
		other.Plan = model.Plan{{Method: model.Method{Name: model.Manual}, Rounds: 30}}
		for _, name := range []string{"folder", "all.tsh"} {
			path := filepath.Join(t.TempDir(), name)
			_, err := WriteEvent(path, event, event.Divisions, today)
			must(t, err)
			back, _, err := ReadEvent(path)
			must(t, err)
			equal(t, standingsText(t, back), standingsText(t, event))
			equal(t, fmt.Sprint(back.Name, back.Start, back.End, back.Sanction.System, back.Sanction.DirectorID, back.Divisions[0].TotalRounds()),
				fmt.Sprint(event.Name, event.Start, event.End, model.RatingSystem("naspa"), "AB000001", d.TotalRounds()))
			first := back.Divisions[0].PlayerNamed(d.Players[0].Name)
			equal(t, fmt.Sprint(first.Membership, first.Career.Games), "CD00012312")
		}
	}
}

func TestSubmissionIsLaidOutAsTshSendsIt(t *testing.T) {
	event, d := eventOf(t, "Ann Lee", "Ben Oak")
	event.WordList, event.Sanction.DirectorID, d.Players[0].Membership = "CSW24", "AB000001", "CD000123"
	play(t, event, "1,Ann Lee,400,Ben Oak,300\n")
	path := filepath.Join(t.TempDir(), "all.tsh")
	warnings, err := WriteEvent(path, event, event.Divisions, today)
	must(t, err)
	written := contents(t, path)
	for _, want := range []string{"division A a.t\n", "director_id = 'AB000001'\n", "rating_system = 'naspa-csw'\n", "\n#begin_file name=a.t\nLee, Ann:CD000123 ", "\n#end_file name=a.t\n"} {
		if !strings.Contains(written, want) {
			t.Errorf("the submission lacks %q:\n%s", want, written)
		}
	}
	warned(t, warnings, "the tournament's ID")
	warned(t, warnings, "fewer than 4")
	_, _, err = ReadEvent(tempFile(t, "all.tsh", strings.TrimSuffix(written, "#end_file name=a.t\n")))
	refused(t, err, "cut short")
}

func TestTshFolderReplacesOnlyItsOwn(t *testing.T) {
	event, _ := eventOf(t, "Ann", "Ben")
	own := tempFile(t, "config.tsh", "division a a.t\n")
	_, err := WriteEvent(filepath.Dir(own), event, event.Divisions, today)
	refused(t, err, "did not write")
	equal(t, contents(t, own), "division a a.t\n")
	folder := filepath.Join(t.TempDir(), "new")
	for range 2 {
		_, err = WriteEvent(filepath.Join(folder, "config.tsh"), event, event.Divisions, today)
		must(t, err)
	}
}

// A .t file keeps tsh's estimate after every round, in its newr field.
func TestNASPAAgreesWithTheEstimatesInRealTshFiles(t *testing.T) {
	events := os.Getenv("WALLCHART_EVENTS")
	if events == "" {
		t.Skip("WALLCHART_EVENTS does not name a folder of real events")
	}
	naspa, err := rating.Named("naspa")
	must(t, err)
	for _, name := range []string{"albany-july4-a.t", "jvc56-a.t"} {
		path := filepath.Join(events, "tsh", name)
		event, _, err := ReadEvent(path)
		must(t, err)
		d, lines := event.Divisions[0], strings.Split(contents(t, path), "\n")
		for _, e := range naspa.Estimates(d, len(d.Rounds)) {
			_, stored, _ := strings.Cut(lines[e.Player.Number-1], "newr ")
			stored, _, _ = strings.Cut(stored, ";")
			if !strings.HasSuffix(stored, fmt.Sprint(" ", e.New)) {
				t.Errorf("%s: %s has %d, and tsh %s", name, e.Player.Name, e.New, stored)
			}
		}
	}
}
