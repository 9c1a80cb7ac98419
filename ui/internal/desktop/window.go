package desktop

import (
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
