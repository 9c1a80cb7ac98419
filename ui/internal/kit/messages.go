package kit

import (
	"errors"
	"strconv"

	"fyne.io/fyne/v2"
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
	dialog := Show(win, Spec{Title: title, Width: 560, Focus: grid, Content: Down(Paragraph(text), AtLeast(0, height, grid))})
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

// Complain shows an error, if there is one, from an action with no dialog of its own.
func Complain(win fyne.Window, title string, err error) {
	if err != nil && !errors.Is(err, ErrCancelled) {
		Tell(win, title, Sentence(err.Error()))
	}
}
