//go:build unix

package desktop

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"
)

// MarkWindow lets other copies of the program see which tournament this one has open, if any.
func MarkWindow(string) {}

// BringForward reports whether another copy of the program has a tournament
// open, and if so brings its window to the front. Only Windows can tell.
func BringForward(string) bool { return false }

func fitToScreen(uintptr) {}

// Documents returns the user's Documents folder, which may not exist, or "".
func Documents() string {
	home, err := os.UserHomeDir()
	if err != nil {
		return ""
	}
	return filepath.Join(home, "Documents")
}

func attachConsole() (*os.File, error) { return nil, errors.ErrUnsupported }

// Alert shows a message without the window: in a box of the system's own on
// Windows and macOS, until it is dismissed, and on standard error elsewhere.
func Alert(title, text string) {
	fmt.Fprintf(os.Stderr, "%s: %s\n", title, text)
	if runtime.GOOS == "darwin" {
		// Another process needs no main thread of ours. The words are arguments, never script.
		_ = exec.Command("osascript", "-e", "on run argv", "-e", "display alert (item 1 of argv) message (item 2 of argv)",
			"-e", "end run", "--", title, text).Run()
	}
}

// CanAssociate reports whether Associate works on this system.
const CanAssociate = false

// Associated reports whether Associate has made double-clicking a tournament open this program.
func Associated() bool { return false }

// Associate turns on or off the opening of a tournament by double-click. It works on Windows only.
func Associate(bool) error {
	return errors.New("double-clicking a tournament can be turned on or off only on Windows")
}

func openGLVersion() (version string, known bool) { return "", false }

// viewerGrace is how long to wait for the opener to fail. xdg-open may run for as long
// as the viewer does, so one that is still running after this has succeeded.
var viewerGrace = 1500 * time.Millisecond

func opener() string {
	if runtime.GOOS == "darwin" {
		return "open"
	}
	return "xdg-open"
}

func startViewer(path string) error {
	cmd := exec.Command(opener(), path)
	if err := cmd.Start(); errors.Is(err, exec.ErrNotFound) {
		return fmt.Errorf("%s is not installed", opener())
	} else if err != nil {
		return err
	}
	done := make(chan error, 1)
	go func() { done <- cmd.Wait() }()
	select {
	case err := <-done:
		if err != nil {
			return fmt.Errorf("%s: %w", opener(), err)
		}
	case <-time.After(viewerGrace):
	}
	return nil
}
