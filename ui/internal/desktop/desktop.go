// Package desktop does what differs between Windows, macOS and Linux: opening a
// document, the system's own dialogs, windows and console, and double-clicking a tournament.
package desktop

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// OpenDocument shows a file in the system's viewer. It may wait a moment to see
// the viewer start, and never for it to close.
func OpenDocument(path string) error {
	// An absolute path cannot be mistaken by the viewer for an option or a web address.
	path, err := filepath.Abs(path)
	if err != nil {
		return fmt.Errorf("cannot find the document: %w", err)
	}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no file at %s", path)
	}
	if err := startViewer(path); err != nil {
		return fmt.Errorf("no viewer opened the document (%w). "+
			"It is saved as %s: open it from there, or install a viewer for %s files", err, path, filepath.Ext(path))
	}
	return nil
}

// Arguments leaves out the serial number that macOS may pass on a first launch.
func Arguments(args []string) []string {
	return slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return strings.HasPrefix(arg, "-psn_") })
}

// OpenInAnotherWindow starts a second copy of the program on a file.
func OpenInAnotherWindow(path string) error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	other := exec.Command(program, path)
	if err := other.Start(); err != nil {
		return err
	}
	return other.Process.Release()
}

// A Console takes the place of standard output in the window's program on Windows, which has
// none. A command given to that program by mistake then still shows what it did.
type Console struct {
	// attach is called only at the first write, since closing a console
	// ends every program attached to it.
	attach func() (*os.File, error)
	mu     sync.Mutex
	unseen strings.Builder
}

// NewConsole returns a Console that has not yet been attached.
func NewConsole() *Console { return &Console{attach: sync.OnceValues(attachConsole)} }

// For returns stream if the program has it, and otherwise c.
func (c *Console) For(stream *os.File) io.Writer {
	// Stat would not do: it can fail for output that is redirected to a file.
	if handle := stream.Fd(); handle == 0 || handle == ^uintptr(0) {
		return c
	}
	return stream
}

func (c *Console) Write(text []byte) (int, error) {
	if console, err := c.attach(); err == nil {
		return console.Write(text)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.unseen.Write(text)
}

// Unseen returns the first lines that were written with no console to show them, for a message box.
func (c *Console) Unseen() string {
	const mostLines = 30
	c.mu.Lock()
	defer c.mu.Unlock()
	lines := strings.SplitN(strings.TrimSpace(c.unseen.String()), "\n", mostLines+1)
	if len(lines) > mostLines {
		lines[mostLines] = "… Run wallchart-cli in a Command Prompt to see the rest."
	}
	return strings.Join(lines, "\n")
}
