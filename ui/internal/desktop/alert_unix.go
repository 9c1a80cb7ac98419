//go:build unix

package desktop

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
)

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
