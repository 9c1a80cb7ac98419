package reports

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/model/prize"
)

// nameSize is the largest type in which the first page has a player's surname.
func nameSize(out printout, d *model.Division) (size float64) {
	for _, p := range d.Players {
		for _, w := range out.pages[0].find(surname(p.Name)) {
			size = max(size, w.size())
		}
	}
	return size
}

var wallSheets = []model.SheetName{PairingsSheet, AlphabeticalSheet, StandingsSheet, WallChartSheet}

func TestA3HasLargerTypeThanA4(t *testing.T) {
	for _, players := range []int{8, 33, 64, 70, 130} {
		t.Run(fmt.Sprint(players), func(t *testing.T) {
			t.Parallel()
			event, d := midEvent(t, fictionalNames(players), 6)
			for _, name := range append(slices.Clone(wallSheets), RosterSheet, RatingsSheet) {
				a4, a3 := printAndRead(t, event, sheetJob(name)), printAndRead(t, event, Job{Sheets: []model.SheetName{name}, Paper: model.A3})
				if nameSize(a3, d) < 1.09*nameSize(a4, d) || len(a3.pages) > len(a4.pages) {
					t.Errorf("%s: %d pages of %.1f pt on A4, and %d of %.1f pt on A3", name, len(a4.pages), nameSize(a4, d), len(a3.pages), nameSize(a3, d))
				}
			}
		})
	}
}

func TestLargeTypeOnTheWall(t *testing.T) {
	event, d := midEvent(t, fictionalNames(41), 3)
	event.Stationery.LargeType = true
	for i, name := range wallSheets {
		out := printAndRead(t, event, sheetJob(name))
		if size := nameSize(out, d); size < []float64{24, 24, 24, 18}[i]-0.2 {
			t.Errorf("%s is in %.1f pt", name, size)
		}
		for _, p := range d.Players {
			wantText(t, out.text(), surname(p.Name))
		}
	}
}

func TestPlayerNumbersCannotBeTakenForTables(t *testing.T) {
	event, d := midEvent(t, fictionalNames(64), 1)
	for _, name := range []model.SheetName{PairingsSheet, AlphabeticalSheet, SlipsSheet} {
		out := printAndRead(t, event, sheetJob(name))
		// There are 32 tables, so 40 can only be a player.
		if wantText(t, out.text(), tag(&d.Players[39])); slices.Contains(strings.Fields(out.text()), "40") {
			t.Errorf("%s has a bare player number", name)
		}
	}
}

// The preview is checked against poppler's picture of the PDF, patch by patch.
func TestPreviewLooksLikeThePDF(t *testing.T) {
	const side, patch = 640, 16
	event, _ := schoolsEvent(t)
	job := sheetJob(StandingsSheet, SlipsSheet, WallChartSheet, TableNumbersSheet, CertificatesSheet)
	job.Certificates, job.Round, job.Now = Winners, 2, printTime
	out := printAndRead(t, event, job)
	preview, err := NewPreview(event, job)
	if must(t, err); preview.Pages != len(out.pages) || preview.Picture(preview.Pages, side, side) != nil {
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
		must(t, err)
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

func TestLagPrintsTheNewerRound(t *testing.T) {
	event, d := baseEvent(t)
	pairDownTheStandings(d)
	d.Round(2).Games[0].Reopen()
	wantText(t, printAndRead(t, event, sheetJob(RoundSheets(event)...)).text(), "Round 3 pairings", "Standings after round 2", "1 result missing")
}

func TestProgressiveEventEndsWithOneWinner(t *testing.T) {
	_, d := newEvent(t, "Ann", "Ben", "Cat", "Dan")
	pairRoundRobin(d, 1, 2)
	record(t, d, 1, "Ann", 400, 390, "Ben")
	record(t, d, 1, "Cat", 300, 500, "Dan")
	table := Standings(d, 1)
	if wantText(t, table.Notes[0], "Ann won"); strings.Contains(strings.Join(lines(table), " "), "1st") {
		t.Errorf("Dan is first as well: %q", lines(table))
	}
	if usual := prize.Usual(d); !slices.Contains(usual, model.Prize{Kind: model.GroupPrize, Division: d.ID, Place: 1, Group: 2}) {
		t.Errorf("no prize for group 2 in %v", usual)
	}
}
