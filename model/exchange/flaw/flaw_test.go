package flaw_test

import (
	"errors"
	"fmt"
	"io"
	"testing"

	"wallchart/model/exchange/flaw"
	"wallchart/model/modeltest"
)

func TestWarningsComeInLineOrder(t *testing.T) {
	var n flaw.Notes
	n.Add(7, "no %s", "name")
	n.Once("no date")
	n.Once("no date")
	more := n.Clone()
	more.Add(2, "no rating")
	modeltest.Equal(t, fmt.Sprint(n.List()), "[no date line 7: no name]")
	modeltest.Equal(t, fmt.Sprint(more.List()), "[no date line 2: no rating line 7: no name]")
}

func TestFaultsPastTheFirstFewAreCounted(t *testing.T) {
	var faults flaw.Faults
	faults.Add(1, nil)
	modeltest.Must(t, faults.Err())
	for line := range flaw.MaxFaults + 2 {
		faults.Add(line+1, io.EOF)
	}
	modeltest.Refused(t, faults.Err(), "line 10: EOF\nand 2 more")
	modeltest.Equal(t, errors.Is(faults.Err(), io.EOF), true)
}
