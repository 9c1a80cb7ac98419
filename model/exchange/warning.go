// Package exchange reads and writes the files that directors bring and send:
// rosters, results, rating lists, and whole events from AuPair and tsh.
//
// A reader keeps what it can and returns a Warning for each thing that it
// mended, assumed or left out. It returns an error only for a file of the wrong
// kind or past a limit, and for any flaw in a file of results.
package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"wallchart/model"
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

const maxWarnings = 1000

// notes collects warnings, and only counts those past maxWarnings.
type notes struct {
	warnings []Warning
	omitted  int
}

func (n *notes) add(line int, format string, args ...any) {
	if len(n.warnings) >= maxWarnings {
		n.omitted++
		return
	}
	n.warnings = append(n.warnings, Warning{line, fmt.Sprintf(format, args...)})
}

// list returns the warnings in line order.
func (n *notes) list() []Warning {
	list := slices.Clone(n.warnings)
	slices.SortStableFunc(list, func(a, b Warning) int { return cmp.Compare(a.Line, b.Line) })
	if n.omitted > 0 {
		list = append(list, Warning{Text: fmt.Sprintf("and %d more warnings", n.omitted)})
	}
	return list
}

// fit cleans text from a file and cuts it to the longest that the model holds.
func (n *notes) fit(line int, text string) string {
	text = model.CleanText(text)
	if utf8.RuneCountInString(text) > model.MaxNameLength {
		n.add(line, "%s was cut to the limit of %d characters", quoted(text), model.MaxNameLength)
	}
	return cut(text, model.MaxNameLength)
}

// cut returns at most the first n characters of text.
func cut(text string, n int) string {
	for i := range text {
		if n == 0 {
			return strings.TrimSpace(text[:i])
		}
		n--
	}
	return text
}

// quoted shows a value from a file in a message, shortened if it is long.
func quoted(text string) string {
	if short := cut(text, 40); short != text {
		text = short + "…"
	}
	return "“" + model.CleanText(text) + "”"
}

// roundList words rising round numbers, as in "round 3" or "rounds 1, 4–6".
func roundList(rounds []int) string {
	var runs []string
	for i := 0; i < len(rounds); i++ {
		first := rounds[i]
		for i+1 < len(rounds) && rounds[i+1] == rounds[i]+1 {
			i++
		}
		run := strconv.Itoa(first)
		if rounds[i] > first {
			run += "–" + strconv.Itoa(rounds[i])
		}
		runs = append(runs, run)
	}
	if len(rounds) == 1 {
		return "round " + runs[0]
	}
	return "rounds " + strings.Join(runs, ", ")
}

// atLine puts an error's line before it, unless that is 0.
func atLine(line int, err error) error {
	if line == 0 {
		return err
	}
	return fmt.Errorf("line %d: %w", line, err)
}

const maxFaults = 10

// faultList gathers errors, so that a file can be mended in one sitting.
type faultList struct {
	first []error
	count int
}

// add ignores a nil error.
func (f *faultList) add(line int, err error) {
	if err == nil {
		return
	}
	if f.count++; f.count <= maxFaults {
		f.first = append(f.first, atLine(line, err))
	}
}

func (f *faultList) err() error {
	if f.count > maxFaults {
		return errors.Join(append(f.first, fmt.Errorf("and %d more", f.count-maxFaults))...)
	}
	return errors.Join(f.first...)
}
