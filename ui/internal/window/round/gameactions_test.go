package round_test

import (
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/windowtest"
)

func TestTheScoresDialogQueriesAnOddScoreOnce(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	d.Types("↓")
	d.Clicks("Scores…")
	d.Types("35⏎401⏎")
	d.Sees("35 is an unusual score")
	d.Types("⏎")
	windowtest.Expect(t, "score", d.Saved().Round(1).Games[0].Seats[0].Score, 35)
}

func TestAnOddByeMarginIsQueried(t *testing.T) {
	d := inRoundOne(t, 3, "koth 2")
	d.Chooses("Win and margin…")
	d.Types("⏎")
	windowtest.Find[*kit.Entry](d)[0].SetText("412")
	d.Clicks("Save")
	d.Sees("412 is an unusual margin")
	d.Clicks("Save")
	windowtest.Expect(t, "the bye", d.SavedGame(1, "Cat Cross"), "Cat Cross: bye, win +412")
}

func TestANoShowIsMendedWithNoOtherTableMoving(t *testing.T) {
	d := inRoundOne(t, 7, "koth 3")
	before := d.Saved().Round(1).Games
	missing := d.Division().Player(before[1].Seats[0].Player).Name
	d.Types("2⏎n113")
	d.SeesNoDialog()
	after := d.Saved()
	windowtest.Expect(t, "table 1", after.Round(1).Games[0], before[0])
	windowtest.Expect(t, "table 3", after.Round(1).Games[2], before[2])
	windowtest.Expect(t, "Gus's table", after.Round(1).GameOf(after.PlayerNamed("Gus Grid").ID).Table, 2)
	windowtest.Expect(t, "the no-show", after.PlayerNamed(missing), nil)
}

// inRoundTwo has Ann v Cat at table 1 and Ben v Dan at table 2.
func inRoundTwo(t *testing.T) *windowtest.User {
	d := inRoundOne(t, 4, "koth 3")
	d.Types("ann⏎400⏎390⏎cat⏎500⏎300⏎")
	d.PairAndAccept()
	return d
}

func TestSlipsTypedStraightAfterACorrectionAreKeptAndSoIsTheQuestion(t *testing.T) {
	d := inRoundTwo(t)
	d.Chooses("Previous round")
	d.Types("↓⏎")
	first := d.Division().Round(1).Games[0].Seats[0]
	d.Types(map[int]string{400: "300⏎450", 390: "450⏎300"}[first.Score] + "⏎+1⏎411⏎322⏎")
	windowtest.Expect(t, "round 2 results", d.Saved().Round(2).Count(model.Played), 1)
	d.Sees("Round 2 of Division A would now be paired differently")
}

func TestAResultClearedAndEnteredAgainIsACorrection(t *testing.T) {
	d := inRoundTwo(t)
	d.Chooses("Previous round")
	d.Types("↓")
	d.Chooses("Clear the result")
	d.Types("1/ben⏎450⏎300⏎")
	d.Sees("would now be paired differently")
}

func swapFirstScoresOfLastRound(d *windowtest.User) {
	d.Chooses("Previous round")
	d.Types("↓")
	d.Clicks("Swap the scores")
}

func TestTheQuestionGoesWhenItsCorrectionIsTakenBack(t *testing.T) {
	for name, takeBack := range map[string]func(*windowtest.User){
		"by undo":        func(d *windowtest.User) { d.Chooses("Undo") },
		"by another one": func(d *windowtest.User) { d.Clicks("Swap the scores") },
	} {
		t.Run(name, func(t *testing.T) {
			d := inRoundTwo(t)
			swapFirstScoresOfLastRound(d)
			d.Sees("paired differently")
			takeBack(d)
			windowtest.Expect(t, "still asked", strings.Contains(d.Reading(), "paired differently"), false)
		})
	}
}
