package draw_test

import (
	"reflect"
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/draw"
	"wallchart/ui/internal/director/internal/directortest"
)

func TestAFixedTableAppliesToTheRoundsToCome(t *testing.T) {
	h := directortest.New(t, "round-robin 5", 6, 6)
	h.Pair("A", "B")
	h.Play("A", 1)
	h.Play("B", 1)
	before := h.Event
	fixTable(h, "A1", 3)
	fixTable(h, "A6", 5)
	h.WantIn(draw.TablesMoved(before, h.Event), "rounds 2, 3, 4, 5 of Division B")
	modeltest.Equal(h, reflect.DeepEqual(h.Div("A").Round(1), before.Divisions[0].Round(1)), true)
	for n := 2; n <= 5; n++ {
		r := h.Div("A").Round(n)
		modeltest.Equal(h, r.GameOf(h.ID("A1")).Table, 3)
		if g := r.GameOf(h.ID("A6")); g.SeatOf(h.ID("A1")) < 0 {
			modeltest.Equal(h, g.Table, 5)
		}
		used := map[int]bool{}
		for _, g := range append(r.Clone().Games, h.Div("B").Round(n).Games...) {
			used[g.Table] = true
		}
		modeltest.Equal(h, len(used), 6)
	}
}

func TestWhenTwoWithFixedTablesMeetOneTableStaysFree(t *testing.T) {
	h := directortest.New(t, "koth 2", 8, 4)
	fixTable(h, "A1", 2)
	fixTable(h, "A2", 3)
	w := h.Draft("A")
	h.Do(w.Accept())
	h.Pair("B")
	if h.Div("A").Round(1).GameOf(h.ID("A1")).Table == 2 {
		h.WantIn(w.Notes(), "A2 moves from table 3 to table 2")
		modeltest.Equal(h, h.Tables("A", 1), "[1 2 4 7]")
	} else {
		h.WantIn(w.Notes(), "A1 moves from table 2 to table 3")
		modeltest.Equal(h, h.Tables("A", 1), "[1 3 4 7]")
	}
	h.WantIn(w.Notes(), "Set out table 7 too")
	modeltest.Equal(h, h.Tables("B", 1), "[5 6]")
}

func TestASwapLeavesAFixedTableFreeToo(t *testing.T) {
	h := directortest.New(t, "koth 2", 8)
	fixTable(h, "A1", 1)
	fixTable(h, "A3", 2)
	w, err := h.Draft("A").Exchange(h.ID("A2"), h.ID("A3"))
	modeltest.Must(h, err)
	modeltest.Equal(h, w.Division.Round(1).GameOf(h.ID("A2")).Table, 5)
	h.WantIn(w.Notes(), "who has a fixed table too")
}

func TestADivisionKeepsItsTablesWhenAnotherChangesSize(t *testing.T) {
	for name, change := range map[string]func(*directortest.Hall){
		"grows": func(h *directortest.Hall) {
			h.Add("A", model.Player{Name: "Yan"})
			h.Add("A", model.Player{Name: "Zed"})
		},
		"shrinks": func(h *directortest.Hall) {
			h.Edit("A", func(d *model.Division) error { return d.RemoveRoundsFrom(1) })
			for _, name := range []string{"A3", "A4"} {
				h.Edit("A", func(d *model.Division) error { return d.RemovePlayer(h.ID(name)) })
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := directortest.New(t, "koth 3", 4, 4, 4)
			for _, division := range []string{"A", "B", "C"} {
				h.Play(division, 1)
			}
			change(h)
			h.Pair("A", "B", "C")
			modeltest.Equal(h, h.Tables("B", 2)+h.Tables("C", 2), "[3 4][5 6]")
		})
	}
}

func TestTablesThatTheDirectorShiftsAreAnnounced(t *testing.T) {
	h := directortest.New(t, "koth 3", 4, 4)
	h.Play("B", 1)
	h.Edit("A", func(d *model.Division) error {
		d.FirstTable = 11
		return nil
	})
	h.WantIn(h.Draft("B").Notes(), "The tables now start at 13. In round 1 they started at 3.")
}

// fixTable gives a player a table to keep.
func fixTable(h *directortest.Hall, name string, table int) {
	h.Helper()
	p := *h.Div(name[:1]).PlayerNamed(name)
	p.FixedTable = table
	h.Do(director.EditPlayer(h.Div(name[:1]), p))
}
