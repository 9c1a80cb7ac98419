package director_test

import (
	"testing"

	"wallchart/model"
	"wallchart/model/modeltest"
	"wallchart/ui/internal/director"
	"wallchart/ui/internal/director/internal/directortest"
)

func TestTwoLateEntrantsAreOfferedEachOther(t *testing.T) {
	h := directortest.New(t, "swiss 3 lag=1", 4)
	h.Pair("A", "A")
	before := h.Div("A")
	h.Add("A", model.Player{Name: "A5"})
	modeltest.Equal(h, director.ArrivalOf(before, h.Div("A"), h.ID("A5")), director.Arrival{Round: 1, PairedAhead: 2})
	h.Add("A", model.Player{Name: "A6"})
	a := director.ArrivalOf(before, h.Div("A"), h.ID("A6"))
	modeltest.Equal(h, a.Partner.Name, "A5")
	h.Do(a.Seat(h.Div("A"), h.ID("A6")))
	modeltest.Equal(h, h.Tables("A", 1), "[1 2 3]")
}
