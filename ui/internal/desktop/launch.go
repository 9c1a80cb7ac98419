package desktop

import (
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
)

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

// A Console stands in for the output that the window's program lacks on Windows,
// so that a command given to it by mistake is not carried out in silence.
type Console struct {
	// attach is put off until there is something to say, since closing a console
	// ends every program attached to it.
	attach func() (*os.File, error)
	mu     sync.Mutex
	unseen strings.Builder
}

// NewConsole returns a Console that has not yet been attached.
func NewConsole() *Console { return &Console{attach: sync.OnceValues(attachConsole)} }

// For returns a standard stream if it leads anywhere, and otherwise c.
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

// Unseen returns the start of what there was no console for, to be shown in a box.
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
