//go:build linux || darwin

package store

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"wallchart/model"
)

// alone reports whether the test is in a process of its own, which it may limit.
// If it is not, alone runs it in one.
func alone(t *testing.T) bool {
	if os.Getenv(childVariable) != "" {
		return true
	}
	if output, err := child(t, "alone").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return false
}

func limitFileSize(t *testing.T, bytes int64) (lift func()) {
	var old syscall.Rlimit
	check(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &old))
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: uint64(bytes), Max: old.Max}))
	return func() { check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &old)) }
}

func TestAFullDisk(t *testing.T) {
	if !alone(t) {
		return
	}
	f := newFile(t, 400)
	before := f.Tournament()
	// The first limit stops the journal, and the second the file itself in mid-commit.
	for _, limit := range []int64{1000, stampOf(f.Path()).size + 5000} {
		lift := limitFileSize(t, limit)
		wantFault(t, f.Update("Pair", pairNeighbours), DiskFull)
		lift()
		wantSame(t, before, f.Tournament())
		wantSame(t, before, reopen(t, f).Tournament())
	}

	lift := limitFileSize(t, 20_000)
	wantFault(t, f.SaveCopy(sibling(f, "Copy.wallchart")), DiskFull)
	wantFault(t, f.ContinueIn(sibling(f, "Copy.wallchart")), DiskFull)
	_, err := Create(sibling(f, "New.wallchart"), field(t, 4))
	wantFault(t, err, DiskFull)
	lift()
	wantFiles(t, filepath.Dir(f.Path()), "Cup.wallchart")
	check(t, f.Update("Pair", pairNeighbours))
	wantSaved(t, f.Tournament(), f.Path())
}

func TestAReadOnlyFileOrFolder(t *testing.T) {
	if !alone(t) {
		return
	}
	frozen := contents(t, "testdata/format-1.wallchart")
	if os.Geteuid() == 0 {
		const nobody = 65534
		check(t, syscall.Setuid(nobody)) // nothing is read-only to root
	}
	for _, inFolder := range []bool{false, true} {
		f := newFile(t, 4)
		check(t, f.Update("Pair", pairNeighbours))
		before, protected := f.Tournament(), f.Path()
		if inFolder {
			protected = filepath.Dir(protected)
		}
		check(t, os.Chmod(protected, 0o555))
		wantFault(t, f.Update("Result", score(1, 400, 390)), ReadOnly)
		_, err := f.Undo(Anyone)
		wantFault(t, err, ReadOnly)
		wantRefresh(t, f, false)
		wantSaved(t, before, f.Path())
		if inFolder {
			wantFault(t, f.SaveCopy(sibling(f, "Copy.wallchart")), ReadOnly)
		}

		moved := reopen(t, f)
		check(t, moved.ContinueIn(filepath.Join(t.TempDir(), "Moved.wallchart")))
		check(t, moved.Update("Result", score(1, 400, 390)))
		if steps := history(t, moved); len(steps) != 3 {
			t.Fatalf("the history in the new file is %v", steps)
		}

		check(t, os.Chmod(protected, 0o755))
		check(t, f.Update("Result", score(1, 400, 390)))
	}

	path := newPath(t)
	check(t, os.WriteFile(path, frozen, 0o444))
	old, err := Open(path)
	check(t, err)
	wantSaved(t, old.Tournament(), path)
	wantFault(t, old.Update("Venue", setVenue("Hall")), ReadOnly)
	wantRefresh(t, old, false)
	wantContents(t, frozen, path)
	check(t, reopen(t, old).ContinueIn(sibling(old, "Moved.wallchart")))
	check(t, os.Chmod(path, 0o644))
	check(t, old.Update("Venue", setVenue("Hall")))
	if steps := history(t, old); len(steps) != frozenSteps+2 || old.Trouble() != nil {
		t.Errorf("the history of an older file that was read-only is %v", steps)
	}

	f := newFile(t, 4)
	check(t, os.Chmod(f.Path(), 0))
	_, err = Open(f.Path())
	wantFault(t, err, ReadOnly)
	check(t, f.ContinueIn(sibling(f, "Rescued.wallchart")))
}

func TestAFileRenamedInTheMiddleOfAnEdit(t *testing.T) {
	f := newFile(t, 4)
	before, renamed := f.Tournament(), sibling(f, "Renamed.wallchart")
	wantFault(t, f.Update("Venue", func(event *model.Tournament) error {
		event.Venue = "Hall"
		return os.Rename(f.Path(), renamed)
	}), Vanished)
	wantSame(t, before, f.Tournament())
	wantSaved(t, before, renamed)
}
