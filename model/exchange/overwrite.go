package exchange

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"wallchart/model/exchange/internal/text"
	"wallchart/model/exchange/tsh"
)

// CheckNotSource refuses an output that would replace any file of the event being read.
func CheckNotSource(source, output string) error {
	written := []string{output}
	if _, isFolder := tshFolderAt(output); isFolder {
		written = filesOf(output)
	}
	if read := filesOf(source); slices.ContainsFunc(written, func(path string) bool { return isAmong(path, read) }) {
		return fmt.Errorf("%s is the tournament being read, or part of it, which is never overwritten: choose another name", filepath.Base(output))
	}
	return nil
}

// filesOf returns a path and, if it is a tsh event or its folder, every file of that event.
func filesOf(path string) []string {
	if config, found := tsh.FindInFolder(path, tsh.ConfigName); found {
		return append(tsh.Files(config), path)
	} else if text.Extension(path) == ".tsh" {
		return append(tsh.Files(path), path)
	}
	return []string{path}
}

func isAmong(path string, paths []string) bool {
	file, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(paths, func(candidate string) bool {
		other, err := os.Stat(candidate)
		return err == nil && os.SameFile(file, other)
	})
}

// checkNotPartOfEvent refuses a file that belongs to the tsh event in its folder, which would be broken without it.
func checkNotPartOfEvent(path string) error {
	if target, err := filepath.EvalSymlinks(path); err == nil && isAmong(target, filesOf(filepath.Dir(target))) {
		return fmt.Errorf("it is part of the tsh event in %s: choose another name", filepath.Dir(target))
	}
	return nil
}
