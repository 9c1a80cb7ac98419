package store

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

// held reports whether a program such as a sync tool has a file open, and will
// not share it. SQLite would stall on that and then call the file read-only.
func held(path string) bool {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err == nil {
		_ = file.Close()
	}
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_LOCK_VIOLATION)
}
