// Package kittest gives tests a window's thread, which Fyne's test driver lacks,
// so that background work really is in the background.
package kittest

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"wallchart/ui/internal/kit"
)

// Thread queues what other goroutines post, for the test's own goroutine to run.
type Thread struct {
	tb     testing.TB
	posted chan func()
}

// NewThread makes the calling goroutine the window's thread until the test ends.
func NewThread(tb testing.TB) *Thread {
	thread, usual := &Thread{tb, make(chan func(), 1024)}, kit.Post
	kit.Post = func(run func()) { thread.posted <- run }
	patience := kit.Patience
	kit.Patience = time.Minute // or a busy machine would show progress, and drop the keys typed ahead
	tb.Cleanup(func() {
		thread.Settle()
		kit.Post, kit.Patience = usual, patience
	})
	return thread
}

// Settle runs what is posted until all work has ended.
func (t *Thread) Settle() {
	t.tb.Helper()
	t.Until("the work to end", func() bool { return kit.Idle() && len(t.posted) == 0 })
}

// Until runs what is posted until done holds, and fails the test if that takes minutes.
func (t *Thread) Until(what string, done func() bool) {
	t.tb.Helper()
	for giveUp := time.After(3 * time.Minute); !done(); {
		select {
		case run := <-t.posted:
			run()
		case <-giveUp:
			t.tb.Fatal("waited in vain for " + what)
		}
	}
}

var namedKeys = map[rune]fyne.KeyName{
	'⏎': fyne.KeyReturn, '⎋': fyne.KeyEscape, '⌫': fyne.KeyBackspace,
	'↓': fyne.KeyDown, '↑': fyne.KeyUp, '⇥': fyne.KeyTab,
}

// Type presses keys with no pause for any work, as a quick typist does. It knows ⏎ ⎋ ⌫ ↓ ↑ and ⇥.
func Type(canvas fyne.Canvas, keys string) {
	for _, r := range keys {
		if name, named := namedKeys[r]; named {
			typeKey(canvas, &fyne.KeyEvent{Name: name})
		} else {
			typeRune(canvas, r)
		}
	}
}

// typeRune delivers a character to the focused control, as Fyne's driver does.
func typeRune(canvas fyne.Canvas, r rune) {
	if focused := canvas.Focused(); focused != nil {
		focused.TypedRune(r)
	} else if typed := canvas.OnTypedRune(); typed != nil {
		typed(r)
	}
}

// typeKey delivers a key to the focused control, as Fyne's driver does.
func typeKey(canvas fyne.Canvas, key *fyne.KeyEvent) {
	focused := canvas.Focused()
	tabbable, ok := focused.(fyne.Tabbable)
	switch {
	case key.Name == fyne.KeyTab && (!ok || !tabbable.AcceptsTab()):
		canvas.FocusNext()
	case focused != nil:
		focused.TypedKey(key)
	case canvas.OnTypedKey() != nil:
		canvas.OnTypedKey()(key)
	}
}

// Visible returns root and everything on show within it.
func Visible(root fyne.CanvasObject) []fyne.CanvasObject {
	if !root.Visible() {
		return nil
	}
	var children []fyne.CanvasObject
	switch o := root.(type) {
	case *fyne.Container:
		children = o.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(o).Objects()
	}
	objects := []fyne.CanvasObject{root}
	for _, child := range children {
		objects = append(objects, Visible(child)...)
	}
	return objects
}

// Reading returns the text, buttons and grid rows on show within root, a line each.
func Reading(root fyne.CanvasObject) string {
	var lines []string
	for _, o := range Visible(root) {
		switch o := o.(type) {
		case *kit.Text:
			lines = append(lines, o.Text)
		case *kit.Button:
			lines = append(lines, o.Text)
		case *kit.Grid:
			for _, row := range o.Rows() {
				cells := kit.Titles(row.Cells, func(c kit.Cell) string { return c.Text })
				lines = append(lines, row.Heading+strings.Join(cells, "|"))
			}
		}
	}
	return strings.Join(lines, "\n")
}
