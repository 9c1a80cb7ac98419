package window

import (
	"fmt"
	"strings"
	"testing"

	"wallchart/model"
)

func TestARoundRobinEndsEarlyInOneStep(t *testing.T) {
	d := inRoundOne(t, 6, "round-robin 5")
	d.entersRound()
	d.entersRound()
	d.chooses("End after this round…")
	d.sees("The pairings of rounds 3–5 are removed")
	d.types("⏎")
	d.sees("Finish the event", "Round 2 of 2")
	d.chooses("Undo")
	expect(t, "the plan", fmt.Sprint(d.saved().Plan, len(d.saved().Rounds)), "round-robin 5 5")
}

func TestTheDrawOffersTheGibsonRule(t *testing.T) {
	event := eventOf(t, 8, "koth 2")
	event.Divisions[0].Players[0].Clinched = model.RuledYes
	d := userOf(t, event)
	d.pairAndAccept()
	d.entersRound()
	d.chooses("Take the next step")
	d.sees("Ann Agram has clinched, but meets")
	d.clicks("Use the Gibson rule")
	d.clicks("Accept")
	expect(t, "the reason", strings.Contains(d.saved().Round(2).GameOf(1).Reason, "clinched"), true)
}

func TestAResultPlayedEarlyIsNamedAndPairingGoesOn(t *testing.T) {
	event := eventOf(t, 6, "round-robin 5")
	d := userOf(t, event)
	d.pairAndAccept()
	d.waitFor(d.edits(func(d *model.Division) error { return d.Round(4).Games[0].SetScores(444, 333) }))
	d.chooses("Change pairings…")
	d.clicks("Pair the rest again")
	d.sees("A result is in the way", "round 4, table 1")
	d.clicks("Go on")
	d.clicks("Save")
	expect(t, "results in round 4", d.results(4), 1)
}

func TestAnOddByeMarginIsQueried(t *testing.T) {
	d := inRoundOne(t, 3, "koth 2")
	d.chooses("Win and margin…")
	d.types("⏎")
	d.fields()[0].SetText("412")
	d.clicks("Save")
	d.sees("412 is an unusual margin")
	d.clicks("Save")
	expect(t, "the bye", d.savedGame(1, "Cat Cross"), "Cat Cross: bye, win +412")
}
