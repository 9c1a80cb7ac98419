package cli

import (
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/hall"
	"wallchart/model/store"
	"wallchart/ui/internal/director/slips"
)

func TestResultsLabelledWithTheNextRoundMakeNoRound(t *testing.T) {
	d := newCup(t, fourPlayers+"Eve,1400\n", "koth 3")
	d.run("pair", cup)
	const rows = "round,player1,score1,player2,score2\nN,Ann,400,Ben,300\nN,Cat,410,Dan,310\nN,Eve,50,,\n"
	for range 2 {
		d.wantIn(d.enter(strings.ReplaceAll(rows, "N,", "2,")).errs, "open game in round 1")
	}
	d.wantEqual(3, len(d.table("games", cup)))
	waiting := d.table("inbox", cup)
	d.wantEqual(2, len(waiting))
	d.refuses("cannot be saved as it is", "inbox", cup, "--accept", waiting[0]["id"])
	d.enter(strings.ReplaceAll(rows, "N,", "1,"))
	d.wantEqual(0, len(d.table("inbox", cup)))
}

func TestPairWaitsForTheInbox(t *testing.T) {
	d := newCup(t, fourPlayers, "koth 3")
	d.enter(firstRound)
	f, err := store.Open(cup)
	d.check(err)
	division := f.Tournament().Divisions[0]
	correction := hall.Slip{
		ID: "late", Game: division.Fixture(1, &division.Round(1).Games[0]), Author: "Side door",
		Entry: hall.Entry{Outcome: model.Played, Scores: [2]int{333, 444}},
	}
	batch := slips.Batch{Slips: []hall.Slip{correction, {ID: "lost", Keys: "122"}}}
	d.check(batch.Take().Save(t.Context(), f, store.Desk))
	d.check(f.Close())
	d.refuses("not complete while a slip waits", "pair", cup)
	d.refuses("no slip with the ID", "inbox", cup, "--discard", "other")
	d.run("inbox", cup, "--accept", "late")
	d.refuses("“122”", "pair", cup)
	d.run("inbox", cup, "--discard", "lost")
	d.run("pair", cup)
	d.wantEqual("333", d.table("games", cup, "--round", "1")[0]["score1"])
}
