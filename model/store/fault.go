package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"wallchart/model/internal/draft"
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
	// saved is set if the change reached the file before the trouble began.
	saved bool
}

// Error says what happened and what to do, in a director's words.
func (f *Fault) Error() string {
	name := "“" + filepath.Base(f.Path) + "”"
	switch f.Kind {
	case Locked:
		return "another program is using " + name +
			". Nothing was lost: close that program or let it finish, then try again"
	case DiskFull:
		return "the disk is full, or will take no more, so " + name + " could not be saved. " +
			"Nothing was lost: free some space and try again, or use another disk"
	case ReadOnly:
		return "the file " + name + " or its folder is read-only, or closed to you. " +
			"Nothing was lost: " + accessAdvice(runtime.GOOS)
	case Failing:
		if f.saved {
			return "the change was saved in " + name + ", but the disk then reported an error and may be failing. " +
				"Nothing was lost: save a copy on another disk"
		}
		return "the disk that holds " + name + " reported an error: it may be failing, or badly connected. " +
			"Nothing was lost: try again, or use another disk"
	case Vanished:
		if errors.Is(f.cause, errReplaced) {
			return "the file " + name + " has been replaced by an older copy or another tournament. " +
				"Nothing was lost: carry on in a new file, or put the right one back"
		}
		return "the file " + name + " cannot be found in " + filepath.Dir(f.Path) +
			": it may have been moved or renamed, or its drive pulled out. " +
			"Nothing was lost: put it back and try again, or use another file"
	case Damaged:
		detail := ""
		if known, ok := errors.AsType[damage](f.cause); ok {
			detail = " (" + known.Error() + ")"
		}
		return "the file " + name + " is damaged" + detail +
			". It has been left as it is, so nothing more was lost: carry on from a backup or a copy"
	case TooNew:
		return "the file " + name + " was saved by a newer version of Wallchart. " +
			"Nothing was lost or changed: install the newer version to open it"
	case NotATournament:
	}
	return "the file " + name + " is not a Wallchart tournament. " +
		"Nothing was lost or changed: choose a " + Extension + " file that Wallchart saved"
}

func accessAdvice(system string) string {
	const usual = "make it writable and try again, or use another folder"
	switch system {
	case "darwin":
		return usual + ". If you refused Wallchart this folder, " +
			"allow it in System Settings, under Privacy & Security, Files and Folders"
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

// A refusal wraps an error that is not trouble with the file, so that File.use returns it unchanged.
type refusal struct{ error }

func refuse(format string, args ...any) refusal { return refusal{fmt.Errorf(format, args...)} }

// damage is content that SQLite can read but that makes no sense.
type damage struct{ error }

func isFault(err error, kind FaultKind) bool {
	fault, ok := errors.AsType[*Fault](err)
	return ok && fault.Kind == kind
}

// diagnose turns an error from using the file at path into a Fault, where it is one.
func diagnose(path string, err error) error {
	if _, known := errors.AsType[*Fault](err); known || err == nil {
		return err
	}
	kind := kindOf(explainIO(path, err))
	if kind == 0 {
		return err
	}
	if _, gone := os.Stat(path); gone != nil && !errors.Is(gone, fs.ErrPermission) {
		kind = Vanished
	} else if kind == NotATournament && hasBackups(path) {
		kind = Damaged // it was a tournament once
	} else if (kind == ReadOnly || kind == Failing) && (heldOpen(path) || heldOpen(path+"-journal")) {
		kind = Locked
	}
	return &Fault{Kind: kind, Path: path, cause: err}
}

// diagnoseNew is diagnose for a file that was being made.
func diagnoseNew(path string, err error) error {
	if _, known := errors.AsType[*Fault](err); known || err == nil {
		return err
	}
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return fmt.Errorf("there is no folder %s to save “%s” in", filepath.Dir(path), filepath.Base(path))
	}
	if kind := kindOf(err); kind == DiskFull || kind == ReadOnly || kind == Failing {
		return &Fault{Kind: kind, Path: path, cause: err}
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("the file “%s” could not be made: %w", filepath.Base(path), err)
}

func kindOf(err error) FaultKind {
	switch {
	case errors.As(err, &damage{}):
		return Damaged
	case errors.Is(err, errForeign):
		return NotATournament
	case errors.Is(err, errTooNew):
		return TooNew
	case errors.Is(err, errHeld):
		return Locked
	case errors.Is(err, errNoRoom):
		return DiskFull
	case codeOf(err) != codes.SQLITE_OK:
		return kindOfCode(codeOf(err))
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return ReadOnly
	case isDiskFull(err):
		return DiskFull
	case errors.Is(err, syscall.EIO):
		return Failing
	case errors.Is(err, errReplaced), errors.As(err, new(*fs.PathError)):
		return Vanished
	}
	return 0
}

func isDiskFull(err error) bool {
	const windowsHandleDiskFull, windowsDiskFull = syscall.Errno(39), syscall.Errno(112)
	if runtime.GOOS == "windows" {
		return errors.Is(err, windowsHandleDiskFull) || errors.Is(err, windowsDiskFull)
	}
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) || errors.Is(err, syscall.EFBIG)
}

func kindOfCode(code int) FaultKind {
	switch {
	case code == codes.SQLITE_READONLY_DBMOVED:
		return Vanished
	case code == codes.SQLITE_IOERR_DELETE && runtime.GOOS == "windows":
		return Locked // another program has the journal open
	}
	switch code & 0xff {
	case codes.SQLITE_BUSY, codes.SQLITE_LOCKED, codes.SQLITE_PROTOCOL:
		return Locked
	case codes.SQLITE_FULL:
		return DiskFull
	case codes.SQLITE_READONLY, codes.SQLITE_PERM, codes.SQLITE_CANTOPEN:
		return ReadOnly
	case codes.SQLITE_IOERR:
		return Failing
	case codes.SQLITE_NOTADB:
		return NotATournament
	case codes.SQLITE_CORRUPT, codes.SQLITE_ERROR, codes.SQLITE_CONSTRAINT, codes.SQLITE_MISMATCH, codes.SQLITE_TOOBIG:
		return Damaged // our statements fail only on tables that are not as we left them
	}
	return 0
}

func codeOf(err error) int {
	if sqliteErr, ok := errors.AsType[*sqlite.Error](err); ok {
		return sqliteErr.Code()
	}
	return codes.SQLITE_OK
}

func isFailedWrite(err error) bool {
	code := codeOf(err)
	return code == codes.SQLITE_IOERR_WRITE || code == codes.SQLITE_IOERR_FSYNC || code == codes.SQLITE_IOERR_TRUNCATE
}

// explainIO tells a quota or a size limit from a failing disk, which SQLite
// reports alike, by trying to write a larger file beside path.
func explainIO(path string, err error) error {
	if !isFailedWrite(err) {
		return err
	}
	trial, trialErr := draft.Begin(path)
	if trialErr == nil {
		_, trialErr = trial.WriteAt(make([]byte, 1<<20), stampOf(path).size)
		trialErr = errors.Join(trialErr, trial.Sync(), trial.Close())
		draft.Discard(trial.Name())
	}
	if isDiskFull(trialErr) {
		return errors.Join(errNoRoom, err)
	}
	return err
}

// failedAfterCommit reports whether a commit reported an error after its change had reached the file.
func failedAfterCommit(err error) bool {
	return codeOf(err) == codes.SQLITE_IOERR_DIR_FSYNC || codeOf(err) == codes.SQLITE_IOERR_UNLOCK
}
