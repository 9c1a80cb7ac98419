package ui

import (
	"slices"
	"testing"

	"wallchart/model"
	"wallchart/pairing"
)

func withTwoDivisions(t *testing.T) *director {
	event := eventOf(t, 4, "koth 2")
	b, err := event.AddDivision("B")
	must(t, err)
	_, err = b.AddPlayers(model.Player{Name: "Yan Yex"}, model.Player{Name: "Zed Zax"})
	must(t, err)
	must(t, pairing.SetPlan(b, slices.Clone(event.Divisions[0].Plan)))
	return directorOf(t, event)
}

func TestTheNextStepLeadsToADivisionThatIsWaitingToBePaired(t *testing.T) {
	d := withTwoDivisions(t)
	d.pairAndAccept()
	d.sees("Pair Division B")
	d.pairAndAccept()
	expect(t, "division on screen", d.division().Name, "B")
	expect(t, "its rounds", len(d.saved().Rounds), 1)
	d.sees("Enter 1 result")
}

func TestTheUsualPrizesLeaveNoDivisionOut(t *testing.T) {
	d := withTwoDivisions(t)
	d.chooses("Add the usual prizes")
	d.stepDivision(1)
	d.sees("Division B: 1st place")
}

func TestFinishingNamesADivisionWithNoPrizes(t *testing.T) {
	d := withTwoDivisions(t)
	d.addPrize()
	d.clicks("Save")
	d.clicks("Finish the event…")
	d.sees("no prizes of their own: Division B.")
}
