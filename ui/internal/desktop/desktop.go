// Package desktop does what differs between Windows, macOS and Linux: opening a
// document, the system's own dialogs, windows and console, and double-clicking a tournament.
package desktop

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// OpenDocument shows a file in the system's viewer. It may wait a moment to see
// the viewer start, and never for it to close.
func OpenDocument(path string) error {
	// A viewer cannot take an absolute path for an option or a web address.
	path, err := filepath.Abs(path)
	if err != nil {
		return fmt.Errorf("cannot find the document: %w", err)
	}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no file at %s", path)
	}
	if err := startViewer(path); err != nil {
		return fmt.Errorf("no viewer opened the document (%w). It is saved as %s: open it from there, or install a viewer for %s files",
			err, path, filepath.Ext(path))
	}
	return nil
}
