//go:build unix

package desktop

import (
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"time"
)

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
