package desktop

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestTheLaunchSerialNumberIsDropped(t *testing.T) {
	if got := Arguments([]string{"-psn_0_123456", "Cup.wallchart", "-p"}); !slices.Equal(got, []string{"Cup.wallchart", "-p"}) {
		t.Errorf("got %q", got)
	}
}

func TestOutputWithNowhereToGoIsStillSeen(t *testing.T) {
	screen, err := os.Create(filepath.Join(t.TempDir(), "console"))
	if err != nil {
		t.Fatal(err)
	}
	attached := &Console{attach: func() (*os.File, error) { return screen, nil }}
	if attached.For(screen) != screen {
		t.Error("a redirected stream was replaced")
	}
	fmt.Fprint(attached.For(nil), "Paired round 1")
	if text, _ := os.ReadFile(screen.Name()); string(text) != "Paired round 1" || attached.Unseen() != "" || screen.Close() != nil {
		t.Errorf("the console shows %q", text)
	}

	alone := &Console{attach: func() (*os.File, error) { return nil, errors.ErrUnsupported }}
	fmt.Fprint(alone.For(screen), strings.Repeat("a game\n", 500))
	if text := alone.Unseen(); strings.Count(text, "a game\n") != 30 || !strings.Contains(text, "wallchart-cli") {
		t.Errorf("the box shows %q", text)
	}
}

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
