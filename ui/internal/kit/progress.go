package kit

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Uninterrupted is a control that goes on taking keys while slow work is on show.
type Uninterrupted interface {
	fyne.Focusable
	TakesKeysDuringWork()
}

// progress has the keyboard while slow work is on show, so that a key typed ahead cannot press Cancel.
type progress struct {
	widget.ProgressBarInfinite
	dialog *Dialog
	// dismiss is what Esc and the dialog's button do.
	dismiss func()
	// missed is set once a character has been typed that nothing took.
	missed bool
	// typing is the control that had the keyboard, if it is Uninterrupted.
	typing Uninterrupted
}

func showProgress(win fyne.Window, doing string, cancel func()) *progress {
	p := &progress{dismiss: cancel}
	p.ExtendBaseWidget(p)
	p.typing, _ = win.Canvas().Focused().(Uninterrupted)
	p.dialog = Show(win, Spec{Title: doing, Width: 420, Content: p, Focus: p, instead: func() { p.dismiss() }})
	return p
}

// end closes the dialog and calls then. If typing was missed, it first says so and goes on taking keys until it
// is dismissed, so that the rest of a name or a slip is not taken for the whole.
func (p *progress) end(then func()) {
	p.dismiss = func() {
		p.dialog.Close()
		then()
	}
	if !p.missed {
		p.dismiss()
		return
	}
	p.Stop()
	p.dialog.Report(errors.New("that has ended, but what you typed meanwhile was not taken. Press Esc, and type it again"))
}

func (p *progress) FocusGained()     {}
func (p *progress) FocusLost()       {}
func (p *progress) AcceptsTab() bool { return true }

func (p *progress) TypedRune(r rune) {
	if p.typing != nil {
		p.typing.TypedRune(r)
	} else {
		p.missed = true
	}
}

func (p *progress) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape {
		p.dismiss()
	} else if p.typing != nil {
		p.typing.TypedKey(key)
	}
}
