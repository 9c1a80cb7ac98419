package round_test

import (
	"testing"

	"wallchart/model"
	"wallchart/ui/internal/window/windowtest"
)

// overlapping runs a test with rounds 1 and 2 open at tables 1 to 3, in each way that can come about.
func overlapping(t *testing.T, test func(*testing.T, *windowtest.User)) {
	t.Run("round robin", func(t *testing.T) { test(t, inRoundOne(t, 6, "round-robin 5")) })
	t.Run("lag", func(t *testing.T) {
		d := inRoundOne(t, 6, "swiss 4 lag=1")
		d.PairAndAccept()
		test(t, d)
	})
}

func TestASecondSlipForATableIsACorrectionUntilTheTypistGoesOn(t *testing.T) {
	overlapping(t, func(t *testing.T, d *windowtest.User) {
		d.Types("1⏎400⏎300⏎1⏎400⏎300⏎2⏎f1⏎2⏎f1⏎3⏎420⏎300⏎1⏎w2 JINX 74⏎⏎3⏎402⏎300⏎")
		d.Sees("Round 1 is all in", "This replaces")
		d.Types("+")
		first := d.Saved().Round(1).Games
		windowtest.Expect(t, "the correction", first[2].Seats[0].Score, 402)
		windowtest.Expect(t, "the late word", first[0].Seats[1].Word, "JINX")
		windowtest.Expect(t, "open games in round 2", d.Saved().Round(2).Count(model.Pending), 3)
		d.Types("]1⏎433⏎322⏎")
		d.Sees("Round 2 of")
		windowtest.Expect(t, "results in round 2", results(d, 2), 1)
	})
}

func TestATableWithTwoOpenGamesIsNeverGuessed(t *testing.T) {
	overlapping(t, func(t *testing.T, d *windowtest.User) {
		d.Types("1⏎400⏎300⏎]2")
		d.Sees("Still missing from round 1", "Press Down to choose")
		d.Types("⏎411⏎311⏎1/3⏎422⏎322⏎")
		d.Types("3⏎433⏎333⏎")
		windowtest.Expect(t, "waiting", len(d.Inbox()), 1)
		windowtest.Expect(t, "round 1, table 3", d.Saved().Round(1).Games[2].Seats[0].Score, 422)
		windowtest.Expect(t, "results", results(d, 1)+results(d, 2), 2+1)
	})
}

func TestTheRoundInHandOutlastsARestart(t *testing.T) {
	overlapping(t, func(t *testing.T, d *windowtest.User) {
		d.Types("1⏎400⏎300⏎]")
		path := d.Path()
		d.Chooses("Close")
		d.Chooses("Open…")
		d.Types(path + "⏎")
		d.Types("2⏎411⏎311⏎1⏎422⏎322⏎")
		windowtest.Expect(t, "results, and slips waiting", [3]int{results(d, 1), results(d, 2), len(d.Inbox())}, [3]int{1, 1, 1})
	})
}
