package kit

import (
	"cmp"
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// ErrStayOpen keeps a dialog open with no message, for an action that has asked
// a further question.
var ErrStayOpen = errors.New("the dialog stays open")

// Action is a button of a dialog. The dialog closes unless the action fails, and
// then shows the error and keeps what was typed. It has Run, Start or neither.
type Action struct {
	Label string
	Run   func() error
	// Start begins work, such as a save, for which the dialog waits.
	Start func() *Work
}

// Then returns an action that cannot fail, such as opening another dialog.
func Then(label string, run func()) Action {
	return Action{Label: label, Run: func() error {
		run()
		return nil
	}}
}

// Spec describes a dialog.
type Spec struct {
	Title   string
	Content fyne.CanvasObject
	// Width defaults to 520. A Height of 0 fits the content. Both shrink to fit the window.
	Width, Height float32
	// Actions are the buttons. Enter runs the first.
	Actions []Action
	// Tools are extra controls to the left of the buttons.
	Tools []fyne.CanvasObject
	// Dismiss labels the button that Escape presses, "Cancel" by default.
	Dismiss string
	// Focus defaults to the first control.
	Focus fyne.Focusable
	// Scroll, if set, follows the arrow and page keys.
	Scroll *container.Scroll
	// Wary gives the keyboard to Dismiss, so that an Enter typed ahead does nothing. It is for a dialog of text alone.
	Wary bool
	// instead, if set, is what dismissing the dialog does in place of closing it.
	instead func()
}

// Dialog is a modal dialog that focuses its first control, submits on Enter and
// closes on Escape. Fyne's own dialogs do none of these.
type Dialog struct {
	widget.BaseWidget
	focusKeeper
	spec    Spec
	canvas  fyne.Canvas
	root    *fyne.Container
	problem *Text
	closed  bool
}

// Show opens a dialog over a window.
func Show(win fyne.Window, spec Spec) *Dialog {
	d := &Dialog{spec: spec, canvas: win.Canvas(), problem: NewText("", Style{Fit: Wrap, Tone: Danger, Bold: true})}
	d.ExtendBaseWidget(d)
	d.problem.Hide()
	buttons, first := d.buttons()
	title := NewText(spec.Title, Style{Size: 19, Bold: true, Fit: Shorten})
	card := dialogCard(Down(title, Grow(spec.Content), d.problem, Pad(2, 0, buttons)))
	d.root = container.New(dialogLayout{d}, NewPanel(scrim, "", 0, Grow()), card)
	d.canvas.Overlays().Add(d)
	_, onlyText := spec.Content.(*Text)
	switch {
	case spec.Focus != nil:
		d.canvas.Focus(spec.Focus)
	case onlyText:
		d.canvas.Focus(first)
	default:
		d.canvas.FocusNext()
	}
	return d
}

func dialogCard(content fyne.CanvasObject) *Panel {
	return NewPanel(theme.ColorNameOverlayBackground, Line, 10, Pad(16, 20, content))
}

// Tapped makes a click on the dialog's background, or outside the dialog, change nothing.
func (d *Dialog) Tapped(*fyne.PointEvent) { d.restoreFocus() }

// TappedSecondary does the same for a right click.
func (d *Dialog) TappedSecondary(*fyne.PointEvent) { d.restoreFocus() }

func (d *Dialog) buttons() (row *fyne.Container, first *Button) {
	var buttons []*Button
	for _, action := range d.spec.Actions {
		buttons = append(buttons, NewButton(action.Label, nil, func() { d.Run(action) }))
	}
	buttons = append(buttons, NewButton(cmp.Or(d.spec.Dismiss, "Cancel"), nil, d.dismiss))
	buttons[0].SetImportant(len(d.spec.Actions) > 0 && !d.spec.Wary)
	row = Across(d.spec.Tools...)
	row.Add(Grow())
	for _, button := range buttons {
		row.Add(AtLeast(84, 0, button))
	}
	if d.spec.Wary {
		return row, buttons[len(buttons)-1]
	}
	return row, buttons[0]
}

// Run runs an action as if its button had been pressed.
func (d *Dialog) Run(action Action) {
	if d.closed {
		return
	}
	action.Do().Finally(func(err error) {
		if err == nil {
			d.Close()
		} else {
			d.Report(err)
		}
	})
}

// Do runs the action outside any dialog.
func (a Action) Do() *Work {
	switch {
	case a.Start != nil:
		return a.Start()
	case a.Run != nil:
		return Ended(a.Run())
	}
	return Ended(nil)
}

// Report shows an error in the dialog, or clears it when err is nil.
func (d *Dialog) Report(err error) {
	text := ""
	if err != nil && !errors.Is(err, ErrStayOpen) && !errors.Is(err, ErrCancelled) {
		text = Sentence(err.Error())
	}
	d.problem.SetOrHide(text)
	d.Refit()
}

// Refit sizes the dialog again after its content has changed.
func (d *Dialog) Refit() { d.root.Refresh() }

func (d *Dialog) dismiss() {
	if d.spec.instead != nil {
		d.spec.instead()
	} else {
		d.Close()
	}
}

// Close removes the dialog, leaving open any that its action has just opened.
func (d *Dialog) Close() {
	d.closed = true
	overlays := slices.Clone(d.canvas.Overlays().List())
	for _, overlay := range slices.Backward(overlays) {
		if other, ok := overlay.(*Dialog); ok && !other.closed {
			break
		}
		// Fyne does not unfocus what it removes, so an entry's cursor would go on repainting the window.
		d.canvas.Unfocus()
		d.canvas.Overlays().Remove(overlay)
	}
	// Removing an overlay makes Fyne remove those above it. A covered dialog stays, hidden, until they close.
	d.Hide()
}

// CreateRenderer is part of fyne.Widget.
func (d *Dialog) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(d.root) }

// Closed reports whether the dialog has been closed.
func (d *Dialog) Closed() bool { return d.closed }

// Title returns the dialog's title.
func (d *Dialog) Title() string { return d.spec.Title }

// TopDialog returns the dialog that has the keyboard, or nil.
func TopDialog() *Dialog {
	for _, win := range fyne.CurrentApp().Driver().AllWindows() {
		for _, overlay := range slices.Backward(win.Canvas().Overlays().List()) {
			if d, ok := overlay.(*Dialog); ok && !d.closed {
				return d
			}
		}
	}
	return nil
}

// DialogKey gives Enter or Escape to the open dialog, and reports whether it was taken.
func DialogKey(key *fyne.KeyEvent) bool {
	d := TopDialog()
	switch {
	case d == nil:
		return false
	case key.Name == fyne.KeyEscape, IsEnter(key) && len(d.spec.Actions) == 0:
		d.dismiss()
	case IsEnter(key):
		Guard(func() { d.Run(d.spec.Actions[0]) })
	case d.spec.Scroll != nil:
		page := d.spec.Scroll.Size().Height * 0.9
		by := map[fyne.KeyName]float32{fyne.KeyUp: 40, fyne.KeyDown: -40, fyne.KeyPageUp: page, fyne.KeyPageDown: -page}
		d.spec.Scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, by[key.Name])})
	default:
		return false
	}
	return true
}

type dialogLayout struct{ dialog *Dialog }

func (dialogLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (l dialogLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const margin = 24
	objects[0].Resize(size)
	spec, card := l.dialog.spec, objects[1]
	width := max(min(cmp.Or(spec.Width, 520), size.Width-margin), card.MinSize().Width)
	card.Resize(fyne.NewSize(width, card.Size().Height))
	height := max(min(spec.Height, size.Height-margin), card.MinSize().Height)
	place(card, (size.Width-width)/2, max(0, size.Height-height)*0.42, width, height)
}

// Focus gives one of the dialog's controls the keyboard.
func (d *Dialog) Focus(control fyne.Focusable) { d.canvas.Focus(control) }
