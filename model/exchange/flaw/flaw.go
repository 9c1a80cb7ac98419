// Package flaw collects the warnings and errors found in a file, each with its line.
package flaw

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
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

// MaxWarnings is how many warnings are kept. The rest are counted.
const MaxWarnings = 1000

// Notes collects warnings. The zero value is ready to use.
type Notes struct {
	warnings []Warning
	omitted  int
}

// Add warns about a line, or about the whole file if line is 0.
func (n *Notes) Add(line int, format string, args ...any) {
	if len(n.warnings) >= MaxWarnings {
		n.omitted++
		return
	}
	n.warnings = append(n.warnings, Warning{line, fmt.Sprintf(format, args...)})
}

// List returns the warnings in line order.
func (n *Notes) List() []Warning {
	list := slices.Clone(n.warnings)
	slices.SortStableFunc(list, func(a, b Warning) int { return cmp.Compare(a.Line, b.Line) })
	if n.omitted > 0 {
		list = append(list, Warning{Text: fmt.Sprintf("and %d more warnings", n.omitted)})
	}
	return list
}

// Once adds a note about the whole file, unless it is already there.
func (n *Notes) Once(format string, args ...any) {
	if !slices.Contains(n.warnings, Warning{Text: fmt.Sprintf(format, args...)}) {
		n.Add(0, format, args...)
	}
}

// Clone returns a copy that can be added to separately.
func (n *Notes) Clone() Notes { return Notes{slices.Clone(n.warnings), n.omitted} }

// AtLine puts an error's line before it, unless that is 0.
func AtLine(line int, err error) error {
	if line == 0 {
		return err
	}
	return fmt.Errorf("line %d: %w", line, err)
}

// MaxFaults is how many errors are kept. The rest are counted.
const MaxFaults = 10

// Faults gathers errors, so that all the faults of a file are reported at once.
type Faults struct {
	first []error
	Count int
}

// Add records an error at a line. It ignores a nil error.
func (f *Faults) Add(line int, err error) {
	if err == nil {
		return
	}
	f.Count++
	if f.Count <= MaxFaults {
		f.first = append(f.first, AtLine(line, err))
	}
}

// Err joins the faults, and is nil if there are none.
func (f *Faults) Err() error {
	if f.Count > MaxFaults {
		return errors.Join(append(f.first, fmt.Errorf("and %d more", f.Count-MaxFaults))...)
	}
	return errors.Join(f.first...)
}
