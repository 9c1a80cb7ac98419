package paper

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"wallchart/model"
	"wallchart/reports"
	"wallchart/reports/internal/testevent"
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
			event, d := testevent.Midway(t, testevent.Names(players), 6)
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
	event, d := testevent.Midway(t, testevent.Names(41), 3)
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
	event, d := testevent.Midway(t, testevent.Names(64), 1)
	for _, name := range []model.SheetName{PairingsSheet, AlphabeticalSheet, SlipsSheet} {
		out := printAndRead(t, event, sheetJob(name))
		// There are 32 tables, so 40 can only be a player.
		if wantText(t, out.text(), reports.Tag(&d.Players[39])); slices.Contains(strings.Fields(out.text()), "40") {
			t.Errorf("%s has a bare player number", name)
		}
	}
}
