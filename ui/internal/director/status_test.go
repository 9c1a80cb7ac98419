package director

import (
	"errors"
	"io"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/pairing"
	"wallchart/reports"
)

func TestUnderLagIdlePlayersComeFirst(t *testing.T) {
	h := newHall(t, "swiss 4 lag=1", 8, 8)
	next := func(shown string, action Action, division string) {
		t.Helper()
		step := NextStep(h.div(shown))
		want(h, step.Action, action)
		want(h, step.Division.Name, division)
	}
	h.pair("A")
	next("A", Pair, "B")
	h.pair("B")
	next("A", Pair, "A")
	h.pair("A")
	next("A", Pair, "B")
	h.pair("B")
	next("A", EnterResults, "A")
	_, err := DraftNext(h.div("A"), nil)
	want(h, errors.As(err, &WaitingError{}), true)
}

func TestTheHallSeesTheRoundThatItNeeds(t *testing.T) {
	h := newHall(t, "swiss 4 lag=1", 8)
	h.pair("A", "A")
	want(h, h.div("A").PostedRound(), 1)
	h.enter("A", 1, 1)
	want(h, h.div("A").PostedRound(), 2)
	want(h, RoundInPlay(h.div("A")), 1)
	h.enter("A", 1, 2)
	want(h, RoundInPlay(h.div("A")), 2)
	want(h, WaitingFor(h.event), "Waiting for round 1, table 4 · round 2, tables 1–4")

	h = newHall(t, "round-robin 3", 4)
	h.pair("A")
	h.enter("A", 1, 1)
	want(h, h.div("A").PostedRound(), 1)
}

func TestAFinalDecidedEarlyIsFinished(t *testing.T) {
	h := newHall(t, "koth 2, final 5", 4)
	h.play("A", 5)
	s := StatusOf(h.div("A"))
	want(h, [3]int{int(s.Phase), s.Round, s.Rounds}, [3]int{int(Finished), 5, 5})
	want(h, NextStep(h.div("A")).Action, FinishEvent)
}

func TestARoundLackingOnlyItsByeGetsItAndPlayGoesOn(t *testing.T) {
	h := newHall(t, "koth 3", 5)
	h.play("A", 1)
	h.edit("A", func(d *model.Division) error { return d.Unpair(1, h.id("A5")) })
	want(h, StatusOf(h.div("A")).Next, 2)
	h.wantIn(h.draft("A").Notes(), "A5 had no game in round 1")
	h.pair("A")
	want(h, h.div("A").Round(1).GameOf(h.id("A5")).Outcome, model.Bye)
	want(h, len(h.div("A").Rounds), 2)
}

func TestAnyPlanEndsAfterAnyRound(t *testing.T) {
	for _, plan := range []string{"round-robin 7", "round-robin 3, koth 4", "progressive 6", "swiss 2, final 5", "swiss 7 lag=1", "swiss 1, knockout 5 top=4 best-of=2/3", "knockout 7 best-of=1/3"} {
		for n := 1; n <= 4; n++ {
			h := newHall(t, plan, 7, 8)
			h.play("A", n)
			h.play("B", n-1)
			h.pair(map[bool][]string{true: {"A"}}[StatusOf(h.div("A")).Open() == 0]...)
			want(h, Endings(h.div("A"))[0], n)
			if err := h.try(EndAfter(h.event.Divisions, n)); err != nil {
				if h.try(EndAfter(h.event.Divisions[:1], n)) != nil || !strings.Contains(err.Error(), "once that is paired") {
					t.Fatalf("%s after round %d: %v", plan, n, err)
				}
			} else {
				h.play("B", 1)
				want(h, NextStep(h.div("B")).Action, FinishEvent)
			}
			d := h.div("A")
			want(h, StatusOf(d), Status{Phase: Finished, Round: n, Rounds: n, In: StatusOf(d).Games, Games: StatusOf(d).Games, Next: n + 1})
			_, err := reports.WritePDF(io.Discard, h.event, reports.Job{Sheets: []model.SheetName{reports.StandingsSheet}, Divisions: []model.DivisionID{d.ID}})
			h.must(err)
			more, _ := pairing.ParsePlan("koth 1")
			h.do(SetPlan(d, "Play on", WithStage(d, len(d.Plan), more[0])))
			h.play("A", 1)
		}
	}
}

func TestAWithdrawalShowsOnlyFromItsRound(t *testing.T) {
	h := newHall(t, "koth 4", 6)
	h.play("A", 2)
	h.edit("A", func(d *model.Division) error { return d.Withdraw(h.id("A3")) })
	h.play("A", 1)
	for round, withdrawn := range []bool{false, false, true, true} {
		want(h, h.div("A").WithdrawnBy(h.div("A").PlayerNamed("A3"), round), withdrawn)
	}
}

func TestTimetableAsTyped(t *testing.T) {
	h := newHall(t, "swiss 9", 8)
	h.do(SetDays([]Day{{"2027-03-13", 0, "9.30 1045, 12; 1:30, 3 PM"}, {}, {"2027-03-14", 3, "06:45, 14h15"}}))
	for n, when := range map[int]string{1: "Sat 13 Mar, 09:30", 2: "Sat 13 Mar, 10:45", 3: "Sat 13 Mar, 12:00", 4: "Sat 13 Mar, 13:30",
		5: "Sat 13 Mar, 15:00", 6: "Sun 14 Mar, 06:45", 7: "Sun 14 Mar, 14:15", 8: "Sun 14 Mar", 9: ""} {
		want(h, h.event.When(n), when)
		want(h, h.event.StartsDay(n), n == 6)
	}
	want(h, h.event.End, "2027-03-14")
	want(h, Days(h.event)[1], Day{"2027-03-14", 3, "06:45, 14:15"})
	for problem, days := range map[string][]Day{
		"“noon” is not a time":             {{Times: "9, noon"}},
		"“25:00” is not a time":            {{Times: "25:00"}},
		"round 2 must start after round 1": {{Times: "3pm, 2pm"}},
		"a date of its own":                {{Rounds: 2}, {Rounds: 2}},
		"“13/3” is not a date":             {{"13/3", 1, ""}},
		"2 start times":                    {{"", 1, "9, 10"}},
	} {
		h.wantIn(h.try(SetDays(days)), problem)
	}
	h.do(SetDays([]Day{{Times: "7pm 8"}}))
	want(h, h.event.When(2), "20:00")
}
