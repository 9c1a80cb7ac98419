package model_test

import (
	"fmt"
	"testing"

	"wallchart/model"
	"wallchart/model/internal/fixture"
)

func starter(f fixture.Field, n int, name string) string {
	g := f.Round(n).GameOf(f.Who(name))
	if g.Starts == model.Unsettled {
		return "draw tiles"
	}
	return f.Player(g.Seats[g.Starts-model.FirstSeat].Player).Name
}

func TestFewerStartsAndThenMoreRepliesGoFirst(t *testing.T) {
	f := fixture.New(t, "Ann Ben Cat Dan Eve Fay")
	f.Event().Settings.DrawTiles = true
	f.Pair("Ann Ben, Cat Dan, Eve Fay")
	want(t, starter(f, 1, "Ann"), "draw tiles")
	for i := range f.Round(1).Games {
		f.Round(1).Games[i].Starts = model.FirstSeat
	}
	f.Round(1).Games[2].SetForfeit([2]bool{true, false}, 100)
	finish(f, 1)
	f.Pair("Ann Eve, Fay Ben, Cat Dan")
	want(t, [3]string{starter(f, 2, "Ann"), starter(f, 2, "Ben"), starter(f, 2, "Cat")}, [3]string{"Eve", "Ben", "Dan"})
}

func TestLevelPlayersAreDrawnAndThenTakeTurns(t *testing.T) {
	opened := map[string]int{}
	for seed := range int64(100) {
		f := fixture.New(t, "Ann Ben")
		f.Event().Seed = seed
		f.Pair("Ann Ben", "Ann Ben", "Ben Ann", "Ann Ben")
		opened[starter(f, 1, "Ann")]++
		for n := 2; n <= 4; n++ {
			want(t, starter(f, n, "Ann") != starter(f, n-1, "Ann"), true)
			want(t, f.Round(n).Games[0].Starts, model.FirstSeat)
		}
	}
	if opened["Ann"] < 30 || opened["Ben"] < 30 {
		t.Errorf("the draw is unfair: %v", opened)
	}
}

func TestDivisionsHaveSeparateTables(t *testing.T) {
	a := fixture.New(t, "Ann Ben Cat")
	b, c := a.Beside("Dan Eve Fay Gus"), a.Beside("Hal Ida")
	c.FirstTable, c.P("Hal").FixedTable = 20, 4
	a.Pair("Cat, Ann Ben")
	b.Pair("Dan Eve, Fay Gus")
	c.Pair("Hal Ida")
	want(t, fmt.Sprint(c.TableRange()), "20 20")
	want(t, sheet(a, 1), "1 Ann-Ben, Cat bye")
	want(t, sheet(b, 1), "3 Dan-Eve, 5 Fay-Gus")
	want(t, sheet(c, 1), "4 Hal-Ida")
}

func TestAFixedTableFollowsItsPlayerThroughSwaps(t *testing.T) {
	f := fixture.New(t, "Ann Ben Cat Dan Eve")
	f.P("Dan").FixedTable = 1
	f.Pair("Ann Ben, Cat Dan, Eve")
	want(t, sheet(f, 1), "1 Cat-Dan, 2 Ann-Ben, Eve bye")
	f.Must(f.Swap(1, f.Who("Dan"), f.Who("Ben")))
	want(t, sheet(f, 1), "1 Ann-Dan, 2 Ben-Cat, Eve bye")

	f.Pair("Ann Ben, Cat Eve, Dan")
	f.Must(f.Swap(2, f.Who("Dan"), f.Who("Eve")))
	want(t, sheet(f, 2), "1 Cat-Dan, 2 Ann-Ben, Eve bye")
}

func TestMovingTheByeMovesItsWinAndMargin(t *testing.T) {
	f := fixture.New(t, "Ann Ben Cat Dan Eve")
	f.Pair("Ann Ben, Cat Dan, Eve")
	f.Must(f.Swap(1, f.Who("Eve"), f.Who("Dan")))
	want(t, sheet(f, 1), "1 Ann-Ben, 2 Cat-Eve, Dan bye")
	want(t, f.Table(1), "1 Dan 1-0 +50, 2 Ann 0-0 +0, 2 Ben 0-0 +0, 2 Cat 0-0 +0, 2 Eve 0-0 +0")
}

func TestRearrangingNeverCostsAResult(t *testing.T) {
	f := fixture.New(t, "Ann Ben Cat Dan")
	f.Pair("Ann 400 Ben 300, Cat Dan")
	ann, cat := f.Who("Ann"), f.Who("Cat")
	for _, err := range []error{f.Swap(1, cat, ann), f.PairByHand(1, cat, ann), f.GiveBye(1, ann), f.MarkAbsent(1, ann), f.Unpair(1, ann)} {
		refused(t, err, "Ann already has a result")
	}
	refused(t, f.Swap(1, cat, f.Who("Dan")), "would change no pairing")
	refused(t, f.PairByHand(1, cat, cat), "two different players")
	want(t, sheet(f, 1), "1 Ann-Ben, 2 Cat-Dan")
}

func TestPairingByHandFreesTheFormerOpponents(t *testing.T) {
	f := fixture.New(t, "Ann Ben Cat Dan Eve Fay")
	f.Pair("Ann Ben, Cat Dan, Eve Fay")
	f.Must(f.PairByHand(1, f.Who("Eve"), f.Who("Ann")))
	want(t, sheet(f, 1), "2 Cat-Dan, 3 Ann-Eve")
	want(t, len(f.Unpaired(1)), 2)
	f.Must(f.PairByHand(1, f.Who("Ben"), f.Who("Fay")))
	want(t, sheet(f, 1), "1 Ben-Fay, 2 Cat-Dan, 3 Ann-Eve")
}
