package store

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/windows"
)

// holder runs as the other process if it is one: it opens a file as a sync tool
// does, and keeps it until its input ends.
func holder(t *testing.T) bool {
	share, path, is := strings.Cut(os.Getenv(childVariable), " ")
	if is {
		mode, _ := strconv.Atoi(share)
		_, err := windows.CreateFile(windows.StringToUTF16Ptr(path), windows.GENERIC_READ, uint32(mode), nil, windows.OPEN_EXISTING, 0, 0)
		check(t, err)
		fmt.Println("held")
		_, _ = io.Copy(io.Discard, os.Stdin)
	}
	return is
}

func hold(t *testing.T, path string, share int) (release func()) {
	cmd := child(t, fmt.Sprint(share, " ", path))
	input, err := cmd.StdinPipe()
	check(t, err)
	output, err := cmd.StdoutPipe()
	check(t, err)
	check(t, cmd.Start())
	if line, _ := bufio.NewReader(output).ReadString('\n'); line != "held\n" {
		t.Fatalf("the holder said %q", line)
	}
	return func() { _, _ = input.Close(), cmd.Wait() }
}

func TestAFileHeldByASyncToolIsLockedAndNoMore(t *testing.T) {
	if holder(t) {
		return
	}
	f := newFile(t, 4)
	check(t, f.Update("Pair", pairNeighbours))
	for table, share := range []int{0, windows.FILE_SHARE_READ} {
		before, release := f.Tournament(), hold(t, f.Path(), share)
		wantRefresh(t, f, false)
		if f.Trouble() != nil {
			t.Errorf("looking at a held file gave %v", f.Trouble())
		}
		wantFault(t, f.Update("Result", score(table+1, 400, 390)), Locked)
		if _, err := Read(f.Path()); share == 0 {
			wantFault(t, err, Locked)
		} else {
			check(t, err)
		}
		wantSame(t, before, f.Tournament())
		time.AfterFunc(lockWait/10, release)
		check(t, f.Update("Result", score(table+1, 400, 390)))
		wantSaved(t, f.Tournament(), f.Path())
	}
}

func TestANewFileOutwaitsAVirusScanner(t *testing.T) {
	if holder(t) {
		return
	}
	path := newPath(t)
	check(t, os.WriteFile(path, nil, 0o644)) // so that it must be renamed over
	check(t, makeFile(path, func(draft string) error {
		time.AfterFunc(lockWait/10, hold(t, draft, windows.FILE_SHARE_READ|windows.FILE_SHARE_WRITE))
		return os.WriteFile(draft, []byte("whole"), 0o644)
	}))
	wantContents(t, []byte("whole"), path)
}
