// Package ui starts Wallchart: a command, or else the window.
package ui

import (
	"fmt"
	"os"

	"fyne.io/fyne/v2"
	"github.com/BurntSushi/toml"

	"wallchart/ui/cli"
	"wallchart/ui/internal/desktop"
	"wallchart/ui/internal/faultlog"
	"wallchart/ui/internal/window"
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
	faultlog.Version = about.Version
	console, opened := desktop.NewConsole(), false
	stdout, stderr := console.For(os.Stdout), console.For(os.Stderr)
	code := cli.Run(desktop.Arguments(args), stdout, stderr, about.Version, func(path string) error {
		opened = true
		return window.Run(about, path)
	})
	if text := console.Unseen(); text != "" && !opened {
		desktop.Alert(about.Name, text)
	}
	return code
}
