package model_test

import (
	"fmt"
	"testing"

	"wallchart/model/modeltest"
)

func TestDivisionsHaveSeparateTables(t *testing.T) {
	a := modeltest.New(t, "Ann Ben Cat")
	b, c := modeltest.NewIn(t, a.Event(), "Dan Eve Fay Gus"), modeltest.NewIn(t, a.Event(), "Hal Ida")
	c.FirstTable, c.P("Hal").FixedTable = 20, 4
	a.Pair("Cat, Ann Ben")
	b.Pair("Dan Eve, Fay Gus")
	c.Pair("Hal Ida")
	want(t, fmt.Sprint(c.TableRange()), "20 20")
	want(t, sheet(a, 1), "1 Ann-Ben, Cat bye")
	want(t, sheet(b, 1), "3 Dan-Eve, 5 Fay-Gus")
	want(t, sheet(c, 1), "4 Hal-Ida")
}

func TestAFixedTableFollowsItsPlayerThroughSwaps(t *testing.T) {
	f := modeltest.New(t, "Ann Ben Cat Dan Eve")
	f.P("Dan").FixedTable = 1
	f.Pair("Ann Ben, Cat Dan, Eve")
	want(t, sheet(f, 1), "1 Cat-Dan, 2 Ann-Ben, Eve bye")
	f.Must(f.Swap(1, f.Who("Dan"), f.Who("Ben")))
	want(t, sheet(f, 1), "1 Ann-Dan, 2 Ben-Cat, Eve bye")

	f.Pair("Ann Ben, Cat Eve, Dan")
	f.Must(f.Swap(2, f.Who("Dan"), f.Who("Eve")))
	want(t, sheet(f, 2), "1 Cat-Dan, 2 Ann-Ben, Eve bye")
}
