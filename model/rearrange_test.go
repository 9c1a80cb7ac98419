package model_test

import (
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
)

func TestMovingTheByeMovesItsWinAndMargin(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat Dan Eve")
	f.Pair("Ann Ben, Cat Dan, Eve")
	f.Must(f.Swap(1, f.Who("Eve"), f.Who("Dan")))
	want(t, sheet(f, 1), "1 Ann-Ben, 2 Cat-Eve, Dan bye")
	want(t, f.Table(1), "1 Dan 1-0 +50, 2 Ann 0-0 +0, 2 Ben 0-0 +0, 2 Cat 0-0 +0, 2 Eve 0-0 +0")
}

func TestRearrangingNeverCostsAResult(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat Dan")
	f.Pair("Ann 400 Ben 300, Cat Dan")
	ann, cat := f.Who("Ann"), f.Who("Cat")
	for _, err := range []error{f.Swap(1, cat, ann), f.PairByHand(1, cat, ann), f.GiveBye(1, ann), f.MarkAbsent(1, ann), f.Unpair(1, ann)} {
		modeltest.Refused(t, err, "Ann already has a result")
	}
	modeltest.Refused(t, f.Swap(1, cat, f.Who("Dan")), "would change no pairing")
	modeltest.Refused(t, f.PairByHand(1, cat, cat), "two different players")
	want(t, sheet(f, 1), "1 Ann-Ben, 2 Cat-Dan")
}

func TestPairingByHandFreesTheFormerOpponents(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat Dan Eve Fay")
	f.Pair("Ann Ben, Cat Dan, Eve Fay")
	f.Must(f.PairByHand(1, f.Who("Eve"), f.Who("Ann")))
	want(t, sheet(f, 1), "2 Cat-Dan, 3 Ann-Eve")
	want(t, len(f.Unpaired(1)), 2)
	f.Must(f.PairByHand(1, f.Who("Ben"), f.Who("Fay")))
	want(t, sheet(f, 1), "1 Ben-Fay, 2 Cat-Dan, 3 Ann-Eve")
}

func TestAStandByPlaysOneGameARoundInAnyDivision(t *testing.T) {
	a := modeltest.New(t, "Ann Ben Cat")
	b := modeltest.NewIn(t, a.Event(), "Dan")
	sub := a.Enter(model.Player{Name: "Sub", StandBy: true})
	a.Pair("Ann Ben, Cat")
	b.Pair("Dan")
	b.Must(b.SeatStandBy(1, b.Who("Dan")))
	modeltest.Refused(t, a.SeatStandBy(1, a.Who("Cat")), "no stand-by free")
	modeltest.Refused(t, a.PairByHand(1, a.Who("Cat"), sub), "another division")
	modeltest.Refused(t, a.Swap(1, a.Who("Ann"), sub), "another division")
	b.Score(1, "Sub 400 Dan 300")
	want(t, b.Table(1), "1 Dan 0-1 -100")
	want(t, a.FreeStandBy(2).ID, sub)

	a.Must(edit(a, "Sub", func(p *model.Player) { p.Name = "Sue" }))
	want(t, card(b, "Dan"), "played Sue")
}
