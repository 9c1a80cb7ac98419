package exchange

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gabriel-vasile/mimetype"

	"wallchart/model/exchange/internal/text"
	"wallchart/model/internal/draft"
)

var errIsTournament = errors.New("a tournament is never overwritten: choose another name")

// WriteFile replaces a file with what write produces, only once all of it is on
// the disk. It refuses to replace a tournament, whatever its name, or a part of a tsh event.
func WriteFile(path string, write func(io.Writer) error) error {
	if err := checkNotPartOfEvent(path); err != nil {
		return cannotWrite(path, err)
	}
	return cannotWrite(path, replaceFile(path, write))
}

// cannotWrite puts the name of a file before its error, if there is one.
func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", filepath.Base(path), text.PlainFileError(err))
}

func replaceFile(path string, write func(io.Writer) error) error {
	if text.Extension(path) == ".wallchart" {
		return errIsTournament
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := checkReplaceable(path); err != nil {
		return err
	}
	draft.Sweep(filepath.Dir(path))
	f, err := draft.Begin(path)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no folder %s", filepath.Dir(path))
	} else if err != nil {
		return err
	}
	defer draft.Discard(f.Name())
	defer func() { _ = f.Close() }()
	if old, err := os.Stat(path); err == nil {
		_ = f.Chmod(old.Mode().Perm()) // some drives have no permissions
	}
	out := bufio.NewWriter(f)
	if err := write(out); err != nil {
		return err
	}
	if err := errors.Join(out.Flush(), f.Sync(), f.Close()); err != nil {
		return err
	}
	if err := checkReplaceable(path); err != nil {
		return err
	}
	return draft.Replace(f.Name(), path)
}

func checkReplaceable(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case info.IsDir():
		return errors.New("it is a folder")
	case !info.Mode().IsRegular():
		return errors.New("it is not an ordinary file")
	case text.Extension(path) == ".wallchart":
		return errIsTournament
	}
	kind, err := mimetype.DetectFile(path)
	if kind.Is("application/vnd.sqlite3") {
		return errIsTournament
	}
	return err
}
