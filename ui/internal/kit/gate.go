package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// gate is an invisible overlay that covers the window during a Wait. It takes the focus and
// records each key, then replays the keys to whatever has the focus when the work is done.
type gate struct {
	widget.BaseWidget
	canvas fyne.Canvas
	face   *fyne.Container
	// waits counts the unfinished Waits. kept holds the keys and menu actions recorded meanwhile.
	waits  int
	kept   []func()
	cancel func()
	shift  bool
}

// closedGate is the gate in use. It is nil unless a Wait is unfinished or keys remain to replay.
var closedGate *gate

func closeGate(canvas fyne.Canvas) *gate {
	if closedGate == nil {
		closedGate = &gate{canvas: canvas, face: container.NewStack()}
		closedGate.ExtendBaseWidget(closedGate)
	}
	g := closedGate
	g.waits++
	g.lower()
	return g
}

func (g *gate) lower() {
	if g.waits > 0 && g.canvas.Overlays().Top() != fyne.CanvasObject(g) {
		g.canvas.Overlays().Add(g)
		g.canvas.Focus(g)
	}
}

func (g *gate) lift() {
	if g.canvas.Overlays().Top() == fyne.CanvasObject(g) {
		g.canvas.Overlays().Remove(g)
	}
}

// open ends one Wait and calls then. It replays the recorded keys until one of them starts another Wait.
func (g *gate) open(then func()) {
	g.waits--
	g.face.Objects, g.cancel = nil, nil
	g.lift()
	then()
	for g.waits == 0 && len(g.kept) > 0 {
		next := g.kept[0]
		g.kept = g.kept[1:]
		Guard(next)
	}
	g.lower()
	if g.waits == 0 {
		closedGate = nil
	}
}

// BeneathGate runs change, which opens or closes a dialog or moves the focus. During a Wait
// the gate stays on top, and so goes on recording keys.
func BeneathGate(change func()) {
	if g := closedGate; g != nil {
		g.lift()
		defer g.lower()
	}
	change()
}

// InTurn runs an action now or, during a Wait, queues it behind the keys already recorded.
func InTurn(action func()) {
	if g := closedGate; g != nil && g.waits > 0 {
		g.kept = append(g.kept, action)
	} else {
		Guard(action)
	}
}

func (g *gate) showProgress(doing string, cancel func()) {
	bar := widget.NewProgressBarInfinite()
	card := dialogCard(AtLeast(380, 0, Down(
		NewText(doing, Style{Size: LargeSize, Bold: true, Fit: Shorten}), bar,
		Across(Grow(Hint("What you type meanwhile is kept.")), NewButton("Cancel", nil, cancel)))))
	g.face.Objects, g.cancel = []fyne.CanvasObject{NewPanel(scrim, "", 0, container.NewCenter(card))}, cancel
	g.face.Refresh()
}

func (g *gate) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(g.face) }

// Tapped swallows a click, so that a double click does a thing once.
func (g *gate) Tapped(*fyne.PointEvent) {}
func (g *gate) FocusGained()            {}
func (g *gate) FocusLost()              {}
func (g *gate) AcceptsTab() bool        { return true }

func (g *gate) TypedRune(r rune) { InTurn(func() { TypeRune(g.canvas, r) }) }

func (g *gate) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape && g.cancel != nil && len(g.kept) == 0 {
		g.cancel()
		return
	}
	shift := g.shift
	InTurn(func() { TypeKey(g.canvas, key, shift) })
}

func (g *gate) TypedShortcut(shortcut fyne.Shortcut) {
	InTurn(func() {
		if field, ok := g.canvas.Focused().(fyne.Shortcutable); ok {
			field.TypedShortcut(shortcut)
		}
	})
}

func (g *gate) KeyDown(key *fyne.KeyEvent) { g.keyMoved(key, true, desktop.Keyable.KeyDown) }
func (g *gate) KeyUp(key *fyne.KeyEvent)   { g.keyMoved(key, false, desktop.Keyable.KeyUp) }

// keyMoved records Shift going down or up, which a text field needs in order to select text.
func (g *gate) keyMoved(key *fyne.KeyEvent, down bool, pass func(desktop.Keyable, *fyne.KeyEvent)) {
	if key.Name != desktop.KeyShiftLeft && key.Name != desktop.KeyShiftRight {
		return
	}
	g.shift = down
	InTurn(func() {
		if field, ok := g.canvas.Focused().(desktop.Keyable); ok {
			pass(field, key)
		}
	})
}

// TypeRune delivers a character to the focused control, as Fyne's driver does.
func TypeRune(canvas fyne.Canvas, r rune) {
	if focused := canvas.Focused(); focused != nil {
		focused.TypedRune(r)
	} else if typed := canvas.OnTypedRune(); typed != nil {
		typed(r)
	}
}

// TypeKey delivers a key to the focused control, as Fyne's driver does.
func TypeKey(canvas fyne.Canvas, key *fyne.KeyEvent, shift bool) {
	focused := canvas.Focused()
	tabbable, ok := focused.(fyne.Tabbable)
	switch moves := key.Name == fyne.KeyTab && (!ok || !tabbable.AcceptsTab()); {
	case moves && shift:
		canvas.FocusPrevious()
	case moves:
		canvas.FocusNext()
	case focused != nil:
		focused.TypedKey(key)
	case canvas.OnTypedKey() != nil:
		canvas.OnTypedKey()(key)
	}
}
