package draweditor_test

import (
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/ui/internal/window/windowtest"
)

func TestTheByeMovesWithTwoPicksAndNothingIsSavedUntilAccepted(t *testing.T) {
	d := userOf(t, eventOf(t, 5, "koth 2"))
	d.Clicks("Pair round 1")
	d.Types("↓↓1↑1")
	windowtest.Expect(t, "rounds before accepting", len(d.Saved().Rounds), 0)
	d.Types("⏎")
	saved := d.Saved()
	windowtest.Expect(t, "byes", saved.Round(1).Count(model.Bye), 1)
	windowtest.Expect(t, "Eve's table", saved.Round(1).GameOf(saved.PlayerNamed("Eve Etaerio").ID).Table, 2)
}

func TestAFixedPairStaysAndTheMethodPairsTheRest(t *testing.T) {
	d := userOf(t, eventOf(t, 6, "koth 2"))
	d.Clicks("Pair round 1")
	d.Clicks("By hand…")
	d.Types("1ann⏎fay⏎")
	d.Sees("leaves 2 players to be paired")
	d.Clicks("Pair the rest again")
	d.Clicks("Accept")
	for a, b := range map[string]string{"Ann Agram": "Fay Fish", "Ben Bingo": "Cat Cross", "Dan Dump": "Eve Etaerio"} {
		windowtest.Expect(t, a, d.SavedGame(1, a), d.SavedGame(1, b))
	}
}

func TestEditedGroupsArePairedAsGiven(t *testing.T) {
	d := userOf(t, eventOf(t, 8, "progressive 6"))
	d.Clicks("Pair round 1")
	d.Clicks("Groups…")
	d.Types("d↑u⏎⏎")
	d.SeesNoDialog()
	saved := d.Saved()
	top := standing.Groups(saved, 1)[0]
	windowtest.Expect(t, "best seed of group 1", top[0].Player.Name, "Ben Bingo")
	windowtest.Expect(t, "last seed of group 1", top[3].Player.Number, 8)
}

func TestASwapAcrossGroupsHoldsForTheSegmentAndThroughPairingAgain(t *testing.T) {
	d := userOf(t, eventOf(t, 8, "koth 6"))
	d.Chooses("Choose a plan…")
	d.Types("⇥p⏎")
	d.Clicks("Pair round 1")
	d.Types("1↓↓↓1")
	d.Clicks("Pair the rest again")
	d.Clicks("Accept")
	top := standing.Groups(d.Saved(), 3)[0]
	windowtest.Expect(t, "a lower seed is in group 1", top[3].Player.Number > 4, true)
}

func TestTheDrawOffersTheGibsonRule(t *testing.T) {
	event := eventOf(t, 8, "koth 2")
	event.Divisions[0].Players[0].Clinched = model.RuledYes
	d := userOf(t, event)
	d.PairAndAccept()
	d.EntersRound()
	d.Chooses("Take the next step")
	d.Sees("Ann Agram has clinched, but meets")
	d.Clicks("Use the Gibson rule")
	d.Clicks("Accept")
	windowtest.Expect(t, "the reason", strings.Contains(d.Saved().Round(2).GameOf(1).Reason, "clinched"), true)
}
