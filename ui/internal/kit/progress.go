package kit

import (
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
	cancel func()
	// typing is the control that had the keyboard, if it is Uninterrupted.
	typing Uninterrupted
}

func showProgress(win fyne.Window, doing string, cancel func()) *Dialog {
	p := &progress{cancel: cancel}
	p.ExtendBaseWidget(p)
	p.typing, _ = win.Canvas().Focused().(Uninterrupted)
	return Show(win, Spec{Title: doing, Width: 380, Content: p, Focus: p, instead: cancel})
}

func (p *progress) FocusGained()     {}
func (p *progress) FocusLost()       {}
func (p *progress) AcceptsTab() bool { return true }

func (p *progress) TypedRune(r rune) {
	if p.typing != nil {
		p.typing.TypedRune(r)
	}
}

func (p *progress) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape {
		p.cancel()
	} else if p.typing != nil {
		p.typing.TypedKey(key)
	}
}
