package window

import (
	"fmt"
	"slices"
	"testing"

	"wallchart/model"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/windowtest"
)

// inRoundTwo has Ann v Cat at table 1 and Ben v Dan at table 2.
func inRoundTwo(t *testing.T) *user {
	d := inRoundOne(t, 4, "koth 3")
	d.Types("ann⏎400⏎390⏎cat⏎500⏎300⏎")
	d.PairAndAccept()
	return d
}

func TestPairingAgainKeepsTheDirectorsOwnPairsAndTickedTables(t *testing.T) {
	d := inRoundOne(t, 8, "koth 3")
	d.EntersRound()
	d.PairAndAccept()
	d.Chooses("Change pairings…")
	d.Types("↓↓1↓1⏎")
	posted := d.Saved().Round(2).Games
	d.Chooses("Previous round")
	d.Types("↓⏎900⏎100⏎+")
	d.Clicks("Pair it again…")
	d.Types("3↓ ")
	d.Clicks("Pair the rest again")
	d.Clicks("Save")
	for i, g := range d.Saved().Round(2).Games[1:] {
		windowtest.Expect(t, "kept game", g, posted[i+1])
	}
}

func TestUndoInAFieldWithTextLeavesTheTournamentAlone(t *testing.T) {
	d := inRoundOne(t, 4, "koth 1")
	d.Chooses("Add a player")
	d.Types("Zed")
	d.Chooses("Undo")
	windowtest.Expect(t, "rounds", len(d.Saved().Rounds), 1)
	windowtest.Expect(t, "text", d.players.Keyboard.(*kit.Entry).Text, "")
}

func swapFirstScoresOfLastRound(d *user) {
	d.Chooses("Previous round")
	d.Types("↓")
	d.Clicks("Swap the scores")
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

// inSecondSegment has Ann, Ben, Eve and Fay in the top group, where Ben is on his win over Cat.
func inSecondSegment(t *testing.T) *user {
	d := inRoundOne(t, 8, "progressive 6")
	for round := 1; round <= 3; round++ {
		for _, g := range d.Division().Round(round).Games {
			d.Types(fmt.Sprintf("%d/#%d⏎%d⏎350⏎", round, d.Division().Player(min(g.Seats[0].Player, g.Seats[1].Player)).Number, 400+round))
		}
	}
	d.PairAndAccept()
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
	d.Types("2")
}

func groupInRoundFour(d *user, name string) int {
	saved := d.Saved()
	return slices.IndexFunc(saved.Round(4).Groups, func(group []model.PlayerID) bool { return slices.Contains(group, saved.PlayerNamed(name).ID) }) + 1
}

func TestPairingASegmentAgainFollowsTheCorrectedPromotions(t *testing.T) {
	d := inSecondSegment(t)
	windowtest.Expect(t, "Cat's group at first", groupInRoundFour(d, "Cat Cross"), 2)
	catBeatsBen(d)
	d.Clicks("Save")
	windowtest.Expect(t, "Cat's group", groupInRoundFour(d, "Cat Cross"), 1)
	windowtest.Expect(t, "Ben's group", groupInRoundFour(d, "Ben Bingo"), 2)
	windowtest.Expect(t, "put down to the director", d.Saved().Round(4).GroupsByHand, false)
}

func TestGroupsStayOnceAPlayerWhoWouldMoveHasPlayed(t *testing.T) {
	d := inSecondSegment(t)
	d.Types("ben⏎400⏎300⏎")
	catBeatsBen(d)
	d.Sees("The groups stay as they were")
	d.Clicks("Save")
	windowtest.Expect(t, "Ben's group", groupInRoundFour(d, "Ben Bingo"), 1)
	windowtest.Expect(t, "results", d.Saved().Round(4).Count(model.Played), 1)
	windowtest.Expect(t, "put down to the director", d.Saved().Round(4).GroupsByHand, false)
}

func TestTheDirectorsGroupsOutlastACorrection(t *testing.T) {
	d := inSecondSegment(t)
	d.Chooses("Change pairings…")
	d.Clicks("Groups…")
	d.Types("d⏎⏎")
	groups := fmt.Sprint(d.Saved().Round(4).Groups)
	catBeatsBen(d)
	d.Sees("stay as you chose them")
	d.Clicks("Save")
	windowtest.Expect(t, "groups", fmt.Sprint(d.Saved().Round(4).Groups), groups)
	windowtest.Expect(t, "Cat's group", groupInRoundFour(d, "Cat Cross"), 2)
}

func TestACorrectionOffersToPairAgainAndChangesNothingUnasked(t *testing.T) {
	for _, again := range []bool{false, true} {
		t.Run(fmt.Sprint("again ", again), func(t *testing.T) {
			d := inRoundOne(t, 4, "koth 3")
			d.Types("ann⏎400⏎390⏎cat⏎500⏎300⏎")
			d.PairAndAccept()
			posted := d.SavedGame(2, "Cat Cross")
			d.Chooses("Find a player…")
			d.Types("ben⏎↑")
			d.Clicks("Swap the scores")
			d.Sees("Round 2 would now be different")
			windowtest.Expect(t, "round 2 before the answer", d.SavedGame(2, "Cat Cross"), posted)
			opponent := "Ann Agram"
			if again {
				d.Types("2")
				opponent = "Ben Bingo"
			}
			d.Types("⏎")
			windowtest.Expect(t, "opponent", d.SavedGame(2, "Cat Cross"), d.SavedGame(2, opponent))
		})
	}
}

func TestAResultPlayedEarlyIsNamedAndPairingGoesOn(t *testing.T) {
	event := eventOf(t, 6, "round-robin 5")
	d := userOf(t, event)
	d.PairAndAccept()
	d.waitFor(d.edits(func(d *model.Division) error { return d.Round(4).Games[0].SetScores(444, 333) }))
	d.Chooses("Change pairings…")
	d.Clicks("Pair the rest again")
	d.Sees("A result is in the way", "round 4, table 1")
	d.Clicks("Go on")
	d.Clicks("Save")
	windowtest.Expect(t, "results in round 4", d.results(4), 1)
}

func TestAYesDoesNotReplaceAResultThatCameMeanwhile(t *testing.T) {
	d := inRoundOne(t, 4, "koth 2")
	d.Types("1⏎41⏎389⏎")
	must(t, d.file.UpdateAs("Side door", "Result", func(t *model.Tournament) error {
		return t.Divisions[0].Round(1).Games[0].SetScores(410, 389)
	}))
	d.Types("+")
	d.Sees("This replaces")
	windowtest.Expect(t, "the score", d.Saved().Round(1).Games[0].Seats[0].Score, 410)
}
