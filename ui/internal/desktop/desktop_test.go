package desktop

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestMissingDocumentIsNamed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "gone.pdf")
	if err := OpenDocument(path); err == nil || !strings.Contains(err.Error(), "no file at "+path) {
		t.Errorf("got %v", err)
	}
}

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
