package director_test

import (
	"errors"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/draw"
	"wallchart/ui/internal/director/internal/directortest"
)

func TestUnderLagIdlePlayersComeFirst(t *testing.T) {
	h := directortest.New(t, "swiss 4 lag=1", 8, 8)
	next := func(shown string, action director.Action, division string) {
		t.Helper()
		step := director.NextStep(h.Div(shown))
		modeltest.Equal(h, step.Action, action)
		modeltest.Equal(h, step.Division.Name, division)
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
	modeltest.Equal(h, errors.As(err, &draw.WaitingError{}), true)
}

func TestTheHallSeesTheRoundThatItNeeds(t *testing.T) {
	h := directortest.New(t, "swiss 4 lag=1", 8)
	h.Pair("A", "A")
	modeltest.Equal(h, h.Div("A").PostedRound(), 1)
	h.Enter("A", 1, 1)
	modeltest.Equal(h, h.Div("A").PostedRound(), 2)
	modeltest.Equal(h, director.RoundInPlay(h.Div("A")), 1)
	h.Enter("A", 1, 2)
	modeltest.Equal(h, director.RoundInPlay(h.Div("A")), 2)
	modeltest.Equal(h, director.WaitingFor(h.Event), "Waiting for round 1, table 4 · round 2, tables 1–4")

	h = directortest.New(t, "round-robin 3", 4)
	h.Pair("A")
	h.Enter("A", 1, 1)
	modeltest.Equal(h, h.Div("A").PostedRound(), 1)
}

func TestAFinalDecidedEarlyIsFinished(t *testing.T) {
	h := directortest.New(t, "koth 2, final 5", 4)
	h.Play("A", 5)
	s := director.StatusOf(h.Div("A"))
	modeltest.Equal(h, [3]int{int(s.Phase), s.Round, s.Rounds}, [3]int{int(director.Finished), 5, 5})
	modeltest.Equal(h, director.NextStep(h.Div("A")).Action, director.FinishEvent)
}

func TestARoundLackingOnlyItsByeGetsItAndPlayGoesOn(t *testing.T) {
	h := directortest.New(t, "koth 3", 5)
	h.Play("A", 1)
	h.Edit("A", func(d *model.Division) error { return d.Unpair(1, h.ID("A5")) })
	modeltest.Equal(h, director.StatusOf(h.Div("A")).Next, 2)
	h.WantIn(h.Draft("A").Notes(), "A5 had no game in round 1")
	h.Pair("A")
	modeltest.Equal(h, h.Div("A").Round(1).GameOf(h.ID("A5")).Outcome, model.Bye)
	modeltest.Equal(h, len(h.Div("A").Rounds), 2)
}
