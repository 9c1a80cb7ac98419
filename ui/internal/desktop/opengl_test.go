package desktop

import (
	"strings"
	"testing"
)

func TestOnlyOpenGLBelowTwoPointOneIsAProblem(t *testing.T) {
	for version, want := range map[string]string{
		"": "has no OpenGL.", "1.1.0": "has only OpenGL 1.1.0.", "1.4 Build 7": "has only OpenGL 1.4.",
		"2.0.0 - Build 8.14": "has only OpenGL 2.0.0.", "2.1 Mesa 22.3": "", "10.0": "", "4.6.0 NVIDIA": "",
	} {
		err := checkOpenGL(version)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", version, err)
		}
	}
}
