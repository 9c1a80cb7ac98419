package model_test

import (
	"fmt"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/model/standing"
)

func TestDivisionsHaveTheirOwnNamesAndPrizes(t *testing.T) {
	a := modeltest.New(t, "Ann")
	b, event := modeltest.NewIn(t, a.Event(), "Ben"), a.Event()
	modeltest.Refused(t, b.Rename("a"), "already a division named A")
	event.Prizes = []model.Prize{{Division: a.ID}, {Division: b.ID}, {}}
	event.RemoveDivision(a.ID)
	want(t, len(event.Prizes), 2)
	want(t, event.UnusedDivisionName(), "A")
}

func TestSplitCutsTheSeededField(t *testing.T) {
	f := modeltest.New(t, "Ann:1200 Ben:1800 Cat Dan:1500 Eve:1499 Fay:1900")
	last := modeltest.NewIn(t, f.Event(), "Gus")
	f.Must(f.Rule(model.Ruling{Kind: model.Warned, Player: f.Who("Cat"), Round: f.CurrentRound(), Spread: -10, Reason: "Late"}))
	sizes := f.SizesAtCutoffs([]int{1200, 1500})
	want(t, fmt.Sprint(sizes), "[3 2 1]")
	modeltest.Refused(t, errorOf(f.Split([]int{3, 2})), "add up to 5")
	modeltest.Refused(t, errorOf(f.Split([]int{6, 0})), "no players")
	parts, err := f.Split(sizes)
	f.Must(err)
	for i, players := range []string{"Ben2 Dan3 Fay1", "Ann2 Eve1", "Cat1", "Gus1"} {
		want(t, numbers(f.Event().Divisions[i]), players)
	}
	want(t, f.Event().Divisions[3], last.Division)
	want(t, standing.Of(parts[2], 0)[0].Spread, -10)
	modeltest.Refused(t, errorOf(modeltest.TwoRounds(t).Split([]int{2, 2})), "once round 1 is paired")
}

func TestSplitKeepsThePhantomBye(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat Dan Eve Fay")
	f.Phantom = true
	parts, err := f.Split([]int{3, 3})
	f.Must(err)
	want(t, parts[0].Phantom, true)
	want(t, parts[1].Phantom, true)
}
