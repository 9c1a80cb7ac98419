//go:build unix

package desktop

import (
	"errors"
	"os"
	"path/filepath"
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
