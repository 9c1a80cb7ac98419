package window

import (
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/standing"
	"wallchart/pairing/planning"
)

func TestTheByeMovesWithTwoPicksAndNothingIsSavedUntilAccepted(t *testing.T) {
	d := userOf(t, eventOf(t, 5, "koth 2"))
	d.clicks("Pair round 1")
	d.types("↓↓1↑1")
	expect(t, "rounds before accepting", len(d.saved().Rounds), 0)
	d.types("⏎")
	saved := d.saved()
	expect(t, "byes", saved.Round(1).Count(model.Bye), 1)
	expect(t, "Eve's table", saved.Round(1).GameOf(saved.PlayerNamed("Eve Etaerio").ID).Table, 2)
}

func TestAFixedPairStaysAndTheMethodPairsTheRest(t *testing.T) {
	d := userOf(t, eventOf(t, 6, "koth 2"))
	d.clicks("Pair round 1")
	d.clicks("By hand…")
	d.types("1ann⏎fay⏎")
	d.sees("leaves 2 players to be paired")
	d.clicks("Pair the rest again")
	d.clicks("Accept")
	for a, b := range map[string]string{"Ann Agram": "Fay Fish", "Ben Bingo": "Cat Cross", "Dan Dump": "Eve Etaerio"} {
		expect(t, a, d.savedGame(1, a), d.savedGame(1, b))
	}
}

func TestEditedGroupsArePairedAsGiven(t *testing.T) {
	d := userOf(t, eventOf(t, 8, "progressive 6"))
	d.clicks("Pair round 1")
	d.clicks("Groups…")
	d.types("d↑u⏎⏎")
	d.seesNoDialog()
	saved := d.saved()
	top := standing.Groups(saved, 1)[0]
	expect(t, "best seed of group 1", top[0].Player.Name, "Ben Bingo")
	expect(t, "last seed of group 1", top[3].Player.Number, 8)
}

func TestThePlanIsEditedAsAListAndNonsenseIsRefused(t *testing.T) {
	d := userOf(t, eventOf(t, 8, "round-robin 7"))
	d.chooses("Add a stage…")
	d.types("p⇥2⏎")
	d.sees("segment")
	d.types("⎋")
	d.chooses("Add a stage…")
	d.types("⇥2⏎")
	expect(t, "plan", d.saved().Plan.String(), "round-robin 7, koth 2")
}

func TestRemovingARoundAndUndoingIt(t *testing.T) {
	d := inRoundOne(t, 5, "koth 2")
	d.entersRound()
	game := d.savedGame(1, "Ann Agram")
	d.chooses("Remove the last round")
	d.sees("2 results")
	d.types("⏎")
	expect(t, "rounds", len(d.saved().Rounds), 0)
	d.chooses("Undo")
	expect(t, "game", d.savedGame(1, "Ann Agram"), game)
}

func TestAPlanThatNoLongerSuitsTheFieldIsQueriedBeforeRoundOne(t *testing.T) {
	d := userOf(t, eventOf(t, 6, "round-robin 5"))
	d.types("Lee Late⏎")
	d.clicks("Pair round 1")
	d.sees("7 players need 7 rounds")
	d.types("2⏎")
	d.seesNoDialog()
	expect(t, "plan", d.saved().Plan.String(), planning.Suggest(7, 5).String())
	expect(t, "rounds", len(d.saved().Rounds), 1)
}

func TestWithLagTheNextRoundIsOfferedWhileOneIsInPlay(t *testing.T) {
	d := inRoundOne(t, 4, "koth 3 lag=1")
	d.pairAndAccept()
	d.sees("Enter 2 results")
	expect(t, "rounds", len(d.saved().Rounds), 2)
}

func TestAnImportedEventOfUnknownLengthOffersItsNextRound(t *testing.T) {
	d := newUser(t)
	d.opens(writeFile(t, d.home, "a.t", "Ann 1800 2; 400\nBen 1700 1; 390\nCat 1600 4; 500\nDan 1500 3; 300\n"))
	d.types("⏎")
	d.clicks("Carry on or finish…")
	d.types("1⏎")
	expect(t, "round 2", d.savedGame(2, "Ann"), d.savedGame(2, "Cat"))
}

func TestASwapAcrossGroupsHoldsForTheSegmentAndThroughPairingAgain(t *testing.T) {
	d := userOf(t, eventOf(t, 8, "koth 6"))
	d.chooses("Choose a plan…")
	d.types("⇥p⏎")
	d.clicks("Pair round 1")
	d.types("1↓↓↓1")
	d.clicks("Pair the rest again")
	d.clicks("Accept")
	top := standing.Groups(d.saved(), 3)[0]
	expect(t, "a lower seed is in group 1", top[3].Player.Number > 4, true)
}

func TestASuggestedLengthSuitsTheChosenMethod(t *testing.T) {
	for keys, want := range map[string]string{"p": "progressive 9", "r": "round-robin 17"} {
		t.Run(want, func(t *testing.T) {
			event := eventOf(t, 17, "koth 1")
			event.Divisions[0].Plan = nil
			d := userOf(t, event)
			d.chooses("Choose a plan…")
			d.types("⇥" + keys + "⏎")
			expect(t, "plan", d.saved().Plan.String(), want)
		})
	}
}

func TestAFinalCallsNobodyAbsentAndItsGamesNoRepeat(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1, final 3")
	for range 2 {
		d.entersRound()
		d.pairAndAccept()
	}
	d.sees("no game")
	expect(t, "wrong word", strings.Contains(d.reading(), "absent") || strings.Contains(d.reading(), "repeat"), false)
}
