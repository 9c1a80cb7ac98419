package tou_test

import (
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/exchange/internal/filetest"
	"wallchart/model/exchange/listings"
	"wallchart/model/modeltest"
)

func TestTOURowsThatLeaveRoundsOut(t *testing.T) {
	event, warnings := filetest.Open(t, "a.tou", filetest.Contents(t, "testdata/late-row.tou"))
	filetest.Warned(t, warnings, "the row of Eve Sim leaves out round 1")
	var out strings.Builder
	modeltest.Must(t, listings.Standings(event.Divisions, 0).WriteCSV(&out, false))
	modeltest.Equal(t, strings.Split(out.String(), "\n")[1], "A,1,Eve Sim,2,0,500")
	for _, test := range []struct{ name, file, want, warning string }{
		{"no row is complete", touFile("Ann 2400 2 2410 3", "Ben 300 1 2420 3", "Cat 310 1 320 2"),
			"Ann 400–300 Ben | Ann 410–310 Cat | Ben 420–320 Cat", "Cat leaves out round 1"},
		{"padded at the end", touFile("Ann 2400 2 2410 3 2430 2", "Ben 300 1 2001 2 330 1", "Cat 310 1 0 3 0 3"),
			"Ann 400–300 Ben | Ann 410–310 Cat | Ann 430–330 Ben", "Cat, rounds 1–3"},
		{"two cells swapped", touFile("Ann 2410 3 2400 2 2420 4", "Ben 300 1 2440 4 2450 3", "Cat 2430 4 310 1 350 2", "Dan 330 3 340 2 320 1"),
			"Ann 400–300 Ben; Cat 430–330 Dan | Ann 410–310 Cat; Ben 440–340 Dan | Ann 420–320 Dan; Ben 450–350 Cat", "Ann, rounds 1–2: the row is out of order"},
		{"named once too often", touFile("Ann 2400 2 2410 2", "Ben 2001 2 310 1"), " | Ann 410–310 Ben", "Ann, round 1: the pairing is not mutual"},
	} {
		t.Run(test.name, func(t *testing.T) {
			event, warnings := filetest.Open(t, "a.tou", test.file)
			for i, round := range event.Divisions[0].Rounds {
				unplayed := func(g model.Game) bool { return g.Outcome != model.Played }
				event.Divisions[0].Rounds[i].Games = slices.DeleteFunc(round.Games, unplayed)
			}
			modeltest.Equal(t, filetest.Story(event.Divisions[0]), test.want)
			filetest.Warned(t, warnings, test.warning)
		})
	}
}
