package kit

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Segments is a row of a few choices, all in view. A click, the arrow keys or a first letter choose one.
type Segments struct {
	widget.BaseWidget
	// Chosen is the index of the choice.
	Chosen int

	labels  []*Text
	panels  []*Tappable
	focused bool
	changed func(index int)
}

// NewSegments returns the choices with the first one chosen.
func NewSegments(choices []string, changed func(index int)) *Segments {
	s := &Segments{changed: changed}
	for i, choice := range choices {
		label := NewText(choice, Style{Bold: true, Align: fyne.TextAlignCenter})
		s.labels = append(s.labels, label)
		s.panels = append(s.panels, NewTappable(6, Pad(8, 8, label), func() { s.Choose(i) }))
	}
	s.ExtendBaseWidget(s)
	s.paint(false)
	return s
}

// Choose selects the choice at index, if there is one.
func (s *Segments) Choose(index int) {
	if index >= 0 && index < len(s.panels) && index != s.Chosen {
		s.Chosen = index
		s.paint(s.focused)
		Guard(func() { s.changed(index) })
	}
}

func (s *Segments) paint(focused bool) {
	s.focused = focused
	for i, panel := range s.panels {
		fill, edge, text := Surface, theme.ColorNameInputBorder, Tone("")
		if s.focused {
			edge = Accent
		}
		if i == s.Chosen {
			fill, edge, text = Accent, Accent, theme.ColorNameForegroundOnPrimary
		}
		panel.SetTones(fill, edge)
		s.labels[i].SetToned(s.labels[i].Text, text)
	}
}

// CreateRenderer is part of fyne.Widget.
func (s *Segments) CreateRenderer() fyne.WidgetRenderer {
	row := container.NewGridWithColumns(len(s.panels))
	for _, panel := range s.panels {
		row.Add(panel)
	}
	return widget.NewSimpleRenderer(row)
}

// FocusGained is part of fyne.Focusable.
func (s *Segments) FocusGained() { s.paint(true) }

// FocusLost is part of fyne.Focusable.
func (s *Segments) FocusLost() { s.paint(false) }

// TypedRune is part of fyne.Focusable.
func (s *Segments) TypedRune(r rune) {
	s.Choose(slices.IndexFunc(s.labels, func(label *Text) bool {
		return strings.HasPrefix(strings.ToLower(label.Text), strings.ToLower(string(r)))
	}))
}

// TypedKey is part of fyne.Focusable.
func (s *Segments) TypedKey(key *fyne.KeyEvent) {
	if by := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1}[key.Name]; by != 0 {
		s.Choose(s.Chosen + by)
	} else {
		DialogKey(key)
	}
}
