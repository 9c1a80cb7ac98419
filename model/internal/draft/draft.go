// Package draft writes a file under a hidden name and renames it once it is complete, so that a killed
// program or a full disk never leaves half a file.
package draft

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/rogpeppe/go-internal/robustio"
)

const (
	prefix, suffix = ".wallchart-", ".tmp"
	// abandonedAfter is far longer than any draft takes to write.
	abandonedAfter = 10 * time.Minute
)

// Begin creates an empty draft beside path.
func Begin(path string) (*os.File, error) {
	name := fmt.Sprintf("%s%d-%s%s", prefix, os.Getpid(), rand.Text()[:10], suffix)
	return create(filepath.Join(filepath.Dir(path), name))
}

func create(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// Discard removes a draft, if it is still there, and any journal that SQLite left with it.
func Discard(draft string) {
	_, _ = robustio.RemoveAll(draft), os.Remove(draft+"-journal") // if this fails, a later Sweep removes them
}

// Sweep removes the drafts that killed programs left in a folder.
func Sweep(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		name := strings.TrimSuffix(entry.Name(), "-journal")
		if strings.HasPrefix(name, prefix) && strings.HasSuffix(name, suffix) && abandoned(entry) {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}

func abandoned(entry fs.DirEntry) bool {
	var pid int
	if _, err := fmt.Sscanf(entry.Name(), prefix+"%d-", &pid); err == nil && !running(pid) {
		return true
	}
	info, err := entry.Info()
	return err == nil && time.Since(info.ModTime()) > abandonedAfter
}

func running(pid int) bool {
	process, err := os.FindProcess(pid)
	if err != nil {
		return errors.Is(err, fs.ErrPermission)
	}
	defer func() { _ = process.Release() }()
	return runtime.GOOS == "windows" || !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}

// Replace renames a closed draft over path. On Windows it waits a moment for a
// virus scanner or a sync tool to let go of either.
func Replace(draft, path string) error { return robustio.Rename(draft, path) }

// Taken reports whether path is in use. An empty file does not count, since a program killed during Publish
// can leave one on a USB stick.
func Taken(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && (!info.Mode().IsRegular() || info.Size() > 0)
}

// Publish renames a closed draft to path without overwriting anything. It fails with fs.ErrExist if path is
// Taken.
func Publish(draft, path string) error {
	err := os.Link(draft, path)
	if err == nil {
		return nil
	}
	if Taken(path) {
		return fs.ErrExist
	}
	if !errors.Is(err, fs.ErrExist) {
		// The drive has no hard links, so claim the name and then rename over the claim.
		claim, err := create(path)
		if err != nil {
			return err
		}
		_ = claim.Close()
	}
	err = Replace(draft, path)
	if err != nil && !Taken(path) {
		_ = os.Remove(path)
	}
	return err
}
