package exchange_test

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/exchange/entrants"
	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/exchange/listings"
	"wallchart/model/exchange/resultfile"
	"wallchart/model/exchange/rosterfile"
	"wallchart/model/exchange/tou"
	"wallchart/model/exchange/tsh"
	"wallchart/model/modeltest"
)

// fuzzEvent checks that whatever a parser accepts is valid and can be written.
func fuzzEvent(f *testing.F, parse func([]byte, string, *flaw.Notes) (*model.Tournament, error), samples ...string) {
	f.Helper()
	filetest.Fuzz(f, func(t *testing.T, data []byte) {
		event, err := parse(data, "event", &flaw.Notes{})
		if err != nil {
			return
		}
		modeltest.Must(t, event.Validate())
		blocked := slices.ContainsFunc(tou.Check(event, event.Divisions), func(p tou.Problem) bool { return p.Blocking })
		modeltest.Equal(t, tou.Write(io.Discard, event, event.Divisions, filetest.Today, &flaw.Notes{}) != nil, blocked)
		modeltest.Must(t, listings.Standings(event.Divisions, 0).WriteText(io.Discard))
	}, samples...)
}

func FuzzTOU(f *testing.F) {
	fuzzEvent(f, tou.Parse, touSample, "*M12.11.2016 Spring Open\n*A\n"+strings.Repeat(" ", 38)+
		"0\nAnn @3 2150 +3 2-10 2 0 0\nBen 1000 2 -100 1\nZz Bye 100 1\n*** END OF FILE ***")
}

func FuzzTSH(f *testing.F) {
	fuzzEvent(f, tsh.ParseDivision,
		"Tan, Mei  1700+60+0 2; 612; board 7; team Red Hill; class B; penalty -20; newr 1 2\nDas, Arun  1850 1; 300; off 0\n",
		"Ann 1 2 0 00; 400 50; p12 1 0\nBen 0 1 3 3; 300 00\nBye 0 0 2 2; -50 1; off -50")
}

func FuzzFeed(f *testing.F) {
	fuzzEvent(f, tsh.ParseFeed, `newt={"config":{"max_rounds":3,"spread_cap":[99],"x":undefined},"divisions":[{"name":1,"maxr":2,"players":[null,`+
		`{"id":1,"name":"Tan, Mei","rating":1850,"pairings":[2,0],"scores":[412,-50],"etc":{"board":[1,0],"p12":[1,0],"off":[0]}},`+
		`{id:2,name:'Ben',pairings:[1,null,],scores:[300],etc:{penalty:[-9],team:["Red"]}}]}]}; // end`)
}

func FuzzGames(f *testing.F) {
	fuzzEvent(f, resultfile.ParseEvent, filetest.GamesHeader+"1,Ann,400,Ben,390\n1,Cat,50,,\n2,Ann,,Cat,\n",
		"division;round;table;player1;score1;player2;score2;starts;outcome;award1\nA;1;3;Ann;100;Ben;-100;2;forfeit;tie\n")
}

func FuzzRoster(f *testing.F) {
	event, _ := randomEvent(f, 1, 2, 1)
	var workbook bytes.Buffer
	modeltest.Must(f, resultfile.WriteWorkbook(&workbook, event.Divisions, &flaw.Notes{}))
	filetest.Fuzz(f, func(t *testing.T, data []byte) {
		roster, err := rosterfile.Parse(string(data))
		if err != nil {
			return
		}
		modeltest.Equal(t, len(roster.Headers), len(roster.Columns))
		entries, _ := roster.Entries()
		entries = slices.DeleteFunc(entries, func(e entrants.Entry) bool { return e.Duplicate })
		event := model.New("Cup")
		if _, err := entrants.Merge(event, 0, entries); err == nil {
			modeltest.Must(t, event.Validate())
		}
	}, "Title\nName,Rating,Div\n\"Tan, Mei\",\"1,850\",A\nBen,,B\n", "1. Mei Tan (1850)\nBen 900\n", "Nom\tx\nAnn\t900\nBen\t800", workbook.String())
}
