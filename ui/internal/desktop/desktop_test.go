package desktop

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestMissingDocumentIsNamed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "gone.pdf")
	if err := OpenDocument(path); err == nil || !strings.Contains(err.Error(), "no file at "+path) {
		t.Errorf("got %v", err)
	}
}

func TestAFilterForWindows(t *testing.T) {
	if got := (Filter{"Lists", []string{"csv", "txt"}}).forWindows(); got != "Lists\x00*.csv;*.txt\x00All files\x00*.*\x00\x00" {
		t.Errorf("got %q", got)
	}
}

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
