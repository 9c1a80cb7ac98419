package window

import (
	"errors"
	"os"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"

	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/kit"
)

func displayProblem() error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return errors.New("there is no screen to open it on (DISPLAY is not set); the commands still work, and --help lists them")
	}
	return desktop.OpenGLProblem()
}

// handleOf returns the system's handle of a window. It is 0, with missing set,
// if the system would not make the window.
func handleOf(win fyne.Window) (handle uintptr, missing bool) {
	if native, is := win.(driver.NativeWindow); is {
		native.RunNative(func(context any) {
			switch c := context.(type) {
			case driver.WindowsWindowContext:
				handle, missing = c.HWND, c.HWND == 0
			case driver.MacWindowContext:
				handle, missing = c.NSWindow, c.NSWindow == 0
			}
		})
	}
	return handle, missing
}

func hasTheMenu(win fyne.Window) bool {
	handle, _ := handleOf(win)
	return desktop.HasTheMenu(handle)
}

// performInFront runs a menu action, which on a Mac may have been chosen with the projector in front.
func (s *shell) performInFront(a action) {
	if s.projector != nil && s.hasTheMenu(s.projector.Window()) {
		if a.shortcut != nil && a.shortcut.ShortcutName() == key(fyne.KeyW).ShortcutName() {
			s.projector.Window().Close()
			return
		}
		s.win.RequestFocus()
	}
	s.perform(a)
}

// openHandedOver takes a file that was double-clicked while the program runs. A
// tournament in progress keeps its window, with its projector and its phones.
func (s *shell) openHandedOver(path string) {
	switch {
	case s.file == nil && kit.TopDialog() == nil:
		s.win.RequestFocus()
		s.openPath(path)
	case s.file != nil && s.file.Path() == path:
		s.win.RequestFocus()
	default:
		if err := s.openElsewhere(path); err != nil {
			s.Complain("That file cannot be opened", err)
		}
	}
}
