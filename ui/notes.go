package ui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"wallchart/ui/internal/kit"
)

// noteList is a scrolling list of warnings, which takes no room while it is empty.
type noteList struct {
	*container.Scroll
	lines   *fyne.Container
	tallest float32
}

func newNoteList(tallest float32) *noteList {
	lines := kit.Tight(kit.Down())
	l := &noteList{Scroll: container.NewVScroll(lines), lines: lines, tallest: tallest}
	l.Hide()
	return l
}

func (l *noteList) set(notes []string) {
	const most, lineHeight, lineLength = 200, 23, 80
	l.lines.Objects = nil
	var height float32
	for i, note := range notes {
		if i == most {
			l.lines.Objects = append(l.lines.Objects, kit.Hint(fmt.Sprintf("and %d more", len(notes)-most)))
			break
		}
		l.lines.Objects = append(l.lines.Objects, kit.Pad(2, 0, kit.NewText(kit.Sentence(note), kit.Style{Fit: kit.Wrap, Tone: kit.Caution})))
		height += lineHeight * float32(1+len(note)/lineLength)
	}
	l.SetMinSize(fyne.NewSize(0, min(height, l.tallest)))
	kit.SetVisible(l.Scroll, len(notes) > 0)
	l.Refresh()
}

// showNotes shows a message and the warnings that go with it.
func (s *shell) showNotes(title, text string, notes []string) {
	list := newNoteList(300)
	list.set(notes)
	kit.Show(s.win, kit.Spec{Title: title, Width: 680, Dismiss: "OK", Content: kit.Down(kit.Paragraph(text), list.Scroll)})
}
