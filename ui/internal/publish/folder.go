package publish

import (
	"fmt"
	"os"
	"path/filepath"
)

type folder string

func openFolder(path string) (place, error) {
	if err := os.MkdirAll(path, 0o755); err != nil {
		return nil, fmt.Errorf("the folder cannot be made: %w", err)
	}
	return folder(path), nil
}

func (f folder) path(name string) string { return filepath.Join(string(f), name) }

func (f folder) list() ([]string, error) {
	entries, err := os.ReadDir(string(f))
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names, err
}

func (f folder) read(name string) ([]byte, error) { return os.ReadFile(f.path(name)) }

func (f folder) write(name string, content []byte) error {
	return os.WriteFile(f.path(name), content, 0o644)
}

func (f folder) rename(from, to string) error { return os.Rename(f.path(from), f.path(to)) }
func (f folder) remove(name string) error     { return os.Remove(f.path(name)) }
func (folder) close()                         {}
