// Package exchange reads and writes the files that directors bring and send:
// rosters, results, rating lists, and whole events from AuPair and tsh.
//
// A reader keeps what it can and returns a Warning for each thing that it
// mended, assumed or left out. It returns an error only for a file of the wrong
// kind or past a limit, and for any flaw in a file of results.
package exchange

import (
	"fmt"

	"wallchart/model/exchange/internal/text"
)

// Warning is a flaw that did not stop the work.
type Warning struct {
	// Line counts from 1. It is 0 for the file as a whole.
	Line int
	Text string
}

// String returns the warning with its line, as in "line 7: no name".
func (w Warning) String() string {
	if w.Line == 0 {
		return w.Text
	}
	return fmt.Sprintf("line %d: %s", w.Line, w.Text)
}

func warningsOf(n *text.Notes) []Warning {
	var warnings []Warning
	for _, note := range n.List() {
		warnings = append(warnings, Warning(note))
	}
	return warnings
}
