package exchange

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"

	"wallchart/model"
)

func tellEntries(entries []Entry) string {
	var told []string
	for _, e := range entries {
		told = append(told, fmt.Sprint(e.Player.Name, "=", e.Player.Rating))
	}
	return strings.Join(told, "; ")
}

func entriesOf(t *testing.T, text string) ([]Entry, []Warning) {
	t.Helper()
	roster, err := ParseRoster(text)
	must(t, err)
	equal(t, len(roster.Headers), len(roster.Columns))
	return roster.Entries()
}

func TestRostersAsPeopleSaveThem(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("Name\tRating\r\nMei Tan\t1850\r\nZoë Das\t\r\n")
	must(t, err)
	for name, text := range map[string]string{
		"plain":               "Name,Rating\nMei Tan,1850\nZoë Das,0",
		"semicolons and BOM":  "\ufeffRATING;player\r\n1.850;Mei Tan\r\nunrated;Zoë Das\r\n",
		"UTF-16":              utf16,
		"Windows-1252":        "Name,Rating\rMei Tan,1850.0\rZo\xeb Das,\r",
		"decomposed":          "Name,Rating\n Mei\u00a0 Tan ,\"1,850\"\nZoe\u0308 Das,-",
		"title and gaps":      "sep=;\nPlayers\nSpring Open, 2027;;\n;;\n#;Full name;Fee;Current rating\n1;Mei Tan;5;1850\n\n;;\n2;Zoë Das;5;",
		"two name columns":    "Surname,First Name,Rtg\nTan,Mei,1850\nDas,Zoë,n/a",
		"name and surname":    "Name,Surname,Rating\nMei,Tan,1850\nZoë,Das,",
		"notes in headings":   "Name (as on card),Rating (Jan),New rating\nMei Tan,1800,1850\nZoë Das,,",
		"unquoted thousands":  "Name,Rating,Team\nMei Tan,1,850,Red\nZoë Das,,Blue",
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
			equal(t, tellEntries(entries), "Mei Tan=1850; Zoë Das=0")
			warned(t, warnings, map[string]string{
				"Windows-1252": "not Unicode", "title and gaps": "column “Fee” is not used", "notes in headings": "from “New rating”",
			}[name])
		})
	}
}

func TestDoubtfulRosters(t *testing.T) {
	for _, test := range []struct{ text, want, warning string }{
		{"Tan, Mei 1850\nDas, Arun", "Tan, Mei=1850; Das, Arun=0", ""},
		{"Name\nTan, Mei\n\"Das, Arun\"", "Tan, Mei=0; Das, Arun=0", ""},
		{"Guest 100\nGuest 101\nGuest 102", "Guest 100=0; Guest 101=0; Guest 102=0", ""},
		{"First name,Surname\nAnn,Null", "Ann Null=0", ""},
		{"Name,Rating\nAnn,18x0\nBen,900", "Ann=0; Ben=900", "line 2: “18x0” is not a rating"},
		{"Ann,18x0\nBen,900\nCat,800", "Ann=0; Ben=900; Cat=800", "line 1: “18x0” is not a rating"},
		{"Name,Rating\nAnn,18500", "Ann=0", "line 2"},
		{"Name,Rating\nAnn,18", "Ann=18", "line 2: check the rating"},
		{"Name,Rating\n,900\nBen,900", "Ben=900", "line 2: the row has no name"},
		{"Name,Rating\n\"Ann,900\n\"Lee, Ben\",800", "\"Ann=900; Lee, Ben=800", "line 2: check the name"},
		{"Name,Note\nAnn,\"two\nlines\"\nTotal,1\nBye", "Ann=0", "line 4: “Total” is not a player's name"},
		{"Name,Rating\nLee, Ann,900", "Lee=0", "line 2: the row of Lee has more cells"},
		{"Name,Rating\n" + strings.Repeat("é", 101) + ",1\nBen,900", "Ben=900", "limit of 100 characters"},
		{"Nom;Classement\nAnn Lee;900\nBen Ong;800", "Ann Lee=900; Ben Ong=800", "line 1: “Nom, Classement” is taken for the header"},
		{"Spring Open\n\nAnn 900\nBen 800", "Ann=900; Ben=800", "line 1: “Spring Open” is taken for a title"},
		{"A,Ann Lee,900\nA,Ben Ong,800\nB,Cat Yeo,700", "Ann Lee=900; Ben Ong=800; Cat Yeo=700", "column 1 (A, A, B) is not used"},
		{"Ann,Lee,900\nBen,Ong,800", "Ann Lee=900; Ben Ong=800", "columns 1 and 2"},
		{"900\n800", "", "no column holds the players' names"},
	} {
		entries, warnings := entriesOf(t, test.text)
		equal(t, tellEntries(entries), test.want)
		warned(t, warnings, test.warning)
	}
}

func TestColumnsCanBeChanged(t *testing.T) {
	roster, err := ParseRoster("Class,Country,School,Team,Div,WESPA,Rating,Player,Odd\nU12,SGP,Hill,Red,B,1700,1850,Mei Tan,Lake")
	must(t, err)
	entries, _ := roster.Entries()
	player := model.Player{Name: "Mei Tan", Rating: 1850, WESPARating: 1700, Team: "Red", Club: "Hill", Country: "SGP", Class: "U12"}
	equal(t, entries, []Entry{{Line: 2, Division: "B", Player: player}})
	equal(t, roster.Sample(8), "Lake")
	roster.Columns[2], roster.Columns[8], player.Club = FieldIgnored, FieldClub, "Lake"
	entries, _ = roster.Entries()
	equal(t, entries[0].Player, player)
}

func TestRosterFromAWorkbook(t *testing.T) {
	book := excelize.NewFile()
	must(t, book.SetCellStr("Sheet1", "A1", "Read this first"))
	_, err := book.NewSheet("Entries")
	must(t, err)
	must(t, book.SetSheetRow("Entries", "B3", &[]any{"Name", "Rating"}))
	must(t, book.SetSheetRow("Entries", "B4", &[]any{"Nguyễn Thị Ánh", 1850.0}))
	must(t, book.SetSheetRow("Entries", "B6", &[]any{"Ben", "soon"}))
	path := filepath.Join(t.TempDir(), "entries.xlsx")
	must(t, book.SaveAs(path))
	roster, err := ReadRoster(path)
	must(t, err)
	entries, warnings := roster.Entries()
	equal(t, tellEntries(entries), "Nguyễn Thị Ánh=1850; Ben=0")
	warned(t, warnings, "and not “Sheet1” line 6: “soon”")
}

func merge(t *testing.T, event *model.Tournament, text string) (Merged, error) {
	t.Helper()
	entries, _ := entriesOf(t, text)
	return MergeRoster(event, 0, entries)
}

func TestOneNameTwiceIsAQuestion(t *testing.T) {
	const text = "Name,Division\nAnn Lee,A\nAnn Lee,B\nann  lee ,a"
	entries, warnings := entriesOf(t, text)
	equal(t, []bool{entries[0].Duplicate, entries[1].Duplicate, entries[2].Duplicate}, []bool{false, false, true})
	warned(t, warnings, "line 4: ann lee is also on line 2")
	_, err := merge(t, model.New("Cup"), text)
	refused(t, err, "line 4: ann lee is in division A twice")

	event, d := eventOf(t, "Ann Lee")
	merged, err := merge(t, event, "ann lee ")
	must(t, err)
	equal(t, merged, Merged{Unchanged: 1})
	equal(t, len(d.Players), 1)
}

func TestImportingARosterAgainKeepsEveryResult(t *testing.T) {
	event := model.New("Cup")
	_, err := merge(t, event, "Name,Rating,Team\nAnn,1800,Red\nBen,1700,Red\nCat,1600,\nDan,1500,")
	must(t, err)
	play(t, event, "1,Ann,400,Ben,390\n1,Cat,500,Dan,300\n")
	merged, err := merge(t, event, "Name,Rating,Team\nEve,1900,\nDAN,2000,Blue\nAnn,,")
	must(t, err)
	must(t, event.Validate())
	equal(t, merged, Merged{Added: 1, Updated: 1, Unchanged: 1})
	d := event.Divisions[0]
	equal(t, story(d), "Ann 400–390 Ben; Cat 500–300 Dan; Eve: absent, loss -50")
	equal(t, *d.PlayerNamed("Ann"), model.Player{ID: 1, Number: 1, Name: "Ann", Rating: 1800, Team: "Red"})
	equal(t, *d.PlayerNamed("Dan"), model.Player{ID: 4, Number: 4, Name: "Dan", Rating: 2000, Team: "Blue"})
}

func TestImportingARosterAgainAfterASplit(t *testing.T) {
	event, a := eventOf(t, "Ann")
	b := addDivision(t, event, "B", "Ben", "Cat")
	merged, err := merge(t, event, "Ann 1800\nBen 900\nDan 800")
	must(t, err)
	equal(t, merged, Merged{Added: 1, Updated: 2})
	equal(t, []int{len(a.Players), len(b.Players), b.PlayerNamed("Ben").Rating}, []int{2, 2, 900})
	addDivision(t, event, "C", "Cat")
	_, err = merge(t, event, "Cat 700")
	refused(t, err, "divisions B and C both have a Cat")
}
