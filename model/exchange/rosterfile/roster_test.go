package rosterfile_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"

	"wallchart/model"
	"wallchart/model/exchange/entrants"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/headings"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/exchange/rosterfile"
	"wallchart/model/modeltest"
	"wallchart/model/store"
)

func tellEntries(entries []entrants.Entry) string {
	var told []string
	for _, e := range entries {
		told = append(told, fmt.Sprint(e.Player.Name, "=", e.Player.Rating))
	}
	return strings.Join(told, "; ")
}

func entriesOf(t *testing.T, text string) ([]entrants.Entry, []flaw.Warning) {
	t.Helper()
	roster, err := rosterfile.Parse(text)
	modeltest.Must(t, err)
	modeltest.Equal(t, len(roster.Headers), len(roster.Columns))
	return roster.Entries()
}

func TestRostersAsPeopleSaveThem(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("Name\tRating\r\nMei Tan\t1850\r\nZoë Das\t\r\n")
	modeltest.Must(t, err)
	for name, text := range map[string]string{
		"plain":               "Name,Rating\nMei Tan,1850\nZoë Das,0",
		"semicolons and BOM":  "\ufeffRATING;player\r\n1.850;Mei Tan\r\nunrated;Zoë Das\r\n",
		"UTF-16":              utf16,
		"Windows-1252":        "Name,Rating\rMei Tan,1850.0\rZo\xeb Das,\r",
		"decomposed":          "Name,Rating\n Mei\u00a0 Tan ,\"1,850\"\nZoe\u0308 Das,-",
		"title and gaps":      "sep=;\nPlayers\nSpring Open, 2027;;\n;;\n#;Full name;Shirt;Current rating\n1;Mei Tan;5;1850\n\n;;\n2;Zoë Das;5;",
		"two name columns":    "Surname,First Name,Rtg\nTan,Mei,1850\nDas,Zoë,n/a",
		"name and surname":    "Name,Surname,Rating\nMei,Tan,1850\nZoë,Das,",
		"notes in headings":   "Name (as on card),Rating (Jan),New rating\nMei Tan,1800,1850\nZoë Das,,",
		"repeated header":     "Name,Rating\nMei Tan,1850\nName,Rating\nZoë Das,",
		"list":                "Mei Tan 1850\nZoë Das",
		"list with thousands": "Mei Tan 1,850\nZoë Das unrated",
		"numbered list":       "Players\n1. Mei Tan (1850)\n2) Zoë Das - 0",
		"list with a header":  "Name  Rating\nMei Tan  1850\nZoë Das",
		"no header":           "Mei Tan, 1850\nZoë Das",
		"no header, numbered": "1\tMei Tan\t1,850\n2\tZoë Das\t",
		"a tab in a name":     "Mei\tTan,1850\nZoë Das,0",
	} {
		t.Run(name, func(t *testing.T) {
			entries, warnings := entriesOf(t, text)
			modeltest.Equal(t, tellEntries(entries), "Mei Tan=1850; Zoë Das=0")
			filetest.Warned(t, warnings, map[string]string{
				"Windows-1252": "not Unicode", "title and gaps": "column “Shirt” is not used", "notes in headings": "from “New rating”",
			}[name])
		})
	}
}

func TestColumnsCanBeChanged(t *testing.T) {
	roster, err := rosterfile.Parse("Class,Country,School,Team,Div,WESPA,Rating,Player,Odd\nU12,SGP,Hill,Red,B,1700,1850,Mei Tan,Lake")
	modeltest.Must(t, err)
	entries, _ := roster.Entries()
	player := model.Player{Name: "Mei Tan", Rating: 1850, WESPARating: 1700, Team: "Red", Club: "Hill", Country: "SGP", Class: "U12"}
	modeltest.Equal(t, entries, []entrants.Entry{{Line: 2, Division: "B", Player: player}})
	modeltest.Equal(t, roster.Sample(8), "Lake")
	roster.Columns[2], roster.Columns[8], player.Club = headings.Ignored, headings.Club, "Lake"
	entries, _ = roster.Entries()
	modeltest.Equal(t, entries[0].Player, player)
}

func TestRosterFromAWorkbook(t *testing.T) {
	book := excelize.NewFile()
	modeltest.Must(t, book.SetCellStr("Sheet1", "A1", "Read this first"))
	_, err := book.NewSheet("Entries")
	modeltest.Must(t, err)
	modeltest.Must(t, book.SetSheetRow("Entries", "B3", &[]any{"Name", "Rating"}))
	modeltest.Must(t, book.SetSheetRow("Entries", "B4", &[]any{"Nguyễn Thị Ánh", 1850.0}))
	modeltest.Must(t, book.SetSheetRow("Entries", "B6", &[]any{"Ben", "soon"}))
	path := filepath.Join(t.TempDir(), "entries.xlsx")
	modeltest.Must(t, book.SaveAs(path))
	roster, err := rosterfile.Read(path)
	modeltest.Must(t, err)
	entries, warnings := roster.Entries()
	modeltest.Equal(t, tellEntries(entries), "Nguyễn Thị Ánh=1850; Ben=0")
	filetest.Warned(t, warnings, "and not “Sheet1” line 6: “soon”")
}

func TestSavedTournamentIsARosterAtItsNewRatings(t *testing.T) {
	event, d := filetest.EventOf(t, "Ann", "Ben")
	event.Start = "2027-03-14"
	for i := range d.Players {
		d.Players[i].Rating, d.Players[i].Career = 1500, model.Career{Games: 60, GamesKnown: true}
	}
	filetest.Play(t, event, "1,Ann,400,Ben,300\n")
	path := filepath.Join(t.TempDir(), "March.wallchart")
	_, err := store.Create(path, event)
	modeltest.Must(t, err)
	roster, err := rosterfile.Read(path)
	modeltest.Must(t, err)
	entries, warnings := roster.Entries()
	modeltest.Equal(t, entries[0], entrants.Entry{Line: 1, Player: model.Player{Name: "Ann", Rating: 1510, Person: "ann", Career: model.Career{Games: 61, GamesKnown: true, LastPlayed: "2027-03-14"}}})
	filetest.Warned(t, warnings, "estimates after")
}

func TestATypedListMayHaveThousands(t *testing.T) {
	entries, _ := entriesOf(t, "Mei Tan, 1850\nArun Das, 1,700\nLi Wei, 1,600\nJo Ng, 950\n")
	var ratings []int
	for _, e := range entries {
		ratings = append(ratings, e.Player.Rating)
	}
	modeltest.Equal(t, ratings, []int{1850, 1700, 1600, 950})
}
