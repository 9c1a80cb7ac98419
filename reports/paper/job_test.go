package paper

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/reports/internal/testevent"
)

func TestPrintRoundHasTheStandingsBeforeIt(t *testing.T) {
	event, d := testevent.Small(t)
	testevent.PairDownTheStandings(d)
	modeltest.Must(t, d.Round(3).Games[0].SetScores(444, 333))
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
	event, _ := testevent.Small(t)
	second := testevent.AddDivision(t, event, "Eve", "Fay")
	testevent.PairDownTheStandings(second)
	testevent.AddDivision(t, event, "Gil", "Hal")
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
	event, _ := testevent.Small(t)
	empty := testevent.AddDivision(t, event)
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
	event, _ := testevent.Small(t)
	reader, closed := io.Pipe()
	modeltest.Must(t, reader.Close())
	if _, err := WritePDF(closed, event, sheetJob(RosterSheet)); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("PDF: %v", err)
	}
}

func TestPaperFollowsJobThenEvent(t *testing.T) {
	event, _ := testevent.Small(t)
	event.Stationery.Paper = model.Letter
	for paper, want := range map[model.Paper]int{"": 792, model.A4: 841, model.A3: 1190} {
		page := printAndRead(t, event, Job{Sheets: []model.SheetName{RosterSheet}, Paper: paper}).pages[0]
		if got := int(max(page.width, page.height)); got != want {
			t.Errorf("%q is %d pt long", paper, got)
		}
	}
}

func TestProgressRisesToItsTotal(t *testing.T) {
	event, _ := testevent.Midway(t, testevent.Names(24), 2)
	job, last, total := sheetJob(RoundSheets(event)...), 0, 0
	job.Progress = func(done, of int) {
		if done != last+1 || total != 0 && of != total {
			t.Errorf("%d of %d follows %d of %d", done, of, last, total)
		}
		last, total = done, of
	}
	_, err := WritePDF(io.Discard, event, job)
	modeltest.Must(t, err)
	if total < 5 || last != total {
		t.Errorf("ended at %d of %d", last, total)
	}
}

func TestLagPrintsTheNewerRound(t *testing.T) {
	event, d := testevent.Small(t)
	testevent.PairDownTheStandings(d)
	d.Round(2).Games[0].Reopen()
	wantText(t, printAndRead(t, event, sheetJob(RoundSheets(event)...)).text(), "Round 3 pairings", "Standings after round 2", "1 result missing")
}

// The preview is checked against poppler's picture of the PDF, patch by patch.
func TestPreviewLooksLikeThePDF(t *testing.T) {
	const side, patch = 640, 16
	event, _ := testevent.Schools(t)
	job := sheetJob(StandingsSheet, SlipsSheet, WallChartSheet, TableNumbersSheet, CertificatesSheet)
	job.Certificates, job.Round, job.Now = Winners, 2, printTime
	out := printAndRead(t, event, job)
	preview, err := NewPreview(event, job)
	if modeltest.Must(t, err); preview.Pages != len(out.pages) || preview.Picture(preview.Pages, side, side) != nil {
		t.Fatalf("the preview has %d pages, and the PDF %d", preview.Pages, len(out.pages))
	}
	shade := func(picture image.Image, left, top int) (mean float64) {
		for i := range patch * patch {
			mean += float64(color.GrayModel.Convert(picture.At(left+i%patch, top+i/patch)).(color.Gray).Y) / (255 * patch * patch)
		}
		return mean
	}
	for page := range 7 {
		n := fmt.Sprint(page + 1)
		theirs, err := png.Decode(bytes.NewReader(poppler(t, out.pdf, "pdftoppm", "-png", "-f", n, "-l", n, "-scale-to", fmt.Sprint(side), "-")))
		modeltest.Must(t, err)
		ours := preview.Picture(page, side, side)
		for y := 0; y+patch < ours.Bounds().Dy(); y += patch {
			for x := 0; x+patch < ours.Bounds().Dx(); x += patch {
				if a, b := shade(ours, x, y), shade(theirs, x, y); math.Abs(a-b) > 0.16 {
					t.Fatalf("page %s at %d,%d has a shade of %.2f, and the PDF %.2f", n, x, y, a, b)
				}
			}
		}
	}
}

// benchmarkJob also reports all the memory that the process has taken from the system.
func benchmarkJob(b *testing.B, event *model.Tournament, job Job) {
	b.ReportAllocs()
	for b.Loop() {
		_, err := WritePDF(io.Discard, event, job)
		modeltest.Must(b, err)
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB")
}

func BenchmarkRoundSheets200Players(b *testing.B) {
	event, _ := testevent.Midway(b, testevent.Names(200), 20)
	benchmarkJob(b, event, sheetJob(StandingsSheet, PairingsSheet, AlphabeticalSheet, SlipsSheet))
}

func BenchmarkWallChartAndCards1000Players30Rounds(b *testing.B) {
	event, d := testevent.Midway(b, testevent.Names(1000), 29)
	testevent.PlayRound(b, d, 30)
	benchmarkJob(b, event, sheetJob(WallChartSheet, ScoreCardsSheet))
}
