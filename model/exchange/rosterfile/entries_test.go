package rosterfile_test

import (
	"strings"
	"testing"

	"wallchart/model/exchange/flaw"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/modeltest"
)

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
		{"Name,Rating\nLee, Ann,900", "", "line 2: the row of “Lee” is left out, since it has more cells"},
		{"Name,Rating,Team\nAnn,1,850,Red\nBen,900,Blue", "Ben=900", "line 2: the row of “Ann” is left out, since “1,850” may be"},
		{"Name,Rating,Team\nAnn,1,850\nBen,900", "Ben=900", "line 2: the row of “Ann” is left out, since “1,850” may be"},
		{"Name,Rating,Club,Division\nAnn,900,Perth, WA,A\nBen,800,Ayr,A", "Ben=800", "line 2: the row of “Ann” is left out, since it has more cells"},
		{"Name,Games,Rating\nAnn,1,204,1500\nBen,12,800", "Ben=800", "“1,204” may be one number"},
		{"Name,Rating,Club,\nAnn,900,Perth,late\nBen,800,Ayr,", "Ann=900; Ben=800", "the row of Ann has more cells"},
		{"Name,Rating,Last\nAnn Lee,900,never\nBen Ng,800,Perth Open", "Ann Lee=900; Ben Ng=800", "column “Last” is not used"},
		{"Name,Last,Rating\nAnn,Lee,900\nBen,Ng,800", "Ann Lee=900; Ben Ng=800", ""},
		{"Name,WESPA rating\nAnn,1,850\nBen,2,010", "", "line 3: the row of “Ben” is left out, since “2,010” may be"},
		{"Ann Lee,1850\nBen Ng,1,700\nCy Wu,1,600\nDi Ho,950", "Ann Lee=1850; Di Ho=950", "line 2: the row of “Ben Ng” is left out"},
		{"Ann Lee,1,850\nBen Ng,2,1200", "Ann Lee=850; Ben Ng=1200", "column 2 (1, 2) is not used"},
		{"Name,Rating,Division\nAnn,\"1,911\",1\nBen,\"1,300\",200", "Ann=1911; Ben=1300", ""},
		{"Name,Rating,Last\nAnn Lee,900,2026-03-14\nBen Ng,800,14 Mar 2026", "Ann Lee=900; Ben Ng=800", ""},
		{"Name,Rating,First\nAnn Lee,900,3/4/2019\nBen Ng,800,5/6/2020", "Ann Lee=900; Ben Ng=800", "column “First” is not used"},
		{"Player,First,Last,Rating\n7,Ann,Lee,900\n9,Ben,Ng,800", "Ann Lee=900; Ben Ng=800", "column “Player” is not used"},
		{"Name,Rating\n" + strings.Repeat("é", 101) + ",1\nBen,900", "Ben=900", "limit of 100 characters"},
		{"Nom;Classement\nAnn Lee;900\nBen Ong;800", "Ann Lee=900; Ben Ong=800", "line 1: “Nom, Classement” is taken for the header"},
		{"Spring Open\n\nAnn 900\nBen 800", "Ann=900; Ben=800", "line 1: “Spring Open” is taken for a title"},
		{"A,Ann Lee,900\nA,Ben Ong,800\nB,Cat Yeo,700", "Ann Lee=900; Ben Ong=800; Cat Yeo=700", "column 1 (A, A, B) is not used"},
		{"Ann,Lee,900\nBen,Ong,800", "Ann Lee=900; Ben Ong=800", "columns 1 and 2"},
		{"900\n800", "", "no column holds the players' names"},
	} {
		entries, warnings := entriesOf(t, test.text)
		modeltest.Equal(t, tellEntries(entries), test.want)
		filetest.Warned(t, warnings, test.warning)
	}
}

func TestRosterGuessesAreReported(t *testing.T) {
	for text, warning := range map[string]string{
		"Name,Division\nAnn,Open\nBen,\n":              "Ben has no division",
		"Name,Rating\nAnn,1500\nDivision B\nBen,900\n": "is not a player's name",
		"Ann Lee 1500 Raffles\nBen Ong 1400 Bedok\n":   "seems to hold a rating",
		"Mei Tan 1850\nMei Tan 1700\nMei Tan 1600\n":   "seems to hold a rating",
	} {
		_, warnings := entriesOf(t, text)
		filetest.Warned(t, warnings, warning)
	}
}

func TestWarningsAreBounded(t *testing.T) {
	_, warnings := entriesOf(t, "Name,Rating\n"+strings.Repeat(",900\n", 1500))
	modeltest.Equal(t, len(warnings), flaw.MaxWarnings+1)
	modeltest.Equal(t, warnings[flaw.MaxWarnings].String(), "and 500 more warnings")
}
