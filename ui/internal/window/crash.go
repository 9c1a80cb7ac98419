package window

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"wallchart/model/store"
	"wallchart/ui/internal/kit"
)

const crashTitle = "Something went wrong"

// onPanic may be called from any goroutine.
func (s *shell) onPanic(cause string, stack []byte) { kit.Post(func() { s.reportPanic(cause, stack) }) }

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

// catchCrashes has the runtime write any fatal crash to a file, since the
// window's program has no console. It returns what an earlier run left there.
func catchCrashes() (earlier []byte) {
	home, err := store.Home()
	if err != nil || os.MkdirAll(home, 0o750) != nil {
		return nil
	}
	path := filepath.Join(home, "crash.log")
	earlier, _ = os.ReadFile(path)
	if file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_TRUNC|os.O_WRONLY, 0o600); err == nil {
		_, _ = debug.SetCrashOutput(file, debug.CrashOptions{}), file.Close() // At worst a crash leaves no trace.
	}
	return earlier
}

// reportCrash moves an earlier run's crash, if there was one, to the log.
func (s *shell) reportCrash(trace []byte) {
	if len(trace) == 0 {
		return
	}
	text := "That was a fault in Wallchart. Everything that it had shown as saved is safe."
	if path, err := logPanic(s.now(), s.app.Metadata().Version, "an earlier run crashed", trace); err == nil {
		text += "\n\nThe details are in " + path
	}
	kit.Tell(s.win, "Wallchart stopped suddenly last time", text)
}
