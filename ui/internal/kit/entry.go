package kit

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Entry is a text field.
type Entry struct {
	widget.Entry
	// OnKey sees each key first, and returns true if it has dealt with it.
	OnKey   func(*fyne.KeyEvent) bool
	visited bool
}

// NewEntry returns a one-line field.
func NewEntry(text, placeholder string) *Entry {
	e := &Entry{Entry: widget.Entry{Text: text, PlaceHolder: placeholder, CursorColumn: len([]rune(text))}}
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	e.ExtendBaseWidget(e)
	return e
}

// NewNumberEntry returns a field that holds n, or is blank for 0.
func NewNumberEntry(n int, placeholder string) *Entry {
	if n == 0 {
		return NewEntry("", placeholder)
	}
	return NewEntry(strconv.Itoa(n), placeholder)
}

// NewTextArea returns a field of several lines. Shift+Enter submits its dialog.
func NewTextArea(placeholder string, lines int) *Entry {
	e := NewEntry("", placeholder)
	e.MultiLine = true
	e.SetMinRowsVisible(lines)
	e.OnSubmitted = func(string) { DialogKey(&fyne.KeyEvent{Name: fyne.KeyReturn}) }
	return e
}

// Replace sets the text and puts the cursor at its end.
func (e *Entry) Replace(text string) {
	e.SetText(text)
	e.CursorColumn = len([]rune(text))
	e.Refresh()
}

// Number reads the field as a whole number, blank being 0. what names it in the error.
func (e *Entry) Number(what string) (int, error) {
	text := strings.TrimSpace(e.Text)
	if text == "" {
		return 0, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil {
		return 0, fmt.Errorf("%s must be a whole number, not “%s”", what, text)
	}
	return n, nil
}

// Numbers reads the field as whole numbers separated by commas or spaces.
func (e *Entry) Numbers(what string) ([]int, error) {
	var numbers []int
	for _, word := range strings.Fields(strings.ReplaceAll(e.Text, ",", " ")) {
		n, err := strconv.Atoi(word)
		if err != nil {
			return nil, fmt.Errorf("%s must be whole numbers with commas between, not “%s”", what, word)
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

// FocusGained selects a field's text on the first visit, so that typing replaces it.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	if !e.visited && e.Text != "" {
		e.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
	e.visited = true
}

// AcceptsTab lets Tab leave a text area.
func (e *Entry) AcceptsTab() bool { return false }

// TypedRune is part of fyne.Focusable.
func (e *Entry) TypedRune(r rune) { Guard(func() { e.Entry.TypedRune(r) }) }

// TypedShortcut is part of fyne.Shortcutable.
func (e *Entry) TypedShortcut(s fyne.Shortcut) { Guard(func() { e.Entry.TypedShortcut(s) }) }

// TypedKey is part of fyne.Focusable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	Guard(func() {
		switch {
		case e.OnKey != nil && e.OnKey(key), key.Name == fyne.KeyTab:
		case e.MultiLine && IsEnter(key), !DialogKey(key):
			e.Entry.TypedKey(key)
		}
	})
}
