package kit

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// NoteList is a scrolling list of warnings, which takes no room while it is empty.
type NoteList struct {
	*container.Scroll
	lines   *fyne.Container
	tallest float32
}

// NewNoteList returns an empty list that grows no taller than given.
func NewNoteList(tallest float32) *NoteList {
	lines := Tight(Down())
	l := &NoteList{Scroll: container.NewVScroll(lines), lines: lines, tallest: tallest}
	l.Hide()
	return l
}

// Set replaces the notes.
func (l *NoteList) Set(notes []string) {
	const most, lineHeight, lineLength = 200, 23, 80
	l.lines.Objects = nil
	var height float32
	for i, note := range notes {
		if i == most {
			l.lines.Objects = append(l.lines.Objects, Hint(fmt.Sprintf("and %d more", len(notes)-most)))
			break
		}
		l.lines.Objects = append(l.lines.Objects, Pad(2, 0, NewText(Sentence(note), Style{Fit: Wrap, Tone: Caution})))
		height += lineHeight * float32(1+len(note)/lineLength)
	}
	l.SetMinSize(fyne.NewSize(0, min(height, l.tallest)))
	SetVisible(l.Scroll, len(notes) > 0)
	l.Refresh()
}

// ShowNotes shows a message and the warnings that go with it.
func ShowNotes(win fyne.Window, title, text string, notes []string) {
	list := NewNoteList(300)
	list.Set(notes)
	Show(win, Spec{Title: title, Width: 680, Dismiss: "OK", Content: Down(Paragraph(text), list.Scroll)})
}
