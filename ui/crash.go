package ui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"wallchart/model/store"
	"wallchart/ui/internal/kit"
)

const crashTitle = "Something went wrong"

// reportPanic logs a panic and tells the director. The tournament is whole,
// since an edit changes only a copy until it is saved.
func (s *shell) reportPanic(cause string, stack []byte) {
	if top := kit.TopDialog(); top != nil && top.Title() == crashTitle {
		return // A timer may repeat the same panic several times a second.
	}
	text := "That action failed because of a fault in Wallchart. The tournament is still open, and everything saved so far is safe.\n\n"
	if path, err := logPanic(s.now(), s.app.Metadata().Version, cause, stack); err != nil {
		text += "The details could not be logged: " + cause
	} else {
		text += "The details are in " + path
	}
	kit.Tell(s.win, crashTitle, text)
}

func logPanic(at time.Time, version, cause string, stack []byte) (path string, err error) {
	home, err := store.Home()
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(home, 0o750); err != nil {
		return "", err
	}
	path = filepath.Join(home, "errors.log")
	file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return "", err
	}
	_, err = fmt.Fprintf(file, "%s, version %s: %s\n%s\n", at.Format(time.RFC3339), version, cause, stack)
	return path, errors.Join(err, file.Close())
}
