package host

import (
	"fmt"
	"os"
	"path/filepath"

	"wallchart/model/store"
	"wallchart/model/words"
)

// UnusedPath returns a path for a tournament in folder that no file has, numbering the name if it must.
func UnusedPath(folder, name string) string {
	path := filepath.Join(folder, words.FileName(name)+store.Extension)
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = filepath.Join(folder, fmt.Sprintf("%s %d%s", words.FileName(name), n, store.Extension))
	}
}
