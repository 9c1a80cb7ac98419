package entrants_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/booking"
	"wallchart/model/exchange"
	"wallchart/model/exchange/entrants"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/exchange/listings"
	"wallchart/model/exchange/rosterfile"
	"wallchart/model/modeltest"
)

func entriesOf(t *testing.T, text string) ([]entrants.Entry, []flaw.Warning) {
	t.Helper()
	roster, err := rosterfile.Parse(text)
	modeltest.Must(t, err)
	modeltest.Equal(t, len(roster.Headers), len(roster.Columns))
	return roster.Entries()
}

func merge(t *testing.T, event *model.Tournament, text string) (entrants.Merged, error) {
	t.Helper()
	entries, _ := entriesOf(t, text)
	return entrants.Merge(event, 0, entries)
}

func TestOneNameTwiceIsAQuestion(t *testing.T) {
	const text = "Name,Division\nAnn Lee,A\nAnn Lee,B\nann  lee ,a"
	entries, warnings := entriesOf(t, text)
	modeltest.Equal(t, []bool{entries[0].Duplicate, entries[1].Duplicate, entries[2].Duplicate}, []bool{false, false, true})
	filetest.Warned(t, warnings, "line 4: ann lee is also on line 2")
	_, err := merge(t, model.New("Cup"), text)
	modeltest.Refused(t, err, "line 4: ann lee is in division A twice")

	event, d := filetest.EventOf(t, "Ann Lee")
	merged, err := merge(t, event, "ann lee ")
	modeltest.Must(t, err)
	modeltest.Equal(t, merged, entrants.Merged{Unchanged: 1})
	modeltest.Equal(t, len(d.Players), 1)
}

func TestImportingARosterAgainKeepsEveryResult(t *testing.T) {
	event := model.New("Cup")
	_, err := merge(t, event, "Name,Rating,Team\nAnn,1800,Red\nBen,1700,Red\nCat,1600,\nDan,1500,")
	modeltest.Must(t, err)
	filetest.Play(t, event, "1,Ann,400,Ben,390\n1,Cat,500,Dan,300\n")
	merged, err := merge(t, event, "Name,Rating,Team\nEve,1900,\nDAN,2000,Blue\nAnn,,")
	modeltest.Must(t, err)
	modeltest.Must(t, event.Validate())
	modeltest.Equal(t, merged, entrants.Merged{Added: 1, Updated: 1, Unchanged: 1})
	d := event.Divisions[0]
	modeltest.Equal(t, filetest.Story(d), "Ann 400–390 Ben; Cat 500–300 Dan; Eve: absent, loss -50")
	modeltest.Equal(t, *d.PlayerNamed("Ann"), model.Player{ID: 1, Number: 1, Name: "Ann", Rating: 1800, Team: "Red"})
	modeltest.Equal(t, *d.PlayerNamed("Dan"), model.Player{ID: 4, Number: 4, Name: "Dan", Rating: 2000, Team: "Blue"})
}

func TestImportingARosterAgainAfterASplit(t *testing.T) {
	event, a := filetest.EventOf(t, "Ann")
	b := filetest.AddDivision(t, event, "B", "Ben", "Cat")
	merged, err := merge(t, event, "Ann 1800\nBen 900\nDan 800")
	modeltest.Must(t, err)
	modeltest.Equal(t, merged, entrants.Merged{Added: 1, Updated: 2})
	modeltest.Equal(t, []int{len(a.Players), len(b.Players), b.PlayerNamed("Ben").Rating}, []int{2, 2, 900})
	filetest.AddDivision(t, event, "C", "Cat")
	_, err = merge(t, event, "Cat 700")
	modeltest.Refused(t, err, "divisions B and C both have a Cat")
}

func TestARosterWithOnlyWESPARatingsSeedsOnThem(t *testing.T) {
	event := model.New("Cup")
	entries, _ := entriesOf(t, "Name,WESPA Rating\nAnn,1500\nBen,1900\n")
	_, err := entrants.Merge(event, 0, entries)
	modeltest.Must(t, err)
	modeltest.Equal(t, event.Divisions[0].Seeded()[0].Name, "Ben")
}

func TestAPlayerListedInAnotherDivisionIsNeverEnteredTwice(t *testing.T) {
	event, a := filetest.EventOf(t, "Ann", "Ben", "Cat")
	entries, _ := entriesOf(t, "Name,Division\nAnn,B\nBen,A\nBen,B\n")
	merged, err := entrants.Merge(event, 0, entries)
	modeltest.Must(t, err)
	modeltest.Equal(t, merged, entrants.Merged{Added: 1, Updated: 1, Unchanged: 1})
	modeltest.Equal(t, len(a.Players), 2)

	modeltest.Must(t, a.AddRoundByHand())
	entries, _ = entriesOf(t, "Name,Division\nCat,B\n")
	_, err = entrants.Merge(event, 0, entries)
	modeltest.Refused(t, err, "Cat is already playing in division A")
}

func TestANewcomersOnlyRatingSeedsThemAmongWESPARatings(t *testing.T) {
	event := model.New("Cup")
	for _, list := range []string{"Name,WESPA\nAnn,1500\nBen,1900", "Cat 1630", "Dan 1700"} {
		_, err := merge(t, event, list)
		modeltest.Must(t, err)
	}
	modeltest.Equal(t, event.Divisions[0].PlayerNamed("Cat").Number, 3)
}

func TestAnApostropheOfAnotherShapeIsTheSameName(t *testing.T) {
	_, err := merge(t, model.New("Cup"), filetest.Contents(t, "../rosterfile/testdata/roster-apostrophe.csv"))
	modeltest.Refused(t, err, "twice")
	event, d := filetest.EventOf(t, "Pat O'Neil", "Jo D'Arc", "Jo D’Arc")
	merged, err := merge(t, event, "Pat O’Neil 1850")
	modeltest.Must(t, err)
	modeltest.Equal(t, merged, entrants.Merged{Updated: 1})
	filetest.Play(t, event, "1,Pat O’Neil,400,Jo D'Arc,300\n1,Jo D’Arc,,,")
	modeltest.Equal(t, filetest.Story(d), "Pat O'Neil 400–300 Jo D'Arc; Jo D’Arc: bye, win +50")
}

func TestNotesAndPaymentsComeInAndNotesNeverGoOut(t *testing.T) {
	event := model.New("Cup")
	_, err := merge(t, event, "Name,Access needs,Paid?,Comments\nAnn,wheelchair,Y,leaves at 3\nBen,none,no,\nCat,Yes,£5,")
	modeltest.Must(t, err)
	_, err = merge(t, event, "Name,Notes,Paid\nAnn,wheelchair,\nBen,asthma,yes")
	modeltest.Must(t, err)
	var told []string
	for _, p := range event.Divisions[0].Players {
		told = append(told, fmt.Sprint(p.Note, " ", booking.AccountOf(event, &p).IsPaid()))
	}
	modeltest.Equal(t, told, []string{"wheelchair; leaves at 3 true", "asthma true", "Access needs: Yes true"})
	filetest.Play(t, event, "1,Ann,400,Ben,300\n1,Cat,,,")
	var players strings.Builder
	modeltest.Must(t, listings.Players(event.Divisions).WriteCSV(&players, false))
	written := players.String()
	for _, name := range []string{"a.tou", "a.t", "a.csv"} {
		path := filepath.Join(t.TempDir(), name)
		_, err := exchange.WriteEvent(path, event, event.Divisions, filetest.Today)
		modeltest.Must(t, err)
		written += filetest.Contents(t, path)
	}
	modeltest.Equal(t, strings.Contains(written, "wheelchair"), false)
}

func TestALocalRatingNeverReplacesAWESPAOne(t *testing.T) {
	event := model.New("Cup")
	for _, roster := range []string{"Name,WESPA\nAnn,1850\nBen,1700", "Name,Rating,WESPA\nAnn,1200,1850\nBen,1300,", "Name,Rating\nBen,1310"} {
		_, err := merge(t, event, roster)
		modeltest.Must(t, err)
	}
	ben := event.Divisions[0].PlayerNamed("Ben")
	modeltest.Equal(t, []int{ben.Rating, ben.WESPARating}, []int{1310, 1700})
}
