package desktop

import (
	"errors"
	"fmt"
	"hash/fnv"
	"image"
	"strings"
	"sync/atomic"
)

// mainWindow is the system's handle of the main window, which owns the dialogs.
var mainWindow atomic.Uintptr

// SetMainWindow takes the system's handle of the main window once it is shown,
// and on Windows fits it to its screen. The other systems do that themselves.
func SetMainWindow(handle uintptr) {
	mainWindow.Store(handle)
	fitToScreen(handle)
}

var handedOver = make(chan string, 16)

// Prepare must be called before any window is made. It returns the files that
// macOS hands over, as after a double-click; the other systems start a program for each.
func Prepare() (opened <-chan string) {
	prepare()
	return handedOver
}

func handOver(path string) {
	select {
	case handedOver <- path:
	default: // The main thread must not wait, so files beyond the channel's capacity are dropped.
	}
}

// fitted shrinks and moves a window as little as will put it inside an area.
func fitted(window, area image.Rectangle) image.Rectangle {
	size := image.Pt(min(window.Dx(), area.Dx()), min(window.Dy(), area.Dy()))
	last := area.Max.Sub(size)
	corner := image.Pt(max(area.Min.X, min(window.Min.X, last.X)), max(area.Min.Y, min(window.Min.Y, last.Y)))
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

// markOf hashes a path, ignoring letter case as Windows does. It is 0 only for an empty path.
func markOf(path string) uintptr {
	if path == "" {
		return 0
	}
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(strings.ToLower(path)))
	return uintptr(hash.Sum64() | 1)
}

const untouched = "Your tournament files are untouched, and open on any other computer"

// ErrNoWindow is for when the system would not make a window, though OpenGLProblem found nothing.
var ErrNoWindow = errors.New("the graphics driver would not make a window with OpenGL 2.1. " + untouched)

// OpenGLProblem says why the window cannot be drawn, and what to do, on a
// Windows machine with no usable graphics driver. It is nil when in doubt, and
// on other systems.
func OpenGLProblem() error {
	version, known := openGLVersion()
	if !known {
		return nil
	}
	return checkOpenGL(version)
}

// checkOpenGL takes the version as a driver gives it, or "" if there is none.
// Windows without a driver gives "1.1.0".
func checkOpenGL(version string) error {
	found := "no OpenGL"
	if strings.HasPrefix(version, "1.") || strings.HasPrefix(version, "2.0") {
		found = "only OpenGL " + strings.Fields(version)[0]
	} else if version != "" {
		return nil
	}
	return fmt.Errorf("the window needs a graphics driver with OpenGL 2.1, and this computer has %s. "+
		"Install its driver from Windows Update or from the computer's maker. "+
		"Over Remote Desktop or in a virtual machine, run Wallchart on the computer itself instead. "+untouched, found)
}
