package kit

import (
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A focused Fyne control keeps Enter and Escape to itself. The controls here pass them to the open dialog.

// IsEnter reports whether key is either Enter key.
func IsEnter(key *fyne.KeyEvent) bool { return key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter }

// Button is a button that Enter presses too.
type Button struct {
	widget.Button
	focusKeeper
}

// NewButton returns a button. The icon may be nil.
func NewButton(label string, icon fyne.Resource, tapped func()) *Button {
	b := &Button{Button: widget.Button{Text: label, Icon: icon}}
	b.OnTapped = func() {
		b.restoreFocus()
		Guard(tapped)
	}
	b.ExtendBaseWidget(b)
	return b
}

// Primary marks the button as the one most likely wanted.
func (b *Button) Primary() *Button {
	b.Importance = widget.HighImportance
	return b
}

// SetImportant makes the button primary or ordinary from its next refresh.
func (b *Button) SetImportant(important bool) {
	b.Importance = widget.MediumImportance
	if important {
		b.Primary()
	}
}

// Tapped presses the button. A click on a disabled one also leaves the focus where it was.
func (b *Button) Tapped(event *fyne.PointEvent) {
	b.Button.Tapped(event)
	b.restoreFocus()
}

// TypedKey is part of fyne.Focusable.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	if IsEnter(key) || key.Name == fyne.KeySpace {
		b.MouseDown(nil)
		b.Tapped(nil)
	} else {
		DialogKey(key)
	}
}

// Check is a tick box.
type Check struct{ widget.Check }

// NewCheck returns a tick box. changed may be nil.
func NewCheck(label string, checked bool, changed func(bool)) *Check {
	c := &Check{widget.Check{Text: label, Checked: checked}}
	if changed != nil {
		c.OnChanged = func(on bool) { Guard(func() { changed(on) }) }
	}
	c.ExtendBaseWidget(c)
	return c
}

// ShowChecked ticks or clears the box without calling its changed function.
func (c *Check) ShowChecked(checked bool) {
	c.Checked = checked
	c.Refresh()
}

// TypedKey is part of fyne.Focusable.
func (c *Check) TypedKey(key *fyne.KeyEvent) { DialogKey(key) }

// Select is a drop-down list. The arrow keys or the first letters choose from it.
type Select struct {
	widget.Select
	// typed is the word being typed, whose last letter came at typedAt.
	typed   string
	typedAt time.Time
}

// NewSelect returns a list with one option chosen. changed may be nil.
func NewSelect(options []string, chosen int, changed func(index int)) *Select {
	s := &Select{Select: widget.Select{Options: options}}
	if chosen >= 0 && chosen < len(options) {
		s.Selected = options[chosen]
	}
	if changed != nil {
		s.OnChanged = func(string) { Guard(func() { changed(s.SelectedIndex()) }) }
	}
	s.ExtendBaseWidget(s)
	return s
}

// CreateRenderer adds the border that a text field has.
func (s *Select) CreateRenderer() fyne.WidgetRenderer {
	border := NewPanel("", theme.ColorNameInputBorder, theme.Size(theme.SizeNameInputRadius), Grow())
	return borderedRenderer{s.Select.CreateRenderer(), border}
}

type borderedRenderer struct {
	fyne.WidgetRenderer
	border *Panel
}

func (r borderedRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.border.Resize(size)
}

func (r borderedRenderer) Objects() []fyne.CanvasObject {
	return append(slices.Clone(r.WidgetRenderer.Objects()), r.border)
}

// TypedRune moves to an option that begins with the word being typed. One letter again and again goes through those with it.
func (s *Select) TypedRune(r rune) {
	letter, first := strings.ToLower(string(r)), 0
	if time.Since(s.typedAt) > time.Second || s.typed == letter {
		s.typed, first = "", 1
	}
	s.typed, s.typedAt = s.typed+letter, time.Now()
	for step := first; step <= len(s.Options); step++ {
		i := (s.SelectedIndex() + step + len(s.Options)) % len(s.Options)
		if strings.HasPrefix(strings.ToLower(s.Options[i]), s.typed) {
			s.SetSelectedIndex(i)
			return
		}
	}
}

// TypedKey is part of fyne.Focusable.
func (s *Select) TypedKey(key *fyne.KeyEvent) {
	switch {
	case key.Name == fyne.KeyDown:
		s.SetSelectedIndex(s.SelectedIndex() + 1)
	case key.Name == fyne.KeyUp:
		s.SetSelectedIndex(s.SelectedIndex() - 1)
	case !DialogKey(key):
		s.Select.TypedKey(key)
	}
}

// Slider chooses a whole number.
type Slider struct{ widget.Slider }

// NewSlider returns a slider over a range.
func NewSlider(least, most float64) *Slider {
	s := &Slider{widget.Slider{Min: least, Max: most, Step: 1}}
	s.ExtendBaseWidget(s)
	return s
}

// TypedKey is part of fyne.Focusable.
func (s *Slider) TypedKey(key *fyne.KeyEvent) {
	if !DialogKey(key) {
		Guard(func() { s.Slider.TypedKey(key) })
	}
}

// Titles returns one label for each item, for a Select.
func Titles[T any](items []T, title func(T) string) []string {
	titles := make([]string, len(items))
	for i, item := range items {
		titles[i] = title(item)
	}
	return titles
}

// Field returns a control beside its label, as one row of a form.
func Field(label string, control fyne.CanvasObject) *fyne.Container {
	return Across(AtLeast(150, 0, NewText(label, Style{Fit: Wrap})), Grow(control))
}

// NumberField is a Field for a short entry, with a hint after it.
func NumberField(label string, entry *Entry, hint string) *fyne.Container {
	return HintedField(label, 84, entry, hint)
}

// HintedField is a Field for a control of some width, with a hint after it.
func HintedField(label string, width float32, control fyne.CanvasObject, hint string) *fyne.Container {
	return Field(label, Across(AtLeast(width, 0, control), Grow(Hint(hint))))
}

// focusKeeper lets a widget be clicked without disturbing what is being typed. Fyne takes the focus
// away on any click outside the focused control, and whenever a button is pressed, even by a key.
// A widget embeds a focusKeeper, and calls restoreFocus when it is tapped.
type focusKeeper struct {
	focusCanvas fyne.Canvas
	hadFocus    fyne.Focusable
}

// MouseDown notes which control has the focus. Fyne calls it before taking the focus away.
func (k *focusKeeper) MouseDown(*desktop.MouseEvent) {
	for _, win := range fyne.CurrentApp().Driver().AllWindows() {
		k.focusCanvas, k.hadFocus = win.Canvas(), win.Canvas().Focused()
		if k.hadFocus != nil {
			return
		}
	}
}

// MouseUp is part of desktop.Mouseable.
func (k *focusKeeper) MouseUp(*desktop.MouseEvent) {}

func (k *focusKeeper) restoreFocus() {
	if k.hadFocus != nil {
		k.focusCanvas.Focus(k.hadFocus)
		k.hadFocus = nil
	}
}
