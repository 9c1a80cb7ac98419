package text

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

// MaxWarnings is how many notes are kept. The rest are counted.
const MaxWarnings = 1000

// Note is one warning. Its Line is 0 for the file as a whole.
type Note struct {
	Line int
	Text string
}

// Notes collects warnings, and only counts those past maxWarnings.
type Notes struct {
	warnings []Note
	omitted  int
}

// Add notes a line, or with 0 the whole file.
func (n *Notes) Add(line int, format string, args ...any) {
	if len(n.warnings) >= MaxWarnings {
		n.omitted++
		return
	}
	n.warnings = append(n.warnings, Note{line, fmt.Sprintf(format, args...)})
}

// List returns the warnings in line order.
func (n *Notes) List() []Note {
	list := slices.Clone(n.warnings)
	slices.SortStableFunc(list, func(a, b Note) int { return cmp.Compare(a.Line, b.Line) })
	if n.omitted > 0 {
		list = append(list, Note{Text: fmt.Sprintf("and %d more warnings", n.omitted)})
	}
	return list
}

// Fit cleans text from a file and cuts it to the longest that the model holds.
func (n *Notes) Fit(line int, text string) string {
	text = model.CleanText(text)
	if utf8.RuneCountInString(text) > model.MaxNameLength {
		n.Add(line, "%s was cut to the limit of %d characters", Quoted(text), model.MaxNameLength)
	}
	return Cut(text, model.MaxNameLength)
}

// Cut returns at most the first n characters of text.
func Cut(text string, n int) string {
	for i := range text {
		if n == 0 {
			return strings.TrimSpace(text[:i])
		}
		n--
	}
	return text
}

// Quoted shows a value from a file in a message, shortened if it is long.
func Quoted(text string) string {
	if short := Cut(text, 40); short != text {
		text = short + "…"
	}
	return "“" + model.CleanText(text) + "”"
}

// RoundList words rising round numbers, as in "round 3" or "rounds 1, 4–6".
func RoundList(rounds []int) string {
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

// AtLine puts an error's line before it, unless that is 0.
func AtLine(line int, err error) error {
	if line == 0 {
		return err
	}
	return fmt.Errorf("line %d: %w", line, err)
}

// MaxFaults is how many errors are kept. The rest are counted.
const MaxFaults = 10

// Faults gathers errors, so that a file can be mended in one sitting.
type Faults struct {
	first []error
	Count int
}

// Add ignores a nil error.
func (f *Faults) Add(line int, err error) {
	if err == nil {
		return
	}
	if f.Count++; f.Count <= MaxFaults {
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

// Clone returns a copy that can be added to separately.
func (n *Notes) Clone() Notes { return Notes{slices.Clone(n.warnings), n.omitted} }

// Once adds a note about the whole file, unless it is already there.
func (n *Notes) Once(format string, args ...any) {
	if !slices.Contains(n.warnings, Note{Text: fmt.Sprintf(format, args...)}) {
		n.Add(0, format, args...)
	}
}
