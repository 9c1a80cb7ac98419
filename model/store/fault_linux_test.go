package store

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
)

// Whichever flush fails, what the director is told must be what happened.
func TestAFailedFlushIsReportedTruly(t *testing.T) {
	if path := os.Getenv(childVariable); path != "" {
		runtime.LockOSThread() // strace counts each thread's calls
		f, err := Open(path)
		check(t, err)
		err = f.Update("Venue", setVenue("Hall"))
		fmt.Printf("error %v; trouble %v; venue %q\n", err, f.Trouble(), f.Tournament().Venue)
		return
	}
	if err := exec.Command("strace", "-o", os.DevNull, "true").Run(); err != nil {
		t.Skip("this needs strace, and leave to trace:", err)
	}
	var all string
	for nth := 1; !strings.Contains(all, "trouble <nil>"); nth++ {
		path := newFile(t, 4).Path()
		plain := child(t, path)
		traced := exec.Command("strace", append([]string{"-f", "-o", os.DevNull, "-e", fmt.Sprint("inject=fsync:error=EIO:when=", nth)}, plain.Args...)...)
		traced.Env = plain.Env
		output, err := traced.Output()
		check(t, err)
		saved, err := Read(path)
		check(t, err)
		said := string(output)
		if made := saved.Venue != ""; made != strings.Contains(said, "error <nil>") || made != strings.Contains(said, `"Hall"`) ||
			made && strings.Contains(said, "try again") || strings.Contains(said, "is full") {
			t.Errorf("flush %d failed, the venue is %q, and the report is: %s", nth, saved.Venue, said)
		}
		if nth > 2 { // SQLite ignores a failure of its second
			all += said
		}
	}
	if !strings.Contains(all, "try again") || !strings.Contains(all, "was saved") {
		t.Errorf("the reports are:\n%s", all)
	}
}
