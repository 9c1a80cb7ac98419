package kit

import (
	"errors"
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Choose asks for one of a few choices. A click, a choice's number, or the
// arrow keys and Enter take one.
func Choose(win fyne.Window, title, text string, choices ...Action) {
	rows := make([]Row, len(choices))
	for i, choice := range choices {
		rows[i].Cells = []Cell{{Text: strconv.Itoa(i + 1), Bold: true, Tone: Accent}, {Text: choice.Label}}
	}
	grid := NewGrid()
	grid.TextSize = 16
	grid.Set([]Column{{Title: "Key", Align: fyne.TextAlignCenter}, {Grow: true}}, rows)
	height := grid.headerHeight() + grid.rowHeight()*float32(len(rows)) + 3
	content := Down(Paragraph(text), AtLeast(0, height, grid))
	dialog := Show(win, Spec{Title: title, Width: 560, Focus: grid, Content: content})
	grid.Select(0)
	grid.OnOpen = func(row int) { dialog.Run(choices[row]) }
	grid.OnTap = func(row, _ int) { grid.OnOpen(row) }
	grid.OnRune = func(r rune) {
		if row := int(r - '1'); row >= 0 && row < len(choices) {
			grid.OnOpen(row)
		}
	}
}

// Tell shows a message.
func Tell(win fyne.Window, title, text string) {
	Show(win, Spec{Title: title, Content: Paragraph(text), Dismiss: "OK"})
}

// Ask puts a question with a button for each answer.
func Ask(win fyne.Window, title, text string, answers ...Action) {
	Show(win, Spec{Title: title, Content: Paragraph(text), Actions: answers, Width: 580})
}

// AskWarily is Ask for answers that Enter must not give.
func AskWarily(win fyne.Window, title, text string, answers ...Action) {
	Show(win, Spec{Title: title, Content: Paragraph(text), Actions: answers, Width: 580, Wary: true})
}

// Complain shows an error, if there is one, from an action with no dialog of its own.
func Complain(win fyne.Window, title string, err error) {
	if err != nil && !errors.Is(err, ErrCancelled) {
		Tell(win, title, Sentence(err.Error()))
	}
}

// NoteList is a scrolling list of warnings, which takes no room while it is empty.
type NoteList struct {
	*container.Scroll
	lines   *fyne.Container
	tallest float32
}

// NewNoteList returns an empty list whose height is at most tallest.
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
	for _, note := range notes[:min(len(notes), most)] {
		l.lines.Objects = append(l.lines.Objects, Pad(2, 0, NewText(Sentence(note), Style{Fit: Wrap, Tone: Caution})))
		height += lineHeight * float32(1+len(note)/lineLength)
	}
	if len(notes) > most {
		l.lines.Objects = append(l.lines.Objects, Hint(fmt.Sprintf("and %d more", len(notes)-most)))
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
