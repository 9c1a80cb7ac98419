package ui

import (
	"testing"

	"wallchart/model"
)

// inRoundTwo has Ann v Cat at table 1 and Ben v Dan at table 2.
func inRoundTwo(t *testing.T) *director {
	d := inRoundOne(t, 4, "koth 3")
	d.types("ann⏎400⏎390⏎cat⏎500⏎300⏎")
	d.pairAndAccept()
	return d
}

func TestSlipsTypedStraightAfterACorrectionAreKeptAndSoIsTheQuestion(t *testing.T) {
	d := inRoundTwo(t)
	d.chooses("Previous round")
	d.types("↓⏎")
	first := d.division().Round(1).Games[0].Seats[0]
	d.types(map[int]string{400: "300⏎450", 390: "450⏎300"}[first.Score] + "⏎⏎1⏎411⏎322⏎")
	expect(t, "round 2 results", d.saved().Round(2).Count(model.Played), 1)
	d.sees("Round 2 of Division A would now be paired differently")
}

func TestAResultClearedAndEnteredAgainIsACorrection(t *testing.T) {
	d := inRoundTwo(t)
	d.chooses("Previous round")
	d.types("↓")
	d.chooses("Clear the result")
	d.types("ben⏎450⏎300⏎")
	d.sees("would now be paired differently")
}

func TestPairingAgainKeepsTheDirectorsOwnPairsAndTickedTables(t *testing.T) {
	d := inRoundOne(t, 8, "koth 3")
	d.entersRound()
	d.pairAndAccept()
	d.chooses("Change pairings…")
	d.types("↓↓1↓1⏎")
	posted := d.saved().Round(2).Games
	d.chooses("Previous round")
	d.types("↓⏎900⏎100⏎⏎")
	d.clicks("Pair it again…")
	d.types("3↓ ")
	d.clicks("Pair the rest again")
	d.clicks("Save")
	for i, g := range d.saved().Round(2).Games[1:] {
		expect(t, "kept game", g, posted[i+1])
	}
}

func TestASlipTypedTwiceInARoundRobinIsQueried(t *testing.T) {
	d := inRoundOne(t, 4, "round-robin 3")
	d.types("1⏎400⏎300⏎1⏎400⏎300⏎")
	d.sees("is it the same slip?")
	expect(t, "round 2 results", d.saved().Round(2).Count(model.Played), 0)
}

func TestTheScoresDialogQueriesAnOddScoreOnce(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	d.types("↓")
	d.clicks("Scores…")
	d.types("35⏎401⏎")
	d.sees("35 is an unusual score")
	d.types("⏎")
	expect(t, "score", d.saved().Round(1).Games[0].Seats[0].Score, 35)
}

func TestUndoInAFieldWithTextLeavesTheTournamentAlone(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	d.chooses("Add a player")
	d.types("Zed")
	d.chooses("Undo")
	expect(t, "rounds", len(d.saved().Rounds), 1)
	expect(t, "text", d.frame.players.adder.name.Text, "")
}
