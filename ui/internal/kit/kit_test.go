package kit_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/kit/kittest"
)

type bench struct {
	*kittest.Thread
	t   *testing.T
	win fyne.Window
}

func newBench(t *testing.T, content ...fyne.CanvasObject) bench {
	test.NewTempApp(t).Settings().SetTheme(kit.NewTheme(kit.LightShade))
	win := test.NewTempWindow(t, kit.Down(content...))
	win.Resize(fyne.NewSize(800, 600))
	win.Canvas().FocusNext()
	return bench{kittest.NewThread(t), t, win}
}

func (b bench) types(keys string) { kittest.Type(b.win.Canvas(), keys) }

func (b bench) expect(what, got, want string) {
	b.t.Helper()
	if got != want {
		b.t.Fatalf("%s: got %q, want %q", what, got, want)
	}
}

func (b bench) overlay() string {
	if top := b.win.Canvas().Overlays().Top(); top != nil {
		return kittest.Reading(top)
	}
	return ""
}
