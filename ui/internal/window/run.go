package window

import (
	"errors"
	"path/filepath"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/kit"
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
		go s.keepTime(handedOver)
	})
	a.Run()
	s.rescueOnExit()
	return nil
}

func (s *shell) keepTime(handedOver <-chan string) {
	for ticks := time.Tick(time.Second / 4); ; {
		select {
		case <-ticks:
			fyne.Do(func() {
				kit.Guard(s.tick)
				s.markWindow()
			})
		case path := <-handedOver:
			kit.Post(func() { kit.InTurn(func() { s.openHandedOver(path) }) })
		}
	}
}

func cannotOpen(problem error) error {
	desktop.Alert("Wallchart cannot open its window", kit.Sentence(problem.Error()))
	return errors.New("the window cannot open")
}
