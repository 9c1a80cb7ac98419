package window

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/pairing"
	"wallchart/ui/internal/kit"
)

// inRoundTwo has Ann v Cat at table 1 and Ben v Dan at table 2.
func inRoundTwo(t *testing.T) *user {
	d := inRoundOne(t, 4, "koth 3")
	d.types("ann⏎400⏎390⏎cat⏎500⏎300⏎")
	d.pairAndAccept()
	return d
}

func TestSlipsTypedStraightAfterACorrectionAreKeptAndSoIsTheQuestion(t *testing.T) {
	d := inRoundTwo(t)
	d.chooses("Previous round")
	d.types("↓⏎")
	first := d.Division().Round(1).Games[0].Seats[0]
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
	expect(t, "text", d.players.Keyboard.(*kit.Entry).Text, "")
}

func swapFirstScoresOfLastRound(d *user) {
	d.chooses("Previous round")
	d.types("↓")
	d.clicks("Swap the scores")
}

func TestANoticePushesTheScreenDown(t *testing.T) {
	d := inRoundTwo(t)
	swapFirstScoresOfLastRound(d)
	d.win.Content().MinSize() // As the driver does before it paints.
	top := d.app.Driver().AbsolutePositionForObject
	if bar := d.frame.notices.view; top(d.frame.body).Y < top(bar).Y+bar.MinSize().Height {
		t.Fatalf("the screen at %v lies over the notice at %v", top(d.frame.body), top(bar))
	}
}

func TestTheQuestionGoesWhenItsCorrectionIsTakenBack(t *testing.T) {
	for name, takeBack := range map[string]func(*user){
		"by undo":        func(d *user) { d.chooses("Undo") },
		"by another one": func(d *user) { d.clicks("Swap the scores") },
	} {
		t.Run(name, func(t *testing.T) {
			d := inRoundTwo(t)
			swapFirstScoresOfLastRound(d)
			d.sees("paired differently")
			takeBack(d)
			expect(t, "still asked", strings.Contains(d.reading(), "paired differently"), false)
		})
	}
}

// inSecondSegment has Ann, Ben, Eve and Fay in the top group, where Ben is on his win over Cat.
func inSecondSegment(t *testing.T) *user {
	d := inRoundOne(t, 8, "progressive 6")
	for round := 1; round <= 3; round++ {
		for _, g := range d.Division().Round(round).Games {
			d.types(fmt.Sprintf("#%d⏎%d⏎350⏎", d.Division().Player(min(g.Seats[0].Player, g.Seats[1].Player)).Number, 400+round))
		}
	}
	d.pairAndAccept()
	return d
}

// catBeatsBen corrects that game, and has round 4 paired again.
func catBeatsBen(d *user) {
	before := d.Division()
	ben, cat := before.PlayerNamed("Ben Bingo").ID, before.PlayerNamed("Cat Cross").ID
	d.waitFor(d.edits(func(division *model.Division) error {
		for round := 1; round <= 3; round++ {
			if g := division.Round(round).GameOf(ben); g == division.Round(round).GameOf(cat) {
				g.Seats[0].Player, g.Seats[1].Player = g.Seats[1].Player, g.Seats[0].Player
			}
		}
		return nil
	}))
	d.draw.AskToPairAgain(before.ID, 4)
	d.types("2")
}

func groupInRoundFour(d *user, name string) int {
	saved := d.saved()
	return slices.IndexFunc(saved.Round(4).Groups, func(group []model.PlayerID) bool { return slices.Contains(group, saved.PlayerNamed(name).ID) }) + 1
}

func TestPairingASegmentAgainFollowsTheCorrectedPromotions(t *testing.T) {
	d := inSecondSegment(t)
	expect(t, "Cat's group at first", groupInRoundFour(d, "Cat Cross"), 2)
	catBeatsBen(d)
	d.clicks("Save")
	expect(t, "Cat's group", groupInRoundFour(d, "Cat Cross"), 1)
	expect(t, "Ben's group", groupInRoundFour(d, "Ben Bingo"), 2)
	expect(t, "put down to the director", pairing.GroupsByHand(d.saved().Round(4)), false)
}

func TestGroupsStayOnceAPlayerWhoWouldMoveHasPlayed(t *testing.T) {
	d := inSecondSegment(t)
	d.types("ben⏎400⏎300⏎")
	catBeatsBen(d)
	d.sees("The groups stay as they were")
	d.clicks("Save")
	expect(t, "Ben's group", groupInRoundFour(d, "Ben Bingo"), 1)
	expect(t, "results", d.saved().Round(4).Count(model.Played), 1)
	expect(t, "put down to the director", pairing.GroupsByHand(d.saved().Round(4)), false)
}

func TestTheDirectorsGroupsOutlastACorrection(t *testing.T) {
	d := inSecondSegment(t)
	d.chooses("Change pairings…")
	d.clicks("Groups…")
	d.types("d⏎⏎")
	groups := fmt.Sprint(d.saved().Round(4).Groups)
	catBeatsBen(d)
	d.sees("stay as you chose them")
	d.clicks("Save")
	expect(t, "groups", fmt.Sprint(d.saved().Round(4).Groups), groups)
	expect(t, "Cat's group", groupInRoundFour(d, "Cat Cross"), 2)
}
