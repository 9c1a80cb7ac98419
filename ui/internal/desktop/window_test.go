package desktop

import (
	"fmt"
	"image"
	"strings"
	"testing"
)

func TestAWindowIsFittedToTheWorkArea(t *testing.T) {
	laptop, leftMonitor := image.Rect(0, 0, 1920, 1008), image.Rect(-1280, 40, 0, 720)
	for _, c := range []struct{ window, area, want image.Rectangle }{
		{image.Rect(10, 10, 900, 700), laptop, image.Rect(10, 10, 900, 700)},
		{image.Rect(76, 76, 1958, 1152), laptop, image.Rect(38, 0, 1920, 1008)},
		{image.Rect(-1400, 0, -400, 600), leftMonitor, image.Rect(-1280, 40, -280, 640)},
	} {
		if got := fitted(c.window, c.area); got != c.want {
			t.Errorf("%v in %v became %v", c.window, c.area, got)
		}
	}
}

func TestAPathIsKnownInAnyLetterCase(t *testing.T) {
	if cup := markOf(`C:\Cup.wallchart`); cup != markOf(`c:\CUP.wallchart`) || cup == markOf(`C:\Open.wallchart`) || markOf("") != 0 {
		t.Error("the marks do not follow the paths")
	}
}

func TestFilesHandedOverWaitForTheWindow(t *testing.T) {
	for n := range 100 {
		handOver(fmt.Sprint(n))
	}
	for n := range len(handedOver) {
		if got := <-handedOver; got != fmt.Sprint(n) {
			t.Fatalf("file %d is %s", n, got)
		}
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
