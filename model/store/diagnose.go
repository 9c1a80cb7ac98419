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

// diagnose turns an error from using the file at path into a Fault, where it is one.
func diagnose(path string, err error) error {
	var fault *Fault
	if err == nil || errors.As(err, &fault) {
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
	} else if (kind == ReadOnly || kind == Failing) && (held(path) || held(path+"-journal")) {
		kind = Locked
	}
	return &Fault{Kind: kind, Path: path, cause: err}
}

// diagnoseNew is diagnose for a file that was being made.
func diagnoseNew(path string, err error) error {
	var fault *Fault
	if err == nil || errors.As(err, &fault) {
		return err
	}
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return fmt.Errorf("there is no folder %s to save “%s” in", filepath.Dir(path), filepath.Base(path))
	}
	if kind := kindOf(err); kind == DiskFull || kind == ReadOnly || kind == Failing {
		return &Fault{Kind: kind, Path: path, cause: err}
	}
	if pathErr := (*fs.PathError)(nil); errors.As(err, &pathErr) {
		err = pathErr.Err
	}
	return fmt.Errorf("the file “%s” could not be made: %w", filepath.Base(path), err)
}

func kindOf(err error) FaultKind {
	var pathErr *fs.PathError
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
	case errors.Is(err, errReplaced), errors.As(err, &pathErr):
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
	var sqliteErr *sqlite.Error
	if !errors.As(err, &sqliteErr) {
		return codes.SQLITE_OK
	}
	return sqliteErr.Code()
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

// cameAfterCommit reports whether a commit failed only once its change was made.
func cameAfterCommit(err error) bool {
	return codeOf(err) == codes.SQLITE_IOERR_DIR_FSYNC || codeOf(err) == codes.SQLITE_IOERR_UNLOCK
}
