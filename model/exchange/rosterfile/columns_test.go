package rosterfile_test

import (
	"testing"

	"wallchart/model"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/modeltest"
)

func TestWhatARosterLosesIsSaidOnce(t *testing.T) {
	for text, want := range map[string]string{
		filetest.Contents(t, "testdata/roster-ignored-columns.csv"):    "columns “Seeding” and “Division you wish to enter” are not used",
		filetest.Contents(t, "testdata/roster-blank-heading.csv"):      "column 3 (ann@example.org",
		filetest.Contents(t, "testdata/roster-gbk.csv"):                "save it as UTF-8",
		filetest.Contents(t, "testdata/roster-apostrophe.csv"):         "line 3: Pat O’Neil is also on line 2",
		"Name\nZoë Das\nDas Zoe":                                       "very like Zoë Das on line 2",
		"Name,Rating\nAnn,900,x\nBen,900,y\nCat,900\nDan,900\nEve,900": "the row of Ann and Ben has more cells",
		"Name,Paid\nAnn,ask Jo":                                        "neither yes nor no",
	} {
		_, warnings := entriesOf(t, text)
		modeltest.Equal(t, len(warnings), 1)
		filetest.Warned(t, warnings, want)
	}
}

func TestOurRatingsListingGivesTheNewRatings(t *testing.T) {
	entries, warnings := entriesOf(t, "division,name,rating,new_rating,performance\nA,Ann,1500,1520,1700\nA,Ben,1400,,")
	modeltest.Equal(t, tellEntries(entries), "Ann=1520; Ben=1400")
	filetest.Warned(t, warnings, "column “performance” is not used")
}

func TestRosterGivesMembershipAndCareer(t *testing.T) {
	entries, warnings := entriesOf(t, "Name;Rating;ID;Games;Deviation;Last played\n"+
		"Ann;1690;AB000012;1.204;129,771;20260823\nBen;1500;;0;;14 March 2026\nCat;1400;007;many;-3;01/02/2026\n")
	modeltest.Equal(t, entries[0].Player.Career, model.Career{Games: 1204, GamesKnown: true, Deviation: 129.771, LastPlayed: "2026-08-23"})
	modeltest.Equal(t, entries[1].Player.Career, model.Career{GamesKnown: true, LastPlayed: "2026-03-14"})
	modeltest.Equal(t, entries[2].Player.Career, model.Career{})
	modeltest.Equal(t, entries[0].Player.Membership+entries[2].Player.Membership, "AB000012007")
	for _, want := range []string{"“many” is not a number of career games", "“-3” is not a deviation", "“01/02/2026” is not a date"} {
		filetest.Warned(t, warnings, want)
	}
	entries, warnings = entriesOf(t, "ID,Name,WESPA rating,Deviation\n1,Ann,1900,61\n2,Ben,1800,\n")
	modeltest.Equal(t, entries[0].Player.WESPACareer.Deviation, 61.0)
	filetest.Warned(t, warnings, "run 1, 2, 3")
}
