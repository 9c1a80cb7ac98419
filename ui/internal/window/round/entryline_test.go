package round_test

import (
	"testing"

	"wallchart/model"
	"wallchart/ui/internal/window/windowtest"
)

func TestScoresFollowTheSlipAfterATableAndThePlayerAfterAName(t *testing.T) {
	d := inRoundOne(t, 6, "koth 2")
	first := d.Division().Player(d.Division().Round(1).Games[0].Seats[0].Player)
	d.Types("1⏎412⏎389")
	d.Sees("Round 1", first.Name+" by 23")
	d.Types("⏎dum⏎455⏎300⏎*6⏎301⏎302⏎")
	saved := d.Saved()
	for name, want := range map[string]int{first.Name: 412, "Dan Dump": 455, "Cat Cross": 300, "Fay Fish": 301, "Eve Etaerio": 302} {
		id := saved.PlayerNamed(name).ID
		g := saved.Round(1).GameOf(id)
		windowtest.Expect(t, name, g.Seats[g.SeatOf(id)].Score, want)
	}
	d.Sees("Pair round 2", "R1, table 1: ")
}

func TestOneKeyActions(t *testing.T) {
	d := inRoundOne(t, 6, "koth 2")
	game := func(table int) model.Game { return d.Saved().Round(1).Games[table-1] }
	d.Types("1⏎sw1quixotic⇥131⏎412⏎389⏎")
	windowtest.Expect(t, "starter", game(1).Starts, model.SecondSeat)
	windowtest.Expect(t, "first seat", game(1).Seats[0], model.Seat{Player: game(1).Seats[0].Player, Score: 412, Plays: model.Plays{Word: "QUIXOTIC", WordScore: 131}})
	d.Types("1⏎x+2⏎f2⏎")
	windowtest.Expect(t, "swapped score", game(1).Seats[0].Score, 389)
	windowtest.Expect(t, "forfeit", game(2).Seats[1], model.Seat{Player: game(2).Seats[1].Player, Score: -100, Award: model.Loss})
	d.Types("3⏎400⏎400⏎")
	windowtest.Expect(t, "after the dialog", game(3).Outcome, model.Played)
}

func TestADoubtStopsNobodyAndHoldsTheRoundUntilItIsSettled(t *testing.T) {
	d := inRoundOne(t, 6, "koth 2")
	d.Types("1⏎85⏎400⏎ 2⏎w2 JINX 74⏎455⏎388⏎+122⏎410⏎320⏎")
	windowtest.Expect(t, "table 2", d.SavedGame(1, "Cat Cross"), "Cat Cross 455–388 Dan Dump")
	d.Sees("“122” named no game", "2 waiting")
	d.Types("3⏎410⏎320⏎")
	d.Chooses("Inbox")
	d.Sees("85 is an unusual score")
	d.Types("⏎")
	windowtest.Expect(t, "results after Enter on a doubt", results(d, 1), 2)
	d.Types("f")
	d.Sees("Check the inbox", "1 to check")
	d.Chooses("Pair the next round…")
	d.Sees("A round is not complete while a slip waits")
	d.Types("⏎b")
	d.Sees("Discarded 410–320", "Pair round 2")
	d.Types("u")
	d.Sees("Check the inbox")
}

func TestASlipIsChangedFromTheInboxAndWaitsAgainIfThatIsUndone(t *testing.T) {
	d := inRoundOne(t, 4, "koth 2")
	d.Types("22⏎410⏎320⏎1⏎41⏎389⏎")
	d.Chooses("Inbox")
	d.Types("c2⏎⏎⏎")
	windowtest.Expect(t, "table 2", d.SavedGame(1, "Cat Cross"), "Cat Cross 410–320 Dan Dump")
	d.Chooses("Inbox")
	d.Types("+")
	windowtest.Expect(t, "waiting", len(d.Inbox()), 0)
	d.Chooses("Undo")
	d.Sees("1 waiting", "389–41 to Ann Agram")
}

func TestUndoAfterAQueryTakesBackThatSlipAndNoOther(t *testing.T) {
	d := inRoundOne(t, 4, "koth 2")
	d.Types("1⏎400⏎300⏎2⏎41⏎314⏎")
	d.Chooses("Undo")
	windowtest.Expect(t, "results, and slips waiting", [2]int{results(d, 1), len(d.Inbox())}, [2]int{1, 0})
}

func TestAKeyPressedTwiceInTheInboxSettlesOneSlip(t *testing.T) {
	d := inRoundOne(t, 8, "koth 2")
	d.Types("1⏎41⏎301⏎2⏎42⏎302⏎3⏎43⏎303⏎4⏎44⏎304⏎")
	d.Chooses("Inbox")
	d.Types("ff↓bb↓bo b")
	windowtest.Expect(t, "results, and slips waiting", [2]int{results(d, 1), len(d.Inbox())}, [2]int{1, 1})
	d.Types("uu")
	windowtest.Expect(t, "slips waiting", len(d.Inbox()), 3)
}
