package window

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/driver"

	"wallchart/model/store"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/faultlog"
	"wallchart/ui/internal/kit"
	"wallchart/ui/internal/window/host"
)

// Run opens the window, on a file if one is given, and returns when it is closed.
func Run(metadata fyne.AppMetadata, path string) (err error) {
	if !hasWindow {
		return errors.New("this build has the commands only: run it with --help to list them, or start the window's own program")
	}
	if path != "" {
		// On a Mac, making a window changes the working folder.
		if path, err = filepath.Abs(path); err != nil || desktop.BringForward(path) {
			return err
		}
	}
	if err := displayProblem(); err != nil {
		return cannotOpen(err)
	}
	crash := catchCrashes()
	metadata.Icon = appIcon()
	metadata.Migrations = map[string]bool{"fyneDo": true}
	app.SetMetadata(metadata)
	a := app.NewWithID(metadata.ID)
	a.SetIcon(metadata.Icon)

	handedOver := desktop.Prepare()
	s := newShell(a)
	kit.OnPanic = s.onPanic
	s.win.Show()
	handle, missing := handleOf(s.win)
	if missing {
		return cannotOpen(desktop.ErrNoWindow)
	}
	a.Lifecycle().SetOnStarted(func() {
		desktop.SetMainWindow(handle)
		kit.Guard(func() {
			s.reportCrash(crash)
			if path != "" {
				s.openPath(path)
			}
		})
		go s.runTicker(handedOver)
	})
	a.Run()
	s.rescueOnExit()
	return nil
}

// New makes the window without showing it, for the tests of the screens.
func New(a fyne.App) host.Host { return newShell(a) }

func (s *shell) runTicker(handedOver <-chan string) {
	for ticks := time.Tick(time.Second / 4); ; {
		select {
		case <-ticks:
			fyne.Do(func() {
				kit.Guard(s.tick)
				desktop.MarkWindow(s.Path()) // so that a double click on the file finds this window
			})
		case path := <-handedOver:
			kit.Post(func() { kit.Guard(func() { s.openHandedOver(path) }) })
		}
	}
}

func cannotOpen(problem error) error {
	desktop.Alert("Wallchart cannot open its window", kit.Sentence(problem.Error()))
	return errors.New("the window cannot open")
}

const crashTitle = "Something went wrong"

// onPanic may be called from any goroutine.
func (s *shell) onPanic(cause string, stack []byte) { kit.Post(func() { s.reportPanic(cause, stack) }) }

// reportPanic logs a panic and tells the director. The tournament is unharmed, since an edit works on a copy.
func (s *shell) reportPanic(cause string, stack []byte) {
	if top := kit.TopDialog(); top != nil && top.Title() == crashTitle {
		return // A timer may repeat the same panic several times a second.
	}
	text := "That action failed because of a fault in Wallchart. The tournament is still open, and everything saved so far is safe.\n\n"
	if path, err := faultlog.Record(cause, stack); err != nil {
		text += "The details could not be logged: " + cause
	} else {
		text += "The details are in " + path
	}
	kit.Tell(s.win, crashTitle, text)
}

// catchCrashes has the runtime write any fatal crash to a file, since the
// window's program has no console. It returns what an earlier run left there.
func catchCrashes() (earlier []byte) {
	home, err := store.Home()
	if err != nil || os.MkdirAll(home, 0o750) != nil {
		return nil
	}
	path := filepath.Join(home, "crash.log")
	earlier, _ = os.ReadFile(path)
	if file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_TRUNC|os.O_WRONLY, 0o600); err == nil {
		_, _ = debug.SetCrashOutput(file, debug.CrashOptions{}), file.Close() // At worst a crash leaves no trace.
	}
	return earlier
}

// reportCrash moves an earlier run's crash, if there was one, to the log.
func (s *shell) reportCrash(trace []byte) {
	if len(trace) == 0 {
		return
	}
	text := "That was a fault in Wallchart. Everything that it had shown as saved is safe."
	if path, err := faultlog.Record("an earlier run crashed", trace); err == nil {
		text += "\n\nThe details are in " + path
	}
	kit.Tell(s.win, "Wallchart stopped suddenly last time", text)
}

func displayProblem() error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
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
		s.Complain("That file cannot be opened", s.openElsewhere(path))
	}
}
