package players_test

import (
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/windowtest"
)

// lagging has rounds 1 and 2 open at tables 1 to 3.
func lagging(t *testing.T) *windowtest.User {
	d := inRoundOne(t, 6, "swiss 4 lag=1")
	d.PairAndAccept()
	return d
}

func TestOnlyThoseCheckedInArePaired(t *testing.T) {
	d := userOf(t, eventOf(t, 6, "koth 2"))
	d.Chooses("Check-in on or off")
	d.Window().Canvas().Focus(windowtest.Find[*kit.Grid](d)[0])
	d.Types("a c d f ")
	d.Sees("4 of 6 here")
	d.PairAndAccept()
	windowtest.Expect(t, "Ann's game", d.SavedGame(1, "Ann Agram"), d.SavedGame(1, "Cat Cross"))
	windowtest.Expect(t, "absent", d.Saved().Round(1).Count(model.Absent), 2)
}

func TestTypingANameChecksItsPlayerInAndALateArrivalIsOfferedTheBye(t *testing.T) {
	d := userOf(t, eventOf(t, 4, "koth 2"))
	d.Chooses("Check-in on or off")
	d.Types("ann⏎bingo⏎c⏎")
	d.Clicks("Pair round 1")
	d.Sees("not checked in: Dan Dump")
	d.Types("⏎")
	d.Chooses("Players")
	d.Types("dan⏎⏎")
	windowtest.Expect(t, "players", len(d.Saved().Players), 4)
	windowtest.Expect(t, "game", d.SavedGame(1, "Dan Dump"), d.SavedGame(1, "Cat Cross"))
}

func TestALateEntrantIsOfferedThePlayerWithTheBye(t *testing.T) {
	d := inRoundOne(t, 5, "koth 2")
	d.Chooses("Add a player")
	d.Types("Lee Late⏎⏎")
	windowtest.Expect(t, "game", d.SavedGame(1, "Lee Late"), d.SavedGame(1, "Eve Etaerio"))
}

func TestALateEntrantToAnEvenRoundRobinCanHaveAFreshDraw(t *testing.T) {
	d := inRoundOne(t, 4, "round-robin 3")
	d.Chooses("Add a player")
	d.Types("Lee Late⏎")
	d.Clicks("Draw afresh…")
	d.Types("⏎")
	windowtest.Expect(t, "absences", d.Saved().Round(1).Count(model.Absent), 0)
	windowtest.Expect(t, "byes", d.Saved().Round(1).Count(model.Bye), 1)
}

func TestALateEntrantWhoTakesTheStandBysSeatIsAnnounced(t *testing.T) {
	event := eventOf(t, 5, "round-robin 5")
	_, err := event.Divisions[0].AddPlayers(model.Player{Name: "Sam Spare", StandBy: true})
	modeltest.Must(t, err)
	d := userOf(t, event)
	d.PairAndAccept()
	d.Chooses("Add a player")
	d.Types("Lee Late⏎")
	d.Sees("Lee Late plays", "in place of Sam Spare")
}

func TestLateEntrantsMeetAndJoinTheRoundPairedAhead(t *testing.T) {
	d := lagging(t)
	d.Chooses("Add a player")
	d.Types("Yan Yoke⏎")
	d.Clicks("Leave round 2 as it is")
	d.Types("Zed Zax⏎")
	d.Sees("Yan Yoke also has no game in round 1")
	d.Clicks("Pair them now")
	d.Clicks("Pair it again…")
	d.Clicks("Save")
	for n := 1; n <= 2; n++ {
		windowtest.Expect(t, "open games", d.Saved().Round(n).Count(model.Pending), 4)
	}
}

func TestAQuestionAboutALateEntrantDoesNotSwallowTheNextName(t *testing.T) {
	d := lagging(t)
	d.Chooses("Add a player")
	d.Types("Late One⏎Late Two⏎Late Three⏎")
	windowtest.Expect(t, "players", len(d.Saved().Players), 9)
	windowtest.Expect(t, "open games in round 2", d.Saved().Round(2).Count(model.Pending), 3)
}
