package director_test

import (
	"io"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/pairing/planning"
	"wallchart/reports/paper"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/internal/directortest"
)

func TestAnyPlanEndsAfterAnyRound(t *testing.T) {
	for _, plan := range []string{"round-robin 7", "round-robin 3, koth 4", "progressive 6", "swiss 2, final 5", "swiss 7 lag=1", "swiss 1, knockout 5 top=4 best-of=2/3", "knockout 7 best-of=1/3"} {
		for n := 1; n <= 4; n++ {
			h := directortest.New(t, plan, 7, 8)
			h.Play("A", n)
			h.Play("B", n-1)
			h.Pair(map[bool][]string{true: {"A"}}[director.StatusOf(h.Div("A")).Open() == 0]...)
			modeltest.Equal(h, director.Endings(h.Div("A"))[0], n)
			if err := h.Try(director.EndAfter(h.Event.Divisions, n)); err != nil {
				if h.Try(director.EndAfter(h.Event.Divisions[:1], n)) != nil || !strings.Contains(err.Error(), "once that is paired") {
					t.Fatalf("%s after round %d: %v", plan, n, err)
				}
			} else {
				h.Play("B", 1)
				modeltest.Equal(h, director.NextStep(h.Div("B")).Action, director.FinishEvent)
			}
			d := h.Div("A")
			modeltest.Equal(h, director.StatusOf(d), director.Status{Phase: director.Finished, Round: n, Rounds: n, In: director.StatusOf(d).Games, Games: director.StatusOf(d).Games, Next: n + 1})
			_, err := paper.WritePDF(io.Discard, h.Event, paper.Job{Sheets: []model.SheetName{paper.StandingsSheet}, Divisions: []model.DivisionID{d.ID}})
			modeltest.Must(h, err)
			more, _ := planning.Parse("koth 1")
			h.Do(director.SetStage(d, len(d.Plan), more[0]))
			h.Play("A", 1)
		}
	}
}
