//go:build ci || !(darwin && cgo)

package desktop

import "os"

// prepare keeps Fyne on X11 wherever there is one, even under Wayland. On Wayland Fyne cannot tell
// which monitor a window is on, so the projector would always go full screen on the first.
func prepare() {
	if os.Getenv("DISPLAY") != "" && os.Getenv("FYNE_PLATFORM") == "" {
		_ = os.Setenv("FYNE_PLATFORM", "x11") // If it fails, Fyne chooses.
	}
}
