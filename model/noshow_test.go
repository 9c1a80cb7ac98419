package model_test

import (
	"fmt"
	"testing"

	"wallchart/model"
	"wallchart/model/internal/fixture"
)

func TestEachRemedyMovesNoOtherTable(t *testing.T) {
	for remedy, mended := range map[model.Remedy]string{
		model.MeetByePlayer: "1 Ann-Eve, 2 Cat-Dan, Ben absent",
		model.MeetStandBy:   "1 Ann-Sub, 2 Cat-Dan, Eve bye, Ben absent",
		model.GetBye:        "2 Cat-Dan, Eve bye, Ann bye, Ben absent",
		model.WinByForfeit:  "1 Ann-Ben, 2 Cat-Dan, Eve bye",
	} {
		f := fixture.New(t, "Ann Ben Cat Dan Eve")
		f.Enter(model.Player{Name: "Sub", StandBy: true})
		f.Pair("Ann Ben, Cat Dan, Eve")
		f.Must(f.MendNoShow(1, f.Who("Ben"), remedy))
		want(t, sheet(f, 1), mended)
		want(t, f.Cards()[f.Who("Ben")][0].Total.Losses, 2)
	}
}

func TestOnlyRemediesAtHandAreOffered(t *testing.T) {
	f := base(t)
	f.Pair("Ann Dan, Ben Cat")
	want(t, fmt.Sprint(f.Remedies(3)), "[bye forfeit]")
	refused(t, f.MendNoShow(3, f.Who("Dan"), model.MeetStandBy), "no stand-by free")
	refused(t, f.MendNoShow(2, f.Who("Dan"), model.GetBye), "no open game")
}

func TestANoShowMovesWithoutTrace(t *testing.T) {
	a := roundRobinOfSix(t)
	b := a.Beside("Gus Hal")
	b.Pair("Gus Hal")
	a.Must(a.Adjust(a.Who("Fay"), -10, "Late"))
	a.Must(a.MovePlayer(a.Who("Fay"), b.Division))
	for n := 1; n <= 5; n++ {
		want(t, sheet(a, n), sheet(roundRobinOfFive(t), n))
	}
	want(t, len(a.Adjustments), 0)
	want(t, card(b, "Fay"), "absent")
	want(t, b.P("Fay").Number, 3)
}

func TestAStandByPlaysOneGameARoundInAnyDivision(t *testing.T) {
	a := fixture.New(t, "Ann Ben Cat")
	b := a.Beside("Dan")
	sub := a.Enter(model.Player{Name: "Sub", StandBy: true})
	a.Pair("Ann Ben, Cat")
	b.Pair("Dan")
	b.Must(b.SeatStandBy(1, b.Who("Dan")))
	refused(t, a.SeatStandBy(1, a.Who("Cat")), "no stand-by free")
	refused(t, a.PairByHand(1, a.Who("Cat"), sub), "another division")
	refused(t, a.Swap(1, a.Who("Ann"), sub), "another division")
	b.Score(1, "Sub 400 Dan 300")
	want(t, b.Table(1), "1 Dan 0-1 -100")
	want(t, a.FreeStandBy(2).ID, sub)

	a.Must(edit(a, "Sub", func(p *model.Player) { p.Name = "Sue" }))
	want(t, card(b, "Dan"), "played Sue")
}
