package director

import (
	"testing"

	"wallchart/model"
)

func TestAFixedTableAppliesToTheRoundsToCome(t *testing.T) {
	h := newHall(t, "round-robin 5", 6, 6)
	h.pair("A", "B")
	h.play("A", 1)
	h.play("B", 1)
	before := h.event
	h.fixTable("A1", 3)
	h.fixTable("A6", 5)
	h.wantIn(TablesMoved(before, h.event), "rounds 2, 3, 4, 5 of Division B")
	want(h, sameRound(h.div("A").Round(1), before.Divisions[0].Round(1)), true)
	for n := 2; n <= 5; n++ {
		r := h.div("A").Round(n)
		want(h, r.GameOf(h.id("A1")).Table, 3)
		if g := r.GameOf(h.id("A6")); g.SeatOf(h.id("A1")) < 0 {
			want(h, g.Table, 5)
		}
		used := map[int]bool{}
		for _, g := range append(r.Clone().Games, h.div("B").Round(n).Games...) {
			used[g.Table] = true
		}
		want(h, len(used), 6)
	}
}

func TestWhenTwoWithFixedTablesMeetOneTableStaysFree(t *testing.T) {
	h := newHall(t, "koth 2", 8, 4)
	h.fixTable("A1", 2)
	h.fixTable("A2", 3)
	w := h.draft("A")
	h.do(w.Accept())
	h.pair("B")
	if h.div("A").Round(1).GameOf(h.id("A1")).Table == 2 {
		h.wantIn(w.Notes(), "A2 moves from table 3 to table 2")
		want(h, h.tables("A", 1), "[1 2 4 7]")
	} else {
		h.wantIn(w.Notes(), "A1 moves from table 2 to table 3")
		want(h, h.tables("A", 1), "[1 3 4 7]")
	}
	h.wantIn(w.Notes(), "Set out table 7 too")
	want(h, h.tables("B", 1), "[5 6]")
}

func TestASwapLeavesAFixedTableFreeToo(t *testing.T) {
	h := newHall(t, "koth 2", 8)
	h.fixTable("A1", 1)
	h.fixTable("A3", 2)
	w, err := h.draft("A").Exchange(h.id("A2"), h.id("A3"))
	h.must(err)
	want(h, w.Division.Round(1).GameOf(h.id("A2")).Table, 5)
	h.wantIn(w.Notes(), "who has a fixed table too")
}

func TestADivisionKeepsItsTablesWhenAnotherChangesSize(t *testing.T) {
	for name, change := range map[string]func(*venue){
		"grows": func(h *venue) {
			h.add("A", model.Player{Name: "Yan"})
			h.add("A", model.Player{Name: "Zed"})
		},
		"shrinks": func(h *venue) {
			h.edit("A", func(d *model.Division) error { return d.RemoveRoundsFrom(1) })
			for _, name := range []string{"A3", "A4"} {
				h.edit("A", func(d *model.Division) error { return d.RemovePlayer(h.id(name)) })
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHall(t, "koth 3", 4, 4, 4)
			for _, division := range []string{"A", "B", "C"} {
				h.play(division, 1)
			}
			change(h)
			h.pair("A", "B", "C")
			want(h, h.tables("B", 2)+h.tables("C", 2), "[3 4][5 6]")
		})
	}
}

func TestTablesThatTheDirectorShiftsAreAnnounced(t *testing.T) {
	h := newHall(t, "koth 3", 4, 4)
	h.play("B", 1)
	h.edit("A", func(d *model.Division) error {
		d.FirstTable = 11
		return nil
	})
	h.wantIn(h.draft("B").Notes(), "The tables now start at 13. In round 1 they started at 3.")
}

func TestTwoLateEntrantsAreOfferedEachOther(t *testing.T) {
	h := newHall(t, "swiss 3 lag=1", 4)
	h.pair("A", "A")
	h.add("A", model.Player{Name: "A5"})
	want(h, ArrivalOf(h.div("A"), h.id("A5")), Arrival{Round: 1, PairedAhead: 2})
	h.add("A", model.Player{Name: "A6"})
	a := ArrivalOf(h.div("A"), h.id("A6"))
	want(h, a.Partner.Name, "A5")
	h.do(a.Seat(h.div("A"), h.id("A6")))
	want(h, h.tables("A", 1), "[1 2 3]")
}
