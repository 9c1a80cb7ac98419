package web

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"wallchart/model/store"
)

// A server keeps touching a file of its own, so that another Wallchart can tell that it runs without connecting
// to it. If that fails, the other only takes the pages to be off.

func markPath(f *store.File) string {
	home, _ := store.Home()
	path, _ := filepath.EvalSymlinks(f.Path())
	return filepath.Join(home, fmt.Sprintf("serving-%.8x", sha256.Sum256([]byte(path))))
}

func markServed(f *store.File) {
	path := markPath(f)
	_ = os.MkdirAll(filepath.Dir(path), 0o750)
	_ = os.WriteFile(path, []byte(f.Path()), 0o600)
}

func unmarkServed(f *store.File) { _ = os.Remove(markPath(f)) }

// IsServed reports whether any Wallchart on this computer is serving the tournament's pages.
func IsServed(f *store.File) bool {
	mark, err := os.Stat(markPath(f))
	return err == nil && time.Since(mark.ModTime()) < 3*checkEvery
}
