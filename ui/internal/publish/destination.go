package publish

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// A destination is a folder with no subfolders, on this computer or on a server.
type destination interface {
	list() ([]string, error)
	read(name string) ([]byte, error)
	write(name string, content []byte) error
	// rename replaces any file that has the new name.
	rename(from, to string) error
	remove(name string) error
	close()
}

type localFolder string

func openFolder(path string) (destination, error) {
	if err := os.MkdirAll(path, 0o755); err != nil {
		return nil, fmt.Errorf("the folder cannot be made: %w", err)
	}
	return localFolder(path), nil
}

func (f localFolder) path(name string) string { return filepath.Join(string(f), name) }

func (f localFolder) list() ([]string, error) {
	entries, err := os.ReadDir(string(f))
	return namesOf(entries, os.DirEntry.Name), err
}

func (f localFolder) read(name string) ([]byte, error) { return os.ReadFile(f.path(name)) }

func (f localFolder) write(name string, content []byte) error {
	return os.WriteFile(f.path(name), content, 0o644)
}

func (f localFolder) rename(from, to string) error { return os.Rename(f.path(from), f.path(to)) }
func (f localFolder) remove(name string) error     { return os.Remove(f.path(name)) }
func (localFolder) close()                         {}

func namesOf[T any](entries []T, name func(T) string) (names []string) {
	for _, entry := range entries {
		names = append(names, name(entry))
	}
	return names
}

// download reads a file that a server has opened, up to largestManifest, and closes it.
func download(file io.ReadCloser, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(io.LimitReader(file, largestManifest))
	return content, errors.Join(err, file.Close())
}
