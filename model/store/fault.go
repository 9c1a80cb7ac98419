package store

import (
	"errors"
	"path/filepath"
	"runtime"
)

// FaultKind is a kind of trouble with a file.
type FaultKind int

// The kinds of fault. Vanished covers a file that was renamed, removed or
// replaced, and a drive that was pulled out. Failing is a disk that reports errors.
const (
	Locked FaultKind = iota + 1
	DiskFull
	ReadOnly
	Vanished
	Damaged
	NotATournament
	TooNew
	Failing
)

// Fault is trouble with a file, as opposed to an edit that was refused. The
// action that returns one changed nothing.
type Fault struct { //nolint:errname // a director's word, and no clearer as FaultError
	Kind FaultKind
	// Path is the file in trouble, which may be a copy that was being written.
	Path  string
	cause error
	// saved marks trouble that came too late to stop the change.
	saved bool
}

// Error says what happened and what to do, in a director's words.
func (f *Fault) Error() string {
	name := "“" + filepath.Base(f.Path) + "”"
	switch f.Kind {
	case Locked:
		return "another program is using " + name + ". Nothing was lost: close that program or let it finish, then try again"
	case DiskFull:
		return "the disk is full, or will take no more, so " + name + " could not be saved. Nothing was lost: free some space and try again, or use another disk"
	case ReadOnly:
		return "the file " + name + " or its folder is read-only, or closed to you. Nothing was lost: " + accessAdvice(runtime.GOOS)
	case Failing:
		if f.saved {
			return "the change was saved in " + name + ", but the disk then reported an error and may be failing. Nothing was lost: save a copy on another disk"
		}
		return "the disk that holds " + name + " reported an error: it may be failing, or badly connected. Nothing was lost: try again, or use another disk"
	case Vanished:
		if errors.Is(f.cause, errReplaced) {
			return "the file " + name + " has been replaced by an older copy or another tournament. Nothing was lost: carry on in a new file, or put the right one back"
		}
		return "the file " + name + " cannot be found in " + filepath.Dir(f.Path) + ": it may have been moved or renamed, or its drive pulled out. " +
			"Nothing was lost: put it back and try again, or use another file"
	case Damaged:
		detail := ""
		if known := (damage{}); errors.As(f.cause, &known) {
			detail = " (" + known.Error() + ")"
		}
		return "the file " + name + " is damaged" + detail + ". It has been left as it is, so nothing more was lost: carry on from a backup or a copy"
	case TooNew:
		return "the file " + name + " was saved by a newer version of Wallchart. Nothing was lost or changed: install the newer version to open it"
	case NotATournament:
	}
	return "the file " + name + " is not a Wallchart tournament. Nothing was lost or changed: choose a " + Extension + " file that Wallchart saved"
}

func accessAdvice(system string) string {
	const usual = "make it writable and try again, or use another folder"
	switch system {
	case "darwin":
		return usual + ". If you refused Wallchart this folder, allow it in System Settings, under Privacy & Security, Files and Folders"
	case "windows":
		return usual + ". If Windows Security has blocked Wallchart, allow it there under Controlled folder access"
	}
	return usual
}

// Unwrap returns the underlying error, for a log.
func (f *Fault) Unwrap() error { return f.cause }

var (
	errForeign       = errors.New("not a tournament")
	errTooNew        = errors.New("a newer format")
	errReplaced      = errors.New("replaced by another file")
	errHeld          = errors.New("held open by another program")
	errNoRoom        = errors.New("over a quota or a size limit")
	errBrokenHistory = damage{errors.New("its history cannot be followed")}
)

// damage is content that SQLite can read but that makes no sense.
type damage struct{ error }

func isFault(err error, kind FaultKind) bool {
	var fault *Fault
	return errors.As(err, &fault) && fault.Kind == kind
}
