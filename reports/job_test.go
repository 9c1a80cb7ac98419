package reports

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
)

func TestPrintRoundHasTheStandingsBeforeIt(t *testing.T) {
	event, d := baseEvent(t)
	pairDownTheStandings(d)
	must(t, d.Round(3).Games[0].SetScores(444, 333))
	out := printAndRead(t, event, sheetJob(RoundSheets(event)...))
	if len(out.pages) != 3 || strings.Contains(out.text(), "444") {
		t.Fatalf("printed %q", out.text())
	}
	for i, want := range []string{"Standings after round 2", "Round 3 pairings", "Round 3"} {
		wantText(t, out.pages[i].text(), want, "page 1 of 1")
	}
	wantText(t, printAndRead(t, event, sheetJob(StandingsSheet)).text(), "Standings after round 3", "1 result missing", "round 3, table 2.")
}

func TestEachDivisionPrintsItsOwnRound(t *testing.T) {
	event, _ := baseEvent(t)
	second := addDivision(t, event, "Eve", "Fay")
	pairDownTheStandings(second)
	addDivision(t, event, "Gil", "Hal")
	out := printAndRead(t, event, sheetJob(PairingsSheet))
	if want := []string{"not printed: round 1 of division C is not paired"}; len(out.pages) != 2 || !slices.Equal(out.warnings, want) {
		t.Fatalf("%d pages, warnings %q", len(out.pages), out.warnings)
	}
	wantText(t, out.pages[0].text(), "Round 2 pairings", "Division A")
	wantText(t, out.pages[1].text(), "Round 1 pairings", "Division B")
	if only := printAndRead(t, event, Job{Sheets: RoundSheets(event), Divisions: []model.DivisionID{second.ID}}); strings.Contains(only.text(), "Ann") {
		t.Error("division A was printed too")
	}
}

func TestJobThatCannotPrintSaysWhy(t *testing.T) {
	event, _ := baseEvent(t)
	empty := addDivision(t, event)
	standings := []model.SheetName{StandingsSheet}
	for want, job := range map[string]Job{
		"no sheet is chosen":                  {},
		"no sheet named “menu”":               sheetJob("menu"),
		"division A has no teams":             sheetJob(TeamsSheet),
		"division A has no round robin":       sheetJob(CrossTableSheet, ScheduleSheet),
		"no prizes are listed":                sheetJob(PrizesSheet),
		"round 3 of division A is not paired": {Sheets: standings, Round: 3},
		"no round -1":                         {Sheets: standings, Round: -1},
		"“a5” is not a paper size":            {Sheets: standings, Paper: "a5"},
		"division B has no players":           {Sheets: standings, Divisions: []model.DivisionID{empty.ID}},
		"no longer in the tournament":         {Sheets: standings, Divisions: []model.DivisionID{9}},
	} {
		var out bytes.Buffer
		if _, err := WritePDF(&out, event, job); err == nil || out.Len() > 0 {
			t.Errorf("%s: error %v, and %d bytes written", want, err, out.Len())
		} else {
			wantText(t, err.Error(), want)
		}
	}
}

func TestFailedWriteIsReported(t *testing.T) {
	event, _ := baseEvent(t)
	reader, closed := io.Pipe()
	must(t, reader.Close())
	if _, err := WritePDF(closed, event, sheetJob(RosterSheet)); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("PDF: %v", err)
	}
	if err := WriteHTML(closed, event, printTime); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("HTML: %v", err)
	}
}

func TestPaperFollowsJobThenEventThenRegion(t *testing.T) {
	event, _ := baseEvent(t)
	event.Stationery.Paper = model.Letter
	for paper, want := range map[model.Paper]int{"": 792, model.A4: 841, model.A3: 1190} {
		page := printAndRead(t, event, Job{Sheets: []model.SheetName{RosterSheet}, Paper: paper}).pages[0]
		if got := int(max(page.width, page.height)); got != want {
			t.Errorf("%q is %d pt long", paper, got)
		}
	}
	for region, want := range map[string]model.Paper{"US": model.Letter, "ca": model.Letter, "SG": model.A4, "": model.A4} {
		if got := regionPaper(region); got != want {
			t.Errorf("%q uses %s", region, got)
		}
	}
}

func TestProgressRisesToItsTotal(t *testing.T) {
	event, _ := midEvent(t, fictionalNames(24), 2)
	job, last, total := sheetJob(RoundSheets(event)...), 0, 0
	job.Progress = func(done, of int) {
		if done != last+1 || total != 0 && of != total {
			t.Errorf("%d of %d follows %d of %d", done, of, last, total)
		}
		last, total = done, of
	}
	_, err := WritePDF(io.Discard, event, job)
	must(t, err)
	if total < 5 || last != total {
		t.Errorf("ended at %d of %d", last, total)
	}
}
