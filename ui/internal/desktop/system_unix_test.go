//go:build unix

package desktop

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// withViewer moves to a folder that holds a document, with a script as the only
// program on the path. With no script there is no viewer.
func withViewer(t *testing.T, document, script string, grace time.Duration) string {
	t.Helper()
	folder, usual := t.TempDir(), viewerGrace
	t.Chdir(folder)
	t.Setenv("PATH", folder)
	viewerGrace = grace
	t.Cleanup(func() { viewerGrace = usual })
	if err := os.WriteFile(document, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if script != "" {
		if err := os.WriteFile(opener(), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(folder, document)
}

func TestPathReachesTheViewerAsOneArgument(t *testing.T) {
	const name = `-Ann's "Open" $HOME; #2.pdf`
	path := withViewer(t, name, `printf '%s|%s' "$#" "$1" > seen`, time.Minute)
	if err := OpenDocument(name); err != nil {
		t.Fatal(err)
	}
	if seen, err := os.ReadFile("seen"); err != nil || string(seen) != "1|"+path {
		t.Errorf("the viewer saw %q, %v", seen, err)
	}
}

func TestNoViewerSaysWhyAndWhereTheDocumentIs(t *testing.T) {
	for script, cause := range map[string]string{"": "is not installed", "exit 3": "exit status 3"} {
		path := withViewer(t, "slips.pdf", script, time.Minute)
		if err := OpenDocument(path); err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), path) {
			t.Errorf("got %v", err)
		}
	}
}

func TestAViewerThatStaysOpenIsNotWaitedFor(t *testing.T) {
	path := withViewer(t, "slips.pdf", "read line < close; exit 1", time.Millisecond)
	if err := syscall.Mkfifo("close", 0o600); err != nil {
		t.Fatal(err)
	}
	if err := OpenDocument(path); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile("close", []byte("\n"), 0o600); err != nil {
		t.Fatal(err)
	}
}
