package round_test

import (
	"testing"

	"wallchart/ui/internal/window/windowtest"
)

// lagging has rounds 1 and 2 open at tables 1 to 3.
func lagging(t *testing.T) *windowtest.User {
	d := inRoundOne(t, 6, "swiss 4 lag=1")
	d.PairAndAccept()
	return d
}

func TestUnderLagASlipTypedTwiceIsQueried(t *testing.T) {
	d := lagging(t)
	d.Types("1⏎412⏎389⏎1⏎412⏎389⏎")
	d.Sees("Round 1 of 4", "is it the same slip?")
	windowtest.Expect(t, "results in round 2", results(d, 2), 0)
}

func TestUnderLagACorrectionByTableDoesNotLandInTheNextRound(t *testing.T) {
	d := lagging(t)
	d.Types("1⏎412⏎389⏎1⏎421⏎389⏎")
	d.Sees("This is the first result of round 2", "Down goes to round 1")
	d.Types("↓")
	d.Sees("Now round 1. This replaces")
	d.Types("⏎")
	windowtest.Expect(t, "the score", d.Saved().Round(1).Games[0].Seats[0].Score, 421)
	windowtest.Expect(t, "results in round 2", results(d, 2), 0)
}

func TestUnderLagACorrectionOfTheRoundsLastSlipIsQueried(t *testing.T) {
	d := lagging(t)
	d.Types("1⏎412⏎389⏎2⏎413⏎380⏎3⏎420⏎300⏎3⏎402⏎300⏎")
	d.Sees("To correct round 1's 420–300")
	windowtest.Expect(t, "results in round 2", results(d, 2), 0)
}

func TestUnderLagAOneKeyActionAndAnOddScoreAskAboutTheRoundToo(t *testing.T) {
	d := lagging(t)
	starts := d.Saved().Round(2).Games[0].Starts
	d.Types("1⏎412⏎389⏎1⏎s")
	d.Sees("first result of round 2", "Press the key again")
	windowtest.Expect(t, "who starts", d.Saved().Round(2).Games[0].Starts, starts)
	d.Types("510⏎95⏎")
	d.Sees("95 is an unusual score", "first result of round 2")
}
