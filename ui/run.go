// Package ui is the Wallchart window: one file a screen or dialog, around a
// shell that owns the open tournament.
package ui

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/BurntSushi/toml"

	"wallchart/assets"
	"wallchart/ui/cli"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/kit"
	_ "wallchart/ui/internal/plainlocale" // For its init.
)

// Main runs the command that args name, or else the window, and returns the
// exit code. metadata is the text of FyneApp.toml.
func Main(args []string, metadata string) int {
	var file struct {
		Details struct{ ID, Name, Version string }
	}
	if _, err := toml.Decode(metadata, &file); err != nil {
		fmt.Fprintln(os.Stderr, "wallchart: reading FyneApp.toml:", err)
		return 1
	}
	about := fyne.AppMetadata{ID: file.Details.ID, Name: file.Details.Name, Version: file.Details.Version}
	return cli.Run(args, os.Stdout, os.Stderr, about.Version, func(path string) error { return runWindow(about, path) })
}

func runWindow(metadata fyne.AppMetadata, path string) error {
	if !hasWindow {
		return errors.New("this build has the commands only: run it with --help to list them, or start the window's own program")
	}
	if err := displayProblem(); err != nil {
		desktop.Alert("Wallchart cannot open its window", kit.Sentence(err.Error()))
		return errors.New("the window cannot open")
	}
	metadata.Icon = appIcon()
	metadata.Migrations = map[string]bool{"fyneDo": true}
	app.SetMetadata(metadata)
	a := app.NewWithID(metadata.ID)
	a.SetIcon(metadata.Icon)

	s := newShell(a)
	s.background = func(work, done func()) {
		go func() {
			kit.Guard(work)
			fyne.Do(func() { kit.Guard(done) })
		}()
	}
	kit.OnPanic = func(cause string, stack []byte) { fyne.Do(func() { s.reportPanic(cause, stack) }) }
	a.Lifecycle().SetOnStarted(func() {
		if path != "" {
			kit.Guard(func() { s.openPath(path) })
		}
		go func() {
			for range time.Tick(time.Second / 4) {
				fyne.Do(func() { kit.Guard(s.tick) })
			}
		}()
	})
	s.win.ShowAndRun()
	s.rescue()
	return nil
}

func displayProblem() error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return errors.New("there is no screen to open it on (DISPLAY is not set); the commands still work, and --help lists them")
	}
	return desktop.OpenGLProblem()
}

func appIcon() fyne.Resource { return fyne.NewStaticResource("wallchart.png", assets.Icon()) }
