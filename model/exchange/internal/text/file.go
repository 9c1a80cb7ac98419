// Package text holds what every reader needs: files within their limits, decoding,
// and numbers and dates as people write them.
package text

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"wallchart/model"
	"wallchart/model/exchange/flaw"
)

// The limits of an imported file.
const (
	MaxFileBytes = 20 << 20
	MaxLineBytes = 64 << 10
)

// The reasons that any reader may refuse a file.
var (
	ErrTooLarge         = fmt.Errorf("it is larger than the limit of %d MB for an imported file", MaxFileBytes>>20)
	ErrEmpty            = errors.New("it is empty")
	ErrTooManyPlayers   = fmt.Errorf("a tournament holds at most %d players", model.MaxPlayers)
	ErrDivisionTooBig   = fmt.Errorf("a division holds at most %d players", model.MaxDivisionPlayers)
	ErrTooManyRounds    = fmt.Errorf("a division plays at most %d rounds", model.MaxRounds)
	ErrTooManyDivisions = fmt.Errorf("a tournament holds at most %d divisions", model.MaxDivisions)
)

// CannotRead puts the name of a file before its error.
func CannotRead(path string, err error) error {
	return fmt.Errorf("cannot read %s: %w", filepath.Base(path), PlainFileError(err))
}

// PlainFileError drops the system call and the path from an error.
func PlainFileError(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

// Open opens a file to read, unless it is a folder. One of more than maxBytes gets the error tooLarge.
func Open(path string, maxBytes int64, tooLarge error) (*os.File, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("it is a folder")
	case info.Size() > maxBytes:
		return nil, tooLarge
	}
	return os.Open(path)
}

// ReadFile returns a file's contents, unless it is a folder or larger than MaxFileBytes.
func ReadFile(path string) ([]byte, error) {
	f, err := Open(path, MaxFileBytes, ErrTooLarge)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	data, err := io.ReadAll(io.LimitReader(f, MaxFileBytes+1))
	if len(data) > MaxFileBytes {
		return nil, ErrTooLarge
	}
	return data, err
}

// ParseFile gives a file's contents to parse, and names the file in any error.
func ParseFile[T any](path string, parse func(data []byte) (T, error)) (parsed T, err error) {
	data, err := ReadFile(path)
	if err == nil {
		parsed, err = parse(data)
	}
	if err != nil {
		err = CannotRead(path, err)
	}
	return parsed, err
}

// Read returns a file's text, as Decode does.
func Read(path string, n *flaw.Notes) (string, error) {
	data, err := ReadFile(path)
	if err != nil {
		return "", err
	}
	return Decode(data, n)
}

// Extension returns a path's extension in lower case, with its dot.
func Extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// NewEvent starts a tournament that is named after a file or a folder until the file gives a title.
func NewEvent(name string) *model.Tournament {
	return model.New(cmp.Or(Cut(model.CleanText(name), model.MaxNameLength), "Imported event"))
}
