package desktop

import (
	"errors"
	"fmt"
	"strings"
)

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
