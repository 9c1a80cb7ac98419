package director_test

import (
	"errors"
	"testing"

	"wallchart/model"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/draw"
	"wallchart/ui/internal/director/internal/directortest"
)

func TestUnderLagIdlePlayersComeFirst(t *testing.T) {
	h := directortest.New(t, "swiss 4 lag=1", 8, 8)
	next := func(shown string, action director.Action, division string) {
		t.Helper()
		step := director.NextStep(h.Div(shown))
		directortest.Want(h, step.Action, action)
		directortest.Want(h, step.Division.Name, division)
	}
	h.Pair("A")
	next("A", director.Pair, "B")
	h.Pair("B")
	next("A", director.Pair, "A")
	h.Pair("A")
	next("A", director.Pair, "B")
	h.Pair("B")
	next("A", director.EnterResults, "A")
	_, err := draw.Next(h.Div("A"), nil)
	directortest.Want(h, errors.As(err, &draw.WaitingError{}), true)
}

func TestTheHallSeesTheRoundThatItNeeds(t *testing.T) {
	h := directortest.New(t, "swiss 4 lag=1", 8)
	h.Pair("A", "A")
	directortest.Want(h, h.Div("A").PostedRound(), 1)
	h.Enter("A", 1, 1)
	directortest.Want(h, h.Div("A").PostedRound(), 2)
	directortest.Want(h, director.RoundInPlay(h.Div("A")), 1)
	h.Enter("A", 1, 2)
	directortest.Want(h, director.RoundInPlay(h.Div("A")), 2)
	directortest.Want(h, director.WaitingFor(h.Event), "Waiting for round 1, table 4 · round 2, tables 1–4")

	h = directortest.New(t, "round-robin 3", 4)
	h.Pair("A")
	h.Enter("A", 1, 1)
	directortest.Want(h, h.Div("A").PostedRound(), 1)
}

func TestAFinalDecidedEarlyIsFinished(t *testing.T) {
	h := directortest.New(t, "koth 2, final 5", 4)
	h.Play("A", 5)
	s := director.StatusOf(h.Div("A"))
	directortest.Want(h, [3]int{int(s.Phase), s.Round, s.Rounds}, [3]int{int(director.Finished), 5, 5})
	directortest.Want(h, director.NextStep(h.Div("A")).Action, director.FinishEvent)
}

func TestARoundLackingOnlyItsByeGetsItAndPlayGoesOn(t *testing.T) {
	h := directortest.New(t, "koth 3", 5)
	h.Play("A", 1)
	h.Edit("A", func(d *model.Division) error { return d.Unpair(1, h.ID("A5")) })
	directortest.Want(h, director.StatusOf(h.Div("A")).Next, 2)
	h.WantIn(h.Draft("A").Notes(), "A5 had no game in round 1")
	h.Pair("A")
	directortest.Want(h, h.Div("A").Round(1).GameOf(h.ID("A5")).Outcome, model.Bye)
	directortest.Want(h, len(h.Div("A").Rounds), 2)
}
